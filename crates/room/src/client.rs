//! A room joined to its relays.

use chacha20::ChaCha20Rng;
use rand::SeedableRng;

use crate::{
    budget::Budget,
    event::Event,
    frame::{self, Frame},
    invitation::Invitation,
    keys::SeatKey,
    pool::{Command, Connection, Pool},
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

/// The time, on two clocks.
#[derive(Clone, Copy, Debug)]
pub struct Now {
    /// Milliseconds on a clock that never goes back. Every delay is measured on it.
    pub steady: u64,
    /// Unix seconds, which may be wrong. They only date events.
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
/// let (invitation, saved) = Saved::host([1; 32]);
/// let mut client = Client::new(invitation, &saved, 2, [2; 32], now);
/// assert_eq!(client.poll(now), [Command::Open(0), Command::Open(1)]);
/// assert_eq!(client.view(now).role, Some(Role::Host));
/// ```
pub struct Client {
    invitation: Invitation,
    key: SeatKey,
    room: Room,
    pool: Pool,
    rng: ChaCha20Rng,
    stamp: u64,
    sending: Budget,
    /// For each relay, a budget for the host, the guest and everyone else, so that a flood from a
    /// watcher or through one relay cannot drown a move.
    reading: Vec<[Budget; 3]>,
    friend_fault: Option<Refusal>,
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
            key: saved.key().clone(),
            room: Room::new(invitation, saved.key().author()),
            pool: Pool::new(relays, frame::subscribe(&invitation.topic()), now.steady),
            rng: ChaCha20Rng::from_seed(seed),
            stamp: 0,
            sending: Budget::new(30, 1_000),
            reading: vec![[Budget::new(40, 250); 3]; relays],
            friend_fault: None,
        };
        client.recall(saved, now);
        client
    }

    /// What to store.
    pub fn saved(&self) -> Saved {
        Saved::new(self.key.clone(), self.stamp, self.room.memory())
    }

    /// Adds what another tab has stored.
    pub fn recall(&mut self, saved: &Saved, now: Now) {
        self.stamp = self.stamp.max(saved.stamp);
        self.room.recall(&saved.memory, now.steady);
    }

    /// What to show.
    pub fn view(&self, now: Now) -> RoomView {
        let view = self.room.view(now.steady);
        RoomView {
            friend_here: view.friend_here && self.connection(now) != Connection::Offline,
            ..view
        }
    }

    /// Whether moves can travel by relay.
    pub fn connection(&self, now: Now) -> Connection {
        self.pool.connection(now.steady)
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
    pub fn woke(&mut self) {
        self.pool.retry_now();
        self.room.speak_soon();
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
                let arrival = if self.pool.is_subscribed(relay) {
                    Arrival::Live
                } else {
                    Arrival::Stored
                };
                self.hear(&event, arrival, now)?;
            }
            Frame::EndOfStored => {
                if !self.pool.has_subscription() {
                    self.room.speak_soon();
                }
                self.pool.subscribed(relay);
            }
            Frame::Receipt { accepted } => self.pool.answered(relay, accepted, now.steady),
            Frame::Closed => self.pool.lost(relay, now.steady),
            Frame::Other => {}
        }
        Ok(())
    }

    /// All that this player knows, as a text for a link.
    pub fn write_letter(&mut self, now: Now) -> String {
        let plain = self.room.own_statement().to_json();
        Event::seal(&plain, &self.invitation, &self.key, now.unix, &mut self.rng).to_letter()
    }

    /// Takes in a text from [`Self::write_letter`].
    ///
    /// # Errors
    ///
    /// If the letter was ignored.
    pub fn read_letter(&mut self, letter: &str, now: Now) -> Result<(), Refusal> {
        self.hear(
            &Event::from_letter(letter, &self.invitation)?,
            Arrival::Stored,
            now,
        )
    }

    fn hear(&mut self, event: &Event, arrival: Arrival, now: Now) -> Result<(), Refusal> {
        let (plain, author) = (event.open(&self.invitation)?, event.pubkey);
        let heard = Statement::from_json(&plain)
            .and_then(|statement| self.room.hear(author, &statement, arrival, now.steady));
        if author == self.key.author() {
            self.stamp = self.stamp.max(event.created_at);
        } else if self.room.listens_to(author) {
            self.friend_fault = heard.err();
        }
        heard
    }

    /// What is to be done with the sockets now.
    pub fn poll(&mut self, now: Now) -> Vec<Command> {
        if self.pool.has_subscription()
            && self.room.wants_to_speak(now.steady)
            && self.sending.spend(now.steady)
        {
            let statement = self.room.speak(now.steady);
            self.publish(&statement, now);
        }
        self.pool.poll(now.steady)
    }

    /// The commands that tell the friend that this page is closing.
    pub fn leave(&mut self, now: Now) -> Vec<Command> {
        if self.room.role().is_some() {
            let statement = Statement {
                leaving: true,
                ..self.room.speak(now.steady)
            };
            self.publish(&statement, now);
        }
        let mut commands = self.pool.poll(now.steady);
        commands.retain(|command| matches!(command, Command::Send(..)));
        commands
    }

    fn publish(&mut self, statement: &Statement, now: Now) {
        let mut plain = statement.to_json();
        plain.resize(plain.len().next_multiple_of(PADDED_BYTES), b' ');
        // Of two events of the same second a relay may keep either, so each gets its own second.
        let next = self.stamp.saturating_add(1);
        self.stamp = if (now.unix..now.unix + MAX_LEAD).contains(&next) {
            next
        } else {
            now.unix
        };
        let event = Event::seal(
            &plain,
            &self.invitation,
            &self.key,
            self.stamp,
            &mut self.rng,
        );
        self.pool.publish(frame::publish(&event));
    }
}
