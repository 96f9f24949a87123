//! Whole clients, on simulated relays that misbehave.

use chacha20::ChaCha20Rng;
use quatre_room::{Client, Command, Connection, Event, Now, Refusal, Saved, Statement};
use rand::SeedableRng;
use serde_json::{Value, json};

use crate::support::play;

#[derive(Clone, Copy, PartialEq)]
enum Mood {
    Fine,
    /// Forwards events, and stores none.
    Forgetful,
    /// Answers every event with `rate-limited`.
    Refusing,
    /// Answers every subscription with `CLOSED`.
    Closing,
    /// Keeps its connections open, and says nothing.
    Silent,
    Down,
}

struct Relay {
    mood: Mood,
    stored: Vec<Value>,
    subscribed: [bool; 2],
    /// Every event that it was sent.
    log: Vec<Value>,
}

struct Network {
    /// The host and the guest.
    clients: [Client; 2],
    awake: [bool; 2],
    relays: Vec<Relay>,
    steady: u64,
}

impl Network {
    fn new(moods: &[Mood]) -> Self {
        let (invitation, host) = Saved::host([1; 32]);
        let now = Now { steady: 0, unix: 0 };
        Self {
            clients: [(host, 3), (Saved::visitor([2; 32]), 4)]
                .map(|(saved, seed)| Client::new(invitation, &saved, moods.len(), [seed; 32], now)),
            awake: [true; 2],
            relays: moods
                .iter()
                .map(|&mood| Relay {
                    mood,
                    stored: Vec::new(),
                    subscribed: [false; 2],
                    log: Vec::new(),
                })
                .collect(),
            steady: 0,
        }
    }

    fn now(&self) -> Now {
        Now {
            steady: self.steady,
            unix: 1_800_000_000 + self.steady / 1000,
        }
    }

    fn run(&mut self, milliseconds: u64) {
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
                for (receiver, frame) in self.relays[relay].answer(client, &text) {
                    if self.awake[receiver] {
                        self.clients[receiver]
                            .received(relay, &frame.to_string(), now)
                            .unwrap();
                    }
                }
            }
        }
    }

    fn play(&mut self, moves: &str) {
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

    fn moves(&self) -> [String; 2] {
        [0, 1].map(|client| self.clients[client].view(self.now()).table.game.to_string())
    }

    fn connection(&self) -> Connection {
        self.clients[0].connection(self.now())
    }
}

impl Relay {
    fn answer(&mut self, client: usize, text: &str) -> Vec<(usize, Value)> {
        let frame: Value = serde_json::from_str(text).unwrap();
        let (is_request, event) = (frame[0] == "REQ", &frame[1]);
        self.log.extend((!is_request).then(|| event.clone()));
        match self.mood {
            Mood::Silent => Vec::new(),
            Mood::Closing => vec![(
                client,
                json!(["CLOSED", "room", "auth-required: members only"]),
            )],
            _ if is_request => {
                self.subscribed[client] = true;
                let stored = self
                    .stored
                    .iter()
                    .map(|event| json!(["EVENT", "room", event]));
                stored
                    .chain([json!(["EOSE", "room"])])
                    .map(|frame| (client, frame))
                    .collect()
            }
            Mood::Refusing => vec![(
                client,
                json!(["OK", event["id"], false, "rate-limited: slow down"]),
            )],
            _ => {
                if self.mood == Mood::Fine {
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
    }
}

const BAD_MOODS: [Mood; 4] = [Mood::Refusing, Mood::Closing, Mood::Silent, Mood::Down];

#[test]
fn one_relay_that_forwards_is_enough() {
    let mut network = Network::new(&[&BAD_MOODS[..], &[Mood::Forgetful]].concat());
    network.run(1_000);
    network.play("4453");
    assert_eq!(network.moves(), ["4453", "4453"]);
    network.run(120_000);
    assert!(
        network
            .clients
            .iter()
            .all(|client| client.view(network.now()).friend_here)
    );
}

#[test]
fn a_relay_that_fails_is_reported_within_ten_seconds_and_is_tried_again() {
    for mood in BAD_MOODS {
        let mut network = Network::new(&[mood]);
        network.run(7_000);
        assert_eq!(network.connection(), Connection::Offline);

        network.relays[0].mood = Mood::Fine;
        network.run(25_000);
        network.play("44");
        network.relays[0].mood = mood;
        network.play("5");
        network.run(9_000);
        assert_eq!(
            (network.connection(), network.moves()),
            (Connection::Offline, ["445".into(), "44".into()])
        );

        network.relays[0].mood = Mood::Forgetful;
        network.run(25_000);
        assert_eq!(
            (network.connection(), network.moves()),
            (Connection::Online, ["445".into(), "445".into()])
        );
    }
}

#[test]
fn a_relay_that_refuses_is_asked_less_and_less_often() {
    let mut network = Network::new(&[Mood::Fine, Mood::Refusing]);
    network.run(600_000);
    assert!(network.relays[1].log.len() < network.relays[0].log.len() / 2);
}

#[test]
fn where_a_relay_stores_the_two_need_never_be_online_together() {
    let mut network = Network::new(&[Mood::Fine]);
    for (turn, digit) in "4453".chars().enumerate() {
        let (client, now) = (turn % 2, network.now());
        network.awake = [client == 0, client == 1];
        network.clients[client].closed(0, now);
        network.run(3_000);
        assert!(!network.clients[client].view(network.now()).friend_here);
        network.play(&digit.to_string());
    }
    assert_eq!(network.moves(), ["445", "4453"]);
}

#[test]
fn a_game_goes_on_by_letter_and_returns_to_the_relays() {
    let mut network = Network::new(&[Mood::Down]);
    for (turn, digit) in "445".chars().enumerate() {
        network.play(&digit.to_string());
        let (sender, now) = (turn % 2, network.now());
        assert!(network.clients[sender].view(now).has_news);
        let letter = network.clients[sender].write_letter(now);
        network.clients[1 - sender]
            .read_letter(&letter, now)
            .unwrap();
        assert!(!network.clients[1 - sender].view(now).has_news);
    }
    network.relays[0].mood = Mood::Fine;
    network.run(10_000);
    network.play("3");
    assert_eq!(network.moves(), ["4453", "4453"]);
}

#[test]
fn a_move_is_one_event_of_a_fixed_size_with_a_second_of_its_own() {
    let mut network = Network::new(&[Mood::Fine]);
    network.run(1_000);
    let before = network.relays[0].log.len();
    network.play("44556622");
    let events = &network.relays[0].log[before..];
    assert_eq!(events.len(), 8);
    assert!(
        events
            .iter()
            .all(|event| json!(["EVENT", event]).to_string().len() == 1_160)
    );
    let stamp = |event: &Value| event["created_at"].as_u64();
    assert!(
        events
            .windows(3)
            .all(|events| stamp(&events[0]) < stamp(&events[2]))
    );
}

#[test]
fn a_flood_from_a_watcher_is_cut_off_and_does_not_drown_a_move() {
    let mut network = Network::new(&[Mood::Fine]);
    network.run(1_000);
    network.play("4");
    let (watcher, rng, now) = (
        Saved::visitor([7; 32]),
        &mut ChaCha20Rng::from_seed([0; 32]),
        network.now(),
    );
    let event = Event::seal(
        &Statement::default().to_json(),
        &Saved::host([1; 32]).0,
        watcher.key(),
        0,
        rng,
    );
    let frame = json!(["EVENT", "room", event]).to_string();
    let refusals: Vec<_> = (0..100)
        .map(|_| network.clients[0].received(0, &frame, now))
        .collect();
    assert_eq!(
        (refusals[0], refusals[99]),
        (Err(Refusal::NoSeat), Err(Refusal::TooMany))
    );
    network.play("4");
    assert_eq!(network.moves(), ["44", "44"]);
    assert_eq!(network.clients[0].friend_fault(), None);
}
