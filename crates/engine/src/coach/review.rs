use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{Outlook, SIGHT};
use crate::{Game, Outcome, Player};

/// How many of its shortest defences are shown to a side that made no mistake.
const SHORT_DEFENCES: usize = 3;
/// A side that made mistakes is also shown its worst defence, if that cost this many moves.
const COLLAPSE: u8 = 3;

/// The grade of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// No move is better.
    Best,
    /// It keeps the result, though it wins later or loses sooner.
    Good,
    /// It turns a win into a draw, or a draw into a loss.
    Mistake,
    /// It turns a win into a loss.
    Blunder,
}

impl Mark {
    /// Whether the move changes the result.
    pub const fn is_error(self) -> bool {
        matches!(self, Self::Mistake | Self::Blunder)
    }
}

/// A move beside the best one, both seen by the side that plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Judgement {
    /// What the move leads to.
    pub played: Outlook,
    /// What the best move leads to.
    pub best: Outlook,
}

impl Judgement {
    /// The move's grade.
    pub fn mark(self) -> Mark {
        match self.best.sign() - self.played.sign() {
            2 => Mark::Blunder,
            1 => Mark::Mistake,
            _ if self.played == self.best => Mark::Best,
            _ => Mark::Good,
        }
    }

    /// In a game already lost, how many moves sooner it now ends.
    pub const fn defence_lost(self) -> u8 {
        match (self.best, self.played) {
            (Outlook::Loss(longest), Outlook::Loss(left)) => longest.saturating_sub(left),
            _ => 0,
        }
    }

    /// Whether the move changes the result or hastens a loss.
    pub fn went_wrong(self) -> bool {
        self.mark().is_error() || self.defence_lost() > 0
    }

    /// Whether the move throws something away: the result or, in a lost game, a good part of the
    /// defence. Hints, lessons and practice all judge by this, so that they never disagree.
    pub fn gives_way(self) -> bool {
        let hastens_the_end = self.played <= Outlook::Loss(SIGHT) && self.defence_lost() > 0;
        self.mark().is_error() || self.defence_lost() >= COLLAPSE || hastens_the_end
    }

    /// Whether a second try that leads to `retried` puts this move right: it keeps the result,
    /// or, where every move loses, it holds out longer and does not [give way](Self::gives_way).
    pub fn is_mended_by(self, retried: Outlook) -> bool {
        let again = Self {
            played: retried,
            ..self
        };
        !again.gives_way()
            && (self.best.sign() >= 0 || retried > self.played || retried == self.best)
    }
}

/// A game and the outlook of each of its positions, as far as they are solved.
///
/// A position is named by its ply, and a move by the ply it is played from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    game: Game,
    outlooks: Vec<Option<Outlook>>,
    /// How many of the first moves only lead to a position that was set up.
    given: usize,
}

impl Review {
    /// A review with only the evident outlooks.
    pub fn new(game: Game) -> Self {
        let earlier = game.steps().map(|(position, _)| position);
        let positions = earlier.chain([game.position()]);
        let outlooks = positions.map(Outlook::evident).collect();
        Self {
            game,
            outlooks,
            given: 0,
        }
    }

    /// The same review, saying nothing of the first `given` moves, whose order was made up.
    #[must_use]
    pub fn after(self, given: usize) -> Self {
        Self { given, ..self }
    }

    /// The game under review.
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

    /// The last move that changed the result. If none did, the loser's shortest defence.
    pub fn turning_point(&self) -> Option<usize> {
        for ply in (0..self.game.ply()).rev() {
            if self.judgement(ply)?.mark().is_error() {
                return Some(ply);
            }
        }
        let loser = match self.game.outcome() {
            Some(Outcome::Win(winner)) => winner.opponent(),
            // Red wins from the empty board, and no move has changed that.
            _ => Player::Yellow,
        };
        self.short_defences(loser).first().map(|&(ply, _)| ply)
    }

    /// The moves that `side` should look at again, in order: its mistakes and shortest defences.
    pub fn moments(&self, side: Player) -> Vec<usize> {
        let mut plies: Vec<_> = self
            .judgements(side)
            .filter_map(|(ply, judgement)| judgement.mark().is_error().then_some(ply))
            .collect();
        let (count, least) = if plies.is_empty() {
            (SHORT_DEFENCES, 1)
        } else {
            (1, COLLAPSE)
        };
        let defences = self.short_defences(side).into_iter().take(count);
        plies.extend(defences.filter_map(|(ply, lost)| (lost >= least).then_some(ply)));
        plies.sort_unstable();
        plies
    }

    fn judgements(&self, side: Player) -> impl Iterator<Item = (usize, Judgement)> {
        (0..self.game.ply())
            .filter(move |&ply| Player::at_ply(ply) == side)
            .filter_map(|ply| Some((ply, self.judgement(ply)?)))
    }

    /// Each ply where `side` shortened its defence, with the moves lost, the costliest first.
    fn short_defences(&self, side: Player) -> Vec<(usize, u8)> {
        let mut defences: Vec<_> = self
            .judgements(side)
            .map(|(ply, judgement)| (ply, judgement.defence_lost()))
            .filter(|&(_, lost)| lost > 0)
            .collect();
        defences.sort_unstable_by_key(|&(ply, lost)| Reverse((lost, ply)));
        defences
    }
}
