use std::{fmt, ops};

use serde::{Deserialize, Serialize};

use super::{HEIGHT, WIDTH, bits};

/// One of the seven columns. It is shown and stored as its [`number`](Self::number).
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

    /// The column's cells, from the bottom up.
    pub const fn cells(self) -> Cells {
        Cells(bits::column(self.index()))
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

/// One of the 42 places on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "(Column, u8)", into = "(Column, u8)")]
pub struct Cell {
    column: Column,
    row: u8,
}

impl Cell {
    /// The cell of `column` on `row`, 0 to 5 from the bottom.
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

    /// 0 to 5, from the bottom.
    pub const fn row(self) -> usize {
        self.row as usize
    }

    pub(crate) const fn bit(self) -> u64 {
        1 << (self.column.index() * bits::STRIDE + self.row())
    }
}

impl From<Cell> for (Column, u8) {
    fn from(cell: Cell) -> Self {
        (cell.column, cell.row)
    }
}

impl TryFrom<(Column, u8)> for Cell {
    type Error = &'static str;

    fn try_from((column, row): (Column, u8)) -> Result<Self, Self::Error> {
        Self::new(column, row.into()).ok_or("a row is a number from 0 to 5")
    }
}

/// A set of cells. It iterates column by column, each from the bottom up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "u64", into = "u64")]
pub struct Cells(u64);

impl Cells {
    /// The same cells flipped left to right.
    #[must_use]
    pub const fn mirrored(self) -> Self {
        Self(bits::mirror(self.0))
    }

    /// No cell.
    pub const NONE: Self = Self(0);

    /// Whether `cell` is in the set.
    pub const fn contains(self, cell: Cell) -> bool {
        self.0 & cell.bit() != 0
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
                column: Column(bit / bits::STRIDE as u8),
                row: bit % bits::STRIDE as u8,
            })
        })
    }
}

impl From<u64> for Cells {
    fn from(cells: u64) -> Self {
        Self(cells & bits::BOARD)
    }
}

impl From<Cells> for u64 {
    fn from(cells: Cells) -> Self {
        cells.0
    }
}

impl From<Cell> for Cells {
    fn from(cell: Cell) -> Self {
        Self(cell.bit())
    }
}

impl FromIterator<Cell> for Cells {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        Self(cells.into_iter().fold(0, |set, cell| set | cell.bit()))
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
