//! What the Apprentice knows from the start: to win, to block, and to count open lines.

use rand::{Rng, RngExt};

use crate::{Column, Outcome, Position, board::bits};

/// A set of columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Columns(u8);

impl Columns {
    fn holding(cells: u64) -> Self {
        Column::ALL
            .into_iter()
            .filter(|column| cells & bits::column(column.index()) != 0)
            .collect()
    }

    pub fn iter(self) -> impl Iterator<Item = Column> {
        Column::ALL
            .into_iter()
            .filter(move |&column| self.contains(column))
    }

    pub fn contains(self, column: Column) -> bool {
        self.0 & (1 << column.index()) != 0
    }

    pub fn len(self) -> u32 {
        self.0.count_ones()
    }

    /// The columns that share the highest `rank`.
    pub fn best_by<R: Ord>(self, rank: impl Fn(Column) -> R) -> Self {
        let ranks = Column::ALL.map(|column| self.contains(column).then(|| rank(column)));
        let highest = ranks.iter().max();
        self.iter()
            .filter(|column| Some(&ranks[column.index()]) == highest)
            .collect()
    }

    /// [`best_by`](Self::best_by) for a rank that is a number.
    pub fn highest(self, rank: impl Fn(Column) -> f32) -> Self {
        let (mut highest, mut best) = (f32::MIN, 0);
        for column in self.iter() {
            let rank = rank(column);
            if rank > highest {
                (highest, best) = (rank, 0);
            }
            best |= u8::from(rank == highest) << column.index();
        }
        Self(best)
    }

    pub fn filter(self, keep: impl Fn(Column) -> bool) -> Self {
        self.iter().filter(|&column| keep(column)).collect()
    }

    pub fn most_open(self, position: Position) -> Self {
        if self.len() == 1 {
            return self;
        }
        self.best_by(|column| openness(position, column))
    }

    pub fn pick(self, rng: &mut impl Rng) -> Column {
        self.iter()
            .nth(rng.random_range(0..self.len()) as usize)
            .expect("the index is below the length")
    }

    /// Picks a column with a chance in proportion to its `weight`.
    pub fn draw(self, rng: &mut impl Rng, weight: impl Fn(Column) -> f32) -> Column {
        let mut left = rng.random::<f32>() * self.iter().map(&weight).sum::<f32>();
        let drawn = self.iter().find(|&column| {
            left -= weight(column);
            left < 0.0
        });
        // Rounding can leave a sliver that no column takes.
        drawn.unwrap_or_else(|| self.pick(rng))
    }
}

impl FromIterator<Column> for Columns {
    fn from_iter<I: IntoIterator<Item = Column>>(columns: I) -> Self {
        Self(columns.into_iter().map(|column| 1 << column.index()).sum())
    }
}

/// What rules 1 and 2 leave to decide.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Situation {
    Win,
    Block,
    OneColumn,
    /// A real choice: the only kind of position that is recorded.
    Free,
}

/// The situation of an unfinished game, and the columns that it allows.
pub(super) fn situation(position: Position) -> (Situation, Columns) {
    let occupied = position.occupied_bits();
    let playable = bits::playable(occupied);
    let wins = bits::threats(position.mover_bits(), occupied) & playable;
    let blocks = bits::threats(position.waiter_bits(), occupied) & playable;
    let (situation, cells) = if wins != 0 {
        (Situation::Win, wins)
    } else if blocks != 0 {
        (Situation::Block, blocks)
    } else if playable.count_ones() == 1 {
        (Situation::OneColumn, playable)
    } else {
        (Situation::Free, playable)
    };
    (situation, Columns::holding(cells))
}

/// Plays a game from the empty board, with `choose` giving a legal move for both sides.
pub(super) fn play_out(mut choose: impl FnMut(Position) -> Column) -> Outcome {
    let mut position = Position::EMPTY;
    loop {
        position = position.play_unchecked(choose(position));
        if let Some(outcome) = position.outcome() {
            return outcome;
        }
    }
}

/// The free choices of a game, and whether the winner made each. A draw has none.
pub(super) fn decisive_moves(
    moves: impl Iterator<Item = (Position, Column)>,
    outcome: Outcome,
) -> impl Iterator<Item = (Position, Column, bool)> {
    moves
        .filter(move |&(position, _)| {
            outcome != Outcome::Draw && situation(position).0 == Situation::Free
        })
        .map(move |(position, column)| (position, column, outcome == Outcome::Win(position.turn())))
}

/// The number of four-cell lines through the cell where a disc would land in `column` that hold no
/// disc of the opponent. It is 0 for a full column.
///
/// ```
/// use quatre_engine::{Column, Position, apprentice::openness};
///
/// let empty_board = Column::ALL.map(|column| openness(Position::EMPTY, column));
/// assert_eq!(empty_board, [3, 4, 5, 7, 5, 4, 3]);
/// ```
pub fn openness(position: Position, column: Column) -> u8 {
    let landing = bits::playable(position.occupied_bits()) & bits::column(column.index());
    let usable = bits::BOARD & !position.waiter_bits();
    let lines_along = |step: usize| {
        let pair = landing | (landing >> step);
        (bits::line_starts(usable, step) & (pair | (pair >> (2 * step)))).count_ones() as u8
    };
    bits::DIRECTIONS.into_iter().map(lines_along).sum()
}
