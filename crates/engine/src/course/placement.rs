//! A few questions that let a strong player skip the lessons that they do not need.

use super::{Drill, Topic};

impl Topic {
    /// The lessons that the placement asks about, in order. It stops at the first wrong answer.
    pub const PLACEMENT: [Self; 6] = [
        Self::Block,
        Self::OpenTwo,
        Self::DoubleThreat,
        Self::ForcedSequence,
        Self::FollowUp,
        Self::Spoil,
    ];

    /// The lesson to start from, after so many `right` answers: the first whose idea was not shown.
    pub fn after_placement(right: usize) -> Self {
        let shown = Self::PLACEMENT[..right.min(Self::PLACEMENT.len())].last();
        shown.and_then(|topic| topic.next()).unwrap_or(Self::ALL[0])
    }

    /// Its question in the placement, which is its hardest drill.
    pub fn placement_question(self) -> Drill {
        self.drills().pop().expect("every lesson has drills")
    }
}
