use std::collections::BTreeSet;

use quatre_engine::{Game, Outcome, Player};

/// A column and a row, both from 0.
pub type Place = (usize, usize);

/// The board as seven stacks of discs.
#[derive(Clone, Debug, Default)]
pub struct Grid {
    pub columns: [Vec<Player>; 7],
}

/// The 69 lines of four.
pub fn lines() -> Vec<[Place; 4]> {
    let mut lines = Vec::new();
    for (column, row) in (0..7).flat_map(|column| (0..6).map(move |row| (column, row))) {
        for (right, up) in [(1, 0), (0, 1), (1, 1), (1, -1)] {
            if column + 3 * right < 7 && (0..6).contains(&(row + 3 * up)) {
                lines.push(
                    [0, 1, 2, 3]
                        .map(|n: i32| ((column + n * right) as usize, (row + n * up) as usize)),
                );
            }
        }
    }
    lines
}

impl Grid {
    pub fn of(game: &Game) -> Self {
        let mut grid = Self::default();
        game.moves()
            .iter()
            .for_each(|column| grid.drop(column.index()));
        grid
    }

    pub fn discs(&self) -> usize {
        self.columns.iter().map(Vec::len).sum()
    }

    pub fn turn(&self) -> Player {
        [Player::Red, Player::Yellow][self.discs() % 2]
    }

    pub fn drop(&mut self, column: usize) {
        let player = self.turn();
        self.columns[column].push(player);
    }

    pub fn at(&self, (column, row): Place) -> Option<Player> {
        self.columns[column].get(row).copied()
    }

    /// Every disc of `player` that is in a line of four.
    pub fn winning(&self, player: Player) -> BTreeSet<Place> {
        let complete = |line: &[Place; 4]| line.iter().all(|&place| self.at(place) == Some(player));
        lines().into_iter().filter(complete).flatten().collect()
    }

    /// The free cells that would complete a line for `player`.
    pub fn threats(&self, player: Player) -> BTreeSet<Place> {
        let three = |line: &[Place; 4]| {
            line.iter()
                .filter(|&&place| self.at(place) == Some(player))
                .count()
                == 3
        };
        lines()
            .into_iter()
            .filter(three)
            .flatten()
            .filter(|&place| self.at(place).is_none())
            .collect()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let winner = Player::BOTH
            .into_iter()
            .find(|&player| !self.winning(player).is_empty());
        winner
            .map(Outcome::Win)
            .or((self.discs() == 42).then_some(Outcome::Draw))
    }
}
