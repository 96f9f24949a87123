use quatre_page::route::PuzzlePage;

use super::{
    collection::{self, href},
    mixed::BestRun,
    progress, words,
};
use crate::{
    frame::PersonSwitch,
    i18n::common,
    platform::page,
    prelude::*,
    state::calendar,
    ui::{Diagram, LinkButton, Scene},
};

/// The puzzle of the day, and the mixed puzzles.
#[component]
pub fn Home() -> impl IntoView {
    let (progress, today) = (progress::watch(), calendar::watch_today());
    let is_done = move || progress.read().has_day(today.get());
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
                                progress.read().streak(today.get(), page::now()),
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
    view! {
        <div class="sheet">
            <h2>{common::PUZZLES.tracked()}</h2>
            <PersonSwitch />
            {tracked(move || daily().into_any())}
            <section class="card">
                <h3>{words::MIXED.tracked()}</h3>
                <p>{words::ABOUT_MIXED.tracked()} " " <BestRun /></p>
                <LinkButton
                    class="icon-play"
                    label=words::PLAY
                    href=tracked(|| href(PuzzlePage::Mixed))
                />
            </section>
        </div>
    }
}
