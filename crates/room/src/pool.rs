//! Keeps a connection to every relay, and the latest event on each. Times are in milliseconds.

/// How long a relay has to open the connection and send what it stores.
const OPENING_TIMEOUT: u64 = 15_000;
/// How long it has to answer an event. Silence is the only sign of a connection that has died.
const RECEIPT_TIMEOUT: u64 = 5_000;
/// How long there may be no working relay before the player is told: at first, and after a loss.
const FIRST_GRACE: u64 = 6_000;
const GRACE: u64 = 3_000;
/// The longest wait before another try: when no relay works, and when another one does.
const LONGEST_WAIT_OFFLINE: u64 = 8_000;
const LONGEST_WAIT: u64 = 60_000;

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
    /// None does. They are still being tried.
    Offline,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Socket {
    #[default]
    Closed,
    /// Connecting, or reading the stored events.
    Opening,
    Subscribed,
}

#[derive(Clone, Debug, Default)]
struct Relay {
    socket: Socket,
    /// When the relay is given up on, if it owes an answer.
    deadline: Option<u64>,
    /// The events sent that it has not answered.
    unanswered: u32,
    /// Whether the latest event has been sent to it.
    is_current: bool,
    /// Whether it refused the last event that it answered.
    refuses: bool,
    /// Its failures since it last accepted an event, and when the last one happened.
    failures: u32,
    failed_at: u64,
}

impl Relay {
    fn works(&self) -> bool {
        self.socket == Socket::Subscribed && !self.refuses
    }

    fn fail(&mut self, now: u64) {
        self.failures = self.failures.saturating_add(1);
        self.failed_at = now;
    }

    /// Whether the wait after a failure, which doubles each time, is over.
    fn has_rested(&self, now: u64, longest: u64) -> bool {
        self.failures == 0 || now >= self.failed_at + (500 << self.failures.min(10)).min(longest)
    }
}

/// The state of every relay.
#[derive(Debug)]
pub(crate) struct Pool {
    relays: Vec<Relay>,
    subscription: String,
    /// The frame that every relay should have. An older one is never worth sending.
    latest: Option<String>,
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

    pub fn connection(&self, now: u64) -> Connection {
        if self.relays.iter().any(Relay::works) {
            Connection::Online
        } else if now < self.offline_at {
            Connection::Connecting
        } else {
            Connection::Offline
        }
    }

    pub fn is_subscribed(&self, relay: usize) -> bool {
        self.relays[relay].socket == Socket::Subscribed
    }

    pub fn has_subscription(&self) -> bool {
        (0..self.relays.len()).any(|relay| self.is_subscribed(relay))
    }

    pub fn opened(&mut self, relay: usize) {
        self.commands
            .push(Command::Send(relay, self.subscription.clone()));
    }

    pub fn subscribed(&mut self, relay: usize) {
        let relay = &mut self.relays[relay];
        if relay.socket == Socket::Opening {
            (relay.socket, relay.deadline) = (Socket::Subscribed, None);
            // A watcher sends nothing, so for them this is all the success there is.
            if self.latest.is_none() {
                relay.failures = 0;
            }
        }
    }

    pub fn answered(&mut self, relay: usize, accepted: bool, now: u64) {
        let relay = &mut self.relays[relay];
        if relay.unanswered == 0 {
            return;
        }
        relay.unanswered -= 1;
        relay.deadline = (relay.unanswered > 0).then_some(now + RECEIPT_TIMEOUT);
        relay.refuses = !accepted;
        if accepted {
            relay.failures = 0;
        } else {
            relay.is_current = false;
            relay.fail(now);
        }
    }

    /// Closes a socket that has failed. It is opened again after a wait.
    pub fn lost(&mut self, index: usize, now: u64) {
        let relay = &mut self.relays[index];
        if relay.socket != Socket::Closed {
            *relay = Relay {
                // A relay that owed an answer has to give one before it counts as working again.
                refuses: relay.refuses || relay.unanswered > 0,
                failures: relay.failures,
                ..Relay::default()
            };
            relay.fail(now);
            self.commands.push(Command::Close(index));
        }
    }

    /// Ends every wait, since the network has come back.
    pub fn retry_now(&mut self) {
        for relay in &mut self.relays {
            relay.failures = 0;
        }
    }

    pub fn publish(&mut self, frame: String) {
        self.latest = Some(frame);
        for relay in &mut self.relays {
            relay.is_current = false;
        }
    }

    /// What is to be done with the sockets now.
    pub fn poll(&mut self, now: u64) -> Vec<Command> {
        let is_online = self.connection(now) == Connection::Online;
        let longest = if is_online {
            LONGEST_WAIT
        } else {
            LONGEST_WAIT_OFFLINE
        };
        if is_online {
            self.offline_at = now + GRACE;
        }
        for index in 0..self.relays.len() {
            if self.relays[index]
                .deadline
                .is_some_and(|deadline| now >= deadline)
            {
                self.lost(index, now);
            }
            let relay = &mut self.relays[index];
            let has_rested = relay.has_rested(now, longest);
            if relay.socket == Socket::Closed && has_rested {
                (relay.socket, relay.deadline) = (Socket::Opening, Some(now + OPENING_TIMEOUT));
                self.commands.push(Command::Open(index));
            } else if relay.socket == Socket::Subscribed
                && !relay.is_current
                && (has_rested || !relay.refuses)
                && let Some(frame) = &self.latest
            {
                relay.is_current = true;
                relay.unanswered += 1;
                relay.deadline.get_or_insert(now + RECEIPT_TIMEOUT);
                self.commands.push(Command::Send(index, frame.clone()));
            }
        }
        std::mem::take(&mut self.commands)
    }
}
