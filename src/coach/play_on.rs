use quatre_club::game::Versus;
use quatre_engine::{Game, Level, Player};
use quatre_page::route::View;

use super::words::exercise as words;
use crate::{
    i18n::{Text, players, text},
    prelude::*,
    state::address,
    ui::LinkButton,
};

const COLOURS_SWAP: Text = text(
    "Pour jouer, les couleurs seront inversées\u{a0}: Rouge y commence toujours.",
    "In play the colours will be swapped, since Red always begins there.",
);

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
            <p class="aside" hidden=tracked(|| address::start().first == Player::Red)>
                {COLOURS_SWAP.tracked()}
            </p>
            <div class="actions">{Vec::from(Level::ALL.map(link))}</div>
        </details>
    }
}
