use leptos::prelude::*;
use quatre_engine::Level;
use quatre_web::{i18n::common, live, storage::results::Results};

use crate::{
    form::{self, Form},
    i18n::history,
};

/// The player's results against each level, over time.
#[component]
pub fn ProgressCard(results: Memo<Results>) -> impl IntoView {
    let levels = Memo::new(move |_| {
        let by_level = Level::ALL.map(|level| (level, form::periods(&results.read().games, level)));
        by_level
            .into_iter()
            .filter(|(_, periods)| !periods.is_empty())
            .collect::<Vec<_>>()
    });
    view! {
        <section class="card" hidden=live(move || levels.read().is_empty())>
            <h3>{history::PROGRESS.live()}</h3>
            {move || levels.get().into_iter().map(level_row).collect_view()}
            <p class="aside">{history::PROGRESS_KEY.live()}</p>
        </section>
    }
}

fn level_row((level, periods): (Level, Vec<Form>)) -> impl IntoView {
    let bar = |period: &Form| view! { <span style:--share=period.percent().to_string()></span> };
    view! {
        <div class="form">
            <p>
                <b>{common::level(level).get()}</b>
                " "
                <small>{history::form(Form::total(&periods))}</small>
            </p>
            <div role="img" aria-label=history::trend(&periods)>{periods.iter().map(bar).collect_view()}</div>
        </div>
    }
}
