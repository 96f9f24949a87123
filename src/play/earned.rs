//! What the game on the board has earned, as the journal has it. A view that asks follows the answer.

use quatre_club::{
    game::Round,
    journal::Played,
    learning::{Counted, RatedGame},
};
use quatre_engine::{Outcome, ladder::Rung};

use super::words::ending as words;
use crate::{
    prelude::*,
    state::{figures::figures, journal, session::Session},
};

/// What the game did to the person's rating, if it is the last that did anything.
pub fn rated(session: Session) -> Option<RatedGame> {
    let last = figures().climb.read().as_ref()?.last?;
    (last.game == session.moment.read().0).then_some(last)
}

/// The rung that the game has beaten for the first time.
pub fn first_win(session: Session) -> Option<Rung> {
    let step = rated(session).filter(|step| step.is_first_win && is_counted_ending(session))?;
    Some(step.rung)
}

/// Whether the game has beaten Hard unaided from one of the eight starts.
pub fn has_medal(session: Session) -> bool {
    is_counted_ending(session) && counted(session).is_some_and(|game| game.medal().is_some())
}

/// The player's discs, if the game is their fastest win over an opponent that they had beaten before.
pub fn record(session: Session) -> Option<u32> {
    let (opponent, discs) = Played::record_claim(&counted(session)?)?;
    let is_record = figures().scoreboard.read().fastest(opponent) == Some(discs);
    (is_record && is_counted_ending(session) && first_win(session).is_none()).then_some(discs)
}

/// Says so wherever what was counted differs from what the board suggests.
pub fn caveat(session: Session) -> Option<String> {
    let round = session.round(Round::clone);
    let outcome = round.outcome().filter(|_| !round.seats.is_watched())?;
    let Some(counted) = counted(session) else {
        return (!round.counts() && journal::is_loaded()).then(|| words::NOT_COUNTED.to_string());
    };
    let how = rated(session).map(|step| step.counted);
    let is_won = round
        .seats
        .against()
        .is_some_and(|(_, side)| outcome == Outcome::Win(side));
    Some(match how {
        Some(Counted::Recovered) if is_won => words::RECOVERED.to_string(),
        _ if !is_counted_ending(session) => words::first_ending_counts(&round, counted.outcome()?),
        Some(Counted::Helped) if is_won => words::HELPED.to_string(),
        _ if is_won && counted.began > 0 && !has_medal(session) => words::GIVEN_START.to_string(),
        _ if is_won && counted.assisted => words::NO_RECORD.to_string(),
        _ => return None,
    })
}

fn counted(session: Session) -> Option<Played> {
    let id = session.moment.read().0;
    journal::with(|journal| journal.game(id).cloned())
}

/// Whether the board shows the game's first ending, rather than one reached after an undo.
fn is_counted_ending(session: Session) -> bool {
    counted(session).is_some_and(|counted| {
        session.round(|round| (&counted.moves, counted.forfeit) == (&round.game(), round.forfeit))
    })
}
