//! This tab's stay in one room: a [`Client`] with real sockets, storage and clocks.

use std::rc::Rc;

use quatre_room::{Client, Command, Connection, Invitation, Now, Saved};

use super::{
    shown::Shown,
    socket::{Socket, SocketEvent},
};
use crate::{
    platform::{page, random, storage},
    state::room,
};

/// How long a friend has to answer, once a relay works, before being shown as away.
const ANSWER_MS: u64 = 1_500;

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
    connecting_until: u64,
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
            connecting_until: 0,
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
        let commands = self.client.poll(now());
        self.save();
        self.obey(commands);
    }

    /// Tells the friend that this page is closing.
    pub fn say_goodbye(&mut self) {
        let commands = self.client.leave(now());
        self.save();
        self.obey(commands);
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

    /// The room as it is to be shown now.
    pub fn shown(&mut self) -> Shown {
        let now = now();
        let (view, mut connection) = (self.client.view(now), self.client.connection(now));
        if connection == Connection::Connecting {
            self.connecting_until = now.steady + ANSWER_MS;
        } else if connection == Connection::Online
            && now.steady < self.connecting_until
            && !view.friend_here
        {
            connection = Connection::Connecting;
        }
        Shown {
            invitation: self.invitation,
            view,
            connection,
            friend_fault: self.client.friend_fault(),
        }
    }
}
