use std::mem;

use leptos::prelude::*;
use quatre_web::{
    Live,
    announcer::announce,
    components::Button,
    i18n::{Text, common},
    live,
    storage::{
        self,
        results::{Results, Tally},
    },
};

use crate::{i18n::scores, state::session};

#[component]
pub fn ScorePanel() -> impl IntoView {
    let setup = session().setup;
    let results = storage::watch::<Results>();
    let fastest = move || results.read().fastest(setup.get().level);
    let figure = |name: &'static str, label: Text, value: Live<String>, unit: Live<String>| {
        view! {
            <div>
                <dt>{label.live()}</dt>
                <dd>
                    <b data-score=name>{value}</b>
                    <small>{unit}</small>
                </dd>
            </div>
        }
    };
    let count = |name, label, count: fn(&Tally) -> u32| {
        figure(
            name,
            label,
            live(move || results.read().total(count).to_string()),
            live(String::new),
        )
    };
    let record_unit = move || {
        let level = common::level(setup.get().level);
        if fastest().is_some() {
            format!(" {} · {level}", scores::DISCS)
        } else {
            format!(" {level}")
        }
    };

    // What the last clearing took away, until it is undone.
    let cleared = RwSignal::new(Results::default());
    let clear = move |take: fn(&mut Results) -> Results, message: Text| {
        Callback::new(move |()| {
            storage::update(|results| cleared.set(take(results)));
            announce(message.get());
        })
    };
    let restore = move |()| {
        let taken = mem::take(&mut *cleared.write());
        storage::update(|results: &mut Results| results.merge(&taken));
        announce(scores::RESTORED.get());
    };
    let undo_label = move || {
        if cleared.read().records.is_empty() {
            scores::UNDO_RESET
        } else {
            scores::UNDO_CLEAR
        }
    };

    view! {
        <section class="card scores board-side">
            <h2 class="visually-hidden">{scores::HEADING.live()}</h2>
            <dl>
                {vec![
                    count("red", scores::RED, |tally| tally.red),
                    count("yellow", scores::YELLOW, |tally| tally.yellow),
                    count("draws", scores::DRAWS, |tally| tally.draws),
                    figure(
                        "fastest",
                        scores::FASTEST,
                        live(move || fastest().map_or("–".to_owned(), |discs| discs.to_string())),
                        live(record_unit),
                    ),
                ]}
            </dl>
            <div class="actions">
                <Button
                    class="quiet"
                    label=scores::RESET
                    enabled=live(move || !results.read().tallies.is_empty())
                    on_press=clear(|results| Results { tallies: mem::take(&mut results.tallies), ..Results::default() }, scores::WAS_RESET)
                />
                <Button
                    class="quiet"
                    label=scores::CLEAR_RECORDS
                    enabled=live(move || !results.read().records.is_empty())
                    on_press=clear(|results| Results { records: mem::take(&mut results.records), ..Results::default() }, scores::WAS_CLEARED)
                />
                <span hidden=live(move || *cleared.read() == Results::default())>
                    <Button class="icon-undo" label=live(move || undo_label().to_string()) on_press=Callback::new(restore) />
                </span>
            </div>
        </section>
    }
}
