use quatre_club::{game::Event, records::SavedRound};
use quatre_engine::rules::{AnyGame, AnyPosition};

use crate::{
    platform::storage,
    prelude::*,
    state::{rounds, session::session},
};

/// Marks as assisted each game in progress that has `position`, or its mirror image, on its board.
pub fn note_help(position: impl Into<AnyPosition>) {
    let position = position.into();
    for SavedRound { mut round, .. } in untrack(rounds::all) {
        let is_on_board = is_alike(position, round.game().position());
        if is_on_board && round.is_resumable() && !round.assisted {
            round.assisted = true;
            if untrack(|| session().round(|on_board| on_board.id)) == round.id {
                session().send(Event::Assisted);
            } else {
                rounds::save(round);
            }
        }
    }
}

/// Whether the coach must say nothing of `shown`, on `line`, because a friend elsewhere is still playing that game.
pub fn is_live<G: Clone + Into<AnyGame>>(shown: &G, line: &G) -> bool {
    /// Before this many moves, many other games pass through the same position.
    const OWN_COURSE: usize = 6;

    storage::track::<SavedRound>();
    let (shown, line): (AnyGame, AnyGame) = (shown.clone().into(), line.clone().into());
    let live = rounds::all()
        .into_iter()
        .filter(|saved| saved.round.room().is_some() && saved.round.is_resumable());
    live.map(|saved| saved.round.game()).any(|live| {
        let is_same = |game: &AnyGame| is_alike(live.position(), game.position());
        (live.ply() > 0 && is_same(&shown))
            || (live.ply() >= OWN_COURSE && is_same(&line.prefix(live.ply())))
    })
}

fn is_alike(one: AnyPosition, other: AnyPosition) -> bool {
    one.is_like(other) || one.mirrored().is_like(other)
}
