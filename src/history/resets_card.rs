use std::collections::HashSet;

use quatre_club::{
    Timestamp,
    journal::{Fact, Figure, Scoreboard},
};

use super::words::games as history;
use crate::{
    i18n::common,
    people::current,
    platform::random,
    prelude::*,
    state::journal,
    ui::{Button, announcer::announce},
};

/// The records, the way to clear them, and every reset that can still be undone.
#[component]
pub fn ResetsCard() -> impl IntoView {
    let records = memo(|| {
        let mut records =
            journal::with(|journal| current(|person| Scoreboard::of(journal, person))).records;
        records.sort_unstable();
        records
    });
    let resets = memo(|| {
        journal::with(|journal| {
            let own: HashSet<_> =
                current(|person| person.entries().map(|entry| entry.id.clone()).collect());
            let resets = journal.resets().rev().filter(|(_, reset)| {
                reset.figure == Figure::Scores || reset.covers.iter().any(|id| own.contains(id))
            });
            resets
                .map(|(entry, reset)| (reset.id, reset.figure, entry.at))
                .collect::<Vec<_>>()
        })
    });
    let clear = |()| {
        let reset = journal::with(|journal| {
            current(|person| journal.reset(Figure::Records, person, random::seed()))
        });
        reset.into_iter().map(Fact::Reset).for_each(journal::record);
        announce(history::WAS_CLEARED.get());
    };
    let record = |(opponent, discs)| view! { <p>{history::record(opponent, discs)}</p> };
    view! {
        <section
            class="card resets"
            hidden=tracked(move || records.read().is_empty() && resets.read().is_empty())
        >
            <h3>{history::RESETS.tracked()}</h3>
            <div>
                <Button
                    label=history::CLEAR_RECORDS
                    enabled=tracked(move || !records.read().is_empty())
                    on_press=Callback::new(clear)
                />
            </div>
            {tracked(move || records.get().into_iter().map(record).collect_view())}
            {tracked(move || resets.get().into_iter().map(reset_row).collect_view())}
        </section>
    }
}

fn reset_row((id, figure, at): (u64, Figure, Timestamp)) -> impl IntoView {
    let (done, undo) = history::reset(figure);
    let on_press = Callback::new(move |()| {
        journal::record(Fact::ResetUndone(id));
        announce(history::RESTORED.get());
    });
    view! {
        <div class="actions">
            <p>{done.get()} " " <small>{common::date(at)}</small></p>
            <Button class="quiet icon-undo" label=undo on_press />
        </div>
    }
}
