//! Sets of cells as bits. A column takes one bit for each row, from the bottom up, and a spare one
//! that keeps a line from running into the next column.

use crate::{Place, Rules};

pub type Bits = u128;

impl Rules {
    const fn stride(self) -> usize {
        self.height() + 1
    }

    /// How far apart two neighbours are: upwards, across, and along each diagonal.
    pub(crate) const fn steps(self) -> [usize; 4] {
        [1, self.stride(), self.stride() + 1, self.stride() - 1]
    }

    pub(crate) const fn bit(self, (column, row): Place) -> Bits {
        1 << (column * self.stride() + row)
    }

    pub(crate) const fn column(self, index: usize) -> Bits {
        ((1 << self.height()) - 1) << (index * self.stride())
    }

    pub(crate) fn row(self, index: usize) -> Bits {
        (0..self.width())
            .map(|column| self.bit((column, index)))
            .sum()
    }

    pub(crate) fn places(self, mut cells: Bits) -> impl Iterator<Item = Place> {
        std::iter::from_fn(move || {
            let index = (cells != 0).then_some(cells.trailing_zeros() as usize)?;
            cells &= cells - 1;
            Some((index / self.stride(), index % self.stride()))
        })
    }

    /// The first cell of each whole line of `cells` along `step`.
    #[inline]
    pub(crate) fn line_starts(self, cells: Bits, step: usize) -> Bits {
        let pairs = cells & (cells >> step);
        let fours = pairs & (pairs >> (2 * step));
        if self.line() == 4 {
            fours
        } else {
            fours & (fours >> step)
        }
    }

    #[inline]
    pub(crate) fn has_line(self, cells: Bits) -> bool {
        self.steps()
            .into_iter()
            .any(|step| self.line_starts(cells, step) != 0)
    }

    /// The bits that would complete a line of `discs`, whether or not they are free cells.
    #[inline]
    pub(crate) fn completions(self, discs: Bits) -> Bits {
        let along = |step: usize| {
            let (before_1, after_1) = (discs << step, discs >> step);
            let (before_2, after_2) = (before_1 & (before_1 << step), after_1 & (after_1 >> step));
            let (before_3, after_3) = (before_2 & (before_2 << step), after_2 & (after_2 >> step));
            if self.line() == 4 {
                before_3 | (before_2 & after_1) | (before_1 & after_2) | after_3
            } else {
                (before_3 & ((before_3 << step) | after_1))
                    | (before_2 & after_2)
                    | (after_3 & ((after_3 >> step) | before_1))
            }
        };
        self.steps()
            .into_iter()
            .fold(0, |all, step| all | along(step))
    }
}
