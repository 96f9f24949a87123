//! The moves of a line that the defender had no choice about.

use crate::{Cell, Cells, Player, Position, board::bits};

/// A move that takes the last cell of the opponent's four.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Block {
    /// Its place in the line, from 1.
    pub number: usize,
    /// Where it lands.
    pub cell: Cell,
    /// The four that it stops.
    pub four: Cells,
}

/// The blocks by `defender` in `line`, which is played from `position`, after its first move.
///
/// ```
/// use quatre_engine::{Cell, Column, Game, Player, coach::blocks_in};
///
/// let position = "1212".parse::<Game>()?.position();
/// let line = [2, 3].map(|row| Cell::new(Column::ALL[0], row).unwrap());
/// let blocks = blocks_in(position, &line, Player::Yellow);
/// assert_eq!((blocks[0].number, blocks[0].four.len()), (2, 4));
/// assert_eq!(blocks_in(position, &line, Player::Red), []);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn blocks_in(mut position: Position, line: &[Cell], defender: Player) -> Vec<Block> {
    let (attacker, mut blocks) = (defender.opponent(), Vec::new());
    for (&cell, number) in line.iter().zip(1..) {
        let is_a_reply = number > 1 && position.turn() == defender;
        if is_a_reply && position.winning_moves(attacker).contains(cell) {
            let four = bits::in_fours(u64::from(position.discs(attacker)) | cell.bit()).into();
            blocks.push(Block { number, cell, four });
        }
        position = position.play(cell.column()).unwrap_or(position);
    }
    blocks
}
