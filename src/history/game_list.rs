use quatre_club::{Opponent, Timestamp, journal::Played};
use quatre_engine::Outcome;
use quatre_page::route::View;

use super::{
    filter::{Against, Filter, GameResult},
    words::games as history,
};
use crate::{
    i18n::{Text, players},
    prelude::*,
    state::{
        journal,
        people::{current, everyone},
    },
    ui::Button,
};

const FIRST_PAGE: usize = 10;
const PAGE: usize = 50;

/// The finished games, latest first.
#[component]
pub fn GameList() -> impl IntoView {
    let (shown, filter) = (RwSignal::new(FIRST_PAGE), RwSignal::new(Filter::default()));
    let kept = memo(|| journal::with(|journal| journal.games().count()));
    let has_played =
        memo(|| current(|person| person.entries().any(|entry| entry.game().is_some())));
    // One more than is shown tells whether there are more.
    let found = memo(move || {
        let (filter, wanted) = (filter.get(), shown.get() + 1);
        current(|person| {
            let games = person
                .entries_with_sides()
                .rev()
                .filter_map(|(entry, side)| {
                    let game = entry.game().filter(|game| filter.keeps(game, side))?;
                    Some((game, entry.at))
                });
            games
                .take(wanted)
                .map(|(game, at)| {
                    (
                        Played {
                            seats: everyone(|people| people.seats_of(game)),
                            ..game.clone()
                        },
                        at,
                    )
                })
                .collect::<Vec<_>>()
        })
    });
    let rows = move || {
        found
            .get()
            .into_iter()
            .take(shown.get())
            .map(row)
            .collect_view()
    };

    let opponents = Opponent::all()
        .map(Against::Computer)
        .chain([Against::Person]);
    let name = |against| match against {
        Against::Computer(opponent) => players::opponent(opponent),
        Against::Person => history::PEOPLE.to_string(),
    };
    let result_name = |result| match result {
        GameResult::Won => history::WON.to_string(),
        GameResult::Lost => history::LOST.to_string(),
        GameResult::Drawn => history::DRAWN.to_string(),
    };
    view! {
        <section class="card">
            <h3>{history::RECENT.tracked()}</h3>
            <p class="aside" hidden=tracked(move || kept.get() == 0)>
                <span data-games=tracked(move || {
                    kept.get().to_string()
                })>{tracked(move || kept.get().to_string())}</span>
                {tracked(move || history::games_kept(
                    kept.get(),
                    everyone(|people| people.all().len() > 1),
                ))}
            </p>
            <div class="filters" hidden=tracked(move || !has_played.get())>
                {menu(
                    history::OPPONENT,
                    opponents.collect(),
                    name,
                    move |against| filter.write().against = against,
                )}
                {menu(
                    history::RESULT,
                    vec![GameResult::Won, GameResult::Lost, GameResult::Drawn],
                    result_name,
                    move |result| filter.write().result = result,
                )}
            </div>
            <p hidden=tracked(move || {
                !found.read().is_empty()
            })>
                {tracked(move || {
                    if !has_played.get() { history::NO_GAMES } else { history::NO_MATCH }
                        .to_string()
                })}
            </p>
            <ol class="games">{tracked(rows)}</ol>
            <div hidden=tracked(move || found.read().len() <= FIRST_PAGE)>
                <Button
                    label=history::SHOW_MORE
                    enabled=tracked(move || found.read().len() > shown.get())
                    on_press=Callback::new(move |()| *shown.write() += PAGE)
                />
            </div>
        </section>
    }
}

/// A drop-down list of `options`, after a first one that stands for them all.
fn menu<T: Copy + Send + Sync + 'static>(
    label: Text,
    options: Vec<T>,
    word: fn(T) -> String,
    choose: impl Fn(Option<T>) + 'static,
) -> impl IntoView {
    let item = |(index, &option): (usize, &T)| {
        view! { <option value=index.to_string()>{tracked(move || word(option))}</option> }
    };
    let items = options.iter().enumerate().map(item).collect_view();
    let change = move |event| {
        let index = event_target_value(&event).parse::<usize>().ok();
        choose(index.map(|index| options[index]));
    };
    view! {
        <label>
            <span>{label.tracked()}</span>
            <select on:change=change>
                <option value="">{history::ALL.tracked()}</option>
                {items}
            </select>
        </label>
    }
}

fn row((game, at): (Played, Timestamp)) -> impl IntoView {
    let winner = match game.outcome() {
        Some(Outcome::Win(winner)) => Some(winner.name()),
        _ => None,
    };
    let review = View::review(game.moves.clone(), game.began, game.seats.own_side());
    view! {
        <li>
            <a class="icon-next" href=review.to_string()>
                <span class="disc" data-player=winner></span>
                <span>
                    <b>{history::result(&game)}</b>
                    " "
                    {history::who_played(&game.seats)}
                </span>
                " "
                <small>{history::circumstances(&game, at)}</small>
            </a>
        </li>
    }
}
