use quatre_club::game::Event;

use super::words::notices;
use crate::{
    i18n::common,
    platform::load_failure::{self, LoadFailure},
    prelude::*,
    state::session::{Activity, GameNotice, resume, session},
    ui::{Message, Notice, is_sheet_open},
};

/// What the player should know about the game on the board.
#[component]
pub fn GameNotices() -> impl IntoView {
    let session = session();
    // Trying again cannot mend an outdated page, whose own notice offers the update.
    let failure = move || match session.activity() {
        Activity::Failed(failure) if load_failure::latest() != LoadFailure::Outdated => {
            Some(Message::new("failure", notices::failure(failure)))
        }
        _ => None,
    };
    let kept = move || match session.notice()? {
        _ if is_sheet_open() => None,
        GameNotice::Kept(id) => Some((id, notices::KEPT)),
        GameNotice::GivenUp(id) => Some((id, notices::GIVEN_UP)),
        _ => None,
    };
    view! {
        <Notice message=tracked(failure) action=(common::RETRY, session.sender(Event::Wake)) />
        <Notice
            message=tracked(move || kept().map(|(id, text)| Message::new(id.to_string(), text)))
            action=(
                notices::RETURN,
                Callback::new(move |()| kept().into_iter().for_each(|(id, _)| resume(session, id))),
            )
            calm=true
        />
    }
}

/// What was wrong with the link that was opened. It stands above the board, where a phone shows it.
#[component]
pub fn LinkNotice() -> impl IntoView {
    let about_link = move || match session().notice()? {
        GameNotice::Kept(_) | GameNotice::GivenUp(_) => None,
        GameNotice::BadInvitation(why) => Some(Message::new("bad invitation", why())),
        GameNotice::OutdatedLink => Some(Message::new("outdated link", notices::OUTDATED_LINK)),
        GameNotice::BadLink(error) => Some(Message::new("bad link", notices::bad_link(error))),
        GameNotice::Gone => Some(Message::new("gone", notices::GONE)),
    };
    view! { <Notice message=tracked(about_link) /> }
}
