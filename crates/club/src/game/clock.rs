use quatre_engine::Player;
use serde::{Deserialize, Serialize};

use crate::ClockRule;

/// The time that each side has left. It knows only the time that it is told has passed.
///
/// Undoing a move gives its player back the time that it took, and redoing it takes that time
/// again. Nothing else ever adds time.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clock {
    /// Red's rule, which is Yellow's too unless the next field differs.
    rule: ClockRule,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    yellow_rule: Option<ClockRule>,
    /// Red's milliseconds, then Yellow's.
    left: [u32; 2],
    /// Whether the players have stopped it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub paused: bool,
    /// The milliseconds spent on the turn after each number of moves.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    spent: Vec<u32>,
    /// What each undo gave back, the latest last.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    refunds: Vec<u32>,
}

impl Clock {
    /// A clock that has not started, with Red's rule and Yellow's.
    pub fn new([rule, yellow_rule]: [ClockRule; 2]) -> Self {
        Self {
            rule,
            yellow_rule: Some(yellow_rule).filter(|&other| other != rule),
            left: [rule, yellow_rule].map(allowance),
            paused: false,
            spent: Vec::new(),
            refunds: Vec::new(),
        }
    }

    /// The milliseconds that `side` has left.
    pub const fn left(&self, side: Player) -> u32 {
        self.left[side as usize]
    }

    /// The milliseconds that `side` starts with.
    pub fn allowance(&self, side: Player) -> u32 {
        allowance(self.rule_of(side))
    }

    /// Charges the side that is to move after `ply` moves.
    pub(super) fn spend(&mut self, ply: usize, milliseconds: u32) {
        let left = &mut self.left[Player::at_ply(ply) as usize];
        let charged = milliseconds.min(*left);
        *left -= charged;
        *self.spent_at(ply) += charged;
    }

    /// A move other than an undone one has been played after `ply` moves.
    pub(super) fn play(&mut self, ply: usize) {
        self.spent.truncate(ply + 1);
        self.refunds.clear();
        self.paused = false;
        self.begin_turn(ply + 1);
    }

    /// The move that came after `ply` moves has been taken back.
    pub(super) fn undo(&mut self, ply: usize) {
        let (side, refund) = (Player::at_ply(ply), std::mem::take(self.spent_at(ply)));
        self.refunds.push(refund);
        self.left[side as usize] = self
            .left(side)
            .saturating_add(refund)
            .min(self.allowance(side));
        self.begin_turn(ply);
    }

    /// The move that came after `ply` moves has been played again.
    pub(super) fn redo(&mut self, ply: usize) {
        let refund = self.refunds.pop().unwrap_or_default();
        // The move was made in time, so playing it again cannot lose.
        self.spend(
            ply,
            refund.min(self.left(Player::at_ply(ply)).saturating_sub(1)),
        );
        self.paused = false;
        self.begin_turn(ply + 1);
    }

    fn rule_of(&self, side: Player) -> ClockRule {
        self.yellow_rule
            .filter(|_| side == Player::Yellow)
            .unwrap_or(self.rule)
    }

    fn spent_at(&mut self, ply: usize) -> &mut u32 {
        self.spent.resize(self.spent.len().max(ply + 1), 0);
        &mut self.spent[ply]
    }

    /// Time by the move starts afresh, less what this very turn has already used.
    fn begin_turn(&mut self, ply: usize) {
        let used = self.spent.get(ply).copied().unwrap_or_default();
        for (side, used) in [(Player::at_ply(ply), used), (Player::at_ply(ply + 1), 0)] {
            if let ClockRule::SecondsPerMove(_) = self.rule_of(side) {
                self.left[side as usize] = self.allowance(side).saturating_sub(used);
            }
        }
    }
}

fn allowance(rule: ClockRule) -> u32 {
    match rule {
        ClockRule::SecondsPerMove(seconds) => 1000 * u32::from(seconds),
        ClockRule::MinutesPerGame(minutes) => 60_000 * u32::from(minutes),
    }
}
