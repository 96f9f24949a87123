use gloo_timers::future::TimeoutFuture;

use super::pair::is_face_to_face;
use crate::{
    platform::{device, job::Job},
    prelude::*,
    state::{address, session::Session},
};

/// A board on which nobody has moved for this long has been left, and must not drain the battery.
const LEFT_AFTER_MS: u32 = 15 * 60 * 1000;

/// Keeps the screen awake during the games in which a player watches it for long without touching it.
pub fn keep_awake(session: Session) {
    let is_needed = memo(move || {
        let has_clock = session.round(|round| round.clock.is_some());
        (has_clock || is_face_to_face() || session.is_in_room())
            && session.turn.get().is_some()
            && address::view().is_play()
    });
    effect(move || {
        session.moment.track();
        device::keep_awake("game", is_needed.get());
        if is_needed.get() {
            let release = async {
                TimeoutFuture::new(LEFT_AFTER_MS).await;
                device::keep_awake("game", false);
            };
            Job::spawn(release).until_cleanup();
        }
    });
}
