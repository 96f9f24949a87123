//! Keeps the match across reloads, and in step with any other tab that shows the same game.

use quatre_club::{
    Mode, Setup,
    game::{Event, Match, Round},
    records::LastPlayed,
};

use super::{Aside, Session, opening};
use crate::{
    platform::{
        page,
        storage::{self, Memento},
    },
    prelude::*,
    state::{journal, rounds},
};

/// The game that this tab shows, which a reload comes back to whatever other tabs have played since.
const OWN_GAME: Memento = Memento::of_tab("own-game");

/// The choices and the game to start from.
pub fn load() -> (Setup, Option<Round>) {
    let last: LastPlayed = storage::load();
    let own = OWN_GAME.get().filter(|_| page::is_return_visit());
    let own = own.and_then(|id| rounds::find(id.parse().ok()?));
    (last.setup, own.or_else(|| rounds::find(last.current)))
}

/// Saves whatever differs from `before`.
pub fn save(session: Session, before: &Match) {
    let state = session.state.get_untracked();
    let (round, setup) = (state.round(), state.setup());
    let is_another_game = round.id != before.round().id;
    if round == before.round() && setup == before.setup() {
        return;
    }
    if round != before.round() {
        rounds::save(round.clone());
    }
    opening::name_in_address(round);
    if opening::is_on_link() {
        if setup.pair != before.setup().pair && !is_another_game {
            storage::update(|last: &mut LastPlayed| last.setup.pair = setup.pair.clone());
        }
    } else {
        make_current(session);
    }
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
    if round.is_resumable() && rounds::find(round.id).is_some() {
        session.remark(Aside::Kept(round.id));
    }
    // Under a link, the game that leaves is still the one at the plain address.
    let is_still_current =
        opening::is_on_link() && storage::load::<LastPlayed>().current == round.id;
    if !round.is_worth_keeping() && !is_still_current {
        rounds::remove(round.id);
    }
}

pub fn follow_other_tabs(session: Session) {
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
    let (round, mut setup) = (session.round(Round::clone), session.setup.get());
    if let Some(stored) = rounds::find(round.id).filter(|stored| *stored != round) {
        // The other tab has charged the clock for the time until now.
        session.stopwatch.lap();
        session.apply(Event::Follow(stored), 0);
        opening::name_in_address(&session.round(Round::clone));
    }
    let Some(last) = storage::find::<LastPlayed>() else {
        return;
    };
    let has_own_pair =
        setup.mode == Mode::TwoPlayers && !round.is_blank() && last.current != round.id;
    if !has_own_pair && last.setup.pair.series != 0 && setup.pair != last.setup.pair {
        setup.pair = last.setup.pair;
        session.apply(Event::Adopt(setup), 0);
    }
}

fn catch_up_from_journal(session: Session) {
    let round = session.round(Round::clone);
    let ending = journal::with(|journal| journal.game(round.id).cloned());
    if let Some(ending) =
        ending.filter(|_| round.is_resumable() && rounds::find(round.id).is_none())
    {
        let mut round = Round::between(ending.id, ending.seats, ending.moves);
        (round.forfeit, round.series) = (ending.forfeit, ending.series);
        session.apply(Event::Follow(round), 0);
    }
}

/// A backup's choices never take a game off the board.
pub fn take_imported_setup(imported: Setup) {
    let session = super::session();
    storage::update(|last: &mut LastPlayed| last.setup = imported.clone());
    if session.round(Round::is_blank) {
        session.send(Event::Configure(imported));
        session.send(Event::Run(false));
    } else if session.seats.read().are_both_here() {
        // The two people at the board keep their names and their series too.
        let pair = session.setup.get().pair;
        session.send(Event::Adopt(Setup { pair, ..imported }));
    } else {
        session.send(Event::Adopt(imported));
    }
    if !opening::is_on_link() {
        make_current(session);
    }
}
