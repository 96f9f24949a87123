//! Rules of thumb. They prove nothing, so the coach gives one only where the solver confirms its move.

use serde::{Deserialize, Serialize};

use super::{
    Gain,
    lines::{lines_under_way, open_lines},
};
use crate::{Cell, Cells, Column, rules::AnyGame};

/// A way to choose a move without looking ahead.
///
/// ```
/// use quatre_engine::{Game, coach::Habit};
///
/// let game: Game = "42".parse()?;
/// let cell = Habit::OnTop.cells(&game).iter().next().unwrap();
/// assert_eq!((cell.column().number(), cell.row()), (2, 1));
/// # Ok::<(), quatre_engine::NotationError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Habit {
    /// Make a first threat that waits on one of one's own rows: see [`Gain::OwnRowThreat`].
    GoodRow,
    /// Play in the centre column.
    Centre,
    /// Take the playable cell that is on the most lines which one can still complete.
    OpenLines,
    /// Play on top of the last disc.
    OnTop,
    /// Take a cell of a line in which the opponent has two discs, and one has none.
    Cut,
    /// Add a third disc to a line that one can still complete.
    Build,
    /// Play next to one's own disc on a row, where there is still room for four.
    SideBySide,
}

impl Habit {
    /// From the one that says most about a position.
    const ALL: [Self; 7] = [
        Self::GoodRow,
        Self::Centre,
        Self::OpenLines,
        Self::OnTop,
        Self::Cut,
        Self::Build,
        Self::SideBySide,
    ];

    /// The habits to try after `game`, in order: none under other rules. If all its moves were `given`, none was the last.
    pub(super) fn that_apply(game: &AnyGame, given: usize) -> impl Iterator<Item = Self> {
        let (has_last_move, is_classic) = (game.ply() > given, game.rules().is_classic());
        Self::ALL
            .into_iter()
            .filter(move |&habit| is_classic && (habit != Self::OnTop || has_last_move))
    }

    /// The habit's name in commands.
    pub const fn name(self) -> &'static str {
        match self {
            Self::GoodRow => "habit-good-row",
            Self::Centre => "habit-centre",
            Self::OpenLines => "habit-open-lines",
            Self::OnTop => "habit-on-top",
            Self::Cut => "habit-cut",
            Self::Build => "habit-build",
            Self::SideBySide => "habit-side-by-side",
        }
    }

    /// Where the moves land that follow it after `game`.
    pub fn cells(self, game: impl Into<AnyGame>) -> Cells {
        let game = &game.into();
        let position = game.position();
        let (mover, playable) = (position.turn(), position.playable());
        match self {
            Self::GoodRow => playable
                .iter()
                .filter(|&cell| !good_threats(game, cell).is_empty())
                .collect(),
            Self::Centre => playable & Column::CENTRE.cells(),
            Self::OpenLines => {
                let count = |cell| {
                    open_lines(position, mover)
                        .filter(|line| line.contains(cell))
                        .count()
                };
                let most = playable.iter().map(count).max().filter(|&most| most > 0);
                playable
                    .iter()
                    .filter(|&cell| Some(count(cell)) == most)
                    .collect()
            }
            Self::OnTop => playable & Cells::from_iter(game.last_cell()).above(),
            Self::Cut | Self::Build | Self::SideBySide => playable
                .iter()
                .filter(|&cell| !self.lines(game, cell).is_empty())
                .collect(),
        }
    }

    /// The lines that show why `cell` follows it after `game`, if it is about lines.
    pub fn lines(self, game: impl Into<AnyGame>, cell: Cell) -> Vec<Cells> {
        let game = &game.into();
        let (position, mover) = (game.position(), game.position().turn());
        let through = |line: &Cells| line.contains(cell);
        match self {
            Self::GoodRow => {
                let threats = good_threats(game, cell);
                let lines = lines_under_way(position, mover).filter(through);
                lines.filter(|&line| !(line & threats).is_empty()).collect()
            }
            Self::Centre | Self::OpenLines => open_lines(position, mover).filter(through).collect(),
            Self::OnTop => Vec::new(),
            Self::Cut => lines_under_way(position, mover.opponent())
                .filter(through)
                .collect(),
            Self::Build => lines_under_way(position, mover).filter(through).collect(),
            Self::SideBySide => {
                let is_beside = |other: Cell| {
                    other.row() == cell.row()
                        && other.column().index().abs_diff(cell.column().index()) == 1
                };
                let joins = |&line: &Cells| (line & position.discs(mover)).iter().any(is_beside);
                open_lines(position, mover)
                    .filter(through)
                    .filter(joins)
                    .take(1)
                    .collect()
            }
        }
    }
}

/// The threats on its own rows that the side to move gets by playing on `cell`, if it had none.
fn good_threats(game: &AnyGame, cell: Cell) -> Cells {
    let before = game.position();
    let threats = Gain::OwnRowThreat.threats(before.play_at(cell));
    let is_new = (threats & before.threats(before.turn())).is_empty();
    if is_new && threats.len() == 1 {
        threats
    } else {
        Cells::NONE
    }
}
