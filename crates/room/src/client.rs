//! A room joined to its relays.

use chacha20::ChaCha20Rng;
use quatre_club::people::PersonId;
use rand::SeedableRng;

use crate::{
    agreement::Stage,
    backoff::Backoff,
    event::Event,
    frame::{self, Frame},
    invitation::Invitation,
    pool::{Command, Connection, Pool, Sent},
    presence::Presence,
    rate_limit::RateLimit,
    refusal::Refusal,
    room::{Action, Arrival, Room},
    saved::Saved,
    statement::Statement,
    view::RoomView,
};

/// Statements are padded to this length, so that their size says nothing of the game.
const PADDED_BYTES: usize = 512;
/// How far ahead of the clock `created_at` may run, in seconds. More means the clock was set back.
const MAX_LEAD: u64 = 900;

/// iMessage cuts a link at a run of 300 Base64 characters, and the invitation may be part of the run.
const LONGEST_RUN: usize = 200;

/// The time, on two clocks.
#[derive(Clone, Copy, Debug)]
pub struct Now {
    /// Milliseconds on a clock that never goes back. Every delay is measured on it.
    pub steady: u64,
    /// Unix seconds, which may be wrong. They date events, and what a relay has asked for.
    pub unix: u64,
}

/// One tab's whole part in live play.
///
/// The caller reports what happens to the sockets and what the player does. After each report,
/// and about twice a second, it calls [`Self::poll`], stores [`Self::saved`], and only then
/// carries out the commands, so that a reload never forgets a move that the friend has seen.
///
/// ```
/// use quatre_room::{Client, Command, Now, Role, Saved};
///
/// let now = Now { steady: 0, unix: 1_800_000_000 };
/// let (invitation, saved) = Saved::host(Default::default(), [1; 32]);
/// let mut client = Client::new(invitation, &saved, 2, [2; 32], now);
/// assert_eq!(client.poll(now), [Command::Open(0), Command::Open(1)]);
/// assert_eq!(client.view(now).role(), Some(Role::Host));
/// ```
pub struct Client {
    invitation: Invitation,
    /// The key and the counters. The memory is the room's.
    saved: Saved,
    room: Room,
    pool: Pool,
    rng: ChaCha20Rng,
    /// Whether the person has left, so that only news is still sent.
    is_leaving: bool,
    sending: RateLimit,
    /// For each relay, a budget for the host, the guest and everyone else, so that a flood from a
    /// watcher or through one relay cannot drown a move.
    reading: Vec<[RateLimit; 3]>,
    friend_fault: Option<Refusal>,
    /// The news and the stage at which the room was last touched.
    progress: (u32, Stage),
}

impl Client {
    /// Enters a room through this many `relays`. `seed` must come from a secure source.
    pub fn new(
        invitation: Invitation,
        saved: &Saved,
        relays: usize,
        seed: [u8; 32],
        now: Now,
    ) -> Self {
        let mut client = Self {
            invitation,
            saved: Saved {
                invitation: invitation.to_string(),
                memory: Vec::new(),
                ..saved.clone()
            },
            room: Room::new(invitation, saved.key().author()),
            pool: Pool::new(relays, frame::subscribe(&invitation), now.steady),
            rng: ChaCha20Rng::from_seed(seed),
            is_leaving: false,
            sending: RateLimit::new(30, 1_000),
            reading: vec![[RateLimit::new(40, 250); 3]; relays],
            friend_fault: None,
            progress: Default::default(),
        };
        client.recall(saved, now);
        client.progress = client.progress();
        client
    }

    fn progress(&self) -> (u32, Stage) {
        (self.saved.news, self.room.own_statement().table.stage())
    }

    /// What to store.
    pub fn saved(&self) -> Saved {
        Saved {
            memory: self.room.memory(),
            ..self.saved.clone()
        }
    }

    /// Adds what another tab has stored.
    pub fn recall(&mut self, saved: &Saved, now: Now) {
        self.saved.catch_up(saved);
        self.room.recall(&saved.memory, now.steady);
    }

    /// Notes which of the device's people has the seat.
    pub fn seat(&mut self, person: PersonId) {
        self.saved.person = Some(person);
    }

    /// That person, if it is known.
    pub fn person(&self) -> Option<PersonId> {
        self.saved.person
    }

    /// What to show.
    pub fn view(&self, now: Now) -> RoomView {
        let view = self.room.view(now.steady);
        let presence = match view.presence {
            _ if self.connection(now).is_down() => Presence::Unknown,
            Presence::Away if !self.pool.carries_heartbeats(now) => Presence::Unknown,
            presence => presence,
        };
        RoomView { presence, ..view }
    }

    /// Whether moves can travel by relay.
    pub fn connection(&self, now: Now) -> Connection {
        self.pool.connection(now)
    }

    /// Whether the friend waits for something done here that no relay has yet.
    pub fn has_unsent(&self, now: Now) -> bool {
        self.saved.delivered < self.saved.news.max(self.room.news())
            && self.room.view(now.steady).has_news
    }

    /// Whether every relay has been read, and has answered all that it was sent.
    pub fn is_quiet(&self, now: Now) -> bool {
        self.pool.is_quiet(now)
    }

    /// Adds what the device knows `relay` to have asked for, and gives back the sum, to be kept.
    pub fn back_off(&mut self, relay: usize, known: Backoff, now: Now) -> Backoff {
        let backoff = self.pool.backoff(relay);
        *backoff = backoff.and(known, now.unix);
        *backoff
    }

    /// Why the last message that a player signed was refused, if it was.
    pub fn friend_fault(&self) -> Option<Refusal> {
        self.friend_fault
    }

    /// Does `action`, and says whether it was allowed.
    pub fn act(&mut self, action: Action, now: Now) -> bool {
        self.room.act(action, now.steady)
    }

    /// Reports that the socket of `relay` has opened.
    pub fn opened(&mut self, relay: usize) {
        self.pool.opened(relay);
    }

    /// Reports that the socket of `relay` has closed, or could not be opened.
    pub fn closed(&mut self, relay: usize, now: Now) {
        self.pool.lost(relay, now.steady);
    }

    /// Reports that the network or the page has come back, so that every relay is tried at once.
    pub fn woke(&mut self, now: Now) {
        self.pool.retry_now();
        self.room.wake(now.steady);
    }

    /// Reports a text from `relay`.
    ///
    /// # Errors
    ///
    /// If the text was ignored.
    pub fn received(&mut self, relay: usize, text: &str, now: Now) -> Result<(), Refusal> {
        match Frame::parse(text)? {
            Frame::Event(event) => {
                let sender = self
                    .room
                    .role_of(event.pubkey)
                    .map_or(2, |role| role as usize);
                if !self.reading[relay][sender].spend(now.steady) {
                    return Err(Refusal::TooMany);
                }
                let arrival = if self.pool.is_live(relay) {
                    Arrival::Live
                } else {
                    Arrival::Stored
                };
                let serial = self.hear(&event, arrival, now)?;
                if event.pubkey == self.saved.key().author() {
                    self.pool.served(relay, serial);
                }
            }
            Frame::EndOfStored => {
                if !self.pool.has_subscription() {
                    self.room.speak_soon();
                }
                self.pool.subscribed(relay, now.steady);
            }
            Frame::Receipt(id, receipt) => self.pool.answered(relay, id, receipt, now),
            Frame::Closed(reason) => self.pool.dismissed(relay, reason, now),
            Frame::Other => {}
        }
        self.saved.delivered = self.saved.delivered.max(self.pool.delivered());
        Ok(())
    }

    /// All that this player knows, as a text for a link.
    pub fn write_letter(&mut self, now: Now) -> String {
        let plain = self.room.own_statement().to_json();
        // Each sealing puts the alphabet's dot in other places, and most put it often enough.
        loop {
            let letter = Event::seal(
                &plain,
                &self.invitation,
                self.saved.key(),
                now.unix,
                &mut self.rng,
            )
            .to_letter();
            if letter.split('.').all(|run| run.len() <= LONGEST_RUN) {
                return letter;
            }
        }
    }

    /// Takes in a text from [`Self::write_letter`].
    ///
    /// # Errors
    ///
    /// If the letter was ignored.
    pub fn read_letter(&mut self, letter: &str, now: Now) -> Result<(), Refusal> {
        let event = Event::from_letter(letter, &self.invitation)?;
        self.hear(&event, Arrival::Stored, now).map(drop)
    }

    /// Takes in `event`, and returns its statement's serial.
    fn hear(&mut self, event: &Event, arrival: Arrival, now: Now) -> Result<u32, Refusal> {
        let (plain, author) = (event.open(&self.invitation)?, event.pubkey);
        let heard = Statement::from_json(&plain).and_then(|statement| {
            self.room.hear(author, &statement, arrival, now.steady)?;
            Ok(statement.serial)
        });
        if author == self.saved.key().author() {
            self.saved.stamp = self.saved.stamp.max(event.created_at);
        } else if self.room.role_of(author).is_some() || self.room.view(now.steady).awaits_guest() {
            self.friend_fault = heard.err();
        }
        heard
    }

    /// What is to be done with the sockets now.
    pub fn poll(&mut self, now: Now) -> Vec<Command> {
        self.saved.news = self.saved.news.max(self.room.news());
        let progress = self.progress();
        if std::mem::replace(&mut self.progress, progress) != progress || self.saved.touched == 0 {
            self.saved.touched = now.unix;
        }
        // A relay may lose what it accepted. Only the friend's answer shows that it got there.
        let is_lost = || self.pool.lacks(self.saved.news) && self.room.view(now.steady).has_news;
        let is_wanted = self.pool.wants_fresh_event(now)
            || (self.room.wants_to_speak(now.steady)
                && (!self.is_leaving || self.saved.is_undelivered() || is_lost()));
        // An event dated by a clock that has since been set back would be refused for ever.
        let is_misdated = self.saved.stamp > now.unix + MAX_LEAD && self.room.role().is_some();
        if (is_wanted || is_misdated)
            && self.pool.has_subscription()
            && self.sending.spend(now.steady)
        {
            self.publish(now);
        }
        self.pool.poll(self.saved.news, now)
    }

    /// Tells the friend that the person has left. Polling goes on, so that the goodbye and any
    /// news get there: a relay drops what a closed socket had queued.
    pub fn leave(&mut self, now: Now) {
        if !std::mem::replace(&mut self.is_leaving, true)
            && self.room.role().is_some()
            && self.pool.has_subscription()
        {
            self.publish(now);
        }
    }

    /// Takes back [`Self::leave`].
    pub fn come_back(&mut self) {
        if std::mem::take(&mut self.is_leaving) {
            self.room.speak_soon();
        }
    }

    fn publish(&mut self, now: Now) {
        let statement = Statement {
            leaving: self.is_leaving,
            ..self.room.speak(now.steady)
        };
        let mut plain = statement.to_json();
        plain.resize(plain.len().next_multiple_of(PADDED_BYTES), b' ');
        // Of two events of the same second a relay may keep either, so each gets its own second.
        let next = self.saved.stamp.saturating_add(1);
        self.saved.stamp = if (now.unix..now.unix + MAX_LEAD).contains(&next) {
            next
        } else {
            now.unix
        };
        let event = Event::seal(
            &plain,
            &self.invitation,
            self.saved.key(),
            self.saved.stamp,
            &mut self.rng,
        );
        let (id, serial) = (event.id, statement.serial);
        self.pool
            .publish(Sent { id, serial }, frame::publish(&event));
    }
}
