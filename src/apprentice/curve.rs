//! The learning curve, as a drawing and as a table.

use quatre_engine::{
    Level,
    apprentice::{CurvePoint, Style, TEST_LEVELS},
};

use super::{
    trainer::{Activity, Card, Trainer},
    words::page as texts,
};
use crate::{
    i18n::{
        players,
        quantities::{number, percent},
    },
    prelude::*,
    ui::Button,
};

const LEVELS: [Level; 4] = [
    TEST_LEVELS[0],
    TEST_LEVELS[1],
    TEST_LEVELS[2],
    Level::Perfect,
];

/// The plot within the drawing's 340 by 170 units.
const LEFT: u32 = 42;
const WIDTH: u32 = 268;
const BOTTOM: u32 = 148;
const HEIGHT: u32 = 140;
/// The room that a label of the horizontal axis needs.
const LABEL_WIDTH: u32 = 52;

/// The percentage that a test gave against `level`, if that level took part.
fn share(point: &CurvePoint, level: Level) -> Option<u32> {
    match TEST_LEVELS.iter().position(|&tested| tested == level) {
        Some(index) => Some(point.percentages()[index]),
        None => point.percentage_against_perfect(),
    }
}

#[component]
pub fn LearningCurve(trainer: Trainer) -> impl IntoView {
    let points = memo(move || trainer.points());
    let heading = |level| view! { <th scope="col">{players::level(level).tracked()}</th> };
    let key = move |level: Level| {
        let latest = move || share(points.read().last()?, level);
        view! { <li data-level=level.name()>{tracked(move || texts::share_against(level, latest()))}</li> }
    };
    let is_testing = move || trainer.activity.get() == Activity::Testing;
    let age = move || {
        let games = trainer
            .figures
            .read()
            .as_ref()
            .map_or(0, |figures| figures.games);
        match points.read().last() {
            _ if is_testing() => texts::TESTING.to_string(),
            Some(point) => texts::test_age(point.games, games),
            None => texts::NOT_TESTED.to_string(),
        }
    };
    let note = move || match trainer.approach().style {
        Style::Intuition => texts::curve_note(),
        Style::Classic => texts::CLASSIC_CURVE.to_string(),
    };
    view! {
        <section class="card">
            <h3>{texts::CURVE.tracked()}</h3>
            <p class="aside status">{tracked(note)}</p>
            <div class="curve">
                {tracked(move || drawing(&points.read()))} <ul>{Vec::from(LEVELS.map(key))}</ul>
            </div>
            <div class="actions test">
                <Button
                    label=texts::TEST
                    enabled=tracked(move || trainer.is_idle())
                    on_press=Callback::new(move |()| trainer.test())
                />
                <progress
                    aria-label=texts::TESTING.tracked()
                    hidden=tracked(move || !is_testing())
                ></progress>
            </div>
            <div class="status">
                {trainer.report_line(Card::Curve)} <p class="aside" data-figure="tested">
                    {tracked(age)}
                </p>
            </div>
            <details>
                <summary>{texts::ALL_RESULTS.tracked()}</summary>
                <table>
                    <thead>
                        <tr>
                            <th scope="col">{texts::GAMES_HEADING.tracked()}</th>
                            {Vec::from(LEVELS.map(heading))}
                        </tr>
                    </thead>
                    <tbody>
                        {tracked(move || points.read().iter().map(row).collect_view().into_any())}
                    </tbody>
                </table>
            </details>
        </section>
    }
}

fn row(point: &CurvePoint) -> impl IntoView + use<> {
    let cell = |level| view! { <td>{share(point, level).map_or("–".to_owned(), percent)}</td> };
    view! {
        <tr>
            <th scope="row">{number(point.games)}</th>
            {Vec::from(LEVELS.map(cell))}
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
        labels.push(label("share", LEFT - 6, y(share) + 4, percent(share)));
        grid += &format!("M{LEFT} {}h{WIDTH}", y(share));
    }
    let mut free_up_to = u32::MAX;
    for games in points.iter().rev().map(|point| point.games) {
        if x(games) <= free_up_to {
            labels.push(label("games", x(games), BOTTOM + 17, number(games)));
            free_up_to = x(games).saturating_sub(LABEL_WIDTH);
        }
    }
    let line = |level: Level| {
        let place =
            |point: &CurvePoint| Some(format!("{} {}", x(point.games), y(share(point, level)?)));
        let places: Vec<_> = points.iter().filter_map(place).collect();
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
            {Vec::from(LEVELS.map(line))}
        </svg>
    }
    .into_any()
}
