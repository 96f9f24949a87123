use quatre_club::{Opponent, game::Versus, journal::Entry, people::People};
use quatre_engine::{Player, solver::Verdict};

use super::{
    filter::{self, Filter},
    game_row::{GameRow, Row},
    give_sheet::GiveGame,
    words::games as history,
};
use crate::{
    i18n::{Text, players},
    prelude::*,
    state::{journal, people::everyone},
    ui::{Button, Dialog},
};

const FIRST_PAGE: usize = 10;
const PAGE: usize = 50;

/// How many rows are shown. It outlasts the view, for Back.
#[derive(Clone, Copy, Default)]
struct Shown(RwSignal<usize>);

/// The finished games, latest first.
#[component]
pub fn GameList(filter: Filter) -> impl IntoView {
    let Shown(shown) = lasting(Shown::default);
    if filter.page.get_untracked().opened.is_none() || shown.get_untracked() == 0 {
        shown.set(FIRST_PAGE);
    }
    let kept = memo(|| journal::with(|journal| journal.games().count()));
    let (versus, result) = (
        memo(move || filter.page.get().versus),
        memo(move || filter.page.get().result),
    );
    // One more than is shown tells whether there are more.
    let found = memo(move || {
        let (versus, result, wanted) = (versus.get(), result.get(), shown.get() + 1);
        let find = |entries: &mut dyn Iterator<Item = (&Entry, Option<Player>)>,
                    people: &People| {
            let rows = entries.filter_map(|(entry, side)| {
                let game = entry.game()?;
                let side = side.or(game.seats.own_side());
                let is_kept = (versus.is_none() || versus == filter::versus(game))
                    && result.is_none_or(|result| filter::has_result(game, side, result));
                is_kept.then(|| Row::new(game, entry.at, side, people))
            });
            rows.take(wanted).collect::<Vec<_>>()
        };
        everyone(
            |people| match filter.person.get().and_then(|id| people.get(id)) {
                Some(person) => find(&mut person.entries_with_sides().rev(), people),
                None => journal::with(|journal| {
                    find(
                        &mut journal.entries().rev().map(|entry| (entry, None)),
                        people,
                    )
                }),
            },
        )
    });
    let (is_giving, to_give) = (RwSignal::new(false), StoredValue::new(None));
    let give = Callback::new(move |row| {
        to_give.set_value(Some(row));
        is_giving.set(true);
    });
    let has_others = memo(|| everyone(|people| people.all().len() > 1));
    let rows = move || {
        let rows = found.get().into_iter().take(shown.get());
        rows.map(|row| view! { <GameRow row filter on_give=give /> })
            .collect_view()
    };

    let opponents = Opponent::all()
        .map(Versus::Computer)
        .chain([Versus::Person]);
    let name = |versus| match versus {
        Versus::Computer(opponent) => players::opponent(opponent),
        Versus::Person => history::PEOPLE.to_string(),
    };
    let result_name = |result| match result {
        Verdict::Win => history::WON.to_string(),
        Verdict::Loss => history::LOST.to_string(),
        Verdict::Draw => history::DRAWN.to_string(),
    };
    view! {
        <section class="card">
            <h3>{history::RECENT.tracked()}</h3>
            <p class="aside" hidden=tracked(move || kept.get() == 0)>
                <span data-games=tracked(move || {
                    kept.get().to_string()
                })>{tracked(move || kept.get().to_string())}</span>
                {tracked(move || history::games_kept(kept.get(), has_others.get()))}
            </p>
            <div class="filters" hidden=tracked(move || kept.get() == 0)>
                {menu(
                    history::OPPONENT,
                    opponents.collect(),
                    name,
                    versus,
                    move |versus| filter.change(|page| page.versus = versus),
                )}
                {menu(
                    history::RESULT,
                    vec![Verdict::Win, Verdict::Loss, Verdict::Draw],
                    result_name,
                    result,
                    move |result| filter.change(|page| page.result = result),
                )}
            </div>
            <p hidden=tracked(move || {
                !found.read().is_empty()
            })>
                {tracked(move || {
                    if kept.get() == 0 { history::NO_GAMES } else { history::NO_MATCH }.to_string()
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
        <Dialog open=is_giving title=history::WHO_PLAYED>
            {to_give.get_value().map(|row| view! { <GiveGame row /> })}
        </Dialog>
    }
}

/// A drop-down list of `options`, after a first one that stands for them all.
fn menu<T: Copy + PartialEq + Send + Sync + 'static>(
    label: Text,
    options: Vec<T>,
    word: fn(T) -> String,
    chosen: Memo<Option<T>>,
    choose: impl Fn(Option<T>) + 'static,
) -> impl IntoView {
    let item = |(index, &option): (usize, &T)| {
        view! {
            <option
                value=index.to_string()
                prop:selected=tracked(move || chosen.get() == Some(option))
            >
                {tracked(move || word(option))}
            </option>
        }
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
                <option value="" prop:selected=tracked(move || chosen.get().is_none())>
                    {history::ALL.tracked()}
                </option>
                {items}
            </select>
        </label>
    }
}
