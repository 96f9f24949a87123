//! Where the loser could have stopped the four that beat it.

use serde::{Deserialize, Serialize};

use super::{Judgement, Known, Unsolved, Victory, known::most_natural_first, plan::fours_in};
use crate::{Cell, Cells, Game, Position};

/// A move that left the winner a cell of a four that it won with, beside one that is no worse and did not.
///
/// It proves only that. Whether the other move saves the game is for the judgement to say.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chance {
    /// The ply that the move was played from.
    pub ply: usize,
    /// Where it landed.
    pub played: Cell,
    /// The other move. It takes `needed`, or else does not open it as `played` did.
    pub better: Cell,
    /// The cell of the four.
    pub needed: Cell,
    /// The four that won, or another that the winner threatened with it.
    pub four: Cells,
    /// What the move was worth, beside the other.
    pub judgement: Judgement,
}

impl Chance {
    /// The loser's clearest chance in `game`, before `victory` settled it.
    pub(super) fn of(
        game: &Game,
        victory: &Victory,
        known: &Known,
    ) -> Result<Option<Self>, Unsolved> {
        let (loser, mut found) = (game.position().turn(), Vec::new());
        let choices = game.steps().take(victory.ply);
        for (before, column) in choices.filter(|(before, _)| before.turn() == loser) {
            let Some(played) = before.landing(column) else {
                continue;
            };
            for four in fours_in(victory.fours().into()).map(Cells::from) {
                let discs = (before.discs(loser.opponent()) & four).len();
                // A line with no disc in it yet cannot be seen coming.
                if discs > 0 {
                    let chances = Self::at(before, played, four, known)?.into_iter();
                    found.extend(chances.map(|chance| (chance.clarity(discs), chance)));
                }
            }
        }
        Ok(found
            .into_iter()
            .max_by_key(|&(clarity, _)| clarity)
            .map(|(_, chance)| chance))
    }

    fn at(
        before: Position,
        played: Cell,
        four: Cells,
        known: &Known,
    ) -> Result<Vec<Self>, Unsolved> {
        let after = before.play_unchecked(played.column());
        let opened = after
            .landing(played.column())
            .filter(|&cell| four.contains(cell));
        let (judgement, mut found) = (known.judge(before, after)?, Vec::new());
        for column in most_natural_first(before) {
            let Some(better) = before.landing(column).filter(|&cell| cell != played) else {
                continue;
            };
            let Some(needed) = four.contains(better).then_some(better).or(opened) else {
                continue;
            };
            let best = known
                .outlook(before.play_unchecked(column))?
                .one_move_earlier();
            // Keeping a cell closed may only put it off, so that has to show in the score.
            if best > judgement.played || (best == judgement.played && better == needed) {
                let (ply, judgement) = (before.ply(), Judgement { best, ..judgement });
                found.push(Self {
                    ply,
                    played,
                    better,
                    needed,
                    four,
                    judgement,
                });
            }
        }
        Ok(found)
    }

    /// How much it teaches, when the winner had this many `discs` of the four.
    fn clarity(&self, discs: usize) -> usize {
        let Judgement { played, best } = self.judgement;
        let stake = 4 * usize::from(best.sign() > played.sign()) + 2 * usize::from(best > played);
        stake + 2 * discs + 3 * usize::from(self.better == self.needed)
    }
}
