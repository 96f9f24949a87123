//! A search that remembers the games it lost, so that a list of columns seldom beats it twice.

use rand::{Rng, SeedableRng};

use super::{
    Choice, Search, Strength,
    fork::{Fork, Weighing},
};
use crate::{Column, Game, IllegalMove, Outcome, Position, SeededRng};

/// How many lost games one move looks along, which bounds its time. An older game has its turn
/// once the play has parted from the later ones.
const LINES_FOLLOWED: usize = 4;

/// The loser's moves in a lost game, from the present position or its mirror image on.
type Line = Vec<(Position, Column)>;

/// What a finished [`Recall`] found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recalled {
    /// The move, with its true value.
    pub choice: Choice,
    /// Whether it turns down a move that looks at least as good, because that one lost before.
    pub leaves_line: bool,
}

/// A [`Search`] that leaves each lost game at the move where its second choice costs least, and
/// at the first such move. Anywhere else, and on the empty board, it is that search exactly.
///
/// ```
/// use quatre_engine::{Game, SeededRng, search::{Recall, Strength}};
/// use rand::SeedableRng;
///
/// let lost: Game = "4146443625313352655".parse()?;
/// let (position, mut rng) = (lost.prefix(3).position(), SeededRng::seed_from_u64(1));
/// let recalled = Recall::new(position, Strength::MEDIUM, [&lost], &mut rng)?.finish();
/// assert!(recalled.leaves_line);
/// assert_ne!(recalled.choice.column, lost.moves()[3]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Recall {
    /// Finds the move when there is no fork to weigh.
    search: Search,
    /// The lost games that pass through the position, latest first.
    lines: Vec<Line>,
    forks: Forks,
}

impl Recall {
    /// Starts on a move. `lost` runs from the oldest game to the latest; those that the side to
    /// move did not lose are ignored. How the work is sliced changes nothing.
    ///
    /// # Errors
    ///
    /// If the game is over.
    pub fn new<'a>(
        root: Position,
        strength: Strength,
        lost: impl IntoIterator<Item = &'a Game>,
        rng: &mut impl Rng,
    ) -> Result<Self, IllegalMove> {
        let search = Search::new(root, strength, rng)?;
        let seed = search.tie_break.into();
        Ok(Self {
            search,
            lines: lines_through(root, lost),
            forks: Forks {
                strength,
                rng: SeededRng::seed_from_u64(seed),
                weighing: None,
                weighed: Vec::new(),
            },
        })
    }

    /// Visits about `budget` more positions, at most twice that, and returns the move once it is found.
    pub fn step(&mut self, budget: u32) -> Option<Recalled> {
        let Some(fork) = self.forks.at(self.search.root, &self.lines, budget)? else {
            return self.search.step(budget).map(|choice| Recalled {
                choice,
                leaves_line: false,
            });
        };
        let leaves = fork.cost() <= 0 || (fork.is_open() && !self.can_wait(fork, budget)?);
        Some(Recalled {
            choice: Choice {
                nodes: self.forks.nodes(),
                ..if leaves { fork.leave } else { fork.stay }
            },
            leaves_line: leaves && fork.is_open() && fork.cost() >= 0,
        })
    }

    /// Runs it to its end.
    pub fn finish(mut self) -> Recalled {
        loop {
            if let Some(recalled) = self.step(u32::MAX) {
                return recalled;
            }
        }
    }

    /// Whether each line that staying leads into has a cheaper way out later; `None` until known.
    fn can_wait(&mut self, fork: Fork, budget: u32) -> Option<bool> {
        let after =
            |(position, column): (Position, _)| position.play_unchecked(column).symmetric_key();
        let next = after((self.search.root, fork.stay.column));
        let ahead = self.lines.iter().filter(|line| after(line[0]) == next);
        'lines: for line in ahead.take(LINES_FOLLOWED) {
            // Any cheaper fork will do, and the late ones are the quickest to weigh.
            for &(position, _) in line[1..].iter().rev() {
                let later = self.forks.at(position, &self.lines, budget)?;
                if later.is_some_and(|later| later.is_cheaper_than(fork.cost())) {
                    continue 'lines;
                }
            }
            return Some(false);
        }
        Some(true)
    }
}

/// The forks weighed so far. Each step of a [`Recall`] retraces them up to the one under way.
#[derive(Debug)]
struct Forks {
    strength: Strength,
    rng: SeededRng,
    weighing: Option<Weighing>,
    /// By symmetric key, since a mirror image costs the same.
    weighed: Vec<(u64, Option<Fork>)>,
}

impl Forks {
    /// The fork at `position` if it has one, or `None` after another `budget` of work on it.
    fn at(&mut self, position: Position, lines: &[Line], budget: u32) -> Option<Option<Fork>> {
        let key = position.symmetric_key();
        if let Some(&(_, fork)) = self.weighed.iter().find(|&&(known, _)| known == key) {
            return Some(fork);
        }
        if self.weighing.is_none() {
            let tried = tried_at(position, lines);
            self.weighing = Weighing::new(position, &tried, self.strength, &mut self.rng);
        }
        let fork = match &mut self.weighing {
            Some(weighing) => Some(weighing.step(budget)?),
            None => None,
        };
        self.weighing = None;
        self.weighed.push((key, fork));
        // The budget is spent, unless there was nothing to weigh.
        fork.is_none().then_some(None)
    }

    fn nodes(&self) -> u64 {
        let forks = self.weighed.iter().filter_map(|&(_, fork)| fork);
        forks.map(|fork| fork.stay.nodes + fork.leave.nodes).sum()
    }
}

/// What the side to move at `root` went on to play in each game that it `lost` from there, by any
/// order of moves and in either mirror image. The latest game comes first.
fn lines_through<'a>(root: Position, lost: impl IntoIterator<Item = &'a Game>) -> Vec<Line> {
    let mut lines = Vec::new();
    // The centre is the only first move that wins, so no loss is blamed on the first move.
    if root == Position::EMPTY {
        return lines;
    }
    let (key, defeat) = (root.symmetric_key(), Outcome::Win(root.turn().opponent()));
    for game in lost {
        let mut own_moves = game.steps().skip(root.ply()).step_by(2).peekable();
        let is_at_root = |step: &(Position, _)| step.0.symmetric_key() == key;
        if game.outcome() == Some(defeat) && own_moves.peek().is_some_and(is_at_root) {
            lines.push(own_moves.collect());
        }
    }
    lines.reverse();
    lines
}

/// The columns that `lines` played at `position`, and the mirrors of those played at its image.
fn tried_at(position: Position, lines: &[Line]) -> Vec<Column> {
    let (image, mut tried) = (position.mirrored(), Vec::new());
    for &(from, column) in lines.iter().flatten() {
        tried.extend((from == position).then_some(column));
        tried.extend((from == image).then_some(column.mirrored()));
    }
    tried
}
