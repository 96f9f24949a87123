//! How well a search plays: how far it looks, and the human faults that it is given.

use rand::{Rng, RngExt};

use crate::{Column, Level, WIDTH};

const OPENING_PLIES: usize = 4;

/// How well a [`Search`](super::Search) plays.
///
/// ```
/// use quatre_engine::search::Strength;
///
/// // Four plies, but only two on a third of its moves, and a rough judgement of positions.
/// let hasty = Strength::plies(4).glancing(33, 2).misjudging(20);
/// assert_ne!(hasty, Strength::MEDIUM);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Strength {
    plies: u8,
    careless: bool,
    noise: u8,
    centre_pull: u8,
    glance_percent: u8,
    glance_plies: u8,
    overlook_percent: u8,
}

/// What a [`Strength`] comes to for one move, once its chances are drawn.
#[derive(Clone, Copy, Debug)]
pub(super) struct Attention {
    pub plies: u8,
    /// It does not notice the fours that either side could make now.
    pub overlooks: bool,
    /// By column, what is added to its estimate of that move.
    pub bias: [i32; WIDTH],
}

impl Strength {
    /// Two plies, and one move in three is a random column.
    pub const EASY: Self = Self {
        careless: true,
        ..Self::plies(2)
    };
    /// Four plies.
    pub const MEDIUM: Self = Self::plies(4);
    /// Eight plies.
    pub const HARD: Self = Self::plies(8);

    /// Looks `plies` ahead (at least one) and has no other fault.
    pub const fn plies(plies: u8) -> Self {
        Self {
            plies: if plies == 0 { 1 } else { plies },
            careless: false,
            noise: 0,
            centre_pull: 0,
            glance_percent: 0,
            glance_plies: 1,
            overlook_percent: 0,
        }
    }

    /// Misjudges each move by up to `points` either way; an open two is worth 6. A forced win or
    /// loss within its sight is never misjudged.
    #[must_use]
    pub const fn misjudging(self, points: u8) -> Self {
        Self {
            noise: points,
            ..self
        }
    }

    /// Likes a move less by `points` for each column between it and the centre, as beginners do.
    /// Without this, a large misjudgement would scatter discs to the edges.
    #[must_use]
    pub const fn drawn_to_centre(self, points: u8) -> Self {
        Self {
            centre_pull: points,
            ..self
        }
    }

    /// On `percent` of its moves, looks only `plies` ahead (at least one).
    #[must_use]
    pub const fn glancing(self, percent: u8, plies: u8) -> Self {
        Self {
            glance_percent: percent,
            glance_plies: Self::plies(plies).plies,
            ..self
        }
    }

    /// On `percent` of its moves, only builds up its lines: it sees neither its own win nor the
    /// opponent's.
    #[must_use]
    pub const fn overlooking(self, percent: u8) -> Self {
        Self {
            overlook_percent: percent,
            ..self
        }
    }

    /// The strength of `level`, if it is one of the three search levels.
    pub const fn of(level: Level) -> Option<Self> {
        match level {
            Level::Easy => Some(Self::EASY),
            Level::Medium => Some(Self::MEDIUM),
            Level::Hard => Some(Self::HARD),
            Level::Perfect | Level::Apprentice => None,
        }
    }

    pub(super) fn draws_random_move(self, rng: &mut impl Rng) -> bool {
        self.careless && rng.next_u32().is_multiple_of(3)
    }

    /// A fault that it does not have draws nothing from `rng`.
    pub(super) fn draw_attention(self, ply: usize, rng: &mut impl Rng) -> Attention {
        let mut happens = |percent: u8| percent > 0 && rng.random_range(0..100) < percent;
        let overlooks = happens(self.overlook_percent);
        let plies = if overlooks {
            1
        } else if happens(self.glance_percent) {
            self.glance_plies
        } else {
            self.plies
        };
        let noise = i32::from(self.noise);
        let bias = Column::ALL.map(|column| {
            let error = match noise {
                0 => 0,
                noise => rng.random_range(-noise..=noise),
            };
            let distance = column.index().abs_diff(Column::CENTRE.index());
            // All first moves look alike to the evaluation, but nobody would open on an edge.
            let opens_on_edge = ply < OPENING_PLIES && distance == WIDTH / 2;
            let error = if opens_on_edge { -noise } else { error };
            error - i32::from(self.centre_pull) * distance as i32
        });
        Attention {
            plies,
            overlooks,
            bias,
        }
    }
}
