use leptos::prelude::*;
use quatre_club::route::View;
use quatre_web::{
    live,
    platform::offline::{self, Installing, OfflineState},
    ui::{Button, LinkButton, live::flag},
};

use crate::i18n::offline as words;

/// Says whether the game is ready for offline play, and offers to install it.
#[component]
pub fn OfflineCard() -> impl IntoView {
    offline::check();
    let installing = Memo::new(|_| offline::installing());
    let offer = move || {
        match installing.get() {
        Installing::Offered => {
            view! { <Button label=words::INSTALL on_press=Callback::new(|()| offline::install()) /> }
                .into_any()
        }
        Installing::ByShareMenu => view! {
            <p>{words::STARTS_EMPTY.live()}</p>
            <LinkButton label=words::EXPORT_FIRST href=live(|| View::History.to_string()) />
            <p>{words::BY_SHARE_MENU.live()}</p>
        }
        .into_any(),
        Installing::Done => view! { <p>{words::INSTALLED.live()}</p> }.into_any(),
        Installing::NotOffered => ().into_any(),
    }
    };
    view! {
        <section class="card offline">
            <h3>{words::HEADING.live()}</h3>
            <p role="status" data-ready=flag(|| offline::state() == OfflineState::Ready)>
                {live(|| words::state(offline::state()).to_string())}
            </p>
            {live(offer)}
        </section>
    }
}
