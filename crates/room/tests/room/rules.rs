//! What players may and may not do to a room.

use quatre_engine::rules::Move;
use quatre_engine::{Outcome, Player};
use quatre_room::{
    Action, Agreement, Arrival, Author, Presence, Reaction, Refusal, Role, Room, Saved, Statement,
    TakeBack,
};

use crate::support::{Device, REMATCH, after, converse, play};

fn rematch(rules: &str) -> Action {
    Action::Rematch(rules.parse().unwrap())
}

fn table(moves: &str) -> Agreement {
    Agreement {
        game: moves.parse().unwrap(),
        ..Agreement::default()
    }
}

#[test]
fn the_host_is_red_first_and_colours_swap_at_the_rematch() {
    let (mut host, mut guest) = after("1212121");
    assert_eq!(
        guest.room.view(0).table.outcome(),
        Some(Outcome::Win(Player::Red))
    );
    assert!(guest.act(REMATCH));
    converse(&mut host, &mut guest);
    assert_eq!(host.room.view(0).rematch_asked_by, Some(Role::Guest));
    assert_eq!(host.moves(), "1212121");
    assert!(host.act(REMATCH));
    converse(&mut host, &mut guest);
    assert_eq!(guest.room.view(0).table.earlier, [1, 0, 0]);
    assert!(!host.act(play('4')) && guest.act(play('4')));
}

#[test]
fn two_requests_for_a_rematch_that_cross_start_one_game() {
    let (mut host, mut guest) = after("1212121");
    assert!(host.act(REMATCH) && guest.act(REMATCH));
    let (from_host, from_guest) = (host.room.speak(0), guest.room.speak(0));
    guest.hear(host.author, &from_host).unwrap();
    host.hear(guest.author, &from_guest).unwrap();
    converse(&mut host, &mut guest);
    assert_eq!(
        [host, guest].map(|device| device.room.view(0).table.number()),
        [2, 2]
    );
}

#[test]
fn a_take_back_undoes_the_askers_last_move_once_granted() {
    for (moves, left) in [("445", "44"), ("4453", "44")] {
        let (mut host, mut guest) = after(moves);
        assert!(host.act(Action::AskTakeBack));
        assert!(!host.act(Action::GrantTakeBack));
        converse(&mut host, &mut guest);
        assert_eq!(
            (host.moves(), guest.room.view(0).take_back),
            (moves.into(), TakeBack::ToAnswer)
        );
        assert!(guest.act(Action::GrantTakeBack));
        converse(&mut host, &mut guest);
        assert_eq!([host.moves(), guest.moves()], [left, left]);
    }
}

#[test]
fn a_declined_take_back_cannot_be_asked_again_until_a_move_is_made() {
    let (mut host, mut guest) = after("445");
    host.act(Action::AskTakeBack);
    converse(&mut host, &mut guest);
    guest.act(Action::DeclineTakeBack);
    converse(&mut host, &mut guest);
    assert_eq!(host.room.view(0).take_back, TakeBack::Declined);
    assert!(!host.act(Action::AskTakeBack));
    guest.act(play('1'));
    converse(&mut host, &mut guest);
    assert_eq!(
        (host.moves(), host.room.view(0).take_back),
        ("4451".into(), TakeBack::Available)
    );
}

#[test]
fn when_both_resign_at_once_the_player_to_move_has_lost() {
    let (mut host, mut guest) = after("44");
    assert!(guest.act(Action::Resign) && host.act(Action::Resign));
    assert_eq!(guest.room.view(0).counted_table().score(), [1, 0, 0]);
    converse(&mut host, &mut guest);
    assert_eq!(
        [host, guest].map(|device| device.room.view(0).counted_table().score()),
        [[0, 1, 0]; 2]
    );
}

#[test]
fn a_change_that_its_author_had_no_right_to_is_refused() {
    let cheats = [
        ("4453", table("44531")),
        ("445", table("44512")),
        ("445", table("4411")),
        ("445", table("441")),
        (
            "445",
            Agreement {
                take_backs: 1,
                ..table("44")
            },
        ),
        (
            "445",
            Agreement {
                take_backs: 1,
                ..table("4")
            },
        ),
        (
            "445",
            Agreement {
                resigned: Some(Role::Host),
                ..table("445")
            },
        ),
        (
            "445",
            Agreement {
                earlier: [0, 1, 0],
                ..table("")
            },
        ),
        (
            "1212121",
            Agreement {
                earlier: [1, 0, 0],
                ..table("")
            },
        ),
    ];
    for (moves, table) in cheats {
        let (mut host, mut guest) = after(moves);
        let before = host.room.view(0);
        let statement = Statement {
            table,
            ..guest.room.speak(0)
        };
        assert_eq!(
            host.hear(guest.author, &statement),
            Err(Refusal::Illegal),
            "{statement:?}"
        );
        assert_eq!(host.room.view(0), before);
    }
}

#[test]
fn of_two_guests_the_first_heard_plays_and_the_other_watches() {
    let (mut host, mut first, mut second) =
        (Device::host(), Device::visitor(2), Device::visitor(3));
    host.act(play('4'));
    for (visitor, column) in [(&mut first, '1'), (&mut second, '7')] {
        host.tell(visitor).unwrap();
        assert!(visitor.act(play(column)));
    }
    first.tell(&mut host).unwrap();
    first.tell(&mut second).unwrap();
    assert_eq!(second.tell(&mut host), Err(Refusal::NoSeat));
    host.tell(&mut second).unwrap();
    assert_eq!((second.room.role(), second.moves()), (None, "41".into()));
    assert!(!second.act(play('7')) && !second.room.wants_to_speak(u64::MAX));
}

#[test]
fn a_watcher_does_not_believe_a_player_who_moves_for_the_other() {
    let ((mut host, mut guest), mut watcher) = (after("44"), Device::stranger(3));
    host.tell(&mut watcher).unwrap();
    let statement = Statement {
        table: table("445"),
        ..guest.room.speak(0)
    };
    watcher.hear(guest.author, &statement).unwrap();
    assert_eq!(watcher.moves(), "44");
}

#[test]
fn only_a_new_and_live_statement_shows_that_the_friend_is_there() {
    let (mut host, mut guest) = (Device::host(), Device::visitor(2));
    let statement = guest.room.speak(0);
    let mut is_here_after = |statement: &Statement, arrival, now| {
        host.room
            .hear(guest.author, statement, arrival, now)
            .unwrap();
        host.room.view(now).presence == Presence::Here
    };
    assert!(!is_here_after(&statement, Arrival::Stored, 0));
    assert!(is_here_after(&statement, Arrival::Live, 0));
    assert!(!is_here_after(&statement, Arrival::Live, 140_000));
    assert!(is_here_after(&guest.room.speak(0), Arrival::Live, 141_000));
    let goodbye = Statement {
        leaving: true,
        ..guest.room.speak(0)
    };
    assert!(!is_here_after(&goodbye, Arrival::Live, 142_000));
}

#[test]
fn a_second_tab_shares_the_seat_and_its_goodbye_is_taken_back() {
    let ((mut host, _), mut tab) = (after("44"), Device::host());
    tab.room.recall(&host.room.memory(), 0);
    assert!(tab.act(play('5')));
    tab.tell(&mut host).unwrap();
    assert_eq!(host.moves(), "445");
    assert!(!host.room.wants_to_speak(0));
    host.hear(
        tab.author,
        &Statement {
            leaving: true,
            ..tab.room.speak(0)
        },
    )
    .unwrap();
    assert!(host.room.wants_to_speak(0));
}

#[test]
fn reactions_are_shown_once_and_are_limited_in_rate() {
    let (mut host, mut guest) = after("");
    let allowed = (0..10)
        .filter(|_| guest.act(Action::React(Reaction::Hello)))
        .count();
    assert_eq!(allowed, 3);
    converse(&mut host, &mut guest);
    assert_eq!(
        host.room.view(0).reaction,
        Some((Role::Guest, Reaction::Hello))
    );
    host.room
        .hear(guest.author, &guest.room.speak(0), Arrival::Live, 20_000)
        .unwrap();
    assert_eq!(host.room.view(20_000).reaction, None);
}

#[test]
fn a_reaction_does_not_hide_the_ending() {
    let (mut host, _) = after("121212");
    assert!(host.act(Action::React(Reaction::Oops)) && host.act(play('1')));
    assert_eq!(host.room.view(0).reaction, None);
}

#[test]
fn an_offer_can_be_withdrawn_and_made_again() {
    let (mut host, mut guest) = after("1212121");
    assert!(guest.act(REMATCH) && guest.act(Action::Withdraw) && !guest.act(Action::Withdraw));
    converse(&mut host, &mut guest);
    assert_eq!(host.room.view(0).rematch_asked_by, None);
    assert!(host.act(REMATCH));
    converse(&mut host, &mut guest);
    assert_eq!(guest.moves(), "1212121");
    assert!(guest.act(REMATCH));
    converse(&mut host, &mut guest);
    assert_eq!([host.moves(), guest.moves()], ["", ""]);

    let (mut host, mut guest) = after("445");
    assert!(host.act(Action::AskTakeBack) && host.act(Action::Withdraw));
    converse(&mut host, &mut guest);
    assert!(!guest.act(Action::GrantTakeBack) && host.act(Action::AskTakeBack));
}

#[test]
fn a_refused_take_back_is_news_for_a_letter() {
    let (mut host, mut guest) = after("445");
    host.act(Action::AskTakeBack);
    host.tell(&mut guest).unwrap();
    assert!(!guest.room.view(0).has_news && guest.act(Action::DeclineTakeBack));
    assert!(guest.room.view(0).has_news);
}

#[test]
fn a_room_keeps_the_rules_of_its_invitation_through_a_pop_and_a_rematch() {
    let (invitation, saved) = Saved::host("5x4p".parse().unwrap(), [1; 32]);
    assert_eq!(invitation.to_string().parse(), Ok(invitation));
    let [mut host, mut guest] = [saved.key().author(), Author([2; 32])].map(|author| Device {
        author,
        room: Room::new(invitation, author),
    });
    assert!(guest.act(Action::Join(Default::default())));
    for action in [
        play('1'),
        play('2'),
        Action::Play(Move::Pop(0)),
        Action::Resign,
    ] {
        converse(&mut host, &mut guest);
        assert!(host.act(action.clone()) || guest.act(action));
    }
    converse(&mut host, &mut guest);
    assert_eq!([host.moves(), guest.moves()], ["5x4p:12p1"; 2]);
    assert!(host.act(rematch("5x4p")) && guest.act(rematch("5x4p")));
    converse(&mut host, &mut guest);
    assert_eq!([host.moves(), guest.moves()], ["5x4p:"; 2]);
    assert_eq!(
        host.hear(guest.author, &Statement::default()),
        Err(Refusal::Illegal)
    );
}

#[test]
fn a_rematch_under_other_rules_starts_only_once_they_are_accepted() {
    let (mut host, mut guest) = after("121212");
    assert!(host.act(rematch("7x6p")) && host.act(play('1')));
    converse(&mut host, &mut guest);
    assert_eq!(guest.room.view(0).friends_offer, None);
    assert!(host.act(Action::Rematch(host.room.view(0).next_rules)) && guest.act(REMATCH));
    converse(&mut host, &mut guest);
    assert_eq!([host.moves(), guest.moves()], ["1212121"; 2]);
    assert!(guest.act(Action::Rematch(guest.room.view(0).friends_offer.unwrap())));
    converse(&mut host, &mut guest);
    assert_eq!([host.moves(), guest.moves()], ["7x6p:"; 2]);
    assert_eq!(host.room.view(0).table.earlier, [1, 0, 0]);
}

#[test]
fn two_players_who_accept_each_others_rules_at_once_start_one_game() {
    let (mut host, mut guest) = after("1212121");
    assert!(host.act(rematch("5x4")) && guest.act(rematch("8x7")));
    converse(&mut host, &mut guest);
    assert!(host.act(rematch("8x7")) && guest.act(rematch("5x4")));
    converse(&mut host, &mut guest);
    assert_eq!([host.moves(), guest.moves()], ["5x4:"; 2]);
}

#[test]
fn a_rematch_under_rules_that_were_not_offered_is_refused() {
    let (mut host, mut guest) = after("1212121");
    assert!(host.act(REMATCH));
    let table = Agreement {
        earlier: [1, 0, 0],
        ..table("8x7:")
    };
    let statement = Statement {
        table,
        ..guest.room.speak(0)
    };
    assert_eq!(host.hear(guest.author, &statement), Err(Refusal::Illegal));
}

#[test]
fn a_room_is_in_progress_until_both_have_the_ending_and_again_for_whoever_offers_a_rematch() {
    let (mut host, mut guest) = after("121212");
    let in_progress =
        |devices: [&Device; 2]| devices.map(|device| device.room.view(0).is_in_progress);
    assert!(host.act(play('1')));
    assert_eq!(in_progress([&host, &guest]), [true, true]);
    converse(&mut host, &mut guest);
    assert_eq!(in_progress([&host, &guest]), [false, false]);
    assert!(guest.act(REMATCH));
    assert_eq!(in_progress([&host, &guest]), [false, true]);
}
