//! What the player hears when something happens: a sentence and a sound.

use gloo_timers::future::TimeoutFuture;
use quatre_club::game::{News, Round};
use quatre_engine::Outcome;

use crate::{
    play::words::{spoken, status::Situation},
    prelude::*,
    state::{
        address,
        figures::figures,
        session::{Activity, Session},
    },
    ui::{
        announcer::announce,
        sound::{self, Sound},
    },
};

const FIRST_FRAME_MS: u32 = 100;

/// What the status line and the announcements describe. A view that asks follows it.
pub fn situation(session: Session) -> Situation {
    Situation {
        round: session.round(Round::clone),
        is_paused: session.ask(|state| state.round().seats.is_watched() && !state.is_running())
            || session.is_clock_paused(),
        has_failed: matches!(session.activity(), Activity::Failed(_)),
        series: figures().standing(),
        series_winner: figures().series_winner(),
    }
}

pub fn tell(session: Session, news: &News) {
    // Another view can change the game, as by changing the player, and has its own things to say.
    if matches!(news, News::Started | News::Opened) && !address::view().is_play() {
        return;
    }
    announce(&spoken::announcement(news, &situation(session)));
    if matches!(news, News::Moved | News::Forfeited) {
        sound_move(session, *news == News::Moved);
        let mover = session.game.read().turn().opponent();
        if session.is_in_room() && session.seats.read().own_side() == Some(mover.opponent()) {
            sound::buzz();
        }
    }
}

fn sound_move(session: Session, has_disc: bool) {
    let own_side = session.seats.read().own_side();
    let ending = session.outcome.get().map(|outcome| match outcome {
        Outcome::Draw => Sound::Draw,
        Outcome::Win(winner) if own_side == Some(winner.opponent()) => Sound::Defeat,
        Outcome::Win(_) => Sound::Victory,
    });
    let landing = has_disc.then(|| {
        session
            .game
            .read()
            .last_cell()
            .map_or((0, 0), |cell| cell.place())
    });
    // The sound has a task of its own, so that it does not hold up drawing the move.
    leptos::task::spawn_local(async move {
        TimeoutFuture::new(0).await;
        let landing = landing.map(|(_, row)| Sound::Drop(row));
        landing.into_iter().chain(ending).for_each(sound::play);
    });
}

/// Opens the audio device after the first frame, so that neither that frame nor the first disc waits for it.
pub fn prepare_sound() {
    leptos::task::spawn_local(async {
        TimeoutFuture::new(FIRST_FRAME_MS).await;
        sound::prepare();
    });
}
