//! A way to win that takes no calculation: always answer in the same column.
//!
//! The free cells of each column pair up. Whenever the loser takes the lower cell of a pair, the
//! winner takes the upper one. It is the solver's follow-up rule, in a form that can be drawn.

use serde::{Deserialize, Serialize};

use super::known::most_natural_first;
use crate::{
    Cell, Cells, Player, Position, WIDTH,
    board::bits,
    rules::{AnyPosition, Rules},
};

/// Who gets each free cell if the side that has just moved follows the other, and so wins.
///
/// A free cell that is in none of the sets is above a winning cell: the game ends before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan {
    /// The side that follows.
    pub winner: Player,
    /// The upper cell of each pair.
    pub winners_cells: Cells,
    /// The lower cell of each pair.
    pub losers_cells: Cells,
    /// Playable cells that are in no pair. Their number is even: when the loser takes one, the
    /// winner takes another. The loser has no four even with all of them.
    pub spare_cells: Cells,
    /// The four that the winner is sure to make, or several of which it is sure to make one.
    pub fours: Cells,
}

impl Plan {
    /// The plan by which the side that has just moved wins, if it has one and the game is classic.
    ///
    /// ```
    /// use quatre_engine::{Game, coach::Plan};
    ///
    /// assert_eq!(Plan::of("44".parse::<Game>()?.position()), None);
    /// # Ok::<(), quatre_engine::NotationError>(())
    /// ```
    pub fn of(position: impl Into<AnyPosition>) -> Option<Self> {
        Self::of_classic(position.into().classic()?)
    }

    pub(super) fn of_classic(position: Position) -> Option<Self> {
        if position.outcome().is_some() {
            return None;
        }
        match position.turn().opponent() {
            Player::Yellow => Self::on_rows(position, bits::EVEN_ROWS),
            // Red needs a column that ends at a threat on an odd row, and takes the odd rows there.
            Player::Red => {
                let waiting = position.threat_bits(Player::Red)
                    & bits::ODD_ROWS
                    & !bits::playable(position.occupied_bits());
                let columns = (0..WIDTH).map(bits::column);
                columns
                    .filter(|column| column & waiting != 0)
                    .find_map(|column| Self::on_rows(position, bits::EVEN_ROWS ^ column))
            }
        }
    }

    /// A game played by it from `position` to the four, in which the loser holds out where it can.
    pub fn line(&self, position: impl Into<AnyPosition>) -> Vec<Cell> {
        let (mut position, mut line) = (position.into(), Vec::new());
        loop {
            let pairs = most_natural_first(position)
                .into_iter()
                .filter_map(|tried| {
                    let next = position.play_at(tried);
                    let answer = self.answer(next, tried)?;
                    Some(([tried, answer], next.play_at(answer)))
                });
            let Some((pair, next)) = pairs.min_by_key(|(_, next)| next.outcome().is_some()) else {
                return line;
            };
            line.extend(pair);
            position = next;
        }
    }

    /// The winner's answer to the move to `tried`, which led to `position`.
    fn answer(&self, position: AnyPosition, tried: Cell) -> Option<Cell> {
        let follows = match self.spare_cells.contains(tried) {
            true => self.spare_cells,
            false => tried.column().cells(),
        };
        let [wins, follows] = [position.wins(), follows].map(|cells| cells & position.moves());
        wins.iter().chain(follows.iter()).next()
    }

    fn on_rows(position: Position, upper_cells: u64) -> Option<Self> {
        let (winner, discs) = (position.turn().opponent(), position.waiter_bits());
        let spare = upper_cells & bits::playable(position.occupied_bits());
        let threats = position.threat_bits(winner) & upper_cells & !spare;
        let reachable = bits::BOARD & !position.occupied_bits() & !bits::over(threats);
        let winners = reachable & upper_cells & !spare;
        if bits::has_four(position.mover_bits() | (reachable & !winners)) {
            return None;
        }
        let fours = match Cells::of_classic(threats & reachable) {
            Cells::NONE => nearest_four(discs, winners)?,
            threats => {
                (threats.iter()).fold(0, |all, cell| all | bits::in_fours(discs | cell.bit()))
            }
        };
        Some(Self {
            winner,
            winners_cells: Cells::of_classic(winners),
            losers_cells: Cells::of_classic(reachable & !upper_cells),
            spare_cells: Cells::of_classic(spare),
            fours: Cells::of_classic(fours),
        })
    }
}

/// Among the fours that `discs` make with `promised` cells, the one that lacks the fewest.
fn nearest_four(discs: u64, promised: u64) -> Option<u64> {
    let fours = Rules::CLASSIC.lines_in(Cells::of_classic(discs | promised));
    fours
        .map(Cells::classic)
        .min_by_key(|line| (line & promised).count_ones())
}
