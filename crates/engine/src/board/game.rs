use serde::{Deserialize, Serialize};

use super::{Cell, Column, IllegalMove, Outcome, Position};

/// A legal list of moves from the empty board. It is shown and stored as digits, such as `4453`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Game {
    moves: Vec<Column>,
    position: Position,
}

impl Game {
    /// A game with no move yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Drops the next disc in `column`.
    ///
    /// # Errors
    ///
    /// If the game is over or the column is full. The game is then unchanged.
    pub fn play(&mut self, column: Column) -> Result<(), IllegalMove> {
        self.position = self.position.play(column)?;
        self.moves.push(column);
        Ok(())
    }

    /// The columns played, in order.
    pub fn moves(&self) -> &[Column] {
        &self.moves
    }

    /// The number of moves played.
    pub fn ply(&self) -> usize {
        self.moves.len()
    }

    /// The board as it stands.
    pub fn position(&self) -> Position {
        self.position
    }

    /// How the game ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.position.outcome()
    }

    /// Where the last disc landed.
    pub fn last_cell(&self) -> Option<Cell> {
        let column = *self.moves.last()?;
        Cell::new(column, self.position.height(column) - 1)
    }

    /// The game cut after its first `ply` moves.
    #[must_use]
    pub fn prefix(&self, ply: usize) -> Self {
        let moves = self.moves[..ply.min(self.ply())].to_vec();
        let position = moves.iter().fold(Position::EMPTY, |position, &column| {
            position.play_unchecked(column)
        });
        Self { moves, position }
    }

    /// The same game flipped left to right.
    #[must_use]
    pub fn mirrored(&self) -> Self {
        Self {
            moves: self.moves.iter().map(|column| column.mirrored()).collect(),
            position: self.position.mirrored(),
        }
    }

    /// Each move, with the position it was played from.
    pub fn steps(&self) -> impl Iterator<Item = (Position, Column)> {
        self.moves
            .iter()
            .scan(Position::EMPTY, |position, &column| {
                let before = *position;
                *position = before.play_unchecked(column);
                Some((before, column))
            })
    }
}
