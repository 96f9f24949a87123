//! Keeps the match across reloads, and in step with any other tab that shows the same game.

use leptos::prelude::*;
use quatre_club::{
    Mode, Setup,
    game::{Event, Match, Round},
    records::Table,
};
use quatre_web::platform::{
    bridge::{self, PageEvent},
    journal, page, rounds,
    storage::{self, Memento},
};

use super::session::{Aside, Session};

/// The game that this tab shows, which a reload comes back to whatever other tabs have played since.
const OWN_GAME: Memento = Memento::of_tab("own-game");

/// The choices and the game to start from.
pub(super) fn load() -> (Setup, Option<Round>) {
    let table: Table = storage::load();
    let own = OWN_GAME.get().filter(|_| page::is_return_visit());
    let own = own.and_then(|id| rounds::find(id.parse().ok()?));
    (table.setup, own.or_else(|| rounds::find(table.current)))
}

impl Session {
    /// Saves whatever differs from `before`.
    pub(super) fn save(self, before: &Match) {
        let state = self.state.get_untracked();
        let (round, setup) = (state.round(), state.setup());
        let is_another_game = round.id != before.round().id;
        if round == before.round() && setup == before.setup() {
            return;
        }
        if round != before.round() {
            rounds::save(round.clone());
        }
        self.name_game_in_address(round);
        if self.on_link.get_value() {
            if setup.pair != before.setup().pair && !is_another_game {
                storage::update(|table: &mut Table| table.setup.pair = setup.pair.clone());
            }
        } else {
            self.make_current();
        }
    }

    /// Makes the game on the board the one that the plain address comes back to.
    pub(super) fn make_current(self) {
        let state = self.state.read_untracked();
        let table = Table {
            setup: state.setup().clone(),
            current: state.round().id,
        };
        drop(state);
        OWN_GAME.set(&table.current.to_string());
        if storage::load::<Table>() != table {
            storage::update(|stored| *stored = table);
        }
    }

    /// Keeps a game that has left the board if someone may want it again, and forgets it otherwise.
    pub(super) fn put_away(self, round: &Round) {
        // The player may have had it forgotten, from the history.
        if round.is_resumable() && rounds::find(round.id).is_some() {
            self.aside.set(Some(Aside::Kept(round.id)));
        }
        // Under a link, the game that leaves is still the one at the plain address.
        let is_still_current = self.on_link.get_value() && !round.linked;
        if !round.is_worth_keeping() && !is_still_current {
            rounds::remove(round.id);
        }
    }

    pub(super) fn follow_other_tabs(self) {
        bridge::listen(move |event| match event {
            PageEvent::OtherTab => untrack(|| self.catch_up()),
            PageEvent::Assisted(id) if untrack(|| self.round(|round| round.id)) == *id => {
                untrack(|| self.send(Event::Assisted));
            }
            PageEvent::SetupImported => untrack(|| self.take_imported_setup()),
            _ => {}
        });
        // The other tab may have finished the game and cleared it away before this one could look.
        Effect::new(move || {
            journal::is_loaded();
            untrack(|| self.catch_up_from_journal());
        });
    }

    fn catch_up(self) {
        let (round, mut setup) = (self.round(Round::clone), self.setup.get());
        if let Some(stored) = rounds::find(round.id).filter(|stored| *stored != round) {
            // The other tab has charged the clock for the time until now.
            self.clock_since
                .update_value(|since| *since = since.map(|_| page::stopwatch()));
            self.apply(Event::Follow(stored));
            self.name_game_in_address(&self.round(Round::clone));
        }
        let Some(table) = storage::find::<Table>() else {
            return;
        };
        let has_own_pair =
            setup.mode == Mode::TwoPlayers && !round.is_blank() && table.current != round.id;
        if !has_own_pair && table.setup.pair.series != 0 && setup.pair != table.setup.pair {
            setup.pair = table.setup.pair;
            self.apply(Event::Adopt(setup));
        }
    }

    fn catch_up_from_journal(self) {
        let round = self.round(Round::clone);
        let ending = journal::with(|journal| journal.game(round.id).cloned());
        if let Some(ending) =
            ending.filter(|_| round.is_resumable() && rounds::find(round.id).is_none())
        {
            let mut round = Round::between(ending.id, ending.seats, ending.moves);
            (round.forfeit, round.series) = (ending.forfeit, ending.series);
            self.apply(Event::Follow(round));
        }
    }

    /// A backup's choices never take a game off the board.
    fn take_imported_setup(self) {
        let imported = storage::load::<Table>().setup;
        if self.round(Round::is_blank) {
            self.send(Event::Configure(imported));
            self.send(Event::Run(false));
        } else if self.seats.read().is_shared() {
            // The two people at the board keep their names and their series too.
            let pair = self.setup.get().pair;
            self.send(Event::Adopt(Setup { pair, ..imported }));
        } else {
            self.send(Event::Adopt(imported));
        }
        if !self.on_link.get_value() {
            self.make_current();
        }
    }
}
