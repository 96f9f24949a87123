//! What a player can take from one game to the next.

use serde::{Deserialize, Serialize};

use super::{
    Attack, Gain, Habit, Tactic,
    lines::{above, threes},
};
use crate::{Cell, Cells, rules::AnyPosition};

/// A rule that a move broke, and a better one follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Rule {
    /// Make four in a row when it is there.
    TakeFour,
    /// Block three in a row.
    Block,
    /// Do not play under the opponent's winning cell.
    NotUnder,
    /// Close two in a row that have room at both ends.
    CloseOpenTwo,
    /// Add a third disc to two in a row that have room at both ends.
    UseOpenTwo,
    /// Take the cell where two of the opponent's lines cross.
    TakeCrossing,
    /// Look for the disc that makes two threats.
    MakeTwoThreats,
    /// Follow up threats, since each reply is forced.
    ChainThreats,
    /// Cut one of two lines of the opponent that end one above the other.
    CutStacked,
    /// Cut a line before the opponent strings threats together.
    CutChain,
    /// Cut a line whose last cell would wait on one of the opponent's rows.
    CutGoodRow,
    /// Take the cell where the opponent would make three whose last cell cannot be blocked yet.
    CutWaiting,
    /// When Yellow has the middle of an even row, keep a second cell from it: it gets the others by
    /// playing on top of Red's discs.
    EvenRow,
    /// Play in the three middle columns rather than at the sides.
    NearMiddle,
    /// Do not play under a cell of a line that the opponent has under way.
    KeepClosed,
    /// Keep out of a column in which the opponent has a winning cell waiting.
    StayOut,
    /// Do not play under one's own winning cell.
    KeepThreat,
    /// Late in a game, keep a safe move in hand.
    KeepSafeMove,
    /// In PopOut, see what a column would line up as it falls.
    MindThePops,
    /// Try out the opponent's threats before choosing.
    LookAhead,
    /// Follow this habit.
    Habit(Habit),
}

impl Rule {
    /// Whether it is about how many lines run through a cell.
    pub const fn counts_lines(self) -> bool {
        matches!(
            self,
            Self::NearMiddle | Self::Habit(Habit::Centre | Habit::OpenLines)
        )
    }

    /// Whether it says which cell to take, whatever lines are under way.
    pub const fn is_about_a_cell(self) -> bool {
        self.counts_lines() || matches!(self, Self::Habit(Habit::OnTop))
    }

    /// Whether it is about the middle column, and not about a line that is under way.
    pub(super) const fn is_about_the_middle(self) -> bool {
        matches!(
            self,
            Self::EvenRow | Self::NearMiddle | Self::Habit(Habit::Centre)
        )
    }

    /// The rule of having missed `attack`.
    pub(super) const fn missing(attack: &Attack) -> Self {
        match attack.tactic {
            Tactic::Four => Self::TakeFour,
            Tactic::OpenTwo => Self::UseOpenTwo,
            Tactic::ForcedSequence => Self::ChainThreats,
            Tactic::Zugzwang => Self::KeepSafeMove,
            Tactic::DoubleThreat | Tactic::Trap | Tactic::LastingThreat => Self::MakeTwoThreats,
        }
    }

    /// The rule by which the move to `better` stops the `attack` that the move to `played` allows in `position`.
    pub(super) fn stopping(
        attack: &Attack,
        position: AnyPosition,
        played: Cell,
        better: Cell,
    ) -> Self {
        let lines = attack.all_lines(position.play_at(played));
        let through = |cell| {
            lines
                .iter()
                .copied()
                .filter(move |line| line.contains(cell))
        };
        let opens = above(played).is_some_and(|cell| through(cell).next().is_some());
        let cuts = through(better).next().is_some();
        let begun = Vec::from_iter(threes(position, better).filter(|line| lines.contains(line)));
        let cross = |&line: &Cells| begun.iter().any(|&other| line & other == better.into());
        let is_crossing = begun.iter().any(cross);
        let is_forcing = lines.len() > attack.lines().len();
        let is_stacked = attack.threats.len() > 1 && attack.threats.share_a_column();
        match (attack.gain(), attack.tactic) {
            (_, Tactic::Four) if cuts => Self::Block,
            (_, Tactic::Four) => Self::NotUnder,
            (_, Tactic::OpenTwo) if cuts => Self::CloseOpenTwo,
            (_, Tactic::Zugzwang) => Self::KeepSafeMove,
            _ if opens && !cuts => Self::KeepClosed,
            _ if !cuts => Self::LookAhead,
            _ if is_crossing => Self::TakeCrossing,
            _ if !attack.fours().contains(better) => Self::CutChain,
            (Gain::Plan, _) => Self::Habit(Habit::Cut),
            (Gain::OwnRowThreat, _) => Self::CutGoodRow,
            _ if is_stacked && attack.tactic != Tactic::ForcedSequence => Self::CutStacked,
            // Two fours that share a line have five cells between them.
            _ if attack.moves == [better] && attack.fours().len() == attack.rules.line() + 1 => {
                Self::CloseOpenTwo
            }
            _ if attack.moves == [better] => Self::TakeCrossing,
            _ if is_forcing => Self::CutChain,
            _ if opens => Self::KeepClosed,
            _ => Self::Habit(Habit::Cut),
        }
    }

    /// How far along a learner must be to use it, from 0.
    pub(super) const fn difficulty(self) -> i32 {
        match self {
            Self::Block | Self::TakeFour => 0,
            Self::NotUnder => 1,
            Self::CloseOpenTwo | Self::UseOpenTwo => 3,
            Self::TakeCrossing | Self::KeepThreat | Self::MindThePops => 6,
            Self::MakeTwoThreats | Self::CutStacked | Self::KeepClosed | Self::StayOut => 7,
            Self::CutGoodRow | Self::CutWaiting | Self::CutChain | Self::ChainThreats => 9,
            Self::Habit(Habit::GoodRow) => 12,
            Self::Habit(Habit::Cut) | Self::EvenRow => 15,
            Self::Habit(Habit::Centre) => 18,
            Self::Habit(Habit::OpenLines) | Self::NearMiddle => 19,
            Self::KeepSafeMove | Self::Habit(Habit::OnTop | Habit::Build | Habit::SideBySide) => 21,
            Self::LookAhead => 28,
        }
    }
}
