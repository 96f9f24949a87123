//! This tab's stay in one room: a [`Client`] with real sockets, storage and clocks.

use std::{collections::BTreeMap, rc::Rc};

use quatre_room::{Backoff, Client, Command, Connection, Invitation, Now, Saved};

use super::{
    snapshot::RoomSnapshot,
    socket::{Socket, SocketEvent},
};
use crate::{
    platform::{
        page, random,
        storage::{self, StoredText},
    },
    state::room,
};

/// A relay that works has a move sooner than this, so the move need not be shown as unsent.
const RECEIPT_MS: u64 = 700;
/// How long an errand waits for slow relays, when it has no move to send.
const ERRAND_MS: u64 = 20_000;

/// What each relay has asked of this device, by its address.
const BACKOFFS: StoredText = StoredText::of_device("relay-restraints");

pub fn now() -> Now {
    Now {
        steady: page::stopwatch() as u64,
        unix: page::now() / 1000,
    }
}

pub struct Visit {
    pub invitation: Invitation,
    pub client: Client,
    relays: Vec<(String, Option<Socket>)>,
    report: Rc<dyn Fn(usize, SocketEvent)>,
    /// What storage is known to hold.
    stored: Option<Saved>,
    unsent_since: Option<u64>,
    /// The room as it was when last asked for.
    last: Option<RoomSnapshot>,
    /// When the person left. The visit goes on out of sight as an *errand*, to send and fetch what is due.
    left_at: Option<u64>,
}

impl Visit {
    /// Enters a room with the key that this device has for it, or else with `fresh`.
    /// `report` is told what happens to each relay's socket.
    pub fn new(
        invitation: Invitation,
        fresh: Saved,
        report: impl Fn(usize, SocketEvent) + 'static,
    ) -> Self {
        let stored = storage::find_one(&invitation.topic());
        let relays: Vec<_> = room::relays().into_iter().map(|url| (url, None)).collect();
        let saved = stored.as_ref().unwrap_or(&fresh);
        Self {
            invitation,
            client: Client::new(invitation, saved, relays.len(), random::secret(), now()),
            relays,
            report: Rc::new(report),
            stored,
            unsent_since: None,
            last: None,
            left_at: None,
        }
    }

    /// Takes in what other tabs have stored.
    pub fn catch_up(&mut self) {
        if let Some(saved) = storage::find_one(&self.invitation.topic()) {
            self.client.recall(&saved, now());
            // Storing it back unchanged would wake those tabs, and they this one, for ever.
            self.stored = Some(self.client.saved());
        }
    }

    /// Saves the room, then sends what is due.
    pub fn flush(&mut self) {
        self.share_backoffs();
        let commands = self.client.poll(now());
        self.save();
        self.obey(commands);
    }

    fn share_backoffs(&mut self) {
        let stored = BACKOFFS
            .get()
            .and_then(|json| serde_json::from_str(&json).ok());
        let stored: BTreeMap<String, Backoff> = stored.unwrap_or_default();
        let mut all = stored.clone();
        for (relay, (url, _)) in self.relays.iter().enumerate() {
            let backoff = all.entry(url.clone()).or_default();
            *backoff = self.client.back_off(relay, *backoff, now());
        }
        if all != stored {
            BACKOFFS.set(&serde_json::to_string(&all).unwrap_or_default());
        }
    }

    pub fn leave(&mut self) {
        self.left_at.get_or_insert(now().steady);
        self.client.leave(now());
    }

    pub fn come_back(&mut self) {
        self.left_at = None;
        self.client.come_back();
    }

    pub const fn is_errand(&self) -> bool {
        self.left_at.is_some()
    }

    /// Whether it is an errand with nothing left to do.
    pub fn is_over(&self) -> bool {
        let is_done = |then| self.client.is_quiet(now()) || now().steady >= then + ERRAND_MS;
        self.left_at.is_some_and(is_done) && !self.client.has_unsent(now())
    }

    /// Gives up on every connection, since the network has gone.
    pub fn disconnect(&mut self) {
        (0..self.relays.len()).for_each(|relay| self.client.closed(relay, now()));
    }

    fn save(&mut self) {
        let saved = self.client.saved();
        if self.stored.as_ref() != Some(&saved) {
            storage::save_one(&self.invitation.topic(), &saved);
            self.stored = Some(saved);
        }
    }

    fn obey(&mut self, commands: Vec<Command>) {
        for command in commands {
            match command {
                Command::Open(relay) => {
                    let ((url, socket), report) = (&mut self.relays[relay], self.report.clone());
                    *socket = Socket::open(url, move |event| report(relay, event));
                    if socket.is_none() {
                        self.client.closed(relay, now());
                    }
                }
                Command::Send(relay, text) => self.relays[relay]
                    .1
                    .iter()
                    .for_each(|socket| socket.send(&text)),
                Command::Close(relay) => self.relays[relay].1 = None,
            }
        }
    }

    /// The room as it is to be shown now, and whether that differs from the last time.
    pub fn shown(&mut self) -> (RoomSnapshot, bool) {
        let now = now();
        let connection = self.client.connection(now);
        self.unsent_since = self
            .client
            .has_unsent(now)
            .then(|| self.unsent_since.unwrap_or(now.steady));
        let is_late = |then| connection != Connection::Online || now.steady >= then + RECEIPT_MS;
        let shown = RoomSnapshot {
            connection,
            is_unsent: self.unsent_since.is_some_and(is_late),
            friend_fault: self.client.friend_fault(),
            ..RoomSnapshot::at_rest(self.invitation, self.client.view(now), self.client.person())
        };
        let is_new = self.last.replace(shown.clone()).as_ref() != Some(&shown);
        (shown, is_new)
    }
}
