//! Which browser has each seat, and what a browser without one asks for.

use serde::{Deserialize, Serialize};

use crate::{agreement::Role, invitation::Invitation, keys::Author, statement::is_default};

/// The holders of a room's two seats. Each seat is given by the holder of the other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Seating {
    /// Who has the guest's seat, unless it is free.
    #[serde(skip_serializing_if = "is_default")]
    pub guest: Option<Author>,
    /// Who has the host's seat, if it has left the browser that made the invitation.
    #[serde(skip_serializing_if = "is_default")]
    pub host: Option<Author>,
    /// How many times a seat was moved or freed.
    #[serde(skip_serializing_if = "is_default")]
    pub moved: u16,
    /// The last time that the host's seat moved.
    #[serde(skip_serializing_if = "is_default")]
    pub handover: Option<Handover>,
}

/// A move of the host's seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Handover {
    /// The seating's `host` before it.
    from: Option<Author>,
    /// The seating's `moved` after it.
    moved: u16,
    /// The number of the game on the board.
    game: u32,
}

impl Seating {
    /// A number that every change makes greater.
    pub(crate) fn version(self) -> u32 {
        2 * u32::from(self.moved) + u32::from(self.guest.is_some())
    }

    /// Whether the host gave away the guest's seat just as the guest gave away the host's, which led
    /// to `other`. The host's gift stands.
    pub(crate) fn overrules(self, other: Self) -> bool {
        (other.handover).is_some_and(|lost| lost.from == self.host && lost.moved <= self.moved)
    }

    /// Whether it can no longer be overruled, now that `game` is on the board. Otherwise a browser
    /// that has lost the host's seat could take the room back at will.
    pub(crate) fn is_settled(self, game: u32) -> bool {
        (self.handover).is_some_and(|handover| game > handover.game.saturating_add(1))
    }

    pub(crate) fn role_of(self, author: Author, invitation: &Invitation) -> Option<Role> {
        if self
            .host
            .map_or(invitation.is_host(author), |host| host == author)
        {
            Some(Role::Host)
        } else {
            (self.guest == Some(author)).then_some(Role::Guest)
        }
    }

    /// The seating once `seat` has gone to `holder` during `game`. Only the guest's can go to nobody.
    pub(crate) fn with(self, seat: Role, holder: Option<Author>, game: u32) -> Self {
        let (from, moved) = (self.host, self.moved.saturating_add(1));
        match seat {
            Role::Host => Self {
                host: holder,
                moved,
                handover: Some(Handover { from, moved, game }),
                ..self
            },
            Role::Guest => Self {
                guest: holder,
                moved,
                ..self
            },
        }
    }
}

/// A request for a seat. It lapses when the seating changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Claim {
    /// The version of the seating that it was made under.
    pub(crate) under: u32,
    /// How many requests its author had made before, so that a refused one can be made again.
    pub(crate) tries: u16,
    pub(crate) seat: Role,
}

impl Claim {
    /// What a statement with no claim asks for: in version 1 of the link, to speak was to join.
    pub(crate) const IMPLIED: Self = Self {
        under: 0,
        tries: 0,
        seat: Role::Guest,
    };

    /// Whether it takes the guest's seat, which is free in `seating`. A request for a seat that its
    /// author knew to be taken never does.
    pub(crate) fn joins(self, seating: Seating) -> bool {
        seating.guest.is_none() && (self.seat, self.under) == (Role::Guest, seating.version())
    }

    /// Whether it asks for `seat` as `seating` stands, or as its author knows it to stand later.
    pub(crate) fn is_for(self, seat: Role, seating: Seating) -> bool {
        self.seat == seat && self.under >= seating.version()
    }
}
