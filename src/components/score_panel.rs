use std::mem;

use leptos::prelude::*;
use quatre_web::{
    Live,
    announcer::announce,
    components::Button,
    host,
    i18n::{Text, common},
    live,
    storage::{
        self,
        results::{Results, Tally},
    },
};

use crate::{i18n::scores, state::session};

/// A part of the results that can be cleared.
struct Clearable {
    take: fn(&mut Results) -> Results,
    is_empty: fn(&Results) -> bool,
    /// The class of its button.
    class: &'static str,
    clear: Text,
    cleared: Text,
    undo: Text,
}

const SCORES: Clearable = Clearable {
    take: |results| Results {
        tallies: mem::take(&mut results.tallies),
        ..Results::default()
    },
    is_empty: |results| results.tallies.is_empty(),
    class: "quiet reset-scores",
    clear: scores::RESET,
    cleared: scores::WAS_RESET,
    undo: scores::UNDO_RESET,
};

const RECORDS: Clearable = Clearable {
    take: |results| Results {
        records: mem::take(&mut results.records),
        ..Results::default()
    },
    is_empty: |results| results.records.is_empty(),
    class: "quiet clear-records",
    clear: scores::CLEAR_RECORDS,
    cleared: scores::WAS_CLEARED,
    undo: scores::UNDO_CLEAR,
};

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
            <div class="actions">{vec![clearing(results, &SCORES), clearing(results, &RECORDS)]}</div>
        </section>
    }
}

/// The button that clears `part`, and the one that undoes it.
fn clearing(results: Memo<Results>, part: &'static Clearable) -> impl IntoView {
    let cleared = session().cleared;
    let clear = move |()| {
        (part.take)(&mut cleared.write());
        storage::update(|results| cleared.write().merge(&(part.take)(results)));
        announce(part.cleared.get());
    };
    let undo = move |()| {
        let taken = (part.take)(&mut cleared.write());
        storage::update(|results: &mut Results| results.merge(&taken));
        announce(scores::RESTORED.get());
        host::focus(&["[class$='", part.class, "']"].concat());
    };
    view! {
        <Button class=part.class label=part.clear enabled=live(move || !(part.is_empty)(&results.read())) on_press=Callback::new(clear) />
        <span hidden=live(move || (part.is_empty)(&cleared.read()))>
            <Button class="icon-undo" label=part.undo on_press=Callback::new(undo) />
        </span>
    }
}
