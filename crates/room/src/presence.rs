//! When to speak with no news to give, and what the friend's silence means. Times are in milliseconds.

use crate::statement::Statement;

/// How often a player repeats their statement during a game.
const HEARTBEAT: u64 = 60_000;
/// How long a statement shows that its author is there. It outlasts one lost heartbeat.
const FRESH: u64 = 135_000;
/// How long a friend who is there takes to answer, at most.
const ANSWER: u64 = 3_000;
/// How long after the last change a room is idle, and its heartbeats stop.
const IDLE: u64 = 300_000;

/// Whether the friend has the room open.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Presence {
    /// They have spoken lately.
    Here,
    /// They said goodbye, or did not answer.
    Away,
    /// Nobody has asked lately.
    #[default]
    Unknown,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Heartbeat {
    /// When this player last spoke, or `None` if a statement is wanted at once.
    spoke_at: Option<u64>,
    changed_at: u64,
    /// The serial of the friend's last live statement.
    serial: u32,
    here_until: u64,
    away_from: Option<u64>,
}

impl Heartbeat {
    pub fn presence(&self, now: u64) -> Presence {
        if now < self.here_until {
            Presence::Here
        } else if self.away_from.is_some_and(|then| now >= then) {
            Presence::Away
        } else {
            Presence::Unknown
        }
    }

    /// Whether it is time for a statement. Whoever is away speaks on their return, and needs no heartbeat.
    pub fn is_due(&self, is_game_on: bool, now: u64) -> bool {
        let is_lively =
            is_game_on && now < self.changed_at + IDLE && self.presence(now) != Presence::Away;
        self.spoke_at
            .is_none_or(|then| is_lively && now >= then + HEARTBEAT)
    }

    pub fn hurry(&mut self) {
        self.spoke_at = None;
    }

    /// Asks for a statement, unless there was one lately.
    pub fn wake(&mut self, now: u64) {
        self.spoke_at.take_if(|then| now >= *then + HEARTBEAT);
    }

    /// Notes that the game or a wish has changed.
    pub fn stir(&mut self, now: u64) {
        self.changed_at = now;
    }

    /// Notes a statement made here, and says whether it must ask for an answer.
    pub fn spoke(&mut self, now: u64) -> bool {
        self.spoke_at = Some(now);
        let is_alone = self.presence(now) != Presence::Here;
        if is_alone {
            self.away_from.get_or_insert(now + ANSWER);
        }
        is_alone
    }

    /// Notes a live statement of another tab. Its heartbeat serves for this one, but its goodbye must be taken back.
    pub fn other_tab_spoke(&mut self, statement: &Statement, now: u64) {
        self.spoke_at = self.spoke_at.and((!statement.leaving).then_some(now));
    }

    /// Notes a live statement of the friend, and says whether it is new and its author is staying.
    pub fn heard(&mut self, statement: &Statement, now: u64) -> bool {
        if statement.serial <= self.serial {
            return false;
        }
        self.serial = statement.serial;
        (self.here_until, self.away_from) = if statement.leaving {
            (0, Some(now))
        } else {
            (now + FRESH, None)
        };
        !statement.leaving
    }

    /// Forgets the friend, whose seat has gone to another browser.
    pub fn forget_friend(&mut self) {
        (self.serial, self.here_until, self.away_from) = (0, 0, None);
    }
}
