//! From a position back to a game that leads to it.

use crate::{Cell, Cells, Column, Game, HEIGHT, Position, WIDTH, board::bits};

/// Why no game leads to a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PositionError {
    /// This disc has a free cell under it.
    #[error("the disc in column {}, row {} from the bottom, is floating", .0.column(), .0.row() + 1)]
    Floating(Cell),
    /// Red has neither as many discs as Yellow, nor one more.
    #[error(
        "the counts are impossible: {red} red discs and {yellow} yellow, though players take turns"
    )]
    Counts {
        /// How many discs Red has.
        red: usize,
        /// How many discs Yellow has.
        yellow: usize,
    },
    /// The discs cannot have been played in turn, or the game would have ended sooner.
    #[error("no order of moves reaches this position")]
    Unreachable,
}

/// A game that ends with these discs on the board.
///
/// The search is complete. It visits each combination of column heights at most once, and there
/// are 7⁷ of them.
///
/// ```
/// use quatre_engine::{Game, Player, reader::order_moves};
///
/// let position = "3544".parse::<Game>()?.position();
/// let game = order_moves(position.discs(Player::Red), position.discs(Player::Yellow))?;
/// assert_eq!(game.position(), position);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// If there is no such game.
pub fn order_moves(red: Cells, yellow: Cells) -> Result<Game, PositionError> {
    let occupied = u64::from(red | yellow);
    let floating = Cells::from(occupied & bits::over(bits::BOARD & !occupied));
    if let Some(cell) = floating.iter().next() {
        return Err(PositionError::Floating(cell));
    }
    if !(yellow.len()..=yellow.len() + 1).contains(&red.len()) {
        let (red, yellow) = (red.len(), yellow.len());
        return Err(PositionError::Counts { red, yellow });
    }
    let mut search = Search {
        discs: [red, yellow],
        visited: vec![0; (HEIGHT + 1).pow(WIDTH as u32).div_ceil(64)],
        moves: Vec::new(),
    };
    if !search.extend(Position::EMPTY, 0) {
        return Err(PositionError::Unreachable);
    }
    let mut game = Game::new();
    let played = search
        .moves
        .into_iter()
        .try_for_each(|column| game.play(column));
    played
        .map(|()| game)
        .map_err(|_| PositionError::Unreachable)
}

struct Search {
    /// Red's discs, then Yellow's.
    discs: [Cells; 2],
    /// One bit for each combination of heights.
    visited: Vec<u64>,
    moves: Vec<Column>,
}

impl Search {
    /// Whether the rest of the discs can follow `position`. `heights` has one digit for each
    /// column, in base 7.
    fn extend(&mut self, position: Position, heights: usize) -> bool {
        if position.ply() == self.discs[0].len() + self.discs[1].len() {
            return true;
        }
        let (word, bit) = (&mut self.visited[heights / 64], 1 << (heights % 64));
        if *word & bit != 0 || position.outcome().is_some() {
            return false;
        }
        *word |= bit;
        let open = position.playable() & self.discs[position.ply() % 2];
        for column in Column::CENTRE_FIRST {
            if !(open & column.cells()).is_empty() {
                self.moves.push(column);
                let step = (HEIGHT + 1).pow(column.index() as u32);
                if self.extend(position.play_unchecked(column), heights + step) {
                    return true;
                }
                self.moves.pop();
            }
        }
        false
    }
}
