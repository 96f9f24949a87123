use std::collections::HashSet;

use quatre_club::people::PersonId;
use quatre_engine::Player;
use quatre_page::route::{RoomLink, View};
use quatre_room::{Invitation, Saved};

use crate::{
    friend::{
        friends::{groups, own_rooms, seatless},
        live_room::live_room,
        words::friends::{self as words, Row},
    },
    platform::storage,
    prelude::*,
    state::{address, people::everyone, room},
    ui::{Button, Confirm},
};

/// The person whose games the history shows, unless it shows everyone's.
fn listed_person() -> Option<PersonId> {
    match address::view() {
        View::History(page) => page.person.map(|id| everyone(|people| people.main_id(id))),
        _ => None,
    }
}

/// Each row after its rooms, and the series that the rows count.
fn rows() -> (Vec<(Vec<Invitation>, Row)>, Vec<u64>) {
    storage::track::<Saved>();
    let rooms = own_rooms();
    let seatless = seatless(listed_person(), &rooms);
    let mut groups = groups(rooms);
    let owners =
        (groups.iter().map(|group| group.person)).chain(seatless.iter().map(|game| game.person));
    let is_for_several = HashSet::<_>::from_iter(owners).len() > 1;
    // An earlier release did not note whose a room was.
    groups.retain(|group| {
        listed_person().is_none_or(|id| [id, PersonId::default()].contains(&group.person))
    });
    let mut rows = Vec::from_iter(groups.iter().map(|group| {
        let rooms = Vec::from_iter(group.rooms.iter().map(|room| room.invitation));
        (rooms, words::row(group, is_for_several))
    }));
    let mut pairs = Vec::from_iter(groups.into_iter().map(|group| (group.person, group.friend)));
    for game in seatless {
        let (row, pair) = (
            words::seatless(&game, is_for_several),
            (game.person, game.friend),
        );
        match pairs
            .iter()
            .position(|other| *other == pair && pair.1.is_some())
        {
            // The row leads to a game that is in progress here, before one whose seat is elsewhere.
            Some(place) if rows[place].1.side.is_some() => rows[place].0.push(game.invitation),
            Some(place) => {
                rows[place].0.insert(0, game.invitation);
                rows[place].1 = row;
            }
            None => {
                rows.push((vec![game.invitation], row));
                pairs.push(pair);
            }
        }
    }
    let friends = pairs.into_iter().filter_map(|(_, friend)| friend);
    (rows, friends.flat_map(|friend| friend.series).collect())
}

/// The friends played, each with the way back into a room of theirs.
#[component]
pub fn Friends() -> impl IntoView {
    let live_room = live_room();
    untrack(|| live_room.look_into(|_| true));
    let rows = memo(rows);
    effect(move || room::listed_series().set(rows.get().1));
    on_cleanup(|| room::listed_series().set(Vec::new()));
    let (asking, to_forget) = (RwSignal::new(false), StoredValue::new(Vec::new()));
    let row = move |(rooms, row): (Vec<Invitation>, Row)| {
        let link = RoomLink {
            invitation: rooms[0].to_string(),
            letter: String::new(),
        };
        let forget = move |()| {
            to_forget.set_value(rooms.clone());
            asking.set(true);
        };
        view! {
            <li>
                <a class="icon-next" href=View::Room(link).to_string()>
                    <span class="disc" data-player=row.side.map(Player::name)></span>
                    <span>
                        <b>
                            <bdi>{row.friend}</bdi>
                        </b>
                        " "
                        {row.state}
                    </span>
                    " "
                    <small>{row.score}</small>
                </a>
                <Button
                    class="quiet icon-only icon-close"
                    label=words::FORGET
                    on_press=Callback::new(forget)
                />
            </li>
        }
    };
    view! {
        <ol class="games unfinished friends" hidden=tracked(move || rows.read().0.is_empty())>
            {tracked(move || rows.get().0.into_iter().map(row).collect_view())}
        </ol>
        <Confirm
            open=asking
            title=words::FORGET_QUESTION
            detail=words::FORGET_DETAIL
            yes=words::FORGET_YES
            on_confirm=Callback::new(move |()| {
                to_forget
                    .get_value()
                    .into_iter()
                    .for_each(|invitation| live_room.forget(invitation));
            })
        />
    }
}
