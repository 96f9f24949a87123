use quatre_club::{people::PersonId, records::SavedRound};
use quatre_engine::Player;
use quatre_page::route::{RoomLink, View};
use quatre_room::{Invitation, Saved, Standing};

use crate::{
    friend::{
        live_room::live_room,
        rooms,
        snapshot::RoomSnapshot,
        words::friends::{self as words, Row},
    },
    platform::storage,
    prelude::*,
    state::{address, people},
    ui::{Button, Confirm},
};

/// Each room that is looked into costs a connection to every relay.
const MOST_LOOKED_INTO: usize = 3;

/// The person whose games the history shows, unless it shows everyone's.
fn listed_person() -> Option<PersonId> {
    match address::view() {
        View::History(page) => page.person,
        _ => None,
    }
}

/// The rooms in which that person has a seat, or has asked for one.
fn own_rooms() -> Vec<(RoomSnapshot, Saved)> {
    let is_theirs = |(listed, id)| people::person(listed, |person| person.ids.contains(&id));
    let rooms = rooms::all()
        .into_iter()
        .filter(|(_, saved)| listed_person().zip(saved.person).is_none_or(is_theirs));
    let rooms = rooms.map(|(invitation, saved)| {
        (
            RoomSnapshot::at_rest(invitation, saved.view(invitation), saved.person),
            saved,
        )
    });
    rooms
        .filter(|(shown, _)| {
            matches!(
                shown.view.standing,
                Standing::Seated(_) | Standing::Asking(_)
            )
        })
        .collect()
}

fn rows() -> Vec<(Invitation, Row)> {
    storage::track::<Saved>();
    let mut rows: Vec<_> = own_rooms()
        .iter()
        .map(|(shown, saved)| (shown.invitation, words::row(shown, saved.is_undelivered())))
        .collect();
    // A backup brings a game without its seat.
    for SavedRound { round, .. } in people::unfinished_of(listed_person()) {
        let invitation = round.room().and_then(|text| text.parse().ok());
        if let Some(invitation) =
            invitation.filter(|new| rows.iter().all(|(listed, _)| listed != new))
        {
            rows.push((invitation, words::seatless(&round)));
        }
    }
    rows
}

/// The friends played, each with the way back into their room.
#[component]
pub fn Friends() -> impl IntoView {
    let live_room = live_room();
    for (shown, saved) in untrack(own_rooms).into_iter().take(MOST_LOOKED_INTO) {
        live_room.look_in(shown.invitation, saved);
    }
    let rows = memo(rows);
    let (asking, to_forget) = (RwSignal::new(false), StoredValue::new(None));
    let row = move |(
        invitation,
        Row {
            friend,
            side,
            state,
            score,
        },
    ): (Invitation, Row)| {
        let link = RoomLink {
            invitation: invitation.to_string(),
            letter: String::new(),
        };
        let forget = move |()| {
            to_forget.set_value(Some(invitation));
            asking.set(true);
        };
        view! {
            <li>
                <a class="icon-next" href=View::Room(link).to_string()>
                    <span class="disc" data-player=side.map(Player::name)></span>
                    <span>
                        <b>
                            <bdi>{friend}</bdi>
                        </b>
                        " "
                        {state}
                    </span>
                    " "
                    <small>{score}</small>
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
        <section class="card" hidden=tracked(move || rows.read().is_empty())>
            <h3>{words::HEADING.tracked()}</h3>
            <ol class="games unfinished friends">
                {tracked(move || rows.get().into_iter().map(row).collect_view())}
            </ol>
        </section>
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
