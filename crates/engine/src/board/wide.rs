//! Sets of cells of any board, as the bits of a `u128`.
//!
//! The layout is that of [`bits`](super::bits) with nine bits a column, whatever the board's height.
//! Every shift is then a constant.

/// The most columns that a board can have.
pub const MOST_COLUMNS: usize = 9;
/// The most rows.
pub const MOST_ROWS: usize = 8;
/// The distance between two cells side by side.
pub const STRIDE: usize = MOST_ROWS + 1;
/// The lowest row of the widest board.
pub const BOTTOM: u128 = ((1 << (MOST_COLUMNS * STRIDE)) - 1) / ((1 << STRIDE) - 1);
/// Every cell of the largest board.
pub const LARGEST: u128 = BOTTOM * ((1 << MOST_ROWS) - 1);
/// One step along a column, a row and each diagonal.
pub const DIRECTIONS: [usize; 4] = [1, STRIDE, STRIDE - 1, STRIDE + 1];

#[inline]
pub const fn bit((column, row): (usize, usize)) -> u128 {
    1 << (column * STRIDE + row)
}

/// The first cell of each run of `line` `discs` along `step`. A line is four or five.
#[inline(always)]
pub const fn line_starts(discs: u128, step: usize, line: usize) -> u128 {
    let pairs = discs & (discs >> step);
    let fours = pairs & (pairs >> (2 * step));
    if line == 4 {
        fours
    } else {
        fours & (fours >> step)
    }
}

#[inline(always)]
pub fn has_line(discs: u128, line: usize) -> bool {
    let starts = DIRECTIONS.map(|step| line_starts(discs, step, line));
    starts != [0; 4]
}

/// The bits that would complete a line of `discs`, whether or not they are free cells.
#[inline(always)]
pub fn completions(discs: u128, line: usize) -> u128 {
    // Each line lies in the seven columns on the left or the seven on the right, which fit a word.
    const SEVEN_COLUMNS: u64 = u64::MAX >> 1;
    let of_seven = |discs: u128| u128::from(word_completions(discs as u64, line) & SEVEN_COLUMNS);
    of_seven(discs) | (of_seven(discs >> (2 * STRIDE)) << (2 * STRIDE))
}

#[inline(always)]
fn word_completions(discs: u64, line: usize) -> u64 {
    let along = |step: usize| {
        let (before_1, after_1) = (discs << step, discs >> step);
        let (before_2, after_2) = (before_1 & (before_1 << step), after_1 & (after_1 >> step));
        let (before_3, after_3) = (before_2 & (before_2 << step), after_2 & (after_2 >> step));
        match line {
            4 if step == 1 => before_3,
            4 => before_3 | (before_2 & after_1) | (before_1 & after_2) | after_3,
            _ => {
                (before_3 & ((before_3 << step) | after_1))
                    | (before_2 & after_2)
                    | (after_3 & ((after_3 >> step) | before_1))
            }
        }
    };
    along(1) | along(STRIDE) | along(STRIDE - 1) | along(STRIDE + 1)
}

/// `cells` of a board of this `width`, flipped left to right, spare bits included.
#[inline]
pub fn mirror(cells: u128, width: usize) -> u128 {
    let column = |index| (cells >> (index * STRIDE)) & ((1 << STRIDE) - 1);
    let flipped = (0..MOST_COLUMNS).fold(0, |flipped, index| (flipped << STRIDE) | column(index));
    flipped >> ((MOST_COLUMNS - width) * STRIDE)
}
