use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use crate::{coach::Slip, puzzles::Theme};

/// The idea that a lesson teaches. Topics compare in the order of the course. A topic is stored as its [`name`](Self::name).
///
/// A *threat* is a free cell that would complete a player's four.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Topic {
    /// Make four in a row.
    Four,
    /// See the opponent's threat, and block it.
    Block,
    /// Use, or close, two in a row with room at both ends.
    OpenTwo,
    /// Make two playable threats at once.
    DoubleThreat,
    /// Make two threats, one right above the other.
    StackedThreats,
    /// Keep from playing under the opponent's threat.
    UnderThreat,
    /// Win by a run of threats, each of which has to be blocked.
    ForcedSequence,
    /// As the board fills, odd rows fall to Red and even rows to Yellow.
    Rows,
    /// Answer in the same column, to get every even row.
    FollowUp,
    /// Build a threat on one's own rows, with none of the opponent's below.
    GoodThreat,
    /// Take the cell that would give the opponent such a threat.
    Spoil,
    /// The first moves as Yellow.
    YellowOpening,
    /// The first moves as Red: take the centre. It opens the course.
    RedOpening,
}

impl Ord for Topic {
    fn cmp(&self, other: &Self) -> Ordering {
        self.number().cmp(&other.number())
    }
}

impl PartialOrd for Topic {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Topic {
    /// Every topic, in the order of the course.
    pub const ALL: [Self; 13] = [
        Self::RedOpening,
        Self::Four,
        Self::Block,
        Self::OpenTwo,
        Self::DoubleThreat,
        Self::StackedThreats,
        Self::UnderThreat,
        Self::ForcedSequence,
        Self::Rows,
        Self::FollowUp,
        Self::GoodThreat,
        Self::Spoil,
        Self::YellowOpening,
    ];

    /// The topic's name in links and stored data.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Four => "four",
            Self::Block => "block",
            Self::OpenTwo => "open-two",
            Self::DoubleThreat => "double-threat",
            Self::StackedThreats => "stacked-threats",
            Self::UnderThreat => "under-threat",
            Self::ForcedSequence => "forced-sequence",
            Self::Rows => "rows",
            Self::FollowUp => "follow-up",
            Self::GoodThreat => "good-threat",
            Self::Spoil => "spoil",
            Self::YellowOpening => "yellow-opening",
            Self::RedOpening => "red-opening",
        }
    }

    /// The topic with this [`name`](Self::name).
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|topic| topic.name() == name)
    }

    /// The number of its lesson, from 1.
    pub const fn number(self) -> usize {
        let mut index = 0;
        while Self::ALL[index] as usize != self as usize {
            index += 1;
        }
        index + 1
    }

    /// The topic of the next lesson.
    pub fn next(self) -> Option<Self> {
        Self::ALL.get(self.number()).copied()
    }

    /// The topic that explains the puzzles of `theme`.
    pub const fn teaching(theme: Theme) -> Self {
        match theme {
            Theme::Four => Self::Block,
            Theme::OpenTwo => Self::OpenTwo,
            Theme::DoubleThreat => Self::DoubleThreat,
            Theme::UnderThreat => Self::UnderThreat,
            Theme::Centre => Self::RedOpening,
            Theme::ForcedSequence => Self::ForcedSequence,
            Theme::Zugzwang => Self::Rows,
        }
    }

    /// The topic that cures this kind of mistake.
    pub const fn mending(slip: Slip) -> Self {
        match slip {
            Slip::MissedFour => Self::Four,
            Slip::Unblocked => Self::Block,
            Slip::OpenTwo => Self::OpenTwo,
            Slip::MissedWin | Slip::DoubleThreat => Self::DoubleThreat,
            Slip::StackedThreats => Self::StackedThreats,
            Slip::PlayedUnder => Self::UnderThreat,
            Slip::ForcedSequence => Self::ForcedSequence,
            Slip::Zugzwang => Self::Rows,
            Slip::Plan => Self::FollowUp,
            Slip::OwnRowThreat => Self::Spoil,
        }
    }

    /// The puzzles that practise it, if a theme does.
    pub fn theme(self) -> Option<Theme> {
        Theme::ALL
            .into_iter()
            .find(|&theme| Self::teaching(theme) == self)
    }
}
