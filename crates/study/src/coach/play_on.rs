use leptos::prelude::*;
use quatre_engine::{Game, Level};
use quatre_web::{components::LinkButton, i18n::common, live, players::Versus, route};

use crate::i18n::exercise as words;

/// Leads to the play screen, to go on from `game` against any level.
#[component]
pub fn PlayOn(#[prop(into)] game: Signal<Game>) -> impl IntoView {
    let link = move |level| {
        let href = move || route::play_href(&game.read(), Versus::Computer(level));
        view! { <LinkButton label=common::level(level) href=live(href) /> }
    };
    view! {
        <details class="play-on" hidden=live(move || game.read().outcome().is_some())>
            <summary>{words::PLAY_ON.live()}</summary>
            <div class="actions">{Vec::from(Level::ALL.map(link))}</div>
        </details>
    }
}
