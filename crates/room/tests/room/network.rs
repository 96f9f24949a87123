//! Two whole clients behind one address, on simulated relays that have rules or misbehave.

use quatre_room::{Action, Client, Command, Connection, Now, Saved};
use serde_json::{Value, json};

use crate::support::play;

const EPOCH: u64 = 1_800_000_000;

#[derive(Clone, Copy, PartialEq)]
pub enum Mood {
    Fine,
    /// Forwards events, and stores none.
    Forgetful,
    /// Refuses every event, for this reason.
    Refusing(&'static str),
    /// Takes six events a minute from an address, and bans one that is refused six times in a minute.
    Strict,
    /// Answers every subscription with `CLOSED`, for this reason.
    Closing(&'static str),
    /// Answers events two at a time, the later first, and finds the earlier replaced.
    Shuffling,
    /// Keeps its connections open, and says nothing.
    Silent,
    Down,
}

pub struct Relay {
    pub mood: Mood,
    pub stored: Vec<Value>,
    /// How many subscriptions it was asked for.
    pub requests: usize,
    /// The event that it has yet to answer, if it is shuffling.
    held: Option<Value>,
    subscribed: [bool; 2],
    /// Every event that it was sent.
    pub log: Vec<Value>,
    /// When it accepted an event, and when it refused one.
    accepted: Vec<u64>,
    pub refused: Vec<u64>,
    pub has_banned: bool,
}

pub struct Network {
    /// The host and the guest.
    pub clients: [Client; 2],
    pub awake: [bool; 2],
    pub relays: Vec<Relay>,
    /// How many seconds the clients' clocks are ahead of the relays'.
    pub clock_error: i64,
    steady: u64,
}

impl Network {
    pub fn new(moods: &[Mood]) -> Self {
        let (invitation, host) = Saved::host(Default::default(), [1; 32]);
        let now = Now { steady: 0, unix: 0 };
        let mut network = Self {
            clients: [(host, 3), (Saved::visitor([2; 32]), 4)]
                .map(|(saved, seed)| Client::new(invitation, &saved, moods.len(), [seed; 32], now)),
            awake: [true; 2],
            relays: moods
                .iter()
                .map(|&mood| Relay {
                    mood,
                    stored: Vec::new(),
                    requests: 0,
                    held: None,
                    subscribed: [false; 2],
                    log: Vec::new(),
                    accepted: Vec::new(),
                    refused: Vec::new(),
                    has_banned: false,
                })
                .collect(),
            clock_error: 0,
            steady: 0,
        };
        assert!(network.clients[1].act(Action::Join(Default::default()), now));
        network
    }

    pub fn now(&self) -> Now {
        Now {
            steady: self.steady,
            unix: (EPOCH + self.steady / 1000).saturating_add_signed(self.clock_error),
        }
    }

    pub fn run(&mut self, milliseconds: u64) {
        for _ in 0..milliseconds / 100 {
            self.steady += 100;
            let now = self.now();
            for client in 0..2 {
                if self.awake[client] {
                    for command in self.clients[client].poll(now) {
                        self.obey(client, command);
                    }
                }
            }
        }
    }

    fn obey(&mut self, client: usize, command: Command) {
        let now = self.now();
        match command {
            Command::Close(relay) => self.relays[relay].subscribed[client] = false,
            Command::Open(relay) | Command::Send(relay, _)
                if self.relays[relay].mood == Mood::Down =>
            {
                self.clients[client].closed(relay, now);
            }
            Command::Open(relay) => self.clients[client].opened(relay),
            Command::Send(relay, text) => {
                for (receiver, frame) in self.relays[relay].answer(client, &text, self.steady) {
                    if self.awake[receiver] {
                        self.clients[receiver]
                            .received(relay, &frame.to_string(), now)
                            .unwrap();
                    }
                }
            }
        }
    }

    pub fn play(&mut self, moves: &str) {
        for digit in moves.chars() {
            let now = self.now();
            assert!(
                self.clients
                    .iter_mut()
                    .any(|client| client.act(play(digit), now))
            );
            self.run(200);
        }
    }

    /// Closes the page of `client`, and has a new one look into the room without opening it.
    pub fn look_in(&mut self, client: usize) {
        let (saved, now) = (self.clients[client].saved(), self.now());
        let invitation = saved.invitation.parse().unwrap();
        self.relays
            .iter_mut()
            .for_each(|relay| relay.subscribed[client] = false);
        self.clients[client] = Client::new(invitation, &saved, self.relays.len(), [8; 32], now);
        self.clients[client].leave(now);
        self.awake[client] = true;
        self.run(1_000);
    }

    pub fn moves(&self) -> [String; 2] {
        [0, 1].map(|client| self.clients[client].view(self.now()).table.game.to_string())
    }

    pub fn connection(&self) -> Connection {
        self.clients[0].connection(self.now())
    }
}

impl Relay {
    fn refusal(&mut self, event: &Value, now: u64) -> Option<&'static str> {
        let last_minute = |times: &[u64]| times.iter().filter(|&&time| time + 60_000 > now).count();
        self.has_banned |= self.mood == Mood::Strict && last_minute(&self.refused) >= 6;
        let is_newer = |stored: &Value| {
            stored["pubkey"] == event["pubkey"]
                && stored["id"] != event["id"]
                && stored["created_at"].as_u64() >= event["created_at"].as_u64()
        };
        let refusal = match self.mood {
            Mood::Refusing(reason) => Some(reason),
            _ if self.has_banned => Some("rate-limited: banned for insisting"),
            _ if event["created_at"].as_u64() > Some(EPOCH + now / 1000 + 900) => {
                Some("invalid: created_at too late")
            }
            _ if self.stored.iter().any(is_newer) => Some("replaced: have newer event"),
            Mood::Strict if last_minute(&self.accepted) >= 6 => Some("rate-limited: slow down"),
            _ => None,
        };
        if refusal.is_some() {
            &mut self.refused
        } else {
            &mut self.accepted
        }
        .push(now);
        refusal
    }

    fn answer(&mut self, client: usize, text: &str, now: u64) -> Vec<(usize, Value)> {
        let frame: Value = serde_json::from_str(text).unwrap();
        let (is_request, event) = (frame[0] == "REQ", &frame[1]);
        self.log.extend((!is_request).then(|| event.clone()));
        self.requests += usize::from(is_request);
        match self.mood {
            Mood::Silent => Vec::new(),
            Mood::Closing(reason) => vec![(client, json!(["CLOSED", "room", reason]))],
            _ if is_request => {
                self.subscribed[client] = true;
                let stored = self
                    .stored
                    .iter()
                    // NIP-78's kind is served to its author alone, and no client here says who it is.
                    .filter(|event| event["kind"] != 30078 && frame[2]["kinds"][0] == event["kind"])
                    .map(|event| json!(["EVENT", "room", event]));
                stored
                    .chain([json!(["EOSE", "room"])])
                    .map(|frame| (client, frame))
                    .collect()
            }
            Mood::Shuffling => match self.held.replace(event.clone()) {
                Some(earlier) => {
                    self.held = None;
                    [
                        self.take(client, event, now),
                        self.take(client, &earlier, now),
                    ]
                    .concat()
                }
                None => Vec::new(),
            },
            _ => self.take(client, event, now),
        }
    }

    fn take(&mut self, client: usize, event: &Value, now: u64) -> Vec<(usize, Value)> {
        if let Some(reason) = self.refusal(event, now) {
            return vec![(client, json!(["OK", event["id"], false, reason]))];
        }
        if self.mood != Mood::Forgetful {
            self.stored
                .retain(|stored| stored["pubkey"] != event["pubkey"]);
            self.stored.push(event.clone());
        }
        let receivers = (0..2).filter(|&receiver| self.subscribed[receiver]);
        let copies = receivers.map(|receiver| (receiver, json!(["EVENT", "room", event])));
        copies
            .chain([(client, json!(["OK", event["id"], true, ""]))])
            .collect()
    }
}
