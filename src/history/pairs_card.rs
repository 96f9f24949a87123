use quatre_club::journal::{PairRecord, pairs};

use super::words::games as history;
use crate::{prelude::*, state::journal};

/// The record of each pair of people who gave their names.
#[component]
pub fn PairsCard() -> impl IntoView {
    let records = memo(|| journal::with(pairs));
    let row = |record: PairRecord| {
        view! {
            <p>
                <b>{history::pair(&record)}</b>
                " "
                <small>{history::draws(record.standing.draws)}</small>
            </p>
        }
    };
    view! {
        <section class="card pairs" hidden=tracked(move || records.read().is_empty())>
            <h3>{history::PAIRS.tracked()}</h3>
            {tracked(move || records.get().into_iter().map(row).collect_view())}
        </section>
    }
}
