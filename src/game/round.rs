use quatre_engine::{Column, Game, IllegalMove, Player};
use serde::{Deserialize, Serialize};

use super::{Mode, Setup};

/// One game, with the moves that undo has taken back.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    pub id: u64,
    pub setup: Setup,
    /// Every move, undone or not.
    line: Game,
    /// How many of them are on the board.
    ply: usize,
    /// Whether it used undo or a hint, or began from a link.
    pub assisted: bool,
    /// Whether it began from given moves.
    pub linked: bool,
    /// Whether its result has been taken, or must not be.
    pub counted: bool,
}

impl Round {
    pub fn new(id: u64, setup: Setup) -> Self {
        Self {
            id,
            setup,
            ..Self::default()
        }
    }

    pub fn from_link(id: u64, setup: Setup, game: Game) -> Self {
        Self {
            id,
            setup,
            ply: game.ply(),
            assisted: true,
            linked: true,
            counted: game.outcome().is_some(),
            line: game,
        }
    }

    /// The moves on the board.
    pub fn game(&self) -> Game {
        self.line.prefix(self.ply)
    }

    /// Whether leaving it loses nothing: it has at most the computer's opening move.
    pub fn is_blank(&self) -> bool {
        self.line.ply() <= usize::from(!self.is_stop(0))
    }

    pub(super) fn play(&mut self, column: Column) -> Result<(), IllegalMove> {
        let mut game = self.game();
        game.play(column)?;
        (self.ply, self.line) = (game.ply(), game);
        Ok(())
    }

    /// Undo and redo skip the computer's turns, or it would play again at once.
    fn is_stop(&self, ply: usize) -> bool {
        self.setup.mode != Mode::Computer || Player::at_ply(ply) == self.setup.side
    }

    pub(super) fn undo_target(&self) -> Option<usize> {
        (0..self.ply.min(self.line.ply()))
            .rev()
            .find(|&ply| self.is_stop(ply))
    }

    pub(super) fn redo_target(&self) -> Option<usize> {
        let end = self.line.ply();
        (self.ply.min(end) + 1..=end).find(|&ply| ply == end || self.is_stop(ply))
    }

    pub(super) fn go_to(&mut self, ply: usize) {
        self.ply = ply;
        self.assisted = true;
    }
}
