//! Taking a seat, and moving one.

use quatre_room::{Action, Arrival, Role, Seating, Standing, Statement};

use crate::support::{Device, after, converse, play};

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
    host.act(Action::Rename("Zoé".to_owned().into()));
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
