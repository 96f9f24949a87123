//! Imports what earlier releases stored. The records of version 1 stay where they are.

use quatre_club::{
    game::Round,
    records::{LastPlayed, Record, SavedRound, TrainingWheels, version_1},
};
use quatre_engine::rules::AnyGame;
use quatre_page::{Settings, route::GameLink};

use crate::{
    platform::{
        page,
        storage::{self, StoredText},
    },
    prelude::*,
    state::{journal, rounds},
};

/// Set once the games have been imported, so that one finished or forgotten since stays so.
const GAMES_IMPORTED: StoredText = StoredText::of_device("version-1-games");

pub fn import_results() {
    effect(|| {
        if journal::is_loaded() {
            let results = storage::find().map(version_1::Results::entries);
            let puzzles = storage::find().map(version_1::Puzzles::entries);
            let entries: Vec<_> = results.into_iter().chain(puzzles).flatten().collect();
            if !entries.is_empty() {
                journal::merge(entries);
            }
        }
    });
}

pub fn import_games() {
    if GAMES_IMPORTED.get().is_none()
        && let Some(old) = storage::find::<version_1::Rounds>()
    {
        save(old.into_rounds().into_iter());
        let unsaved = storage::faults(storage::StorageFault::Full);
        if unsaved.iter().all(|name| name != SavedRound::NAME) {
            GAMES_IMPORTED.set("yes");
        }
    }
}

/// Gives the device's person the help that takes the place of its training wheels.
pub fn import_training_wheels() {
    let help = storage::find().map(TrainingWheels::help);
    if let Some(help) = help.filter(|help| !help.is_none()) {
        storage::update(|last: &mut LastPlayed| last.setup.help = help);
        // Today's settings have no wheels, so this happens once.
        storage::save(&storage::load::<Settings>());
    }
}

/// The game that this tab was playing under `link` when it took the update.
pub fn linked_game(link: &GameLink) -> Option<Round> {
    let old = storage::find_in_tab::<version_1::LinkedGame>().filter(|_| link.id.is_none())?;
    let is_same_link = old.link?.parse::<AnyGame>().as_ref() == link.moves.0.as_ref();
    let current = old.rounds.current_id();
    if !is_same_link || !page::is_return_visit() {
        return None;
    }
    save(old.rounds.into_rounds().into_iter());
    rounds::find(current)
}

fn save(games: impl Iterator<Item = Round>) {
    let at = page::now();
    untrack(|| rounds::take_in(games.map(|round| SavedRound { at, round }).collect()));
}
