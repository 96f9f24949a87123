//! Where the loser could have stopped the four that beat it.

use serde::{Deserialize, Serialize};

use super::{
    Cause, Judgement, Known, Outlook, Turn, Unsolved, Victory, contrast::LONGEST_RUN,
    known::most_natural_first, plan::fours_in,
};
use crate::{Cell, Cells, Game, Position};

/// A line with fewer of the winner's discs in it is hard to see coming.
const VISIBLE_DISCS: usize = 2;

/// A move that left the winner a cell of a four that it won with, beside one that did not.
///
/// It proves only that. Whether the other move saves the game is for the judgement to say.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chance {
    /// The ply that the move was played from.
    pub ply: usize,
    /// Where it landed.
    pub played: Cell,
    /// The other move. It takes `needed`, or else does not open it as `played` did. It is no worse,
    /// unless both lose and it takes `needed`: then the loss only has to be out of sight.
    pub better: Cell,
    /// The cell of the four.
    pub needed: Cell,
    /// The four that won, or another that the winner threatened with it.
    pub four: Cells,
    /// What the move was worth, beside the other.
    pub judgement: Judgement,
}

impl Chance {
    /// The loser's clearest chance in `game`, before `victory` settled it. It agrees with what is
    /// told of the `turn`, and leaves the ply of the moment, `taken`, alone.
    pub(super) fn of(
        game: &Game,
        victory: &Victory,
        turn: Option<&Turn>,
        taken: Option<usize>,
        known: &Known,
    ) -> Result<Option<Self>, Unsolved> {
        let (loser, mut found) = (game.position().turn(), Vec::new());
        for (before, column) in game.steps().take(victory.ply) {
            let is_open = before.turn() == loser && taken != Some(before.ply());
            let Some(played) = before.landing(column).filter(|_| is_open) else {
                continue;
            };
            for four in fours_in(victory.fours().into()).map(Cells::from) {
                let discs = (before.discs(loser.opponent()) & four).len();
                if discs > 0 {
                    let chances = Self::at(before, played, four, known)?.into_iter();
                    found.extend(chances.map(|chance| (discs, chance)));
                }
            }
        }
        let agrees = |(_, chance): &(usize, Self)| match turn {
            Some(turn) if turn.ply == chance.ply => {
                turn.good.contains(&chance.better.column()) && !matches!(turn.cause, Cause::Seen(_))
            }
            _ => true,
        };
        let rank = |&(discs, chance): &(usize, Self)| {
            let is_in_time = turn.is_none_or(|turn| turn.ply <= chance.ply);
            (discs >= VISIBLE_DISCS, is_in_time, chance.clarity(discs))
        };
        let clearest = found.into_iter().filter(agrees).max_by_key(rank);
        Ok(clearest.map(|(_, chance)| chance))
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
            let least = judgement.played.min(Outlook::Loss(LONGEST_RUN + 1));
            let will_do = best >= least && best.sign() == judgement.played.sign();
            // Keeping a cell closed may only put it off, so that has to show in the score.
            if best > judgement.played || (will_do && better == needed) {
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
        let stake = 4 * usize::from(best.sign() > played.sign())
            + usize::from(best > played)
            + 2 * usize::from(best >= played);
        stake + 2 * discs + 3 * usize::from(self.better == self.needed)
    }
}
