//! What a room tells the rest of the page.

use quatre_room::{Presence, Role};
use quatre_rules::Move;

use super::{shown::Shown, words};
use crate::{
    platform::page,
    prelude::*,
    state::{
        address,
        room::{self, Room, RoomNews, room},
        session::session,
    },
    ui::{
        announcer::announce_too,
        sound::{self, Sound},
    },
};

/// Whether the friend has come while the person was looking elsewhere, and they have not looked since.
pub fn unseen_arrival(shown: RwSignal<Option<Shown>>) -> Memo<bool> {
    let presence = memo(move || shown.read().as_ref().map(|shown| shown.view.presence));
    let stage = memo(move || shown.read().as_ref().map(|shown| shown.view.table.stage()));
    let (arrived, mut was_away, mut last_stage) = (RwSignal::new(false), false, None);
    effect(move || {
        let (presence, is_looking) = (
            presence.get(),
            page::is_visible() && address::view().is_play(),
        );
        // A move says more than an arrival.
        let has_moved = std::mem::replace(&mut last_stage, stage.get()) != last_stage;
        let is_here = presence == Some(Presence::Here);
        arrived
            .set(!is_looking && is_here && (was_away || (arrived.get_untracked() && !has_moved)));
        was_away =
            presence == Some(Presence::Away) || (was_away && presence == Some(Presence::Unknown));
    });
    memo(move || arrived.get())
}

/// Puts the room's game on the board. `play` takes each move made there.
pub fn tell(shown: &Shown, has_arrived: bool, play: Callback<Move>) {
    let (round, former) = (shown.round(), room::news());
    let news = RoomNews {
        game: round.id,
        wins: Role::BOTH.map(|role| shown.wins(role)),
        headline: words::headline(shown),
        presence: words::presence(shown),
        call: words::call(shown, has_arrived),
        is_unsent: shown.is_unsent && shown.has_just_moved(),
        play,
    };
    room().set(Room::Inside(news.clone()));
    session().show_from_room(round);
    let (former_headline, former_call) = former
        .map(|news| (news.headline, news.call))
        .unwrap_or_default();
    if news.headline != former_headline {
        news.headline.inspect(|headline| announce_too(headline));
    }
    if news.call.is_some() && former_call.is_none() {
        sound::play(Sound::Call);
    }
}
