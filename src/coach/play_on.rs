use quatre_club::{Opponent, game::Versus};
use quatre_engine::{
    Level, Player,
    rules::{AnyGame, Rules},
};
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

/// Leads to the play screen, to go on from `game` against any level that plays under its rules.
#[component]
pub fn PlayOn(#[prop(into)] game: Signal<AnyGame>) -> impl IntoView {
    let link = move |opponent: Opponent| {
        let href =
            move || View::play_from(game.get(), Some(Versus::Computer(opponent))).to_string();
        view! { <LinkButton label=tracked(move || players::opponent(opponent)) href=tracked(href) /> }
    };
    let rules = memo(move || game.read().rules());
    let links = move || {
        let opponents: Vec<_> = match rules.get() {
            Rules::CLASSIC => Level::ALL.map(Opponent::from).into(),
            rules => Opponent::all()
                .filter(|one| one.under(rules) == *one)
                .collect(),
        };
        opponents.into_iter().map(link).collect_view()
    };
    view! {
        <details class="play-on" hidden=tracked(move || game.read().outcome().is_some())>
            <summary>{words::PLAY_ON.tracked()}</summary>
            <p class="aside" hidden=tracked(|| address::start().first == Player::Red)>
                {COLOURS_SWAP.tracked()}
            </p>
            <div class="actions">{tracked(links)}</div>
        </details>
    }
}
