use leptos::prelude::*;
use quatre_club::{
    Opponent,
    journal::{Form, periods},
};
use quatre_web::{live, platform::journal, ui::i18n::players};

use crate::i18n::history;

/// The player's results against each opponent, over time.
#[component]
pub fn ProgressCard() -> impl IntoView {
    let opponents = Memo::new(move |_| {
        let form = |opponent| {
            (
                opponent,
                journal::with(|journal| periods(journal, opponent)),
            )
        };
        let forms = Opponent::all().map(form);
        forms
            .filter(|(_, periods)| !periods.is_empty())
            .collect::<Vec<_>>()
    });
    view! {
        <section class="card" hidden=live(move || opponents.read().is_empty())>
            <h3>{history::PROGRESS.live()}</h3>
            {live(move || opponents.get().into_iter().map(row).collect_view())}
            <p class="aside">{history::PROGRESS_KEY.live()}</p>
        </section>
    }
}

fn row((opponent, periods): (Opponent, Vec<Form>)) -> impl IntoView {
    let bar = |period: &Form| view! { <span style:--share=period.percent().to_string()></span> };
    view! {
        <div class="form">
            <p>
                <b>{players::opponent(opponent)}</b>
                " "
                <small>{history::form(Form::total(&periods))}</small>
            </p>
            <div role="img" aria-label=history::trend(&periods)>
                {periods.iter().map(bar).collect_view()}
            </div>
        </div>
    }
}
