//! The search by depth, for the levels under other rules and for PopOut. It deepens a ply at a time, and what it has proved is kept
//! apart from what it only estimates.

mod evaluation;
mod level;
mod table;
mod thinking;
mod tree;
mod verdict;

use crate::sorted::sorted;
use serde::{Deserialize, Serialize};

use self::tree::{Interrupted, Tree};
pub use self::{
    level::Level,
    thinking::{Choice, Thinking},
    verdict::Verdict,
};
use crate::rules::{AnyGame, BadMove, LONGEST_GAME, Move};

/// Which moves a search gives a verdict on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Scope {
    /// The best ones, which is several times quicker.
    Best,
    /// All of them.
    All,
}

/// What a search has found.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Survey {
    /// The moves in scope with what each gives its player, the best first.
    pub moves: Vec<(Move, Verdict)>,
    /// How many plies it looked ahead.
    pub plies: usize,
    /// How many positions it visited.
    pub nodes: u32,
}

/// A search that works in slices, so that its caller decides when it stops.
///
/// ```
/// use quatre_engine::rules::{Move, search::{Scope, Search, Verdict}};
///
/// let survey = Search::new(&"9x7:8877".parse()?, Scope::Best, 4, 1)?.finish(u64::MAX);
/// assert_eq!(survey.moves, [(Move::Drop(5), Verdict::Win(2))]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Search {
    game: AnyGame,
    tree: Tree,
    scope: Scope,
    deepest: usize,
    /// Every move and its value at the last depth finished, the best first. Out of scope, a value is only a ceiling.
    values: Vec<(Move, i32)>,
    plies: usize,
    /// The values found so far at the next depth.
    next: Vec<(Move, i32)>,
    /// How many slices have ended inside the present move. Each gets more nodes, so that one will finish it.
    restarts: u64,
}

impl Search {
    /// A search of `game` that looks at most `plies` ahead, with a table of so many `megabytes`.
    ///
    /// # Errors
    ///
    /// If the game is over.
    pub fn new(
        game: &AnyGame,
        scope: Scope,
        plies: usize,
        megabytes: usize,
    ) -> Result<Self, BadMove> {
        let values = sorted(game.legal_moves().map(|play| (play, 0)), |&(play, _)| {
            evaluation::distance_from_centre(game.rules(), play)
        });
        let search = Self {
            game: game.clone(),
            tree: Tree::new(game, megabytes),
            scope,
            deepest: plies.min(moves_left(game)),
            values,
            plies: 0,
            next: Vec::new(),
            restarts: 0,
        };
        game.outcome()
            .map_or(Ok(search), |_| Err(BadMove::GameOver))
    }

    /// Visits about so many `nodes`, and says whether there is nothing more to find. A slice that
    /// is cut short loses little, since the table keeps each branch that it finished.
    pub fn step(&mut self, nodes: u64) -> bool {
        self.tree
            .allow(nodes.saturating_add(nodes / 16 * self.restarts.min(16)));
        while !self.is_finished() {
            if self.search_next_move().is_err() {
                self.restarts += 1;
                return false;
            }
            self.restarts = 0;
        }
        true
    }

    fn search_next_move(&mut self) -> Result<(), Interrupted> {
        let (play, former) = self.values[self.next.len()];
        let best = self.next.iter().map(|&(_, value)| value).max();
        let floor = best
            .filter(|_| self.scope == Scope::Best)
            .map_or(-verdict::WIN, |best| best - 1);
        let is_settled = self.scope == Scope::All && self.is_settled(former);
        let value = match is_settled {
            true => former,
            false => self.tree.value_of(
                self.game.position(),
                self.game.ply(),
                play,
                self.plies + 1,
                (floor, verdict::WIN),
            )?,
        };
        self.next.push((play, value));
        if self.next.len() == self.values.len() {
            self.values = sorted(self.next.drain(..), |&(_, value)| -value);
            self.plies += 1;
        }
        Ok(())
    }

    fn in_scope(&self) -> impl Iterator<Item = (Move, i32)> {
        let best = self.values[0].1;
        self.values
            .iter()
            .copied()
            .filter(move |&(_, value)| self.scope == Scope::All || value == best)
    }

    /// Whether `value` is a win or a loss that cannot come sooner. The table may know of one beyond the depth searched.
    fn is_settled(&self, value: i32) -> bool {
        verdict::is_decided(value)
            && (verdict::WIN - value.abs()) as usize <= self.game.ply() + self.plies
    }

    fn is_finished(&self) -> bool {
        self.plies >= self.deepest
            || self.in_scope().all(|(play, value)| {
                self.is_settled(value)
                    || (self.plies > 0 && play == Move::Draw && self.scope == Scope::All)
            })
    }

    /// How many positions it has visited.
    pub const fn nodes(&self) -> u64 {
        self.tree.nodes
    }

    /// What the last depth finished has found.
    pub fn survey(&self) -> Survey {
        let sees_the_end = self.plies >= moves_left(&self.game);
        let verdict = |(play, value)| {
            let mut after = self.game.clone();
            let ends_the_game = after.play(play).is_ok() && after.outcome().is_some();
            (
                play,
                Verdict::of(value, self.game.ply(), sees_the_end || ends_the_game),
            )
        };
        Survey {
            moves: self.in_scope().map(verdict).collect(),
            plies: self.plies,
            nodes: self.tree.nodes.try_into().unwrap_or(u32::MAX),
        }
    }

    /// Searches until there is nothing more to find, or for so many `nodes`.
    pub fn finish(mut self, nodes: u64) -> Survey {
        self.step(nodes);
        self.survey()
    }
}

fn moves_left(game: &AnyGame) -> usize {
    let longest = if game.rules().has_pops() {
        LONGEST_GAME
    } else {
        game.rules().cells()
    };
    longest - game.ply()
}
