use std::fmt;

use quatre_engine::{Column, Outcome, Player, Position};
use serde::{Deserialize, Serialize};

use crate::{Rules, shape::Bits};

/// A column and a row, counted from 0 at the bottom left.
pub type Place = (usize, usize);

/// What a player does with their turn. Columns are counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Move {
    /// Drops a disc in this column.
    Drop(u8),
    /// In PopOut, takes their own disc from the bottom of this column, which falls.
    Pop(u8),
    /// In PopOut, on a full board, ends the game in a draw.
    Draw,
}

impl Move {
    /// Its column in the classic game, if it is a move of that game.
    pub fn classic(self) -> Option<Column> {
        match self {
            Self::Drop(index) => Column::from_index(index.into()),
            Self::Pop(_) | Self::Draw => None,
        }
    }
}

impl From<Column> for Move {
    fn from(column: Column) -> Self {
        Self::Drop(column.index() as u8)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Drop(index) => write!(formatter, "{}", index + 1),
            Self::Pop(index) => write!(formatter, "p{}", index + 1),
            Self::Draw => formatter.write_str("d"),
        }
    }
}

/// Why a move cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadMove {
    /// The game has ended.
    #[error("the game is already over")]
    GameOver,
    /// The board has no column of this number, counted from 1.
    #[error("this board has no column {0}")]
    NoColumn(usize),
    /// The column of this number is full.
    #[error("column {0} is full")]
    ColumnFull(usize),
    /// The mover has no disc at the bottom of the column of this number.
    #[error("the disc at the bottom of column {0} is not the mover's")]
    NothingToPop(usize),
    /// A draw was called on a board that is not full.
    #[error("a draw can only be called on a full board")]
    NotFull,
    /// A pop or a draw was tried where the rules have none.
    #[error("only PopOut has such a move")]
    NotPopOut,
}

/// The discs on a board, and whose turn it is. How they came there, and so a repetition, is an
/// [`AnyGame`](crate::AnyGame)'s to know.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct AnyPosition {
    rules: Rules,
    /// The discs of the side to move.
    pub(crate) mover: Bits,
    pub(crate) occupied: Bits,
}

impl AnyPosition {
    /// The empty board of `rules`.
    pub const fn new(rules: Rules) -> Self {
        Self {
            rules,
            mover: 0,
            occupied: 0,
        }
    }

    /// Its rules.
    pub const fn rules(self) -> Rules {
        self.rules
    }

    /// The side to move. A drop and a pop both change the number of discs by one.
    pub const fn turn(self) -> Player {
        Player::at_ply(self.occupied.count_ones() as usize)
    }

    /// Whose disc is on `place`.
    pub fn disc(self, place: Place) -> Option<Player> {
        let bit = self.rules.bit(place);
        (self.occupied & bit != 0).then(|| {
            if self.mover & bit != 0 {
                self.turn()
            } else {
                self.turn().opponent()
            }
        })
    }

    /// The number of discs in `column`.
    pub const fn height(self, column: usize) -> usize {
        (self.occupied & self.rules.column(column)).count_ones() as usize
    }

    /// Whether every cell has a disc.
    pub const fn is_full(self) -> bool {
        self.occupied.count_ones() as usize == self.rules.cells()
    }

    /// The same board flipped left to right.
    #[must_use]
    pub fn mirrored(self) -> Self {
        let rules = self.rules;
        let flip = |cells| {
            rules
                .places(cells)
                .map(|(column, row)| rules.bit((rules.width() - 1 - column, row)))
                .sum()
        };
        Self {
            rules,
            mover: flip(self.mover),
            occupied: flip(self.occupied),
        }
    }

    pub(crate) const fn waiter(self) -> Bits {
        self.mover ^ self.occupied
    }

    /// Checks `play` against the board, whether or not the game is over.
    ///
    /// # Errors
    ///
    /// If the board does not allow it.
    pub fn check(self, play: Move) -> Result<(), BadMove> {
        let (Move::Drop(index) | Move::Pop(index)) = play else {
            return match (self.rules.has_pops(), self.is_full()) {
                (false, _) => Err(BadMove::NotPopOut),
                (_, false) => Err(BadMove::NotFull),
                _ => Ok(()),
            };
        };
        let (column, number) = (usize::from(index), usize::from(index) + 1);
        match play {
            _ if column >= self.rules.width() => Err(BadMove::NoColumn(number)),
            Move::Drop(_) if self.height(column) == self.rules.height() => {
                Err(BadMove::ColumnFull(number))
            }
            Move::Pop(_) if !self.rules.has_pops() => Err(BadMove::NotPopOut),
            Move::Pop(_) if self.mover & self.rules.bit((column, 0)) == 0 => {
                Err(BadMove::NothingToPop(number))
            }
            _ => Ok(()),
        }
    }

    /// The board after `play`, which must be legal.
    #[inline]
    pub(crate) fn after(self, play: Move) -> Self {
        let rules = self.rules;
        match play {
            Move::Drop(column) => Self {
                rules,
                mover: self.waiter(),
                occupied: self.occupied | (self.occupied + rules.bit((column.into(), 0))),
            },
            Move::Pop(column) => {
                let column = rules.column(column.into());
                let fallen = |cells: Bits| (cells & !column) | ((cells >> 1) & column);
                Self {
                    rules,
                    mover: fallen(self.waiter()),
                    occupied: fallen(self.occupied),
                }
            }
            Move::Draw => self,
        }
    }

    /// How the board itself ends the game. If a pop gives both sides a line, the popper wins.
    pub(crate) fn outcome(self) -> Option<Outcome> {
        let (rules, turn) = (self.rules, self.turn());
        if rules.has_line(self.waiter()) {
            Some(Outcome::Win(turn.opponent()))
        } else if rules.has_pops() && rules.has_line(self.mover) {
            Some(Outcome::Win(turn))
        } else {
            (self.is_full() && (!rules.has_pops() || self.mover & rules.row(0) == 0))
                .then_some(Outcome::Draw)
        }
    }

    /// The two ends of each of the winner's lines, from the left or else from the bottom.
    pub fn winning_lines(self) -> Vec<(Place, Place)> {
        let rules = self.rules;
        let discs = if rules.has_line(self.waiter()) {
            self.waiter()
        } else {
            self.mover
        };
        let mut lines = Vec::new();
        for step in rules.steps() {
            let starts = rules.line_starts(discs, step);
            let ends = starts & !(starts >> step);
            for first in rules.places(starts & !(starts << step)) {
                let mut last = rules.bit(first);
                while last & ends == 0 {
                    last <<= step;
                }
                lines.extend(
                    rules
                        .places(last << (step * (rules.line() - 1)))
                        .map(|last| (first, last)),
                );
            }
        }
        lines
    }
}

/// Both types number the classic board's cells alike.
impl From<Position> for AnyPosition {
    fn from(position: Position) -> Self {
        let [mover, waiter] = [position.turn(), position.turn().opponent()]
            .map(|side| Bits::from(u64::from(position.discs(side))));
        Self {
            rules: Rules::CLASSIC,
            mover,
            occupied: mover | waiter,
        }
    }
}
