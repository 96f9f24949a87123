use quatre_page::route::View;

use super::{other_copy::OTHER_COPY, words};
use crate::{
    platform::{
        load_failure::{self, LoadFailure},
        offline,
        storage::{self, StorageFault},
    },
    prelude::*,
    state::{
        address,
        other_copies::{self, Offer},
        room,
    },
    ui::{Eventually, Message, Notice},
};

/// What the player should know in any view: a friend's call, faults of storage, and a new release.
#[component]
pub fn PageNotices() -> impl IntoView {
    let storage_notice = |fault: StorageFault| {
        let message = move || {
            let names = storage::faults(fault);
            let cause = format!("storage {} {}", fault as u8, names.join(" "));
            (!names.is_empty()).then(|| Message::new(cause, words::storage(fault, &names)))
        };
        view! { <Notice message=tracked(message) calm=fault == StorageFault::Slow /> }
    };
    let update = || {
        offline::has_update().then(|| match load_failure::latest() {
            LoadFailure::Outdated => Message::new("outdated", words::UPDATE_NEEDED),
            _ => Message::new("update", words::UPDATE_READY),
        })
    };
    let call =
        || Some(Message::new("call", room::news()?.call?)).filter(|_| !address::view().is_play());
    view! {
        <Notice
            message=tracked(call)
            action=(words::TO_THE_GAME, Callback::new(|()| address::go(&View::Play)))
            calm=true
        />
        <Eventually chunk=OTHER_COPY when=tracked(|| other_copies::offer() == Offer::Open) />
        {Vec::from(StorageFault::ALL.map(storage_notice))}
        <Notice
            message=tracked(update)
            action=(words::UPDATE, Callback::new(|()| offline::apply_update()))
            calm=true
        />
    }
}
