use leptos::prelude::*;
use quatre_web::{
    live,
    ui::{LinkButton, hints},
};

use super::{Place, Reading};
use crate::{
    coach::{Challenge, CoachDown, Exercise, PlayOn},
    i18n::review as words,
};

/// Another go at the move played from `ply`.
#[component]
pub(super) fn Retry(reading: Reading, ply: usize) -> impl IntoView {
    let game = reading.subject.read_value().game.clone();
    let (start, column) = (game.prefix(ply), game.moves()[ply]);
    let judgement = Memo::new(move |_| reading.review.read().judgement(ply));
    let next = move || {
        reading.href(
            &reading
                .moments()
                .into_iter()
                .find(|&other| other > ply)
                .map_or(Place::Summary, Place::Retry),
        )
    };
    let heading = move || {
        let moments = reading.moments();
        let rank = moments
            .iter()
            .position(|&other| other == ply)
            .filter(|_| reading.is_complete());
        words::retry_heading(rank.map(|rank| (rank + 1, moments.len())))
    };
    let exercise = move || {
        let Some(judgement) = judgement.get() else {
            return view! {
                <p class="loading">{hints::THINKING.live()}</p>
                <CoachDown coach=reading.coach />
            }
            .into_any();
        };
        let game = Signal::stored(start.clone());
        view! {
            <Exercise
                start=start.clone()
                challenge=Challenge::Mend(column, judgement)
                next=live(next)
            >
                <PlayOn game />
                <div class="actions">
                    <LinkButton
                        class="quiet icon-review"
                        label=words::BACK_TO_REVIEW
                        href=live(move || reading.href(&Place::Summary))
                    />
                </div>
            </Exercise>
        }
        .into_any()
    };
    view! {
        <h2>{live(heading)}</h2>
        {live(exercise)}
    }
}
