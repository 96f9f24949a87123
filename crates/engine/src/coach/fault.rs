//! What is proved against a bad move.

use serde::{Deserialize, Serialize};

use super::{Attack, Gain, Tactic};
use crate::{Cell, Cells};

/// The attack that a bad move misses or allows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fault {
    /// The player had this attack instead. It starts from the position before the move.
    Misses(Attack),
    /// The opponent now has this attack.
    Allows(Attack),
    /// It lands right under the opponent's winning cell: this attack.
    PlaysUnder(Attack),
}

impl Fault {
    /// The fault of the move to `played`, after which the opponent has `attack`.
    pub(super) fn allowing(attack: Attack, played: Cell) -> Self {
        if attack.tactic == Tactic::Four && attack.threats == Cells::from(played).above() {
            Self::PlaysUnder(attack)
        } else {
            Self::Allows(attack)
        }
    }

    /// The attack that was missed or allowed.
    pub const fn attack(&self) -> &Attack {
        let (Self::Misses(attack) | Self::Allows(attack) | Self::PlaysUnder(attack)) = self;
        attack
    }

    /// The fault's name in commands, such as `allows-open-two`.
    pub fn name(&self) -> String {
        match self {
            Self::PlaysUnder(_) => "plays-under".to_owned(),
            Self::Misses(attack) => format!("misses-{}", attack.name()),
            Self::Allows(attack) => format!("allows-{}", attack.name()),
        }
    }

    /// Its kind.
    pub fn slip(&self) -> Slip {
        match (self, self.attack().gain(), self.attack().tactic) {
            (Self::Misses(_), _, Tactic::Four) => Slip::MissedFour,
            (Self::Misses(_), ..) => Slip::MissedWin,
            (Self::PlaysUnder(_), ..) => Slip::PlayedUnder,
            (_, Gain::StackedThreats, _) => Slip::StackedThreats,
            (_, Gain::OwnRowThreat, _) => Slip::OwnRowThreat,
            (_, Gain::Plan, _) => Slip::Plan,
            (_, Gain::Win, Tactic::Four) => Slip::Unblocked,
            (_, Gain::Win, Tactic::OpenTwo) => Slip::OpenTwo,
            (_, Gain::Win, Tactic::ForcedSequence) => Slip::ForcedSequence,
            (_, Gain::Win, Tactic::Zugzwang) => Slip::Zugzwang,
            (_, Gain::Win, _) => Slip::DoubleThreat,
        }
    }
}

/// The kind of a [`Fault`]. The journal stores it, to count them and to choose a lesson.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Slip {
    /// Four in a row was there to be made.
    MissedFour,
    /// A longer win was there.
    MissedWin,
    /// Three in a row was not blocked.
    Unblocked,
    /// The disc landed under the opponent's winning cell.
    PlayedUnder,
    /// Two in a row with room at both ends was not closed.
    OpenTwo,
    /// A double threat was allowed, at once or after a quiet move.
    DoubleThreat,
    /// A run of threats was allowed.
    ForcedSequence,
    /// The player was left with no safe move.
    Zugzwang,
    /// [`Gain::StackedThreats`] were allowed.
    StackedThreats,
    /// A [`Gain::OwnRowThreat`] was allowed.
    OwnRowThreat,
    /// A [`Gain::Plan`] was allowed.
    Plan,
}
