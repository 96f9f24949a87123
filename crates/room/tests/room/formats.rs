//! Invitations, statements, events, letters and saved rooms, as texts.

use chacha20::ChaCha20Rng;
use quatre_club::records;
use quatre_room::{
    Action, Client, Event, Frame, Invitation, InvitationError, Now, Receipt, Refusal, Role, Saved,
    Statement,
};
use rand::SeedableRng;

use crate::support::invitation;

const NOW: Now = Now {
    steady: 0,
    unix: 1_800_000_000,
};

fn sample(name: &str) -> String {
    let path = format!("{}/tests/fixtures/{name}", env!("CARGO_MANIFEST_DIR"));
    std::fs::read_to_string(path).unwrap().trim().to_owned()
}

fn client(saved: &Saved) -> Client {
    Client::new(
        sample("invitation-v1.txt").parse().unwrap(),
        saved,
        1,
        [9; 32],
        NOW,
    )
}

fn describe(client: &Client) -> (Option<Role>, String, [String; 2]) {
    let view = client.view(NOW);
    (
        view.role(),
        view.table.game.to_string(),
        view.names.map(|name| name.to_string()),
    )
}

#[test]
fn the_samples_of_version_1_still_open() {
    let names = ["Zoé".to_owned(), String::new()];
    let host = client(&records::decode(&sample("room-v1.json")).unwrap());
    assert_eq!(
        describe(&host),
        (Some(Role::Host), "4".into(), names.clone())
    );

    let [mut by_relay, mut by_letter] = [2, 3].map(|seed| client(&Saved::visitor([seed; 32])));
    by_relay.received(0, &sample("frame-v1.json"), NOW).unwrap();
    by_letter
        .read_letter(&sample("letter-v1.txt"), NOW)
        .unwrap();
    for mut guest in [by_relay, by_letter] {
        assert!(guest.act(Action::Join(Default::default()), NOW));
        assert_eq!(
            describe(&guest),
            (Some(Role::Guest), "4".into(), names.clone())
        );
    }
    assert_eq!(
        sample("invitation-v1.txt")
            .parse::<Invitation>()
            .unwrap()
            .game_id(1),
        304_010_478_736_985
    );

    let statement = Statement::from_json(sample("statement-v1.json").as_bytes()).unwrap();
    assert_eq!(
        statement.to_json(),
        sample("statement-v1.json").into_bytes()
    );
}

#[test]
fn an_invitation_that_is_cut_or_altered_is_refused() {
    let text = invitation().0.to_string();
    assert_eq!(text.to_uppercase().parse(), Ok(invitation().0));
    for index in 1..text.len() {
        let mut altered = text.clone();
        altered.replace_range(
            index..=index,
            if &text[index..=index] == "0" {
                "1"
            } else {
                "0"
            },
        );
        for damaged in [&altered, &text[..index]] {
            assert_eq!(damaged.parse::<Invitation>(), Err(InvitationError::Damaged));
        }
    }
    assert_eq!("3abc".parse::<Invitation>(), Err(InvitationError::Newer));
    assert_eq!(
        text.replacen('2', "1", 1).parse::<Invitation>(),
        Err(InvitationError::Damaged)
    );
}

#[test]
fn a_letter_that_is_cut_is_refused() {
    let (letter, mut guest) = (sample("letter-v1.txt"), client(&Saved::visitor([2; 32])));
    assert!((0..letter.len()).all(|length| guest.read_letter(&letter[..length], NOW).is_err()));
    assert_eq!(
        guest.read_letter(&"a".repeat(5_000), NOW),
        Err(Refusal::TooLarge)
    );
}

#[test]
fn a_statement_is_checked_against_the_rules_and_its_name_is_cleaned() {
    let read = |name: &str, table: &str| {
        let json = format!(
            r#"[1,{{"serial":1,"name":"{name}","later":0,"table":{{"earlier":[0,0,0],"take_backs":0,{table}}}}}]"#
        );
        Statement::from_json(json.as_bytes()).map(|statement| statement.name.to_string())
    };
    assert_eq!(
        read(r" <b>\u202eZo\né ", r#""game":"4""#),
        Ok("<b>Zo é".into())
    );
    assert_eq!(read(&"é".repeat(500), r#""game":"4""#), Ok("é".repeat(20)));
    for table in [
        r#""game":"4444444""#,
        r#""game":"8""#,
        r#""game":"12121212""#,
        r#""game":"1212121","resigned":"host""#,
    ] {
        assert_eq!(read("", table), Err(Refusal::Malformed), "{table}");
    }
}

#[test]
fn an_event_opens_only_in_its_room_and_under_its_author() {
    let ((invitation, host), rng) = (
        Saved::host(Default::default(), [1; 32]),
        &mut ChaCha20Rng::from_seed([0; 32]),
    );
    let event = Event::seal(b"secret", &invitation, host.key(), 5, rng);
    assert_eq!(event.open(&invitation), Ok(b"secret".to_vec()));
    assert_eq!(
        event.open(&Saved::host(Default::default(), [2; 32]).0),
        Err(Refusal::OtherRoom)
    );

    let mut stolen = event.clone();
    stolen.pubkey = Saved::visitor([3; 32]).key().author();
    assert_eq!(stolen.open(&invitation), Err(Refusal::OtherRoom));

    let mut redated = event.clone();
    redated.created_at += 1;
    assert_eq!(redated.open(&invitation), Err(Refusal::WrongSignature));

    let mut forged = serde_json::to_value(&event).unwrap();
    forged["sig"] = serde_json::to_value(Event::seal(b"other", &invitation, host.key(), 5, rng))
        .unwrap()["sig"]
        .take();
    assert_eq!(
        serde_json::from_value::<Event>(forged)
            .unwrap()
            .open(&invitation),
        Err(Refusal::WrongSignature)
    );
}

#[test]
fn a_frame_is_limited_in_size_and_an_unknown_one_is_harmless() {
    assert_eq!(
        Frame::parse(&format!(r#"["NOTICE","{}"]"#, "a".repeat(5_000))),
        Err(Refusal::TooLarge)
    );
    assert_eq!(Frame::parse(r#"["AUTH","challenge"]"#), Ok(Frame::Other));
    assert_eq!(
        Frame::parse(r#"["OK","",false,"duplicate: have it"]"#),
        Ok(Frame::Receipt(None, Receipt::Accepted))
    );
    for text in [
        "",
        "[]",
        "{}",
        "[1]",
        r#"["EVENT","room",{}]"#,
        &"[".repeat(4_000),
    ] {
        assert_eq!(Frame::parse(text), Err(Refusal::Malformed), "{text}");
    }
}

#[test]
fn each_version_of_the_invitation_keeps_its_kind() {
    for (name, kind) in [("invitation-v1.txt", 30078), ("invitation-v2.txt", 34476)] {
        let invitation: Invitation = sample(name).parse().unwrap();
        assert_eq!(invitation.to_string(), sample(name));
        let event = Event::seal(
            b"",
            &invitation,
            Saved::visitor([2; 32]).key(),
            0,
            &mut ChaCha20Rng::from_seed([0; 32]),
        );
        assert_eq!(serde_json::to_value(event).unwrap()["kind"], kind);
    }
}

#[test]
fn the_sample_of_an_invitation_to_popout_still_opens() {
    let invitation: Invitation = sample("invitation-v2-popout.txt").parse().unwrap();
    assert_eq!(invitation.rules().to_string(), "7x6p");
}

#[test]
fn the_sample_of_a_seat_that_moved_still_opens() {
    let text = sample("statement-v1-seats.json");
    assert_eq!(
        Statement::from_json(text.as_bytes()).unwrap().to_json(),
        text.into_bytes()
    );
}

#[test]
fn only_a_proposal_of_rules_is_written_in_version_2() {
    let text = sample("statement-v2.json");
    let mut statement = Statement::from_json(text.as_bytes()).unwrap();
    assert_eq!(statement.to_json(), text.into_bytes());
    statement.wishes.proposal = None;
    assert!(statement.to_json().starts_with(b"[1,"));
}

#[test]
fn no_link_has_a_run_of_300_base64_characters() {
    let mut host = client(&records::decode(&sample("room-v1.json")).unwrap());
    for _ in 0..200 {
        let link = format!(
            "/live/{}/{}",
            sample("invitation-v1.txt"),
            host.write_letter(NOW)
        );
        assert!(
            link.len() > 300 && link.split('.').all(|run| run.len() < 300),
            "{link}"
        );
    }
}

#[test]
fn a_room_dies_only_if_nobody_came_and_the_relays_have_dropped_it() {
    const DAY: u64 = 24 * 3600;
    let mut alone = client(&Saved::host(Default::default(), [1; 32]).1).saved();
    let mut met = client(&Saved::visitor([2; 32]));
    met.read_letter(&sample("letter-v1.txt"), NOW).unwrap();
    let mut looked = met.saved();
    met.act(Action::Join(Default::default()), NOW);
    let mut met = met.saved();
    [&mut alone, &mut looked, &mut met]
        .into_iter()
        .for_each(|saved| saved.touched = NOW.unix);
    let dead_after =
        |days| [&alone, &looked, &met].map(|saved| saved.is_dead(NOW.unix + days * DAY));
    assert_eq!(
        (dead_after(27), dead_after(29)),
        ([false; 3], [true, true, false])
    );
}
