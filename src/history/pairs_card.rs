use quatre_club::people::{PairRecord, PersonId, Rival};

use super::words::games as history;
use crate::{
    prelude::*,
    state::{people::everyone, room},
    ui::Button,
};

const PAGE: usize = 30;

/// The record of the `subject` against each rival, or else that of every pair.
#[component]
pub fn PairsCard(subject: Memo<Option<PersonId>>) -> impl IntoView {
    let records = memo(move || {
        let mut records = everyone(|people| match subject.get().and_then(|id| people.get(id)) {
            Some(person) => people.pairs_of(person),
            None => people.pairs(),
        });
        let listed = room::listed_series().read();
        records.retain(|record| match &record.rival {
            Rival::Here(_) => true,
            Rival::Elsewhere(friend) => !friend.series.iter().any(|one| listed.contains(one)),
        });
        records
    });
    let shown = RwSignal::new(PAGE);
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
            {tracked(move || {
                records.read().iter().take(shown.get()).cloned().map(row).collect_view()
            })}
            <When is=tracked(move || { records.read().len() > shown.get() })>
                <Button
                    label=history::SHOW_MORE
                    on_press=Callback::new(move |()| *shown.write() += PAGE)
                />
            </When>
        </section>
    }
}
