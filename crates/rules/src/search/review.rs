use super::{Survey, Verdict};
use crate::{AnyGame, Move};

/// A move that lost by force, where another was not proved to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blunder {
    /// How many moves came before it.
    pub ply: usize,
    /// The opponent could then win within so many moves.
    pub lost_in: usize,
    /// The best other move, and what it gives.
    pub better: (Move, Verdict),
}

/// The first blunder of one side in `game`, from a survey of all the moves at each of its turns.
/// They come from the last turn backwards, each after the number of moves before it.
pub fn first_blunder(game: &AnyGame, surveys: &[(usize, Survey)]) -> Option<Blunder> {
    let (mut first, mut lost_next_turn) = (None, None);
    for (ply, survey) in surveys {
        let (played, mut others): (Vec<_>, Vec<_>) = survey
            .moves
            .iter()
            .copied()
            .partition(|(play, _)| Some(play) == game.moves().get(*ply));
        // A later turn's search sees further, and what it proves holds for the move that led there.
        let lost_in = match played[..] {
            [(_, Verdict::Loss(moves))] => Some(moves),
            _ => lost_next_turn.map(|moves| moves + 1),
        };
        let longest = others
            .iter()
            .filter_map(|&(_, verdict)| {
                if let Verdict::Loss(moves) = verdict {
                    Some(moves)
                } else {
                    None
                }
            })
            .max();
        others.retain(|(_, verdict)| !verdict.is_loss());
        if let (Some(lost_in), Some(&better)) = (lost_in, others.first()) {
            first = Some(Blunder {
                ply: *ply,
                lost_in,
                better,
            });
        }
        lost_next_turn = lost_in
            .filter(|_| others.is_empty())
            .map(|moves| moves.max(longest.unwrap_or(0)));
    }
    first
}
