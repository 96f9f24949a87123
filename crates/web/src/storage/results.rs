//! Scores, records and history. Merging two copies never counts anything twice, which is what
//! makes importing a backup, and undoing a reset, safe to repeat.

use quatre_engine::{Game, Level, Outcome, Player};
use serde::{Deserialize, Serialize};

use super::{Kind, Record};

/// How many games the history keeps.
pub const HISTORY_LENGTH: usize = 500;

/// A game that a person played to its end.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FinishedGame {
    /// Its round's id. A round counts once, even if two tabs finish it differently.
    pub id: u64,
    /// When it ended, in milliseconds since 1970.
    pub ended: u64,
    /// Its moves.
    pub moves: Game,
    /// The computer's level and the person's side; `None` between two people.
    pub against: Option<(Level, Player)>,
    /// Whether it used undo or a hint, or began from a link.
    pub assisted: bool,
}

impl FinishedGame {
    /// The record that this game lays claim to.
    pub fn fastest_win(&self) -> Option<FastestWin> {
        let (level, side) = self.against?;
        let earned = !self.assisted && self.moves.outcome() == Some(Outcome::Win(side));
        earned.then(|| FastestWin {
            level,
            discs: self.moves.ply().div_ceil(2) as u32,
        })
    }
}

/// The fewest of the player's own discs that beat a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FastestWin {
    /// The level beaten.
    pub level: Level,
    /// The discs it took.
    pub discs: u32,
}

/// The counts of one browser since its last reset. They only grow, so the larger copy is the later.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    /// Tells it from the tallies of other browsers.
    pub source: u64,
    /// Whether it came from a backup. This browser adds only to its own.
    pub imported: bool,
    /// Red's wins.
    pub red: u32,
    /// Yellow's wins.
    pub yellow: u32,
    /// Draws.
    pub draws: u32,
}

/// Everything that finished games leave behind.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Results {
    /// The counts; the scores are their sum.
    pub tallies: Vec<Tally>,
    /// At most one per level.
    pub records: Vec<FastestWin>,
    /// The last games, oldest first.
    pub games: Vec<FinishedGame>,
}

impl Record for Results {
    const KIND: Kind = Kind::Results;
}

impl Results {
    /// Whether `game` is in the history.
    pub fn contains(&self, game: &FinishedGame) -> bool {
        self.games.iter().any(|known| known.id == game.id)
    }

    /// Counts `game`, unless it is counted already. `fresh_source` names a new tally if one is needed.
    pub fn count(&mut self, game: &FinishedGame, fresh_source: u64) {
        let Some(outcome) = game.moves.outcome().filter(|_| !self.contains(game)) else {
            return;
        };
        let own = self
            .tallies
            .iter()
            .position(|tally| !tally.imported)
            .unwrap_or_else(|| {
                self.tallies.push(Tally {
                    source: fresh_source,
                    ..Tally::default()
                });
                self.tallies.len() - 1
            });
        let tally = &mut self.tallies[own];
        let count = match outcome {
            Outcome::Win(Player::Red) => &mut tally.red,
            Outcome::Win(Player::Yellow) => &mut tally.yellow,
            Outcome::Draw => &mut tally.draws,
        };
        *count = count.saturating_add(1);
        self.merge_records(game.fastest_win().as_slice());
        self.merge_games(std::slice::from_ref(game));
    }

    /// One of the three scores, such as `results.total(|tally| tally.draws)`.
    pub fn total(&self, count: fn(&Tally) -> u32) -> u32 {
        self.tallies.iter().map(count).fold(0, u32::saturating_add)
    }

    /// The fewest discs that beat `level`.
    pub fn fastest(&self, level: Level) -> Option<u32> {
        self.records
            .iter()
            .find(|record| record.level == level)
            .map(|record| record.discs)
    }

    /// Adds what `other` knows and these results do not.
    pub fn merge(&mut self, other: &Self) {
        self.merge_tallies(&other.tallies);
        self.merge_records(&other.records);
        self.merge_games(&other.games);
    }

    fn merge_tallies(&mut self, tallies: &[Tally]) {
        for other in tallies {
            match self
                .tallies
                .iter_mut()
                .find(|tally| tally.source == other.source)
            {
                Some(tally) => {
                    tally.red = tally.red.max(other.red);
                    tally.yellow = tally.yellow.max(other.yellow);
                    tally.draws = tally.draws.max(other.draws);
                }
                None => self.tallies.push(*other),
            }
        }
    }

    /// Keeps the better record at each level.
    fn merge_records(&mut self, records: &[FastestWin]) {
        for other in records {
            match self
                .records
                .iter_mut()
                .find(|record| record.level == other.level)
            {
                Some(record) => record.discs = record.discs.min(other.discs),
                None => self.records.push(*other),
            }
        }
    }

    /// Adds the games that the history lacks, and keeps the last [`HISTORY_LENGTH`].
    fn merge_games(&mut self, games: &[FinishedGame]) {
        for game in games {
            if !self.contains(game) {
                let place = self
                    .games
                    .partition_point(|known| (known.ended, known.id) <= (game.ended, game.id));
                self.games.insert(place, game.clone());
            }
        }
        self.games
            .drain(..self.games.len().saturating_sub(HISTORY_LENGTH));
    }
}
