use leptos::prelude::*;
use quatre_engine::Outcome;
use quatre_web::{
    components::Button,
    live, route,
    storage::results::{FinishedGame, Results},
};

use crate::i18n::history;

const FIRST_PAGE: usize = 10;
const PAGE: usize = 50;

#[component]
pub fn GameList(results: Memo<Results>) -> impl IntoView {
    let shown = RwSignal::new(FIRST_PAGE);
    let rows = move || {
        results
            .read()
            .games
            .iter()
            .rev()
            .take(shown.get())
            .map(row)
            .collect_view()
    };
    view! {
        <section class="card">
            <h3>{history::RECENT.live()}</h3>
            <p hidden=live(move || !results.read().games.is_empty())>{history::NO_GAMES.live()}</p>
            <ol class="games">{rows}</ol>
            <div hidden=live(move || results.read().games.len() <= FIRST_PAGE)>
                <Button
                    label=history::SHOW_MORE
                    enabled=live(move || shown.get() < results.read().games.len())
                    on_press=Callback::new(move |()| *shown.write() += PAGE)
                />
            </div>
        </section>
    }
}

fn row(game: &FinishedGame) -> impl IntoView + use<> {
    let winner = match game.moves.outcome() {
        Some(Outcome::Win(winner)) => Some(winner.name()),
        _ => None,
    };
    view! {
        <li>
            <a class="icon-next" href=route::review_href(&game.moves, game.against.map(|(_, side)| side))>
                <span class="disc" data-player=winner></span>
                <b>{history::result(game)}</b>
                " "
                <span class="opponent">{history::opponent(game)}</span>
                " "
                <small>{history::date(game.ended)}</small>
            </a>
        </li>
    }
}
