use super::{Budget, Judgement, Outlook};
use crate::rules::AnyGame;

/// A game and the outlook of each of its positions, as far as they are solved.
///
/// A position is named by its ply, and a move by the ply it is played from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Timeline {
    game: AnyGame,
    outlooks: Vec<Option<Outlook>>,
    given: usize,
}

impl Timeline {
    /// A timeline with only the evident outlooks. It says nothing of the first `given` moves, whose
    /// order was made up.
    pub fn new(game: impl Into<AnyGame>, given: usize) -> Self {
        let game = game.into();
        let mut outlooks = Vec::from_iter(game.positions().map(Outlook::evident));
        // A repetition ends a game of PopOut, which the board does not show.
        if let Some(outcome) = game.outcome() {
            outlooks[game.ply()] = Some(Outlook::of_outcome(outcome, game.turn()));
        }
        Self {
            game,
            outlooks,
            given,
        }
    }

    /// Its game.
    pub fn game(&self) -> &AnyGame {
        &self.game
    }

    /// The ply to solve next. The last come first: they are quick, and speed up the others.
    pub fn next_unsolved(&self) -> Option<usize> {
        self.outlooks
            .iter()
            .rposition(Option::is_none)
            .filter(|&ply| ply >= self.given)
    }

    /// What the position at `ply` is worth spending. Little, if the next two were out of reach.
    pub fn budget(&self, ply: usize) -> Budget {
        let is_unproved = |later| matches!(self.outlook(ply + later), Some(Outlook::Unproved(_)));
        match is_unproved(1) && is_unproved(2) {
            true => Budget::GLANCE,
            false => Budget::MOVE,
        }
    }

    /// Records the outlook at `ply`.
    pub fn record(&mut self, ply: usize, outlook: Outlook) {
        if let Some(slot) = self.outlooks.get_mut(ply) {
            *slot = Some(outlook);
        }
    }

    /// The outlook of the side to move at `ply`.
    pub fn outlook(&self, ply: usize) -> Option<Outlook> {
        self.outlooks.get(ply)?.filter(|_| ply >= self.given)
    }

    /// The judgement on the move played from `ply`.
    pub fn judgement(&self, ply: usize) -> Option<Judgement> {
        Some(Judgement {
            best: self.outlook(ply)?,
            played: self.outlook(ply + 1)?.one_move_earlier(),
        })
    }
}
