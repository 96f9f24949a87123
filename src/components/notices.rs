use leptos::prelude::*;
use quatre_club::game::Event;
use quatre_web::{
    live,
    platform::{
        obstacle::{self, Obstacle},
        page,
        storage::{self, StorageFault},
    },
    ui::i18n::{common, remedy::with_remedy},
};

use super::notice::{Message, Notice};
use crate::{
    i18n::{frame, notices},
    state::{Aside, session},
};

/// What the player should know in any view: faults of storage, and a new release.
#[component]
pub fn PageNotices() -> impl IntoView {
    let storage_notice = |fault: StorageFault| {
        let message = move || {
            let names = storage::faults(fault);
            let cause = format!("storage {} {}", fault as u8, names.join(" "));
            (!names.is_empty()).then(|| Message::new(cause, notices::storage(fault, &names)))
        };
        view! { <Notice message=live(message) /> }
    };
    let update = || {
        page::is_update_ready().then(|| match obstacle::latest() {
            Obstacle::Outdated => Message::new("outdated", notices::UPDATE_NEEDED),
            _ => Message::new("update", notices::UPDATE_READY),
        })
    };
    view! {
        {Vec::from(StorageFault::ALL.map(storage_notice))}
        <Notice
            message=live(update)
            action=(notices::UPDATE, Callback::new(|()| page::apply_update()))
            calm=true
        />
    }
}

/// What the player should know about the game on the board.
#[component]
pub fn GameNotices() -> impl IntoView {
    let session = session();
    // Trying again cannot mend an outdated page, whose own notice offers the update.
    let failure = move || {
        session
            .failure
            .get()
            .filter(|_| obstacle::latest() != Obstacle::Outdated)
            .map(|failure| Message::new("failure", notices::failure(failure)))
    };
    let kept = move || match session.aside.get()? {
        Aside::Kept(id) if !session.choosing_players.get() => Some(id),
        _ => None,
    };
    let room_failure = move || {
        (session.aside.get() == Some(Aside::RoomNotLoaded))
            .then(|| Message::new("room", with_remedy(frame::STUDY_FAILED)))
    };
    let about_link = move || match session.aside.get()? {
        Aside::Kept(_) | Aside::RoomNotLoaded => None,
        Aside::NoAnalysis => Some(Message::new("no analysis", notices::NO_ANALYSIS)),
        Aside::OutdatedLink => Some(Message::new("outdated link", notices::OUTDATED_LINK)),
        Aside::BadLink(error) => Some(Message::new("bad link", notices::bad_link(error))),
        Aside::Gone => Some(Message::new("gone", notices::GONE)),
    };
    view! {
        <Notice message=live(failure) action=(common::RETRY, session.sender(Event::Wake)) />
        <Notice
            message=live(room_failure)
            action=(common::RETRY, Callback::new(move |()| session.retry_room()))
        />
        <Notice message=live(about_link) />
        <Notice
            message=live(move || kept().map(|id| Message::new(id.to_string(), notices::KEPT)))
            action=(
                notices::RETURN,
                Callback::new(move |()| kept().into_iter().for_each(|id| session.resume(id))),
            )
            calm=true
        />
    }
}
