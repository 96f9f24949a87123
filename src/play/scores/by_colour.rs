use quatre_club::game::Counts;

use crate::{
    i18n::Text,
    play::words::scores,
    prelude::*,
    state::{figures::figures, journal, session::session},
};

/// The device's tally by colour, and the record against the computer on the board.
#[component]
pub fn ByColour() -> impl IntoView {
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

    view! {
        <dl>
            {vec![
                count("red", scores::RED, |counts| counts.red),
                count("yellow", scores::YELLOW, |counts| counts.yellow),
                count("draws", scores::DRAWS, |counts| counts.draws),
                record,
            ]}
        </dl>
    }
    .into_any()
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
