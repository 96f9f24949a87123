//! Taking a seat, and moving one.

use quatre_room::{Action, Arrival, Role, Seating, Standing, Statement};

use crate::support::{Device, REMATCH, after, converse, play, who};

/// A new browser that has heard both players, and has asked `giver` for the seat of `former`.
fn asker(number: u8, former: &mut Device, giver: &mut Device) -> Device {
    let mut device = Device::stranger(number);
    former.tell(&mut device).unwrap();
    giver.tell(&mut device).unwrap();
    assert!(device.act(Action::AskSeat(former.room.role().unwrap())));
    device.tell(giver).unwrap();
    assert_eq!(giver.room.view(0).seat_request, Some(device.author));
    device
}

#[test]
fn opening_the_link_shows_who_invites_and_takes_nothing() {
    let (mut host, mut scanner) = (Device::host(), Device::stranger(2));
    host.act(Action::Introduce(who("Zoé")));
    host.act(play('4'));
    host.tell(&mut scanner).unwrap();
    let view = scanner.room.view(0);
    assert_eq!(
        (view.standing, view.names[0].as_str(), scanner.moves()),
        (Standing::Invited, "Zoé", "4".into())
    );
    assert!(!scanner.room.wants_to_speak(u64::MAX) && !scanner.act(play('4')));
}

#[test]
fn both_seats_move_in_turn_and_the_game_goes_on() {
    let (mut host, mut guest) = after("445");
    let mut phone = asker(3, &mut guest, &mut host);
    assert!(!phone.act(play('1')) && host.act(Action::GrantSeat(phone.author)));
    assert_eq!(host.room.view(0).names[1].as_str(), "Léo");
    converse(&mut host, &mut phone);
    host.tell(&mut guest).unwrap();
    assert_eq!(
        (guest.standing(), phone.room.view(0).names[1].as_str()),
        (Standing::Watching, "Léo")
    );

    let mut tablet = asker(4, &mut host, &mut phone);
    assert!(phone.act(Action::GrantSeat(tablet.author)) && phone.act(play('3')));
    converse(&mut tablet, &mut phone);
    assert!(tablet.act(play('1')));
    converse(&mut tablet, &mut phone);
    phone.tell(&mut host).unwrap();
    assert_eq!(
        (host.standing(), tablet.standing()),
        (Standing::Watching, Standing::Seated(Role::Host))
    );
    assert_eq!([host.moves(), tablet.moves(), phone.moves()], ["44531"; 3]);
}

#[test]
fn a_move_still_on_its_way_comes_with_the_seat() {
    let (mut host, mut guest) = after("445");
    guest.act(play('3'));
    let mut phone = asker(3, &mut guest, &mut host);
    host.act(Action::GrantSeat(phone.author));
    converse(&mut host, &mut phone);
    assert_eq!([host.moves(), phone.moves()], ["4453"; 2]);
}

#[test]
fn a_refused_request_changes_nothing_and_can_be_made_again() {
    let (mut host, mut guest) = after("44");
    let mut phone = asker(3, &mut guest, &mut host);
    assert!(
        !guest.act(Action::GrantSeat(phone.author)) && host.act(Action::RefuseSeat(phone.author))
    );
    converse(&mut host, &mut phone);
    assert_eq!(
        (phone.standing(), host.room.view(0).seat_request),
        (Standing::Refused, None)
    );
    assert!(phone.act(Action::AskSeat(Role::Guest)));
    phone.tell(&mut host).unwrap();
    assert_eq!(host.room.view(0).seat_request, Some(phone.author));
}

#[test]
fn the_host_frees_a_seat_only_until_it_has_moved() {
    assert!(!after("44").0.act(Action::FreeSeat));
    let ((mut host, mut stray), mut friend) = (after("4"), Device::stranger(3));
    stray.act(play('1'));
    assert!(!stray.act(Action::FreeSeat) && host.act(Action::FreeSeat));
    _ = stray.tell(&mut host);
    for visitor in [&mut stray, &mut friend] {
        host.tell(visitor).unwrap();
        assert_eq!(
            (visitor.standing(), visitor.moves()),
            (Standing::Invited, "4".into())
        );
    }
    assert!(friend.act(Action::Join(Default::default())) && friend.act(play('7')));
    converse(&mut host, &mut friend);
    assert_eq!(host.moves(), "47");
}

#[test]
fn nobody_but_the_other_player_takes_a_seat_away() {
    let ((mut host, mut guest), thief) = (after("44"), Device::stranger(3));
    for (host_seat, guest_seat) in [
        (Some(thief.author), Some(guest.author)),
        (None, Some(thief.author)),
    ] {
        let seating = Seating {
            host: host_seat,
            guest: guest_seat,
            moved: 9,
            handover: None,
        };
        let statement = Statement {
            seating,
            ..Statement::default()
        };
        for player in [&mut host, &mut guest] {
            _ = player.room.hear(thief.author, &statement, Arrival::Live, 0);
        }
    }
    assert!(host.act(play('5')));
    converse(&mut host, &mut guest);
    assert!(guest.act(play('5')));
}

#[test]
fn one_statement_of_either_player_shows_another_browser_the_game() {
    let (host, guest) = after("4453");
    for mut player in [host, guest] {
        let mut other_browser = Device::stranger(3);
        player.tell(&mut other_browser).unwrap();
        assert_eq!(
            (other_browser.standing(), other_browser.moves()),
            (Standing::Watching, "4453".into())
        );
    }
}

#[test]
fn a_request_for_the_guests_seat_is_put_to_a_host_who_was_away_in_whatever_order_it_hears() {
    for is_request_first in [true, false] {
        let (mut host, mut friend, mut third) =
            (Device::host(), Device::visitor(2), Device::stranger(3));
        host.act(play('4'));
        host.tell(&mut friend).unwrap();
        assert!(friend.act(play('5')));
        host.tell(&mut third).unwrap();
        friend.tell(&mut third).unwrap();
        assert!(third.act(Action::AskSeat(Role::Guest)));
        let mut speakers = [&mut friend, &mut third];
        speakers.rotate_left(usize::from(is_request_first));
        speakers
            .into_iter()
            .for_each(|speaker| speaker.tell(&mut host).unwrap());
        assert_eq!(
            (
                host.moves(),
                host.room.role_of(friend.author),
                host.room.view(0).seat_request
            ),
            ("45".into(), Some(Role::Guest), Some(third.author))
        );
    }
}

#[test]
fn a_guest_can_give_the_hosts_seat_before_the_host_has_come_back() {
    let (mut host, mut guest) = (Device::host(), Device::visitor(2));
    host.tell(&mut guest).unwrap();
    let mut tablet = asker(3, &mut host, &mut guest);
    assert!(guest.act(Action::GrantSeat(tablet.author)));
    converse(&mut guest, &mut tablet);
    guest.tell(&mut host).unwrap();
    assert_eq!(
        [host.standing(), tablet.standing()],
        [Standing::Watching, Standing::Seated(Role::Host)]
    );
}

/// The host, the guest, and the browsers to which they have just given each other's seat: the new host's first.
fn crossed_gifts() -> [Device; 4] {
    let (mut host, mut guest) = after("44");
    let (tablet, phone) = (
        asker(3, &mut host, &mut guest),
        asker(4, &mut guest, &mut host),
    );
    assert!(
        host.act(Action::GrantSeat(phone.author)) && guest.act(Action::GrantSeat(tablet.author))
    );
    [host, guest, tablet, phone]
}

#[test]
fn when_both_give_away_the_others_seat_at_once_the_hosts_gift_stands() {
    for first in 0..4 {
        let mut devices = crossed_gifts();
        for speaker in (first..first + 8).map(|turn| turn % 4) {
            if devices[speaker].room.role().is_some() {
                let (author, said) = (devices[speaker].author, devices[speaker].room.speak(0));
                devices
                    .iter_mut()
                    .for_each(|device| _ = device.hear(author, &said));
            }
        }
        let roles = devices.each_ref().map(|device| device.room.role());
        assert_eq!(roles, [Some(Role::Host), None, None, Some(Role::Guest)]);
    }
}

/// Crossed gifts, of which the host's has reached nobody while the other pair began its third game.
fn after_two_games_without_the_host() -> [Device; 4] {
    let [host, mut guest, mut tablet, phone] = crossed_gifts();
    for action in [Action::Resign, REMATCH, Action::Resign, REMATCH] {
        converse(&mut guest, &mut tablet);
        assert!(guest.act(action.clone()) && tablet.act(action));
    }
    converse(&mut guest, &mut tablet);
    [host, guest, tablet, phone]
}

#[test]
fn a_former_host_cannot_take_the_room_back_two_games_later() {
    let [mut host, mut guest, _, mut phone] = after_two_games_without_the_host();
    assert_eq!(host.tell(&mut guest), Err(quatre_room::Refusal::NoSeat));
    assert_eq!(guest.standing(), Standing::Seated(Role::Guest));
    guest.tell(&mut phone).unwrap();
    host.tell(&mut phone).unwrap();
    assert_eq!(phone.room.role(), None);
}

#[test]
fn a_hosts_gift_that_never_got_out_lapses_on_the_word_of_its_former_guest_alone() {
    let [mut host, mut guest, mut tablet, _] = after_two_games_without_the_host();
    _ = tablet.tell(&mut host);
    assert_eq!(host.standing(), Standing::Seated(Role::Host));
    guest.tell(&mut host).unwrap();
    assert_eq!(host.standing(), Standing::Watching);
    assert_eq!(host.room.view(0).table, guest.room.view(0).table);
}

#[test]
fn a_former_guest_cannot_take_the_room_back_once_the_new_one_has_answered() {
    let [mut host, mut guest, _, mut phone] = after_two_games_without_the_host();
    converse(&mut host, &mut phone);
    _ = guest.tell(&mut host);
    assert_eq!(host.standing(), Standing::Seated(Role::Host));
}
