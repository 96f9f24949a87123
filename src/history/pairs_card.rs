use quatre_club::people::PairRecord;

use super::words::games as history;
use crate::{
    prelude::*,
    state::people::{current, everyone},
    ui::Button,
};

const PAGE: usize = 30;

/// The person's record against each rival who has a name.
#[component]
pub fn PairsCard() -> impl IntoView {
    let records = memo(|| everyone(|people| current(|person| people.pairs_of(person))));
    let shown = RwSignal::new(PAGE);
    let row = |record: PairRecord| {
        view! {
            <p>
                <b>{current(|person| history::pair(&person.name, &record))}</b>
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
