use leptos::prelude::*;
use quatre_club::journal::{PairRecord, pairs};
use quatre_web::{live, platform::journal};

use crate::i18n::history;

/// The record of each pair of people who gave their names.
#[component]
pub fn PairsCard() -> impl IntoView {
    let records = Memo::new(|_| journal::with(pairs));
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
        <section class="card pairs" hidden=live(move || records.read().is_empty())>
            <h3>{history::PAIRS.live()}</h3>
            {live(move || records.get().into_iter().map(row).collect_view())}
        </section>
    }
}
