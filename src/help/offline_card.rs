use quatre_page::route::View;

use super::words::offline as words;
use crate::{
    i18n::install,
    platform::offline::{self, Installing, OfflineState},
    prelude::*,
    ui::{Button, LinkButton},
};

/// Says whether the game is ready for offline play, and offers to install it.
#[component]
pub fn OfflineCard() -> impl IntoView {
    offline::check();
    let installing = memo(offline::installing);
    let offer = move || {
        match installing.get() {
        Installing::Offered => {
            view! { <Button label=install::INSTALL on_press=Callback::new(|()| offline::install()) /> }
                .into_any()
        }
        Installing::ByShareMenu => view! {
            <p>{install::STARTS_EMPTY.tracked()}</p>
            <LinkButton label=words::EXPORT_FIRST href=tracked(|| View::history().to_string()) />
            <p>{install::BY_SHARE_MENU.tracked()}</p>
        }
        .into_any(),
        Installing::Done => view! { <p>{words::INSTALLED.tracked()}</p> }.into_any(),
        Installing::NotOffered => ().into_any(),
    }
    };
    view! {
        <section class="card offline">
            <h3>{words::HEADING.tracked()}</h3>
            <p role="status" data-ready=flag(|| offline::state() == OfflineState::Ready)>
                {tracked(|| words::state(offline::state()).to_string())}
            </p>
            {tracked(offer)}
        </section>
    }
}
