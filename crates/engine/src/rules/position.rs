use std::fmt;

use crate::{Cell, Cells, Column, Outcome, Player, Position, board::wide};
use serde::{Deserialize, Serialize};

use crate::rules::{Rules, shape::Bits};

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

    /// The index of the column that it is played in.
    pub const fn column(self) -> Option<usize> {
        match self {
            Self::Drop(index) | Self::Pop(index) => Some(index as usize),
            Self::Draw => None,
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
/// [`AnyGame`](crate::rules::AnyGame)'s to know.
///
/// A move is also named by a cell: the one where its disc lands, or the one that it pops. The top left
/// cell of a full board stands for calling the draw. A set of moves is thus [`Cells`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct AnyPosition {
    rules: Rules,
    ply: u16,
    /// The discs of the side to move.
    pub(crate) mover: Bits,
    pub(crate) occupied: Bits,
}

impl AnyPosition {
    /// The empty board of `rules`.
    pub const fn new(rules: Rules) -> Self {
        Self {
            rules,
            ply: 0,
            mover: 0,
            occupied: 0,
        }
    }

    /// Its rules.
    pub const fn rules(self) -> Rules {
        self.rules
    }

    /// The same position for the code that knows only the classic game, if it is of that game.
    pub fn classic(self) -> Option<Position> {
        let [mover, occupied] = [self.mover, self.occupied].map(|cells| Cells(cells).classic());
        (self.rules.is_classic()).then(|| Position::of_bits(mover, occupied))
    }

    /// The number of moves played.
    pub const fn ply(self) -> usize {
        self.ply as usize
    }

    /// The side to move.
    pub const fn turn(self) -> Player {
        Player::at_ply(self.ply())
    }

    /// Whether `other` has the same discs and side to move, after however many moves.
    pub fn is_like(self, other: Self) -> bool {
        (self.rules, self.mover, self.occupied) == (other.rules, other.mover, other.occupied)
    }

    /// The cells that hold `player`'s discs.
    pub fn discs(self, player: Player) -> Cells {
        match player == self.turn() {
            true => Cells(self.mover),
            false => Cells(self.waiter()),
        }
    }

    /// The lowest free cell of each column.
    pub const fn playable(self) -> Cells {
        Cells(self.rules.playable(self.occupied))
    }

    /// The free cells, playable yet or not, that would give `player` a line.
    pub fn threats(self, player: Player) -> Cells {
        Cells(self.rules.threats(self.discs(player).0, self.occupied))
    }

    /// The playable cells that would give `player` a line.
    pub fn winning_moves(self, player: Player) -> Cells {
        self.threats(player) & self.playable()
    }

    /// The cells of the lines that `player` would make with a disc on `cell`.
    pub fn lines_with(self, player: Player, cell: Cell) -> Cells {
        self.rules.in_lines(self.discs(player) | cell.into())
    }

    /// Every move that can be played, by its cell: none once the board has ended the game.
    pub fn moves(self) -> Cells {
        let draw = self.cell_of(Move::Draw).map_or(Cells::NONE, Cells::from);
        match self.outcome() {
            Some(_) => Cells::NONE,
            None => self.playable() | self.pops() | draw,
        }
    }

    /// The discs that the side to move may pop.
    pub(crate) const fn pops(self) -> Cells {
        match self.rules.has_pops() {
            true => Cells(self.mover & self.rules.row(0)),
            false => Cells::NONE,
        }
    }

    /// The moves that win at once for the side to move, pops included.
    pub fn wins(self) -> Cells {
        self.winning_moves(self.turn()) | self.winning_pops()
    }

    /// The pops that win at once for the side to move.
    pub(crate) fn winning_pops(self) -> Cells {
        let wins = |&cell: &Cell| self.rules.has_line(self.play_at(cell).waiter());
        self.pops().iter().filter(wins).collect()
    }

    /// The move that `cell` names.
    pub fn move_at(self, cell: Cell) -> Move {
        match (Cells(self.occupied).contains(cell), cell.place()) {
            (false, (column, _)) => Move::Drop(column as u8),
            (true, (column, 0)) => Move::Pop(column as u8),
            (true, _) => Move::Draw,
        }
    }

    /// The cell that names `play`, if the board allows that move.
    pub fn cell_of(self, play: Move) -> Option<Cell> {
        self.check(play).ok()?;
        self.rules.cell(match play {
            Move::Drop(column) => (column.into(), self.height(column.into())),
            Move::Pop(column) => (column.into(), 0),
            Move::Draw => (0, self.rules.height() - 1),
        })
    }

    /// The same board with `player` to move, even out of turn.
    pub(crate) fn with_turn(self, player: Player) -> Self {
        match player == self.turn() {
            true => self,
            false => self.after(Move::Draw),
        }
    }

    /// The board after the move that `cell` names, which must be legal.
    #[must_use]
    pub fn play_at(self, cell: Cell) -> Self {
        self.after(self.move_at(cell))
    }

    /// Whose disc is on `place`.
    pub fn disc(self, place: Place) -> Option<Player> {
        let bit = wide::bit(place);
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
        let flip = |cells| wide::mirror(cells, self.rules.width());
        Self {
            mover: flip(self.mover),
            occupied: flip(self.occupied),
            ..self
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
            Move::Pop(_) if self.mover & wide::bit((column, 0)) == 0 => {
                Err(BadMove::NothingToPop(number))
            }
            _ => Ok(()),
        }
    }

    /// The board after `play`, which must be legal.
    #[inline]
    pub(crate) fn after(self, play: Move) -> Self {
        let (mover, occupied) = match play {
            Move::Drop(column) => {
                let landing = self.occupied + wide::bit((column.into(), 0));
                (self.waiter(), self.occupied | landing)
            }
            Move::Pop(column) => {
                let column = self.rules.column(column.into());
                let fallen = |cells: Bits| (cells & !column) | ((cells >> 1) & column);
                (fallen(self.waiter()), fallen(self.occupied))
            }
            Move::Draw => (self.waiter(), self.occupied),
        };
        Self {
            rules: self.rules,
            ply: self.ply + 1,
            mover,
            occupied,
        }
    }

    /// How the board itself ends the game. If a pop gives both sides a line, the popper wins.
    pub fn outcome(self) -> Option<Outcome> {
        let (rules, turn) = (self.rules, self.turn());
        // A drop and a pop both change the number of discs by one, and only calling the draw does not.
        let is_called = Player::at_ply(self.occupied.count_ones() as usize) != turn;
        if rules.has_line(self.waiter()) {
            Some(Outcome::Win(turn.opponent()))
        } else if rules.has_pops() && rules.has_line(self.mover) {
            Some(Outcome::Win(turn))
        } else {
            (self.is_full() && (is_called || self.pops().is_empty())).then_some(Outcome::Draw)
        }
    }

    /// Every disc of the winner's lines.
    pub fn winning_cells(self) -> Cells {
        match self.outcome() {
            Some(Outcome::Win(winner)) => self.rules.in_lines(self.discs(winner)),
            _ => Cells::NONE,
        }
    }

    /// Every disc of the loser's lines, which it has only if the winning pop made them too.
    pub fn losing_line(self) -> Cells {
        match self.outcome() {
            Some(Outcome::Win(winner)) => self.rules.in_lines(self.discs(winner.opponent())),
            _ => Cells::NONE,
        }
    }
}

impl Default for AnyPosition {
    fn default() -> Self {
        Self::new(Rules::CLASSIC)
    }
}

impl From<Position> for AnyPosition {
    fn from(position: Position) -> Self {
        Self {
            rules: Rules::CLASSIC,
            ply: position.ply() as u16,
            mover: Cells::of_classic(position.mover_bits()).0,
            occupied: Cells::of_classic(position.occupied_bits()).0,
        }
    }
}
