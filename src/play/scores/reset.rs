use quatre_club::{
    game::Counts,
    journal::{Fact, Figure},
};

use crate::{
    platform::{focus, random},
    play::words::scores,
    prelude::*,
    state::{figures::figures, journal, people::current},
    ui::{Button, announcer::announce},
};

/// Takes the device's tally back to nothing, and offers to undo that.
#[component]
pub fn ResetScores() -> impl IntoView {
    let scoreboard = figures().scoreboard;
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
        <div class="score-resets">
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
        </div>
    }
    .into_any()
}
