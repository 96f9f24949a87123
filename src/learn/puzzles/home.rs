use quatre_engine::course::Topic;
use quatre_page::route::PuzzlePage;

use super::{
    collection::{self, href, of_theme, theme_href},
    progress, words,
};
use crate::{
    frame::PersonSwitch,
    i18n::common,
    prelude::*,
    state::calendar,
    ui::{Diagram, LinkButton, Scene},
};

/// The puzzle of the day, and the themes.
#[component]
pub fn Home() -> impl IntoView {
    let (progress, today) = (progress::watch(), calendar::watch_today());
    let is_done = move || progress.read().days.contains(&today.get());
    let daily = move || {
        collection::daily(today.get()).map(|puzzle| {
            view! {
                <section class="card daily">
                    <Diagram
                        scene=Scene::of(&puzzle.game)
                        description=tracked(|| words::task(puzzle))
                    />
                    <div>
                        <h3>{common::DAILY_PUZZLE.tracked()}</h3>
                        <p>
                            {tracked(move || words::streak(
                                progress.read().streak(today.get()),
                                is_done(),
                            ))}
                        </p>
                        <LinkButton
                            class="primary"
                            label=tracked(move || {
                                if is_done() { words::DO_IT_AGAIN } else { words::TAKE_IT_ON }
                                    .to_string()
                            })
                            href=tracked(|| href(PuzzlePage::Daily))
                        />
                    </div>
                </section>
            }
        })
    };
    let entry = move |topic| {
        let count = of_theme(topic).count();
        let solved = move || {
            progress.with(|progress| {
                of_theme(topic)
                    .filter(|puzzle| puzzle.is_solved(progress))
                    .count()
            })
        };
        view! {
            <li>
                <a class="card" href=theme_href(topic)>
                    <b>{words::theme(topic).tracked()}</b>
                    <span class="aside">
                        {tracked(move || words::solved_out_of(solved(), count))}
                    </span>
                    <progress
                        aria-hidden="true"
                        max=count.to_string()
                        value=tracked(move || solved().to_string())
                    ></progress>
                </a>
            </li>
        }
    };
    view! {
        <div class="sheet">
            <h2>{common::PUZZLES.tracked()}</h2>
            <PersonSwitch />
            {tracked(move || daily().into_any())}
            <ul class="themes">
                {Topic::ALL
                    .into_iter()
                    .filter(|topic| topic.has_puzzles())
                    .map(entry)
                    .collect_view()}
            </ul>
        </div>
    }
}
