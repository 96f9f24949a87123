//! Puzzles: positions with a short win or a single defence, proved by the solver.

mod compose;
mod file;
mod idea;
mod mixed;
mod progress;

pub use compose::{Composer, classify};
pub use file::{FileError, MAX_FILE_BYTES, read, write};
pub use mixed::MixedRun;
pub use progress::{Day, Progress};

use serde::{Deserialize, Serialize};

use crate::{Game, coach::Outlook};

/// The puzzles of the game, as `quatre puzzles --seed 1` prints them.
pub const COLLECTION: &str = include_str!("../../data/puzzles.txt");

/// The idea a puzzle teaches, from the first to learn to the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Theme {
    /// Make four in a row, or block it.
    Four,
    /// Use, or close, two in a row with room at both ends.
    OpenTwo,
    /// Make, prepare or stop two threats at once.
    DoubleThreat,
    /// Keep from playing under the opponent's winning cell.
    UnderThreat,
    /// The only good move is in the centre, on the cell with most open lines.
    Centre,
    /// Start, or stop, a run of threats.
    ForcedSequence,
    /// Leave the opponent with no safe move.
    Zugzwang,
}

impl Theme {
    /// Every theme, in order.
    pub const ALL: [Self; 7] = [
        Self::Four,
        Self::OpenTwo,
        Self::DoubleThreat,
        Self::UnderThreat,
        Self::Centre,
        Self::ForcedSequence,
        Self::Zugzwang,
    ];

    /// The theme's name in the puzzle file and in links.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Four => "four",
            Self::OpenTwo => "open-two",
            Self::DoubleThreat => "double-threat",
            Self::UnderThreat => "under-threat",
            Self::Centre => "centre",
            Self::ForcedSequence => "forced-sequence",
            Self::Zugzwang => "zugzwang",
        }
    }

    /// The theme with this [`name`](Self::name).
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|theme| theme.name() == name)
    }
}

/// What the side to move has to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Goal {
    /// Win with this many discs.
    Win(u8),
    /// Find the one move that does not lose. The others lose to at most this many discs.
    Defend(u8),
}

/// How far ahead a puzzle asks one to see.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Difficulty {
    /// Up to three plies.
    Easy,
    /// Four to seven plies.
    Medium,
    /// Eight plies or more.
    Hard,
}

impl Goal {
    /// Whether a move that leads to `outlook` is right, after `played` right moves.
    pub fn accepts(self, played: u8, outlook: Outlook) -> bool {
        match self {
            Self::Win(moves) => outlook >= Outlook::Win(moves.saturating_sub(played)),
            Self::Defend(_) => outlook >= Outlook::Draw,
        }
    }

    /// How many right moves solve the puzzle.
    pub const fn moves(self) -> u8 {
        match self {
            Self::Win(moves) => moves,
            Self::Defend(_) => 1,
        }
    }

    /// How hard the goal is.
    pub const fn difficulty(self) -> Difficulty {
        match self.plies() {
            ..=3 => Difficulty::Easy,
            4..=7 => Difficulty::Medium,
            _ => Difficulty::Hard,
        }
    }

    const fn plies(self) -> u8 {
        match self {
            Self::Win(moves) => 2 * moves - 1,
            Self::Defend(moves) => 2 * moves,
        }
    }
}

/// A position to solve.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// The moves that lead to it.
    pub game: Game,
    /// What it teaches.
    pub theme: Theme,
    /// What it asks.
    pub goal: Goal,
}

impl Puzzle {
    /// Names the position and its mirror image, whatever file they are in.
    pub fn key(&self) -> u64 {
        self.game.position().symmetric_key()
    }
}

/// The puzzle of `day`. Each comes once before any comes back, and themes change from day to day.
pub fn daily(puzzles: &[Puzzle], day: Day) -> Option<&Puzzle> {
    // A prime above any count of puzzles shares no factor with it.
    const STRIDE: u64 = 1_000_003;
    let index = (u64::from(day) * STRIDE).checked_rem(puzzles.len() as u64)?;
    puzzles.get(index as usize)
}
