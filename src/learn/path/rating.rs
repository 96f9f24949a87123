use quatre_club::learning::Climb;
use quatre_engine::ladder::Rung;

use crate::{learn::words::path as words, prelude::*, state::people::current};

/// The most points on the curve. With more games, it takes one in so many.
const CURVE_POINTS: usize = 100;

/// The rating and, once it has settled, its curve.
#[component]
pub fn RatingCard() -> impl IntoView {
    let climb = memo(|| current(Climb::of));
    view! {
        <section class="card climb">
            <h3>{words::YOUR_RATING.tracked()}</h3>
            <p data-rating=tracked(move || {
                climb.read().rating.points().to_string()
            })>{tracked(move || words::rating(climb.read().rating))}</p>
            <figure hidden=tracked(move || climb.read().rating.is_provisional())>
                <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
                    <polyline points=tracked(move || polyline(&climb.read().curve)) />
                </svg>
                <figcaption class="aside">
                    {tracked(move || words::curve(&climb.read().curve))}
                </figcaption>
            </figure>
            <p class="aside">{words::WHAT_COUNTS.tracked()}</p>
        </section>
    }
}

/// The curve in a square of 100, from a newcomer's rating to the latest.
fn polyline(curve: &[u16]) -> String {
    let every = curve.len().div_ceil(CURVE_POINTS).max(1);
    let latest_first = curve.iter().copied().rev().step_by(every);
    let points: Vec<_> = latest_first
        .chain([Rung::FIRST.rating()])
        .map(usize::from)
        .collect();
    let (low, high) = points.iter().fold((usize::MAX, 0), |(low, high), &point| {
        (low.min(point), high.max(point))
    });
    let place = |(age, point): (usize, &usize)| {
        let x = 100 - 100 * age / (points.len() - 1).max(1);
        format!("{x},{} ", 95 - 90 * (point - low) / (high - low).max(1))
    };
    points.iter().enumerate().map(place).collect()
}
