//! Results between two people, counted by person rather than by colour.

use quatre_engine::{Outcome, Player};

use super::{log::Journal, played::Played};
use crate::{Name, Pair};

/// The score between two people.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    /// The wins of the first person, then of the second.
    pub wins: [u32; 2],
    /// The draws.
    pub draws: u32,
}

impl Standing {
    /// The score of `pair` in their present series. Names can be given along the way, but a game
    /// that someone of another name played is not theirs.
    pub fn of_series(journal: &Journal, pair: &Pair) -> Self {
        let mut standing = Self::default();
        for game in journal.games() {
            let Some(entry) = game.series.filter(|entry| entry.id == pair.series) else {
                continue;
            };
            let may_be = |side: Player, name: &Name| {
                let played = game.seats[side].name();
                played.is_none_or(|played| name.is_empty() || played.is_same_person(name))
            };
            let fits = |&first: &Player| {
                may_be(first, &pair.names[0]) && may_be(first.opponent(), &pair.names[1])
            };
            if let Some(first) = [entry.first, entry.first.opponent()].into_iter().find(fits) {
                standing.add(game, first);
            }
        }
        standing
    }

    /// Who has taken a series that goes to `goal` wins: 0 for the first person, 1 for the second.
    ///
    /// ```
    /// use quatre_club::journal::Standing;
    ///
    /// let standing = Standing { wins: [1, 3], draws: 0 };
    /// assert_eq!([3, 5].map(|goal| standing.winner(Some(goal))), [Some(1), None]);
    /// ```
    pub fn winner(self, goal: Option<u8>) -> Option<usize> {
        let goal = u32::from(goal?);
        (0..2).find(|&person| self.wins[person] >= goal.max(self.wins[1 - person] + 1))
    }

    /// Whether no game has been counted.
    pub fn is_empty(self) -> bool {
        self == Self::default()
    }

    fn add(&mut self, game: &Played, first: Player) {
        match game.outcome() {
            Some(Outcome::Win(winner)) => self.wins[usize::from(winner != first)] += 1,
            _ => self.draws += 1,
        }
    }
}

/// All the games between two people who gave their names.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PairRecord {
    /// Who they are.
    pub names: [Name; 2],
    /// Their score.
    pub standing: Standing,
}

/// The record of each pair, from the one that played last.
pub fn pairs(journal: &Journal) -> Vec<PairRecord> {
    let mut records: Vec<PairRecord> = Vec::new();
    for game in journal.games().rev() {
        let [Some(red), Some(yellow)] = Player::BOTH.map(|side| game.seats[side].name()) else {
            continue;
        };
        let usual = game.series.map_or(Player::Red, |entry| entry.first);
        let named = |side| if side == Player::Red { red } else { yellow };
        let known = records.iter_mut().find_map(|record| {
            let [one, two] = &record.names;
            let first = [usual, usual.opponent()].into_iter().find(|&first| {
                named(first).is_same_person(one) && named(first.opponent()).is_same_person(two)
            })?;
            Some((record, first))
        });
        match known {
            Some((record, first)) => record.standing.add(game, first),
            None => {
                let mut standing = Standing::default();
                standing.add(game, usual);
                let names = [named(usual).clone(), named(usual.opponent()).clone()];
                records.push(PairRecord { names, standing });
            }
        }
    }
    records
}
