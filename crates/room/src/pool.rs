//! Keeps a connection to every relay, and the latest event on each. Times are in milliseconds.

use std::collections::VecDeque;

use crate::{backoff::Backoff, client::Now, frame::Receipt};

/// How long a relay has to open the connection and send what it stores.
const OPENING_TIMEOUT: u64 = 15_000;
/// How long it has to answer. Silence is the only sign of a connection that has died.
const ANSWER_TIMEOUT: u64 = 5_000;
/// After this much silence a relay is asked again for what it stores, which costs no event.
const CHECK_AFTER: u64 = 120_000;
/// How long there may be no working relay before the player is told: at first, and after a loss.
const FIRST_GRACE: u64 = 6_000;
const GRACE: u64 = 3_000;
/// The longest wait before another try: when no relay works, and when another one does.
const LONGEST_WAIT_OFFLINE: u64 = 8_000;
const LONGEST_WAIT: u64 = 60_000;
/// A relay that has found this many events too old in a row causes no more to be made.
const MOST_REPLACED: u32 = 5;

/// What to do with the socket of a relay, given by its place in the list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    /// Open it.
    Open(usize),
    /// Send this text on it.
    Send(usize, String),
    /// Close it, and report nothing more from it.
    Close(usize),
}

/// Whether moves can travel by relay.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Connection {
    /// It is too early to say.
    Connecting,
    /// At least one relay works.
    Online,
    /// Those that work have asked for a short wait.
    Waiting,
    /// None works. They are still being tried.
    Offline,
    /// None works, and one has refused the date that this device gave.
    WrongClock,
}

impl Connection {
    /// Whether no relay works.
    pub const fn is_down(self) -> bool {
        matches!(self, Self::Offline | Self::WrongClock)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Socket {
    #[default]
    Closed,
    /// Connecting, or reading the stored events.
    Opening,
    Subscribed,
    /// Subscribed, and reading the stored events again.
    Checking,
}

/// An event that was sent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Sent {
    pub id: [u8; 32],
    /// Its statement's serial.
    pub serial: u32,
}

#[derive(Clone, Debug, Default)]
struct Relay {
    socket: Socket,
    /// When the relay is given up on, if it owes an answer.
    deadline: Option<u64>,
    /// When it is to be checked, if it has said nothing by then.
    check_at: u64,
    /// The events that it has not answered, from the oldest.
    unanswered: VecDeque<Sent>,
    /// The serial of the last statement that it has accepted or served in this visit.
    accepted: u32,
    /// Whether the latest event has been sent to it.
    is_current: bool,
    /// Why it failed the last event, unless its backoff says it.
    fault: Option<Receipt>,
    backoff: Backoff,
    /// Its failures since it last accepted an event, and when the last one happened.
    failures: u32,
    failed_at: u64,
}

impl Relay {
    fn is_open(&self) -> bool {
        matches!(self.socket, Socket::Subscribed | Socket::Checking)
    }

    fn works(&self, now: Now) -> bool {
        self.is_open() && self.fault.is_none() && !self.backoff.is_shut(now.unix)
    }

    fn awaits_fresh_event(&self) -> bool {
        let is_replaced =
            self.fault == Some(Receipt::Replaced) && self.is_current && self.unanswered.is_empty();
        is_replaced && self.failures < MOST_REPLACED
    }

    fn fail(&mut self, now: u64) {
        self.failures = self.failures.saturating_add(1);
        self.failed_at = now;
    }

    /// Whether the wait after a failure, which doubles each time, is over.
    fn has_rested(&self, now: u64, longest: u64) -> bool {
        self.failures == 0 || now >= self.failed_at + (500 << self.failures.min(10)).min(longest)
    }

    /// Whether it may be sent an event now. `news` is the serial of the last that was more than a heartbeat.
    fn takes(&self, news: u32, now: Now) -> bool {
        let lacks_news =
            self.accepted < news && self.unanswered.iter().all(|sent| sent.serial < news);
        self.backoff.allows_heartbeats(now.unix)
            || (lacks_news && self.backoff.allows_moves(now.unix))
    }

    fn await_answer(&mut self, now: u64) {
        let owes_one = !self.unanswered.is_empty() || self.socket == Socket::Checking;
        self.deadline = owes_one.then_some(now + ANSWER_TIMEOUT);
        self.check_at = now + CHECK_AFTER;
    }
}

/// The state of every relay.
#[derive(Debug)]
pub(crate) struct Pool {
    relays: Vec<Relay>,
    subscription: String,
    /// The frame that every relay should have. An older one is never worth sending.
    latest: Option<(Sent, String)>,
    offline_at: u64,
    commands: Vec<Command>,
}

impl Pool {
    pub fn new(relays: usize, subscription: String, now: u64) -> Self {
        Self {
            relays: vec![Relay::default(); relays],
            subscription,
            latest: None,
            offline_at: if relays == 0 { now } else { now + FIRST_GRACE },
            commands: Vec::new(),
        }
    }

    pub fn connection(&self, now: Now) -> Connection {
        let working = || self.relays.iter().filter(|relay| relay.works(now));
        if working().any(|relay| relay.backoff.allows_moves(now.unix)) {
            Connection::Online
        } else if working().next().is_some() {
            Connection::Waiting
        } else if now.steady < self.offline_at {
            Connection::Connecting
        } else if self
            .relays
            .iter()
            .any(|relay| relay.fault == Some(Receipt::WrongDate))
        {
            Connection::WrongClock
        } else {
            Connection::Offline
        }
    }

    /// Whether what `relay` sends now is new, rather than from its store.
    pub fn is_live(&self, relay: usize) -> bool {
        self.relays[relay].socket == Socket::Subscribed
    }

    pub fn has_subscription(&self) -> bool {
        self.relays.iter().any(Relay::is_open)
    }

    /// Whether a friend who is there could be asked to say so.
    pub fn carries_heartbeats(&self, now: Now) -> bool {
        self.relays
            .iter()
            .any(|relay| relay.works(now) && relay.backoff.allows_heartbeats(now.unix))
    }

    /// Whether every relay has been tried, and owes no answer.
    pub fn is_quiet(&self, now: Now) -> bool {
        self.relays.iter().all(|relay| {
            let is_tried =
                relay.is_open() || relay.failures > 0 || !relay.backoff.allows_connecting(now.unix);
            is_tried && relay.deadline.is_none() && !relay.awaits_fresh_event()
        })
    }

    /// Whether a relay that has been read lacks the statement `serial`.
    pub fn lacks(&self, serial: u32) -> bool {
        self.relays
            .iter()
            .any(|relay| relay.is_open() && relay.accepted < serial)
    }

    /// Whether it is time for an event with a later date, since a relay keeps another one instead of the latest.
    pub fn wants_fresh_event(&self, now: Now) -> bool {
        self.relays
            .iter()
            .any(|relay| relay.awaits_fresh_event() && relay.has_rested(now.steady, LONGEST_WAIT))
    }

    /// Notes that `relay` has served this device's own statement `serial`.
    pub fn served(&mut self, relay: usize, serial: u32) {
        let accepted = &mut self.relays[relay].accepted;
        *accepted = serial.max(*accepted);
    }

    /// The serial of the last statement that a relay accepted.
    pub fn delivered(&self) -> u32 {
        self.relays
            .iter()
            .map(|relay| relay.accepted)
            .max()
            .unwrap_or(0)
    }

    pub fn backoff(&mut self, relay: usize) -> &mut Backoff {
        &mut self.relays[relay].backoff
    }

    pub fn opened(&mut self, relay: usize) {
        self.commands
            .push(Command::Send(relay, self.subscription.clone()));
    }

    pub fn subscribed(&mut self, relay: usize, now: u64) {
        let relay = &mut self.relays[relay];
        if relay.socket != Socket::Closed {
            relay.socket = Socket::Subscribed;
            relay.await_answer(now);
            // A watcher sends nothing, so for them this is all the success there is.
            if self.latest.is_none() {
                relay.failures = 0;
            }
        }
    }

    /// Takes the answer to the event `id`, or else to the oldest that has none. Answers come in any order.
    pub fn answered(&mut self, relay: usize, id: Option<[u8; 32]>, receipt: Receipt, now: Now) {
        let relay = &mut self.relays[relay];
        let place = relay
            .unanswered
            .iter()
            .position(|sent| id.is_none_or(|id| id == sent.id));
        let Some(sent) = place.and_then(|place| relay.unanswered.remove(place)) else {
            return;
        };
        relay.await_answer(now.steady);
        relay.backoff = relay.backoff.after(receipt, now.unix);
        if receipt == Receipt::Accepted {
            relay.accepted = relay.accepted.max(sent.serial);
        }
        // What became of an earlier event says nothing of the latest.
        if self
            .latest
            .as_ref()
            .is_some_and(|(latest, _)| *latest != sent)
        {
            return;
        }
        // To send a replaced event again would get the same answer.
        relay.is_current &= matches!(receipt, Receipt::Accepted | Receipt::Replaced);
        relay.fault = None;
        match receipt {
            Receipt::Accepted => relay.failures = 0,
            Receipt::RateLimited | Receipt::Unwelcome => {}
            Receipt::Replaced | Receipt::WrongDate | Receipt::Failed => {
                relay.fault = Some(receipt);
                relay.fail(now.steady);
            }
        }
    }

    /// Closes the socket of a relay that has ended the subscription for `reason`.
    pub fn dismissed(&mut self, relay: usize, reason: Receipt, now: Now) {
        let backoff = self.backoff(relay);
        *backoff = backoff.after_closing(reason, now.unix);
        self.lost(relay, now.steady);
    }

    /// Closes a socket that has failed. It is opened again after a wait.
    pub fn lost(&mut self, index: usize, now: u64) {
        let relay = &mut self.relays[index];
        if relay.socket != Socket::Closed {
            // A relay that owed an answer has to give one before it counts as working again.
            if relay.unanswered.drain(..).next().is_some() {
                relay.fault.get_or_insert(Receipt::Failed);
            }
            (relay.socket, relay.deadline, relay.is_current) = (Socket::Closed, None, false);
            relay.fail(now);
            self.commands.push(Command::Close(index));
        }
    }

    /// Tries or checks every connection, since the network has come back. What a relay asked for still holds.
    pub fn retry_now(&mut self) {
        for relay in &mut self.relays {
            (relay.failures, relay.check_at) = (0, 0);
        }
    }

    pub fn publish(&mut self, sent: Sent, frame: String) {
        self.latest = Some((sent, frame));
        for relay in &mut self.relays {
            relay.is_current = false;
        }
    }

    /// What is to be done with the sockets now. `news` is the serial of the last statement that was more than a heartbeat.
    pub fn poll(&mut self, news: u32, now: Now) -> Vec<Command> {
        let is_online = self.relays.iter().any(|relay| relay.works(now));
        let longest = if is_online {
            LONGEST_WAIT
        } else {
            LONGEST_WAIT_OFFLINE
        };
        if is_online {
            self.offline_at = now.steady + GRACE;
        }
        for index in 0..self.relays.len() {
            if self.relays[index]
                .deadline
                .is_some_and(|deadline| now.steady >= deadline)
            {
                self.lost(index, now.steady);
            }
            let relay = &mut self.relays[index];
            let has_rested = relay.has_rested(now.steady, longest);
            if relay.socket == Socket::Closed
                && has_rested
                && relay.backoff.allows_connecting(now.unix)
            {
                (relay.socket, relay.deadline) =
                    (Socket::Opening, Some(now.steady + OPENING_TIMEOUT));
                self.commands.push(Command::Open(index));
            } else if relay.is_open()
                && !relay.is_current
                && (has_rested || relay.fault.is_none())
                && let Some((sent, frame)) = &self.latest
                && relay.takes(news.min(sent.serial), now)
            {
                relay.is_current = true;
                relay.unanswered.push_back(*sent);
                relay.deadline.get_or_insert(now.steady + ANSWER_TIMEOUT);
                self.commands.push(Command::Send(index, frame.clone()));
            } else if relay.socket == Socket::Subscribed
                && relay.deadline.is_none()
                && now.steady >= relay.check_at
            {
                relay.socket = Socket::Checking;
                relay.await_answer(now.steady);
                self.commands
                    .push(Command::Send(index, self.subscription.clone()));
            }
        }
        std::mem::take(&mut self.commands)
    }
}
