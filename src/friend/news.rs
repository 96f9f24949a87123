//! What a room tells the rest of the page.

use quatre_club::Standing;
use quatre_engine::rules::{Move, Rules};

use super::{snapshot::RoomSnapshot, words};
use crate::{
    prelude::*,
    state::{
        room::{self, Room, RoomNews, room},
        session::session,
    },
    ui::{
        announcer::announce_too,
        sound::{self, Sound},
    },
};

/// Puts the room's game on the board. `play` takes each move made there.
pub fn tell(
    shown: &RoomSnapshot,
    standing: Standing,
    has_arrived: bool,
    play: Callback<Move>,
    choose_rules: Callback<Rules>,
) {
    let (round, former) = (shown.round(), room::news());
    let news = RoomNews {
        game: round.id,
        standing,
        next_rules: shown.view.role().map(|_| shown.view.next_rules),
        choose_rules,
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
