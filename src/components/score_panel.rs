use leptos::prelude::*;
use quatre_club::{
    game::Counts,
    journal::{Fact, Figure},
};
use quatre_web::{
    Live, live,
    platform::{journal, page, random},
    ui::{Button, announcer::announce, i18n::Text},
};

use crate::{i18n::scores, state::session};

/// The scores by colour, and the record against the computer on the board.
#[component]
pub fn ScorePanel() -> impl IntoView {
    let session = session();
    let scoreboard = session.scoreboard;
    let opponent = Memo::new(move |_| session.seats.read().against().map(|(opponent, _)| opponent));
    let fastest = move || scoreboard.read().fastest(opponent.get()?);
    let count = move |name, label, count: fn(Counts) -> u32| {
        let value = live(move || count(scoreboard.read().counts).to_string());
        figure(name, label, value, live(String::new), live(|| false))
    };
    let record = figure(
        "fastest",
        scores::FASTEST,
        live(move || fastest().map_or("–".to_owned(), |discs| discs.to_string())),
        live(move || {
            fastest()
                .map(|_| format!(" {}", scores::DISCS))
                .unwrap_or_default()
        }),
        live(move || opponent.get().is_none()),
    );

    let is_zero = move || scoreboard.read().counts == Counts::default();
    // Once play has gone on, the history is the place to undo a reset.
    let last_reset = Memo::new(move |_| {
        let of_scores = |journal: &quatre_club::journal::Journal| {
            let mut resets = journal.resets().rev().map(|(_, reset)| reset);
            resets
                .find(|reset| reset.figure == Figure::Scores)
                .map(|reset| reset.id)
        };
        is_zero().then(|| journal::with(of_scores)).flatten()
    });
    let reset = |()| {
        let reset = journal::with(|journal| journal.reset(Figure::Scores, random::seed()));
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
        page::focus(".reset-scores");
    };

    view! {
        <section class="scores">
            <h2 class="visually-hidden">{scores::HEADING.live()}</h2>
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
                enabled=live(move || !is_zero() && journal::is_loaded())
                on_press=Callback::new(reset)
            />
            <span hidden=live(move || last_reset.get().is_none())>
                <Button
                    class="quiet icon-undo"
                    label=scores::UNDO_RESET
                    on_press=Callback::new(undo)
                />
            </span>
        </section>
    }
}

fn figure(
    name: &'static str,
    label: Text,
    value: Live<String>,
    unit: Live<String>,
    hidden: Live<bool>,
) -> impl IntoView {
    view! {
        <div hidden=hidden>
            <dt>{label.live()}</dt>
            <dd>
                <b data-score=name>{value}</b>
                {unit}
            </dd>
        </div>
    }
}
