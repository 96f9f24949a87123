//! What a position is worth at the search's horizon. The weights are those of the classic levels.

use crate::{Player, board::wide};

use crate::rules::{AnyPosition, Move, Rules, shape::Bits};

const CENTRE_DISC: i32 = 2;
/// An open line that lacks two discs.
const BEGUN_LINE: i32 = 6;
/// A free cell that would complete a line.
const THREAT: i32 = 12;
/// Added once for a threat that would fall to its owner when the rest of the board is full.
const LASTING_THREAT: i32 = 120;
/// Two threats, one right above the other, cannot both be blocked.
const STACKED_THREATS: i32 = 120;
/// In PopOut a disc on the bottom row is a move to spare, and a way to shift a column.
const BOTTOM_DISC: i32 = 8;

pub fn distance_from_centre(rules: Rules, play: Move) -> usize {
    let distance = |column: u8| rules.distance_from_centre(column.into());
    match play {
        Move::Drop(column) => distance(column),
        Move::Pop(column) => rules.width() + distance(column),
        Move::Draw => 2 * rules.width(),
    }
}

/// The sets of cells that depend only on the rules.
pub struct Regions {
    pub board: Bits,
    pub bottom: Bits,
    centre: Bits,
    /// For Red then Yellow, the cells that would be theirs if their column were the last to fill.
    own_rows: [Bits; 2],
}

impl Regions {
    pub fn of(rules: Rules) -> Self {
        let rows_of = |side| {
            let is_own = |row: &usize| {
                !rules.has_pops() && Player::at_ply(rules.cells() - rules.height() + row) == side
            };
            (0..rules.height())
                .filter(is_own)
                .map(|row| rules.row(row))
                .sum()
        };
        Self {
            board: rules.all_cells().0,
            bottom: rules.row(0),
            centre: rules.column(rules.width() / 2) | rules.column((rules.width() - 1) / 2),
            own_rows: Player::BOTH.map(rows_of),
        }
    }

    pub fn playable(&self, position: AnyPosition) -> Bits {
        (position.occupied + self.bottom) & self.board
    }

    /// An estimate of `position` for the side to move.
    pub fn evaluate(&self, position: AnyPosition) -> i32 {
        let (turn, mover, waiter) = (position.turn(), position.mover, position.waiter());
        self.worth(position, turn, mover) - self.worth(position, turn.opponent(), waiter)
    }

    fn worth(&self, position: AnyPosition, side: Player, discs: Bits) -> i32 {
        let (rules, free) = (position.rules(), self.board & !position.occupied);
        let count = |cells: Bits| cells.count_ones() as i32;
        let threats = rules.completions(discs) & free;
        let begun = |&step: &usize| {
            let mut at_least = [0; 3];
            for cells in (0..rules.line()).map(|nth| discs >> (nth * step)) {
                at_least = [
                    at_least[0] | cells,
                    at_least[1] | (at_least[0] & cells),
                    at_least[2] | (at_least[1] & cells),
                ];
            }
            count(at_least[rules.line() - 3] & rules.line_starts(discs | free, step))
        };
        CENTRE_DISC * count(discs & self.centre)
            + BEGUN_LINE * wide::DIRECTIONS[1..].iter().map(begun).sum::<i32>()
            + THREAT * count(threats)
            + LASTING_THREAT
                * i32::from(threats & self.own_rows[side as usize] & !self.playable(position) != 0)
            + STACKED_THREATS * count(threats & (threats >> 1))
            + if rules.has_pops() {
                BOTTOM_DISC * count(discs & self.bottom)
            } else {
                0
            }
    }
}
