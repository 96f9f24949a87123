use quatre_club::{
    game::Counts,
    journal::{Fact, Figure},
};

use super::words::scores;
use crate::{
    i18n::Text,
    platform::{focus, random},
    prelude::*,
    state::{figures::figures, journal, people::current, session::session},
    ui::{Button, announcer::announce},
};

/// The scores by colour, and the record against the computer on the board.
#[component]
pub fn ScorePanel() -> impl IntoView {
    let session = session();
    let scoreboard = figures().scoreboard;
    let opponent = memo(move || session.seats.read().against().map(|(opponent, _)| opponent));
    let fastest = move || scoreboard.read().fastest(opponent.get()?);
    let count = move |name, label, count: fn(Counts) -> u32| {
        let value = once_loaded(move || count(scoreboard.read().counts).to_string());
        figure(name, label, value, tracked(String::new), tracked(|| false))
    };
    let record = figure(
        "fastest",
        scores::FASTEST,
        once_loaded(move || fastest().map_or("–".to_owned(), |discs| discs.to_string())),
        tracked(move || {
            fastest()
                .map(|_| format!(" {}", scores::DISCS))
                .unwrap_or_default()
        }),
        tracked(move || opponent.get().is_none()),
    );

    let is_zero = move || scoreboard.read().counts == Counts::default();
    // Once play has gone on, the history is the place to undo a reset.
    let last_reset = memo(move || {
        let of_scores = |journal: &quatre_club::journal::Journal| {
            let mut resets = journal.resets().rev().map(|(_, reset)| reset);
            resets
                .find(|reset| reset.figure == Figure::Scores)
                .map(|reset| reset.id)
        };
        is_zero().then(|| journal::with(of_scores)).flatten()
    });
    let reset = |()| {
        let reset = journal::with(|journal| {
            current(|person| journal.reset(Figure::Scores, person, random::seed()))
        });
        reset.into_iter().map(Fact::Reset).for_each(journal::record);
        announce(scores::WAS_RESET.get());
    };
    let undo = move |()| {
        last_reset
            .get()
            .into_iter()
            .map(Fact::ResetUndone)
            .for_each(journal::record);
        announce(scores::RESTORED.get());
        focus::move_to(".reset-scores", true);
    };

    view! {
        <section class="scores" data-loaded=flag(journal::is_loaded)>
            <h2 class="visually-hidden">{scores::HEADING.tracked()}</h2>
            <dl>
                {vec![
                    count("red", scores::RED, |counts| counts.red),
                    count("yellow", scores::YELLOW, |counts| counts.yellow),
                    count("draws", scores::DRAWS, |counts| counts.draws),
                    record,
                ]}
            </dl>
            <Button
                class="quiet reset-scores"
                label=scores::RESET
                enabled=tracked(move || !is_zero() && journal::is_loaded())
                on_press=Callback::new(reset)
            />
            <span hidden=tracked(move || last_reset.get().is_none())>
                <Button
                    class="quiet icon-undo"
                    label=scores::UNDO_RESET
                    on_press=Callback::new(undo)
                />
            </span>
        </section>
    }
}

/// A figure is never shown before the whole journal is known.
fn once_loaded(figure: impl Fn() -> String + Send + Sync + 'static) -> Tracked<String> {
    tracked(move || {
        if journal::is_loaded() {
            figure()
        } else {
            "…".to_owned()
        }
    })
}

fn figure(
    name: &'static str,
    label: Text,
    value: Tracked<String>,
    unit: Tracked<String>,
    hidden: Tracked<bool>,
) -> impl IntoView {
    view! {
        <div hidden=hidden>
            <dt>{label.tracked()}</dt>
            <dd>
                <b data-score=name>{value}</b>
                {unit}
            </dd>
        </div>
    }
}
