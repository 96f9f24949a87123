use leptos::prelude::*;
use quatre_web::{
    live,
    ui::{LinkButton, announcer::announce},
};

use super::{Place, Reading};
use crate::i18n::review as words;

/// The turning point, and the way to the mistakes.
#[component]
pub(super) fn Summary(reading: Reading) -> impl IntoView {
    let turning_point = Memo::new(move |_| reading.review.read().turning_point());
    let moments = Memo::new(move |_| {
        if reading.is_complete() {
            reading.moments()
        } else {
            Vec::new()
        }
    });
    let summary = Memo::new(move |_| {
        words::summary(&reading.review.read(), reading.subject.read_value().side)
    });
    Effect::new(move || {
        if reading.is_complete() {
            let (title, detail) = summary.get();
            announce(&format!("{title}. {detail}"));
        }
    });
    let see = move || {
        reading.href(
            &turning_point
                .get()
                .map_or(Place::Summary, |ply| Place::Step(ply + 1)),
        )
    };
    let retry = move || {
        reading.href(
            &moments
                .read()
                .first()
                .map_or(Place::Summary, |&ply| Place::Retry(ply)),
        )
    };
    view! {
        <div class="speech brief">
            <p class="speech-title">{live(move || summary.get().0)}</p>
            <p>{live(move || summary.get().1)}</p>
        </div>
        <div class="coach-actions">
            <span hidden=live(move || turning_point.get().is_none())>
                <LinkButton class="primary" label=words::SEE_THE_TURNING_POINT href=live(see) />
            </span>
            <span hidden=live(move || moments.read().is_empty())>
                <LinkButton
                    label=live(move || words::retry_all(moments.read().len()))
                    href=live(retry)
                />
            </span>
        </div>
    }
}
