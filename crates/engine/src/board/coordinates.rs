use std::{fmt, ops};

use serde::{Deserialize, Serialize};

use super::{HEIGHT, WIDTH, bits, wide};

/// A column. It is shown and stored as its [`number`](Self::number). Its constants and constructors
/// are those of the classic board: a wider board's columns come from its [`Rules`](crate::rules::Rules).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Column(u8);

impl Column {
    /// The middle column.
    pub const CENTRE: Self = Self(3);
    /// Every column, left to right.
    pub const ALL: [Self; WIDTH] = [
        Self(0),
        Self(1),
        Self(2),
        Self(3),
        Self(4),
        Self(5),
        Self(6),
    ];
    /// Every column, from the centre outwards.
    pub const CENTRE_FIRST: [Self; WIDTH] = [
        Self(3),
        Self(2),
        Self(4),
        Self(1),
        Self(5),
        Self(0),
        Self(6),
    ];

    /// The column at `index`, 0 to 6.
    pub const fn from_index(index: usize) -> Option<Self> {
        if index < WIDTH {
            Some(Self(index as u8))
        } else {
            None
        }
    }

    /// The column that players call `number`, 1 to 7.
    pub const fn from_number(number: usize) -> Option<Self> {
        Self::from_index(number.wrapping_sub(1))
    }

    /// 0 to 6, from the left.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// 1 to 7, from the left.
    pub const fn number(self) -> u8 {
        self.0 + 1
    }

    /// The same column seen in a mirror.
    #[must_use]
    pub const fn mirrored(self) -> Self {
        Self(WIDTH as u8 - 1 - self.0)
    }

    /// The column's cells on the classic board, from the bottom up.
    pub const fn cells(self) -> Cells {
        Cells(((1 << HEIGHT) - 1) << (self.index() * wide::STRIDE))
    }
}

impl fmt::Display for Column {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(formatter)
    }
}

impl From<Column> for u8 {
    fn from(column: Column) -> Self {
        column.number()
    }
}

impl TryFrom<u8> for Column {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        Self::from_number(number.into()).ok_or("a column is a number from 1 to 7")
    }
}

/// A place on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Cell {
    column: Column,
    row: u8,
}

impl Cell {
    /// The classic board's cell of `column` on `row`, 0 to 5 from the bottom.
    pub const fn new(column: Column, row: usize) -> Option<Self> {
        if row < HEIGHT {
            Some(Self {
                column,
                row: row as u8,
            })
        } else {
            None
        }
    }

    /// The cell's column.
    pub const fn column(self) -> Column {
        self.column
    }

    /// From 0 at the bottom.
    pub const fn row(self) -> usize {
        self.row as usize
    }

    /// The indexes of its column and row.
    pub const fn place(self) -> (usize, usize) {
        (self.column.index(), self.row())
    }

    /// Its bit on the classic board.
    pub(crate) const fn bit(self) -> u64 {
        1 << (self.column.index() * bits::STRIDE + self.row())
    }

    const fn wide_bit(self) -> u128 {
        wide::bit(self.place())
    }
}

impl From<Cell> for u8 {
    fn from(cell: Cell) -> Self {
        cell.wide_bit().trailing_zeros() as Self
    }
}

impl TryFrom<u8> for Cell {
    type Error = &'static str;

    fn try_from(bit: u8) -> Result<Self, Self::Error> {
        let cells = Cells::from(1_u128.unbounded_shl(bit.into()));
        cells.iter().next().ok_or("no board has this cell")
    }
}

/// A set of cells. It iterates column by column, each from the bottom up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "u128", into = "u128")]
pub struct Cells(pub(crate) u128);

impl Cells {
    /// No cell.
    pub const NONE: Self = Self(0);

    /// The cells of a bitboard of the classic board.
    #[inline]
    pub(crate) fn of_classic(cells: u64) -> Self {
        let column = |index| {
            let rows = (cells & bits::column(index)) >> (index * bits::STRIDE);
            u128::from(rows) << (index * wide::STRIDE)
        };
        Self((0..WIDTH).map(column).sum())
    }

    /// Those that are on the classic board, as its bitboard.
    #[inline]
    pub(crate) fn classic(self) -> u64 {
        let column = |index| {
            let rows = (self.0 >> (index * wide::STRIDE)) as u64 & bits::column(0);
            rows << (index * bits::STRIDE)
        };
        (0..WIDTH).map(column).sum()
    }

    /// The cells right above these. The top ones may be off the board.
    #[must_use]
    pub const fn above(self) -> Self {
        Self((self.0 << 1) & wide::LARGEST)
    }

    /// Whether they are all in one column.
    pub fn share_a_column(self) -> bool {
        self.iter().map(Cell::column).min() == self.iter().map(Cell::column).max()
    }

    /// Whether `cell` is in the set.
    pub const fn contains(self, cell: Cell) -> bool {
        self.0 & cell.wide_bit() != 0
    }

    /// Whether the set has no cell.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The number of cells in the set.
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// The cells, column by column.
    pub fn iter(self) -> impl Iterator<Item = Cell> {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            let bit = (rest != 0).then(|| rest.trailing_zeros() as u8)?;
            rest &= rest - 1;
            Some(Cell {
                column: Column(bit / wide::STRIDE as u8),
                row: bit % wide::STRIDE as u8,
            })
        })
    }
}

impl From<u128> for Cells {
    fn from(cells: u128) -> Self {
        Self(cells & wide::LARGEST)
    }
}

impl From<Cells> for u128 {
    fn from(cells: Cells) -> Self {
        cells.0
    }
}

impl From<Cell> for Cells {
    fn from(cell: Cell) -> Self {
        Self(cell.wide_bit())
    }
}

impl FromIterator<Cell> for Cells {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        Self(cells.into_iter().fold(0, |set, cell| set | cell.wide_bit()))
    }
}

impl ops::BitAnd for Cells {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl ops::BitOr for Cells {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}
