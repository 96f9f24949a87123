//! The coach's gains and plans again, on a plain grid and with none of the engine's code.

use std::collections::{BTreeSet, HashSet};

use quatre_engine::{Player, coach::Gain};

use crate::support::grid::{Grid, Place};

pub fn landings(grid: &Grid) -> Vec<Place> {
    let tops = (0..7).map(|column| (column, grid.columns[column].len()));
    tops.filter(|&(_, row)| row < 6).collect()
}

pub fn with(grid: &Grid, (column, row): Place, player: Player) -> Grid {
    assert!(
        row < 6 && grid.columns[column].len() == row,
        "a floating disc"
    );
    let mut next = grid.clone();
    next.columns[column].push(player);
    next
}

/// Whether `place` makes four in a row with the places that `is_own` accepts.
fn completes((column, row): Place, is_own: impl Fn(Place) -> bool) -> bool {
    let run = |right: i32, up: i32| {
        let places = (1..4).map(|n| (column as i32 + n * right, row as i32 + n * up));
        let is_inside = |&(x, y): &(i32, i32)| (0..7).contains(&x) && (0..6).contains(&y);
        let own = places.take_while(|p| is_inside(p) && is_own((p.0 as usize, p.1 as usize)));
        own.count()
    };
    [(1, 0), (0, 1), (1, 1), (1, -1)]
        .into_iter()
        .any(|(right, up)| run(right, up) + run(-right, -up) >= 3)
}

fn is_threat(grid: &Grid, place: Place, player: Player) -> bool {
    place.1 < 6 && completes(place, |other| grid.at(other) == Some(player))
}

pub fn wins_now(grid: &Grid, player: Player) -> Vec<Place> {
    let landings = landings(grid).into_iter();
    landings
        .filter(|&place| is_threat(grid, place, player))
        .collect()
}

fn free_places(grid: &Grid) -> impl Iterator<Item = Place> {
    (0..7).flat_map(|column| (grid.columns[column].len()..6).map(move |row| (column, row)))
}

/// Whether the threat of `owner` on `place` is the lower of two, or is on one of its own rows.
pub fn is_gain(grid: &Grid, (column, row): Place, owner: Player, gain: Gain) -> bool {
    if !is_threat(grid, (column, row), owner) {
        return false;
    }
    let height = grid.columns[column].len();
    let enemy_on = |row| is_threat(grid, (column, row), owner.opponent());
    let is_stacked = is_threat(grid, (column, row + 1), owner) && !enemy_on(row);
    let is_own_row = (row % 2 == 0) == (owner == Player::Red) && row > height;
    !(height..row).any(enemy_on) && (is_stacked || (is_own_row && gain == Gain::OwnRowThreat))
}

fn has(grid: &Grid, owner: Player, gain: Gain) -> bool {
    match gain {
        Gain::Win => false,
        Gain::Plan => can_follow(grid, owner),
        _ => free_places(grid).any(|place| is_gain(grid, place, owner, gain)),
    }
}

/// Whether `attacker`, to move, gets `gain` with at most `discs` discs against any defence.
pub fn forces(grid: &Grid, attacker: Player, gain: Gain, discs: u8) -> bool {
    let works = |place| is_unstoppable(&with(grid, place, attacker), attacker, gain, discs - 1);
    discs > 0 && (!wins_now(grid, attacker).is_empty() || landings(grid).into_iter().any(works))
}

/// The same with the defender to move.
pub fn is_unstoppable(grid: &Grid, attacker: Player, gain: Gain, discs: u8) -> bool {
    let defender = attacker.opponent();
    let fails = |reply| forces(&with(grid, reply, defender), attacker, gain, discs);
    wins_now(grid, defender).is_empty()
        && (has(grid, attacker, gain)
            || (discs > 0 && grid.discs() < 42 && landings(grid).into_iter().all(fails)))
}

/// Whether `follower` wins by taking the even rows, or for Red the odd rows of one column.
fn can_follow(grid: &Grid, follower: Player) -> bool {
    let wins = |odd_column: Option<usize>| {
        let mut filled = grid.clone();
        let mut ends_early = BTreeSet::new();
        for (column, row) in free_places(grid) {
            let is_upper = (row % 2 == 1) != (Some(column) == odd_column);
            let is_own = is_upper && row > grid.columns[column].len();
            if !ends_early.contains(&column) {
                filled.columns[column].push(if is_own {
                    follower
                } else {
                    follower.opponent()
                });
            }
            if is_own && is_threat(grid, (column, row), follower) {
                ends_early.insert(column);
            }
        }
        let has_four = |player| {
            let is_own = |place| filled.at(place) == Some(player);
            free_places(grid).any(|place| is_own(place) && completes(place, is_own))
        };
        odd_column.is_none_or(|column| ends_early.contains(&column))
            && !has_four(follower.opponent())
            && has_four(follower)
    };
    match follower {
        Player::Yellow => wins(None),
        Player::Red => free_places(grid).any(|place| {
            place.1 % 2 == 0 && is_threat(grid, place, follower) && wins(Some(place.0))
        }),
    }
}

/// A plan as a player reads it off the board.
pub struct DrawnPlan {
    pub winner: Player,
    pub own: BTreeSet<Place>,
    pub other: BTreeSet<Place>,
    pub spare: BTreeSet<Place>,
    pub fours: BTreeSet<Place>,
}

impl DrawnPlan {
    /// Plays every defence from `start`, and checks that the plan makes a four that it promised.
    pub fn check(&self, start: &Grid) {
        let (loser, mut seen) = (self.winner.opponent(), HashSet::new());
        let mut pending = vec![start.clone()];
        while let Some(grid) = pending.pop() {
            assert!(grid.discs() < 42 && wins_now(&grid, loser).is_empty());
            for (column, row) in landings(&grid) {
                let next = with(&grid, (column, row), loser);
                let mut replies = landings(&next);
                if self.spare.contains(&(column, row)) {
                    replies.retain(|reply| self.spare.contains(reply));
                } else {
                    assert!(self.other.contains(&(column, row)));
                    replies = vec![(column, row + 1)];
                    assert!(self.own.contains(&replies[0]));
                }
                let after = with(&next, replies[0], self.winner);
                let is_promised =
                    |place| self.fours.contains(&place) && after.at(place) == Some(self.winner);
                let has_won = self
                    .fours
                    .iter()
                    .any(|&p| is_promised(p) && completes(p, is_promised));
                if !has_won && seen.insert(after.columns.clone()) {
                    pending.push(after);
                }
            }
        }
    }
}
