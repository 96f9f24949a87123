//! What clients do on relays that have rules or misbehave.

use chacha20::ChaCha20Rng;
use quatre_room::{
    Action, Backoff, Client, Connection, Event, Presence, Refusal, Saved, Statement,
};
use rand::SeedableRng;
use serde_json::{Value, json};

use crate::{
    network::{Mood, Network},
    support::{play, who},
};

/// A game that fills the board.
const DRAW: &str = "547125662261271266215743771576315353334444";

const BAD_MOODS: [Mood; 4] = [
    Mood::Refusing("error: disk full"),
    Mood::Closing("error: shutting down"),
    Mood::Silent,
    Mood::Down,
];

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
            .all(|client| client.view(network.now()).presence == Presence::Here)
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
fn a_relay_that_fails_is_asked_less_and_less_often() {
    let mut network = Network::new(&[Mood::Fine, Mood::Refusing("error: disk full")]);
    network.run(600_000);
    // Each of the two doubles its wait up to a minute.
    assert!(network.relays[1].log.len() <= 2 * 17);
}

#[test]
fn six_events_a_minute_are_enough_for_a_game_at_twenty_seconds_a_move_and_a_faster_one_ends_rightly()
 {
    for (pace, most_refusals) in [(20_000, 2), (1_000, DRAW.len())] {
        let mut network = Network::new(&[Mood::Strict]);
        network.run(1_000);
        for (ply, digit) in DRAW.char_indices() {
            network.run(pace);
            for waited in 0.. {
                assert!(waited < 100, "move {ply} never arrived");
                if network.moves()[ply % 2].len() == ply {
                    break;
                }
                assert!(network.clients[1 - ply % 2].has_unsent(network.now()));
                network.run(1_000);
            }
            network.play(&digit.to_string());
        }
        network.run(100_000);
        assert_eq!(network.moves(), [DRAW; 2]);
        let relay = &network.relays[0];
        assert!(
            relay.refused.len() <= most_refusals && !relay.has_banned,
            "{:?}",
            relay.refused
        );
    }
}

#[test]
fn after_a_rate_limit_a_relay_gets_nothing_for_thirty_seconds_then_moves_only() {
    let mut network = Network::new(&[Mood::Fine]);
    network.run(1_000);
    network.relays[0].mood = Mood::Refusing("rate-limited: slow down");
    network.play("4");
    network.relays[0].mood = Mood::Fine;
    let now = network.now();
    network.clients[0].woke(now);
    network.clients[0].closed(0, now);
    network.run(29_000);
    assert_eq!(
        (network.connection(), network.moves()[1].as_str()),
        (Connection::Waiting, "")
    );
    network.run(3_000);
    assert_eq!(network.moves(), ["4"; 2]);

    network.awake[1] = false;
    let sent = network.relays[0].log.len();
    network.run(600_000);
    assert_eq!(network.relays[0].log.len(), sent);
}

#[test]
fn a_relay_that_shuts_a_device_out_is_still_read_but_not_written_to_even_after_a_reload() {
    for reason in [
        "blocked: no",
        "restricted: members only",
        "pow: 28 bits",
        "rate-limited: you are banned",
    ] {
        let mut network = Network::new(&[Mood::Fine]);
        network.run(1_000);
        network.relays[0].mood = Mood::Refusing(reason);
        network.play("4");
        network.relays[0].mood = Mood::Fine;
        let (now, saved) = (network.now(), network.clients[0].saved());
        let backoff = network.clients[0].back_off(0, Backoff::default(), now);
        let letter = network.clients[0].write_letter(now);
        network.clients[0] = Client::new(
            Saved::host(Default::default(), [1; 32]).0,
            &saved,
            1,
            [8; 32],
            now,
        );
        network.clients[0].back_off(0, backoff, now);
        network.clients[0].woke(now);
        network.run(1_800_000);
        assert_eq!(
            (network.connection(), network.moves()[1].as_str()),
            (Connection::Offline, "")
        );
        network.clients[1].read_letter(&letter, now).unwrap();
        network.play("5");
        assert_eq!(network.moves(), ["45"; 2]);
    }
}

#[test]
fn an_idle_or_finished_room_falls_silent_without_calling_the_friend_away() {
    for (moves, most_events) in [("44", 10), ("1212121", 0)] {
        let mut network = Network::new(&[Mood::Fine]);
        network.run(1_000);
        network.play(moves);
        let sent = network.relays[0].log.len();
        network.run(24 * 3_600_000);
        assert!(network.relays[0].log.len() - sent <= most_events);
        assert_eq!(
            network.clients[0].view(network.now()).presence,
            Presence::Unknown
        );
    }
}

#[test]
fn a_move_made_before_any_relay_answers_is_unsent_and_goes_out_after_leaving() {
    let mut network = Network::new(&[Mood::Down]);
    let now = network.now();
    assert!(network.clients[0].act(play('4'), now));
    network.clients[0].leave(now);
    network.run(20_000);
    assert!(
        network.clients[0].has_unsent(network.now()) && network.clients[0].saved().is_undelivered()
    );
    network.relays[0].mood = Mood::Fine;
    network.run(20_000);
    assert!(
        !network.clients[0].has_unsent(network.now()) && network.clients[0].is_quiet(network.now())
    );
    assert_eq!(
        (
            network.moves()[1].as_str(),
            network.clients[1].view(network.now()).presence
        ),
        ("4", Presence::Away)
    );
}

#[test]
fn a_clock_an_hour_slow_plays_and_one_an_hour_fast_is_named_until_it_is_set_right() {
    for (error, connection) in [
        (-3_600, Connection::Online),
        (3_600, Connection::WrongClock),
    ] {
        let mut network = Network::new(&[Mood::Fine]);
        network.clock_error = error;
        network.run(10_000);
        network.play("4");
        assert_eq!(
            (network.connection(), network.moves()[1] == "4"),
            (connection, error < 0)
        );
        network.clock_error = 0;
        network.run(20_000);
        assert_eq!(
            (network.connection(), network.moves()),
            (Connection::Online, ["4"; 2].map(String::from))
        );
    }
}

#[test]
fn where_a_relay_stores_the_two_need_never_be_online_together() {
    let mut network = Network::new(&[Mood::Fine]);
    for (turn, digit) in "4453".chars().enumerate() {
        let (client, now) = (turn % 2, network.now());
        network.awake = [client == 0, client == 1];
        network.clients[client].closed(0, now);
        network.run(3_000);
        assert_ne!(
            network.clients[client].view(network.now()).presence,
            Presence::Here
        );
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
        &Saved::host(Default::default(), [1; 32]).0,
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

#[test]
fn a_look_into_the_room_sends_a_move_again_only_if_a_relay_has_lost_it_unacknowledged() {
    let mut network = Network::new(&[Mood::Fine]);
    network.run(1_000);
    network.awake[1] = false;
    network.play("4");
    let sent = network.relays[0].log.len();
    network.look_in(0);
    assert_eq!(network.relays[0].log.len(), sent);

    network.relays[0].stored.clear();
    network.look_in(0);
    network.look_in(1);
    assert_eq!(
        (network.moves(), network.relays[0].log.len()),
        (["4"; 2].map(String::from), sent + 1)
    );

    network.play("5");
    network.relays[0].stored.clear();
    network.look_in(0);
    assert_eq!(network.relays[0].log.len(), sent + 2);
}

#[test]
fn a_room_is_active_for_28_days_after_its_last_move_however_often_it_is_looked_into() {
    const DAY: i64 = 24 * 3600;
    let mut network = Network::new(&[Mood::Down]);
    network.play("4");
    for (days, is_active) in [(14, true), (27, true), (29, false)] {
        network.clock_error = days * DAY;
        network.look_in(0);
        let (client, now) = (&network.clients[0], network.now());
        assert_eq!(
            client.saved().is_active(&client.view(now), now.unix),
            is_active
        );
    }
}

#[test]
fn an_event_that_loses_to_its_authors_other_one_is_published_afresh() {
    let mut network = Network::new(&[Mood::Fine]);
    network.run(5_000);
    let (host, now) = (
        json!(network.clients[0].saved().key().author()),
        network.now(),
    );
    let own = network.relays[0]
        .stored
        .iter_mut()
        .find(|event| event["pubkey"] == host);
    own.unwrap()["created_at"] = json!(now.unix);
    network.play("4");
    assert_eq!(network.moves(), ["4", ""]);
    network.run(2_000);
    assert_eq!(
        (network.connection(), network.moves()),
        (Connection::Online, ["4"; 2].map(String::from))
    );
}

#[test]
fn a_relay_that_finds_every_event_replaced_causes_only_a_few_more() {
    let mut network = Network::new(&[Mood::Fine, Mood::Refusing("replaced: have newer event")]);
    network.awake[1] = false;
    network.run(3_600_000);
    assert!(network.relays[0].log.len() <= 6);
}

#[test]
fn answers_that_come_out_of_order_are_matched_by_their_ids() {
    let mut network = Network::new(&[Mood::Fine]);
    network.run(5_000);
    network.relays[0].mood = Mood::Shuffling;
    let sent = network.relays[0].log.len();
    assert!(network.clients[0].act(Action::Introduce(who("Zoé")), network.now()));
    network.run(200);
    network.play("4");
    assert!(!network.clients[0].saved().is_undelivered());
    network.run(10_000);
    assert_eq!(
        (network.connection(), network.relays[0].log.len()),
        (Connection::Online, sent + 2)
    );
}

#[test]
fn a_relay_that_closes_the_subscription_is_left_alone_for_as_long_as_its_reason_asks() {
    for (reason, seconds) in [
        ("rate-limited: slow down", 30),
        ("auth-required: members only", 3_600),
        ("blocked: no", 3_600),
    ] {
        let mut network = Network::new(&[Mood::Closing(reason)]);
        network.awake[1] = false;
        network.run(1_000);
        network.relays[0].mood = Mood::Fine;
        network.clients[0].woke(network.now());
        network.run((seconds - 2) * 1_000);
        assert!(network.relays[0].requests == 1 && network.clients[0].is_quiet(network.now()));
        network.run(4_000);
        assert_eq!(network.connection(), Connection::Online);
    }
}
