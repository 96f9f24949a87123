use leptos::prelude::*;
use quatre_web::{
    host,
    i18n::common,
    live,
    storage::{self, Kind, Trouble},
};

use super::notice::Notice;
use crate::{game::Event, i18n::notices, state::session};

/// What the player should know in any view: trouble with storage, and a new release.
#[component]
pub fn PageNotices() -> impl IntoView {
    let storage_notice = |trouble: Trouble| {
        let message = move || {
            let kinds: Vec<_> = Kind::ALL
                .into_iter()
                .filter(|&kind| storage::trouble(kind) == Some(trouble))
                .collect();
            (!kinds.is_empty()).then(|| notices::storage(trouble, &kinds))
        };
        view! { <Notice message=live(message) /> }
    };
    view! {
        {Vec::from(Trouble::ALL.map(storage_notice))}
        <Notice
            message=live(|| host::is_update_ready().then(|| notices::UPDATE_READY.to_string()))
            action=(notices::UPDATE, Callback::new(|()| host::apply_update()))
            calm=true
        />
    }
}

/// What the player should know about the game on show.
#[component]
pub fn GameNotices() -> impl IntoView {
    let session = session();
    let set_aside = move || session.is(|state| state.round().linked && state.can_return());
    view! {
        <Notice
            message=live(move || session.failure.get().map(|failure| notices::failure(failure).to_string()))
            action=(common::RETRY, session.sender(Event::Wake))
        />
        <Notice
            message=live(move || session.bad_link.get().map(notices::bad_link))
            action=(common::CLOSE, Callback::new(move |()| session.bad_link.set(None)))
        />
        <Notice
            message=live(move || set_aside().then(|| notices::FROM_LINK.to_string()))
            action=(notices::RETURN, session.sender(Event::Return))
            calm=true
        />
    }
}
