use quatre_engine::Player;
use serde::{Deserialize, Serialize};

use crate::ClockRule;

/// The time that each side has left. It knows only the time that it is told has passed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clock {
    /// The time allowed.
    pub rule: ClockRule,
    /// Red's milliseconds, then Yellow's.
    left: [u32; 2],
}

impl Clock {
    /// A clock that has not started.
    pub fn new(rule: ClockRule) -> Self {
        let seconds = match rule {
            ClockRule::SecondsPerMove(seconds) => u32::from(seconds),
            ClockRule::MinutesPerGame(minutes) => 60 * u32::from(minutes),
        };
        Self {
            rule,
            left: [1000 * seconds; 2],
        }
    }

    /// The milliseconds that `side` has left.
    pub fn left(self, side: Player) -> u32 {
        self.left[side as usize]
    }

    pub(super) fn spend(&mut self, side: Player, milliseconds: u32) {
        self.left[side as usize] = self.left(side).saturating_sub(milliseconds);
    }

    pub(super) fn pass_turn(&mut self) {
        if let ClockRule::SecondsPerMove(_) = self.rule {
            *self = Self::new(self.rule);
        }
    }
}
