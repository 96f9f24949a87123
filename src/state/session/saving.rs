//! Keeps the match across reloads, and in step with any other tab that shows the same game.

use quatre_club::{
    Setup,
    game::{Event, Match, Round},
    people::PersonId,
    records::{EveryonesChoices, LastPlayed, SavedRound},
};

use super::{GameNotice, Session, opening};
use crate::{
    platform::{
        page,
        storage::{self, StoredText},
    },
    prelude::*,
    state::{journal, people, rounds},
};

/// The game that this tab shows, which a reload comes back to whatever other tabs have played since.
const OWN_GAME: StoredText = StoredText::of_tab("own-game");

/// The last game of a series that was on the board.
pub const PAIRS_GAME: StoredText = StoredText::of_device("pairs-game");

/// The choices and the game to start from.
pub fn load() -> (Setup, Option<Round>) {
    let mut last: LastPlayed = storage::load();
    let first = people::owners().first;
    if last.setup.player.id == PersonId::default() {
        last.setup.player.id = first;
    }
    let own = OWN_GAME.get().filter(|_| page::is_return_visit());
    let own = own.and_then(|id| rounds::find(id.parse().ok()?));
    (last.setup, own.or_else(|| rounds::find(last.current)))
}

/// Saves whatever differs from `before`.
pub fn save(session: Session, before: &Match) {
    let state = session.state.get_untracked();
    let (round, setup) = (state.round(), state.setup());
    if round == before.round() && setup == before.setup() {
        return;
    }
    if round.series.is_some() && round.seats.are_both_here() {
        PAIRS_GAME.set(&round.id.to_string());
    }
    if round != before.round() {
        rounds::save(round.clone());
    }
    opening::name_in_address(round);
    if setup.player.id != before.setup().player.id {
        session.clear_notice();
    }
    if (setup, round.id) != (before.setup(), before.round().id) {
        remember_choices(before, &state);
    }
    if opening::is_on_link() {
        if (&setup.player, &setup.series) != (&before.setup().player, &before.setup().series) {
            storage::update(|last: &mut LastPlayed| {
                (last.setup.player, last.setup.series) =
                    (setup.player.clone(), setup.series.clone());
            });
        }
    } else {
        make_current(session);
    }
}

/// A link chooses the opponent of its own game, and of no other.
fn remember_choices(before: &Match, after: &Match) {
    storage::update(|everyones: &mut EveryonesChoices| {
        // An earlier release stored only the choices of the device.
        let is_unknown = everyones.of(&[before.setup().player.id]).is_none();
        if is_unknown && !before.round().has_link() {
            everyones.note(before);
        }
        if !opening::is_on_link() {
            everyones.note(after);
        }
    });
}

/// Makes the game on the board the one that the plain address comes back to.
pub fn make_current(session: Session) {
    let state = session.state.read_untracked();
    let last = LastPlayed {
        setup: state.setup().clone(),
        current: state.round().id,
    };
    drop(state);
    OWN_GAME.set(&last.current.to_string());
    if storage::load::<LastPlayed>() != last {
        storage::update(|stored| *stored = last);
    }
}

/// Keeps a game that has left the board if someone may want it again, and forgets it otherwise.
pub fn put_away(session: Session, round: &Round) {
    // The player may have had it forgotten, from the history.
    let is_kept = round.is_resumable() && rounds::find(round.id).is_some();
    let is_open = !people::is_counted(round);
    let giving_up = round.giving_up().filter(|_| is_open);
    if is_kept && is_open && !session.ask(|state| state.is_anothers(round)) {
        let notice = if giving_up.is_some() {
            GameNotice::GivenUp
        } else {
            GameNotice::Kept
        };
        session.notify(notice(round.id));
    }
    if let Some(fact) = giving_up {
        journal::record_by(round.people.into_iter().flatten().next(), fact);
    }
    // Under a link, the game that leaves is still the one at the plain address.
    let is_still_current =
        opening::is_on_link() && storage::load::<LastPlayed>().current == round.id;
    if !round.is_worth_keeping() && !is_still_current {
        rounds::remove(round.id);
    }
}

pub fn follow_other_tabs(session: Session) {
    effect(move || {
        // The browser may clear its stores one after the other, so each later change looks again.
        journal::with(|_| ());
        let is_lost = || storage::find::<LastPlayed>().is_none() && !session.round(Round::is_blank);
        if journal::was_wiped() || untrack(is_lost) {
            untrack(|| {
                rounds::save(session.round(Round::clone));
                make_current(session);
            });
        }
    });
    let mut is_first_run = true;
    effect(move || {
        storage::track_other_tabs();
        if !std::mem::take(&mut is_first_run) {
            untrack(|| catch_up(session));
        }
    });
    // The other tab may have finished the game and cleared it away before this one could look.
    effect(move || {
        journal::with(|_| ());
        untrack(|| catch_up_from_journal(session));
    });
}

fn catch_up(session: Session) {
    let round = session.round(Round::clone);
    if let Some(stored) = rounds::find(round.id).filter(|stored| *stored != round) {
        // The other tab has charged the clock for the time until now.
        session.stopwatch.lap();
        session.apply(Event::Follow(stored), 0);
        opening::name_in_address(&session.round(Round::clone));
    }
    // The same two people may have started their score again in the other tab.
    let own = session.setup.get().series;
    if let Some(LastPlayed {
        setup: Setup { series, .. },
        ..
    }) = storage::find()
        && series.id != own.id
        && people::everyone(|people| own.is_between(&series.people, people))
    {
        session.apply(Event::Series(series), 0);
    }
}

fn catch_up_from_journal(session: Session) {
    let round = session.round(Round::clone);
    if round.is_resumable() && people::is_counted(&round) && rounds::find(round.id).is_none() {
        show_ending(session);
    }
}

fn show_ending(session: Session) {
    let id = session.round(|round| round.id);
    if let Some(ending) = journal::with(|journal| journal.game(id).cloned()) {
        let mut round = Round::between(ending.id, ending.seats, ending.moves);
        (round.people, round.forfeit, round.series) =
            (ending.people, ending.forfeit, ending.series);
        session.apply(Event::Follow(round), 0);
    }
}

/// Brings the games that were `unfinished` before an import into line with it. One that the import has
/// taken further goes on from there. One that it has finished another way goes on as a game of its own.
pub fn follow_import(session: Session, unfinished: Vec<SavedRound>) {
    untrack(|| {
        for saved in unfinished {
            let id = saved.round.id;
            if !people::is_counted(&saved.round) {
                continue;
            }
            let fork = journal::with(|journal| saved.to_keep_beside(&[], journal));
            fork.iter()
                .for_each(|fork| rounds::save(fork.round.clone()));
            rounds::remove(id);
            match fork {
                _ if session.round(|round| round.id != id || round.room().is_some()) => {}
                Some(fork) => opening::resume(session, fork.round.id),
                None => {
                    show_ending(session);
                    rounds::save(session.round(Round::clone));
                }
            }
        }
        catch_up(session);
    });
}
