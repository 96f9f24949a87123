use std::collections::HashSet;

use quatre_club::{
    Timestamp,
    journal::{Fact, Figure, Scoreboard},
    people::PersonId,
};
use quatre_engine::rules::Rules;

use super::words::games as history;
use crate::{
    i18n::{common, rules},
    platform::random,
    prelude::*,
    state::{journal, people::person},
    ui::{Button, announcer::announce},
};

/// The records of the `subject`, the way to clear them, and every reset that can still be undone.
#[component]
pub fn ResetsCard(subject: Memo<Option<PersonId>>) -> impl IntoView {
    // Nobody has the default id, and so nobody's records are shown.
    let id = move || subject.get().unwrap_or_default();
    let records = memo(move || {
        let of_rules = |rules: Rules| {
            let records = journal::with(|journal| {
                person(id(), |person| Scoreboard::of(journal, person, rules))
            })
            .records;
            records
                .into_iter()
                .map(move |(opponent, discs)| (rules, opponent, discs))
        };
        let mut played: HashSet<_> = person(id(), |person| {
            person.games().map(|(game, _)| game.moves.rules()).collect()
        });
        played.insert(Rules::CLASSIC);
        let mut records: Vec<_> = played.into_iter().flat_map(of_rules).collect();
        records.sort_by_key(|&(rules, opponent, _)| {
            (!rules.is_classic(), rules.to_string(), opponent)
        });
        records
    });
    let resets = memo(move || {
        journal::with(|journal| {
            let own: HashSet<_> = person(id(), |person| {
                person.entries().map(|entry| entry.id.clone()).collect()
            });
            let resets = journal.resets().rev().filter(|(_, reset)| {
                reset.figure == Figure::Scores || reset.covers.iter().any(|id| own.contains(id))
            });
            resets
                .map(|(entry, reset)| (reset.id, reset.figure, entry.at))
                .collect::<Vec<_>>()
        })
    });
    let clear = move |()| {
        let reset = journal::with(|journal| {
            person(id(), |person| {
                journal.reset(Figure::Records, person, random::seed())
            })
        });
        reset.into_iter().map(Fact::Reset).for_each(journal::record);
        announce(history::WAS_CLEARED.get());
    };
    let record = |(played, opponent, discs): (Rules, _, _)| {
        let board = (!played.is_classic()).then(|| format!(" ({})", rules::name(played)));
        view! { <p>{history::record(opponent, discs)} {board}</p> }
    };
    view! {
        <section
            class="card resets"
            hidden=tracked(move || records.read().is_empty() && resets.read().is_empty())
        >
            <h3>{history::RESETS.tracked()}</h3>
            <div hidden=tracked(move || subject.get().is_none())>
                <Button
                    label=history::CLEAR_RECORDS
                    enabled=tracked(move || !records.read().is_empty())
                    on_press=Callback::new(clear)
                />
            </div>
            {tracked(move || records.get().into_iter().map(record).collect_view())}
            // A row that was reused would leave the focus on the next reset's button.
            <For each=tracked(move || resets.get()) key=|reset| reset.0 children=reset_row />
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
            <p>{done.tracked()} " " <small>{tracked(move || common::date(at))}</small></p>
            <Button class="quiet icon-undo" label=undo on_press />
        </div>
    }
}
