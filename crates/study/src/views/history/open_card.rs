use leptos::{html, prelude::*};
use quatre_club::route::{Route, View};
use quatre_study::pasted;
use quatre_web::{live, platform::address};

use crate::i18n::history;

/// Opens a pasted link or move list.
#[component]
pub fn OpenCard() -> impl IntoView {
    let field = NodeRef::<html::Input>::new();
    let error = RwSignal::new(None);
    let submit = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        let text = field.get().map(|field| field.value()).unwrap_or_default();
        let Ok(route) = text.parse::<Route>();
        match pasted::parse(&text) {
            Ok(game) => address::go(&View::play_from(
                game,
                route.link.and_then(|link| link.versus),
            )),
            Err(cause) => error.set(Some(cause)),
        }
    };
    view! {
        <form class="card" on:submit=submit>
            <h3>{history::OPEN_HEADING.live()}</h3>
            <label for="pasted">{history::OPEN_LABEL.live()}</label>
            <div class="actions">
                <input
                    id="pasted"
                    node_ref=field
                    autocomplete="off"
                    autocapitalize="off"
                    spellcheck="false"
                />
                <button type="submit" class="button primary">
                    {history::OPEN.live()}
                </button>
            </div>
            <p class="error" role="alert">
                {live(move || error.get().map(history::paste_error).unwrap_or_default())}
            </p>
        </form>
    }
}
