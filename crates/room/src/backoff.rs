//! How much a relay that has complained may still be sent.

use serde::{Deserialize, Serialize};

use crate::frame::Receipt;

/// In seconds, like every time here.
const RATE_LIMIT_WAIT: u64 = 30;
const LONG_WHILE: u64 = 3_600;

/// What a relay's refusals forbid, until these Unix times. It belongs to the device, so it
/// outlasts a room and a reload.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Backoff {
    nothing_until: u64,
    moves_only_until: u64,
    #[serde(default)]
    closed_until: u64,
}

impl Backoff {
    /// The stricter of the two on each point. A date from before the clock was set back is dropped.
    #[must_use]
    pub fn and(self, other: Self, now: u64) -> Self {
        let latest = |dates: [u64; 2]| {
            dates
                .into_iter()
                .filter(|&date| date <= now + LONG_WHILE)
                .max()
                .unwrap_or(0)
        };
        Self {
            nothing_until: latest([self.nothing_until, other.nothing_until]),
            moves_only_until: latest([self.moves_only_until, other.moves_only_until]),
            closed_until: latest([self.closed_until, other.closed_until]),
        }
    }

    pub(crate) fn after(self, receipt: Receipt, now: u64) -> Self {
        let (nothing_until, moves_only_until) = match receipt {
            Receipt::RateLimited => (now + RATE_LIMIT_WAIT, now + LONG_WHILE),
            Receipt::Unwelcome => (now + LONG_WHILE, 0),
            Receipt::Accepted | Receipt::Replaced | Receipt::WrongDate | Receipt::Failed => (0, 0),
        };
        self.and(
            Self {
                nothing_until,
                moves_only_until,
                closed_until: 0,
            },
            now,
        )
    }

    /// After the relay has closed the subscription for `reason`. It is left alone for as long as it would be sent nothing.
    pub(crate) fn after_closing(self, reason: Receipt, now: u64) -> Self {
        let closed_until = Self::default().after(reason, now).nothing_until;
        self.and(
            Self {
                closed_until,
                ..Self::default()
            },
            now,
        )
    }

    pub(crate) const fn allows_connecting(self, now: u64) -> bool {
        self.closed_until == 0 || now > self.closed_until
    }

    /// Whether the relay may be sent a move. The wait is rounded up to a whole second.
    pub(crate) const fn allows_moves(self, now: u64) -> bool {
        self.nothing_until == 0 || now > self.nothing_until
    }

    pub(crate) const fn allows_heartbeats(self, now: u64) -> bool {
        self.allows_moves(now) && now >= self.moves_only_until
    }

    /// Whether the relay will take no move for longer than a player would wait.
    pub(crate) const fn is_shut(self, now: u64) -> bool {
        self.nothing_until > now + RATE_LIMIT_WAIT
    }
}
