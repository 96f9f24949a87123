use quatre_club::route::{Versus, View};
use quatre_engine::{Game, Level};

use super::words::exercise as words;
use crate::{i18n::players, prelude::*, ui::LinkButton};

/// Leads to the play screen, to go on from `game` against any level.
#[component]
pub fn PlayOn(#[prop(into)] game: Signal<Game>) -> impl IntoView {
    let link = move |level: Level| {
        let href =
            move || View::play_from(game.get(), Some(Versus::Computer(level.into()))).to_string();
        view! { <LinkButton label=players::level(level) href=tracked(href) /> }
    };
    view! {
        <details class="play-on" hidden=tracked(move || game.read().outcome().is_some())>
            <summary>{words::PLAY_ON.tracked()}</summary>
            <div class="actions">{Vec::from(Level::ALL.map(link))}</div>
        </details>
    }
}
