use quatre_club::{
    Timestamp,
    journal::{Fact, Figure, Scoreboard},
};

use super::words::games as history;
use crate::{
    platform::random,
    prelude::*,
    state::journal,
    ui::{Button, announcer::announce},
};

/// The records, the way to clear them, and every reset that can still be undone.
#[component]
pub fn ResetsCard() -> impl IntoView {
    let records = memo(|| {
        let mut records = journal::with(Scoreboard::of).records;
        records.sort_unstable();
        records
    });
    let resets = memo(|| {
        journal::with(|journal| {
            let resets = journal.resets().rev();
            resets
                .map(|(entry, reset)| (reset.id, reset.figure, entry.at))
                .collect::<Vec<_>>()
        })
    });
    let clear = |()| {
        let reset = journal::with(|journal| journal.reset(Figure::Records, random::seed()));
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
            <p>{done.get()} " " <small>{history::date(at)}</small></p>
            <Button class="quiet icon-undo" label=undo on_press />
        </div>
    }
}
