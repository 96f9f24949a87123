use super::{Judgement, Outlook};
use crate::Game;

/// A game and the outlook of each of its positions, as far as they are solved.
///
/// A position is named by its ply, and a move by the ply it is played from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Timeline {
    game: Game,
    outlooks: Vec<Option<Outlook>>,
    given: usize,
}

impl Timeline {
    /// A timeline with only the evident outlooks. It says nothing of the first `given` moves, whose
    /// order was made up.
    pub fn new(game: Game, given: usize) -> Self {
        let earlier = game.steps().map(|(position, _)| position);
        let positions = earlier.chain([game.position()]);
        let outlooks = positions.map(Outlook::evident).collect();
        Self {
            game,
            outlooks,
            given,
        }
    }

    /// Its game.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The ply to solve next. The last come first: they are quick, and speed up the others.
    pub fn next_unsolved(&self) -> Option<usize> {
        self.outlooks
            .iter()
            .rposition(Option::is_none)
            .filter(|&ply| ply >= self.given)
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
