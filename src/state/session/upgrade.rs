//! Takes in what version 1 stored. Its records stay where they are, since a tab of that release
//! may still be open, and whatever it adds is taken in too.

use quatre_club::{
    game::Round,
    records::{Record, SavedRound, version_1},
};
use quatre_page::route::GameLink;
use quatre_rules::AnyGame;

use crate::{
    platform::{
        page,
        storage::{self, StoredText},
    },
    prelude::*,
    state::{journal, rounds},
};

/// The games as they were when last taken in, so that one finished or forgotten since stays so.
const GAMES_TAKEN: StoredText = StoredText::of_device("version-1-games");

pub fn follow_version_1() {
    effect(|| {
        storage::track_other_tabs();
        untrack(take_in_games);
    });
    effect(move || {
        storage::track::<version_1::Results>();
        storage::track::<version_1::Puzzles>();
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

pub fn take_in_games() {
    let Some(old) = storage::find::<version_1::Rounds>() else {
        return;
    };
    let (taken, games) = (GAMES_TAKEN.get().unwrap_or_default(), old.into_rounds());
    let mark = |round: &Round| format!("<{} {}>", round.id, round.game());
    let marks: String = games.iter().map(mark).collect();
    if marks != taken {
        save(
            games
                .into_iter()
                .filter(|round| !taken.contains(&mark(round))),
        );
        if storage::faults(storage::StorageFault::Full)
            .iter()
            .all(|name| name != SavedRound::NAME)
        {
            GAMES_TAKEN.set(&marks);
        }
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
    rounds::take_in(games.map(|round| SavedRound { at, round }).collect());
}
