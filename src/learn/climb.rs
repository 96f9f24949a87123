use quatre_club::{Opponent, game::Versus, learning::Climb};
use quatre_engine::{Game, ladder::Rung};
use quatre_page::route::View;

use super::{learner::Learner, words::pages as words};
use crate::{i18n::players, prelude::*, state::people::current, ui::Face};

/// The most points on the curve. With more games, it takes one in so many.
const CURVE_POINTS: usize = 100;

/// The rating, its curve, and the rungs with those beaten.
#[component]
pub fn ClimbCard(learner: Learner) -> impl IntoView {
    let climb = memo(|| current(Climb::of));
    let rung = move |rung: Rung| {
        let opponent = Opponent::Rung(rung);
        let is_beaten = move || climb.read().has_beaten(rung);
        view! {
            <li>
                <a
                    href=View::play_from(Game::new(), Some(Versus::Computer(opponent))).to_string()
                    aria-label=tracked(move || words::rung_label(rung, is_beaten()))
                    data-beaten=flag(is_beaten)
                >
                    <Face opponent />
                    {tracked(move || players::opponent(opponent))}
                </a>
            </li>
        }
    };
    view! {
        <section class="card climb">
            <h3>{tracked(move || words::level_of(&learner.name.get()))}</h3>
            <p data-rating=tracked(move || {
                climb.read().rating.points().to_string()
            })>{tracked(move || words::rating(climb.read().rating))}</p>
            <ol class="rungs">{Vec::from(Rung::ALL.map(rung))}</ol>
            <figure hidden=tracked(move || climb.read().curve.is_empty())>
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
