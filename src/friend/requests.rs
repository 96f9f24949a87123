//! Enters and leaves rooms as the play screen asks, and keeps the room and the rest of the page in step.

use std::sync::Arc;

use quatre_club::{
    Name,
    people::{Person, Who},
};
use quatre_engine::rules::Rules;
use quatre_page::route::RoomLink;
use quatre_room::{Action, InvitationError, Refusal, Saved};

use super::{arrival, friends, live_room::LiveRoom, news, results, snapshot::RoomSnapshot, words};
use crate::{
    i18n::language,
    platform::random,
    prelude::*,
    state::{
        journal,
        people::everyone,
        room::{self, Room, room},
        session::{GameNotice, session},
    },
    ui::announcer::announce_too,
};

/// What was wrong with the link that was opened.
#[derive(Clone, Copy, PartialEq)]
pub enum LinkFault {
    Invitation(InvitationError),
    Letter(Refusal),
}

pub fn follow(live_room: LiveRoom) {
    let shown = live_room.shown;
    let play = Callback::new(move |play| live_room.act(Action::Play(play)));
    let choose_rules = Callback::new(move |rules| choose_rules(live_room, rules));
    let arrival = arrival::is_unseen(shown);
    // The other rooms are read again only when this one's part of the score changes.
    let part =
        live_room.watch(|shown| Some((shown.series(), shown.meeting(), shown.view.table.score())));
    let standing = memo(move || {
        _ = part.read();
        shown
            .get_untracked()
            .map(|shown| friends::standing(&shown))
            .unwrap_or_default()
    });
    let tell = move || match shown.get_untracked() {
        Some(shown) => news::tell(
            &shown,
            standing.get_untracked(),
            arrival.get_untracked(),
            play,
            choose_rules,
        ),
        None => room().set(Room::Outside),
    };
    effect(move || {
        let wanted = room().get();
        untrack(|| match wanted {
            Room::Inside(_) => {}
            Room::Outside => live_room.leave(),
            Room::Opening(rules) => {
                let (invitation, saved) = Saved::host(rules, random::secret());
                session().clear_notice();
                live_room.enter(invitation, saved);
                tell();
            }
            Room::Entering(link) => {
                let fault = open(live_room, &link).err();
                session().forget_bad_link();
                tell();
                if let Some(fault) = fault {
                    let why = move || words::link_fault(fault).to_string();
                    session().notify(GameNotice::BadInvitation(Arc::new(why)));
                }
            }
        });
    });
    effect(move || {
        _ = (shown.read(), language(), arrival.get(), standing.get());
        if untrack(room::news).is_some() {
            untrack(tell);
        }
    });
    let is_loaded = memo(journal::is_loaded);
    effect(move || {
        if let Some(shown) = shown.get().filter(|_| is_loaded.get()) {
            untrack(|| results::record(&shown));
        }
    });
    introduce(live_room);
}

fn open(live_room: LiveRoom, link: &RoomLink) -> Result<(), LinkFault> {
    let invitation = link.invitation.parse();
    // A damaged link leaves the game on the board as it was, in its room if it has one.
    let on_board = || session().round(|round| round.room()?.parse().ok());
    if let Some(invitation) = invitation.ok().or_else(on_board) {
        live_room.enter(invitation, Saved::visitor(random::secret()));
    }
    invitation.map_err(LinkFault::Invitation)?;
    match link.letter.as_str() {
        "" => Ok(()),
        letter => live_room.read_letter(letter).map_err(LinkFault::Letter),
    }
}

/// Before a friend has come, other rules take another link. After that, they are for the rematch.
fn choose_rules(live_room: LiveRoom, rules: Rules) {
    if live_room
        .shown
        .get_untracked()
        .is_some_and(|shown| shown.view.awaits_guest())
    {
        room().set(Room::Opening(rules));
        announce_too(words::NEW_LINK.get());
    } else {
        live_room.act(Action::Rematch(rules));
    }
}

/// Tells the friend who has this device's seat, and again when that person is renamed.
fn introduce(live_room: LiveRoom) {
    let seat = live_room.watch(|shown| Some((shown.invitation, shown.view.role()?, shown.person?)));
    let who = memo(move || {
        let (_, _, id) = seat.get().filter(|_| journal::is_loaded())?;
        everyone(|people| people.get(id).map(Person::who))
    });
    effect(move || {
        let Some(who) = seat.get().and(who.get()) else {
            return;
        };
        let name = match live_room
            .shown
            .get_untracked()
            .filter(|_| who.name.is_empty())
        {
            Some(shown) => name_of_seat(&shown),
            None => who.name,
        };
        untrack(|| live_room.act(Action::Introduce(Who { id: who.id, name })));
    });
}

/// The name for a person who has none on this device. They may have one on a seat that came from another
/// device or from an earlier release, and it follows them into a new room.
fn name_of_seat(shown: &RoomSnapshot) -> Name {
    let own_name = |room: &RoomSnapshot| {
        Some(room.view.names[room.view.role()? as usize].clone()).filter(|name| !name.is_empty())
    };
    let others = friends::own_rooms();
    let theirs = others.iter().filter(|room| room.person == shown.person);
    std::iter::once(shown)
        .chain(theirs)
        .find_map(own_name)
        .unwrap_or_default()
}
