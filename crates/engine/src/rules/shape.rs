//! The cells and lines of a board.

use super::{Place, Rules};
use crate::{Cell, Cells, Column, board::wide, sorted::sorted};

pub type Bits = u128;

impl Rules {
    /// Every cell.
    pub const fn all_cells(self) -> Cells {
        Cells((self.row(0) << self.height()) - self.row(0))
    }

    /// Every column, from the left.
    pub fn columns(self) -> impl Iterator<Item = Column> {
        Cells(self.row(0)).iter().map(Cell::column)
    }

    /// The cell at `place`, if the board has one.
    pub fn cell(self, place @ (column, row): Place) -> Option<Cell> {
        let is_on_board = column < self.width() && row < self.height();
        is_on_board.then(|| Cells(wide::bit(place)).iter().next())?
    }

    /// `cells` flipped left to right.
    pub fn mirror(self, cells: Cells) -> Cells {
        Cells(wide::mirror(cells.0, self.width()))
    }

    /// Each line of a winning length that lies in `cells`.
    pub fn lines_in(self, cells: Cells) -> impl Iterator<Item = Cells> {
        wide::DIRECTIONS.into_iter().flat_map(move |step| {
            let line: Bits = (0..self.line()).map(|nth| 1 << (nth * step)).sum();
            let starts = Cells(self.line_starts(cells.0, step)).iter();
            starts.map(move |start| Cells(line << u8::from(start)))
        })
    }

    /// Those of `cells` that are in such a line.
    pub fn in_lines(self, cells: Cells) -> Cells {
        self.lines_in(cells)
            .fold(Cells::NONE, |all, line| all | line)
    }

    /// The two ends of each run of `cells` that is long enough to win, from the left or else from the bottom.
    pub fn runs_in(self, cells: Cells) -> Vec<(Place, Place)> {
        let along = |step: usize| {
            let starts = self.line_starts(cells.0, step);
            Cells(starts & !(starts << step))
                .iter()
                .filter_map(move |first| {
                    let next =
                        |&bit: &Bits| Some((bit << step) & cells.0).filter(|&next| next != 0);
                    let last = std::iter::successors(Some(Cells::from(first).0), next).last()?;
                    Some((first.place(), Cells(last).iter().next()?.place()))
                })
        };
        wide::DIRECTIONS.into_iter().flat_map(along).collect()
    }

    /// Twice the number of columns between `column` and the middle of the board.
    pub const fn distance_from_centre(self, column: usize) -> usize {
        (2 * column).abs_diff(self.width() - 1)
    }

    /// How many columns lie from `cell` to the middle column, or to the nearer of two.
    pub fn off_centre(self, cell: Cell) -> usize {
        self.distance_from_centre(cell.place().0) / 2
    }

    /// Every column, from the centre outwards.
    pub(crate) fn centre_first(self) -> Vec<Column> {
        sorted(self.columns(), |column| {
            self.distance_from_centre(column.index())
        })
    }

    pub(crate) const fn column(self, index: usize) -> Bits {
        ((1 << self.height()) - 1) << (index * wide::STRIDE)
    }

    pub(crate) const fn row(self, index: usize) -> Bits {
        (wide::BOTTOM & ((1 << (self.width() * wide::STRIDE)) - 1)) << index
    }

    /// The lowest free cell of each column.
    #[inline]
    pub(crate) const fn playable(self, occupied: Bits) -> Bits {
        (occupied + self.row(0)) & self.all_cells().0
    }

    /// The free cells, playable yet or not, that would give `discs` a line.
    #[inline]
    pub(crate) fn threats(self, discs: Bits, occupied: Bits) -> Bits {
        self.completions(discs) & self.all_cells().0 & !occupied
    }

    #[inline]
    pub(crate) fn line_starts(self, cells: Bits, step: usize) -> Bits {
        wide::line_starts(cells, step, self.line())
    }

    #[inline]
    pub(crate) fn has_line(self, cells: Bits) -> bool {
        wide::has_line(cells, self.line())
    }

    #[inline]
    pub(crate) fn completions(self, discs: Bits) -> Bits {
        wide::completions(discs, self.line())
    }
}
