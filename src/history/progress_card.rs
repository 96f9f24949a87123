use quatre_club::{
    Opponent,
    journal::{Form, periods},
    people::PersonId,
};

use super::words::games as history;
use crate::{i18n::players, prelude::*, state::people::person};

/// The results of the `subject` against each opponent, over time.
#[component]
pub fn ProgressCard(subject: Memo<Option<PersonId>>) -> impl IntoView {
    let opponents = memo(move || {
        let form = |opponent| {
            Some((
                opponent,
                person(subject.get()?, |person| periods(person, opponent)),
            ))
        };
        let forms = Opponent::all().filter_map(form);
        forms
            .filter(|(_, periods)| !periods.is_empty())
            .collect::<Vec<_>>()
    });
    view! {
        <section class="card" hidden=tracked(move || opponents.read().is_empty())>
            <h3>{history::PROGRESS.tracked()}</h3>
            {tracked(move || opponents.get().into_iter().map(row).collect_view())}
            <p class="aside">{history::PROGRESS_KEY.tracked()}</p>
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
