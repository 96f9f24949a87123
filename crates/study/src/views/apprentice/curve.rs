//! The learning curve, as a drawing and as a table.

use leptos::prelude::*;
use quatre_engine::{
    Level,
    apprentice::{CurvePoint, TEST_LEVELS},
};
use quatre_web::ui::i18n::players;
use quatre_web::{live, ui::Button};

use super::workshop::{Card, Workshop};
use crate::i18n::apprentice as texts;

/// The plot within the drawing's 340 by 170 units.
const LEFT: u32 = 42;
const WIDTH: u32 = 268;
const BOTTOM: u32 = 148;
const HEIGHT: u32 = 140;
/// The room that a label of the horizontal axis needs.
const LABEL_WIDTH: u32 = 52;

#[component]
pub fn LearningCurve(workshop: Workshop) -> impl IntoView {
    let points = Memo::new(move |_| -> Vec<_> {
        let (figures, style) = (workshop.figures.read(), workshop.preferences().style);
        let all = figures.iter().flat_map(|figures| &figures.curve);
        all.copied().filter(|point| point.style == style).collect()
    });
    let heading = |level| view! { <th scope="col">{players::level(level).live()}</th> };
    let key = move |(index, level): (usize, Level)| {
        let latest = move || points.read().last().map(|point| point.percentages()[index]);
        view! {
            <li data-level=level
                .name()>
                {live(move || {
                    latest().map(|share| texts::share_against(level, share)).unwrap_or_default()
                })}
            </li>
        }
    };
    view! {
        <section class="card">
            <h3>{texts::CURVE.live()}</h3>
            <p class="aside">{live(move || texts::curve_note(points.read().is_empty()))}</p>
            <div class="curve" hidden=live(move || points.read().is_empty())>
                {live(move || drawing(&points.read()))}
                <ul>{TEST_LEVELS.into_iter().enumerate().map(key).collect_view()}</ul>
                <details>
                    <summary>{texts::ALL_RESULTS.live()}</summary>
                    <table>
                        <thead>
                            <tr>
                                <th scope="col">{texts::GAMES.live()}</th>
                                {Vec::from(TEST_LEVELS.map(heading))}
                            </tr>
                        </thead>
                        <tbody>
                            {live(move || points.read().iter().map(row).collect_view().into_any())}
                        </tbody>
                    </table>
                </details>
            </div>
            <div class="actions">
                <Button
                    label=texts::TEST
                    enabled=live(move || workshop.is_idle())
                    on_press=Callback::new(move |()| workshop.test())
                />
            </div>
            {workshop.outcome_line(Card::Curve)}
        </section>
    }
}

fn row(point: &CurvePoint) -> impl IntoView + use<> {
    let cell = |share| view! { <td>{texts::percent(share)}</td> };
    view! {
        <tr>
            <th scope="row">{texts::number(point.games)}</th>
            {Vec::from(point.percentages().map(cell))}
        </tr>
    }
}

fn y(share: u32) -> u32 {
    BOTTOM - share * HEIGHT / 100
}

fn drawing(points: &[CurvePoint]) -> AnyView {
    let most = points.iter().map(|point| point.games).max().unwrap_or(0);
    // A square-root scale gives room to the early games, where most is learned.
    let x =
        |games: u64| LEFT + (f64::from(WIDTH) * (games as f64 / most.max(1) as f64).sqrt()) as u32;
    let label = |class: &'static str, x: u32, y: u32, text: String| {
        view! {
            <text class=class x=x.to_string() y=y.to_string()>
                {text}
            </text>
        }
    };
    let (mut labels, mut grid) = (Vec::new(), String::new());
    for share in [0, 50, 100] {
        labels.push(label(
            "share",
            LEFT - 6,
            y(share) + 4,
            texts::percent(share),
        ));
        grid += &format!("M{LEFT} {}h{WIDTH}", y(share));
    }
    let mut free_up_to = u32::MAX;
    for games in points.iter().rev().map(|point| point.games) {
        if x(games) <= free_up_to {
            labels.push(label("games", x(games), BOTTOM + 17, texts::number(games)));
            free_up_to = x(games).saturating_sub(LABEL_WIDTH);
        }
    }
    let line = |(index, level): (usize, Level)| {
        let place =
            |point: &CurvePoint| format!("{} {}", x(point.games), y(point.percentages()[index]));
        let places: Vec<_> = points.iter().map(place).collect();
        let dots: String = places
            .iter()
            .map(|place| ["M", place, "h0"].concat())
            .collect();
        view! {
            <g data-level=level.name()>
                <polyline points=places.join(" ") />
                <path d=dots />
            </g>
        }
    };
    view! {
        <svg viewBox="0 0 340 170" role="img" aria-label=texts::CURVE_LABEL.to_string()>
            <path class="grid" d=grid />
            {labels}
            {TEST_LEVELS.into_iter().enumerate().map(line).collect_view()}
        </svg>
    }
    .into_any()
}
