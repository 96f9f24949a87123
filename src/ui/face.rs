use quatre_club::Opponent;
use quatre_engine::ladder::Rung;

use crate::prelude::*;

/// A face in a square of 32: its hue, its filled outline, and its strokes.
type Drawing = (u16, &'static str, &'static str);

macro_rules! animal {
    ($hue:literal, $ears:literal, $strokes:literal) => {
        (
            $hue,
            concat!($ears, "M4 19a12 11 0 1 0 24 0 12 11 0 1 0-24 0"),
            concat!("M11.5 17v1M20.5 17v1", $strokes),
        )
    };
}

macro_rules! robot {
    ($hue:literal, $top:literal, $strokes:literal) => {
        (
            $hue,
            concat!($top, "M9 9q-4 0-4 4v13q0 4 4 4h14q4 0 4-4V13q0-4-4-4z"),
            concat!("M11.5 17v2M20.5 17v2", $strokes),
        )
    };
}

/// The levels are robots, and the rungs between them are animals.
const RUNGS: [Drawing; Rung::COUNT] = [
    animal!(50, "M13 9l-2-6 5 3 3-4v7", "M13 21h6l-3 4z"),
    animal!(
        330,
        "M9 12C3-3 15-3 14 10M18 10C17-3 29-3 23 12",
        "M16 21v2m-3 1q3 1 3-1 0 2 3 1"
    ),
    robot!(130, "M15 9V6a2 2 0 1 1 2 0v3", "M11 23q5 5 10 0"),
    animal!(
        270,
        "M5 15V4l9 5M18 9l9-5v11",
        "M16 21v2m-3 1q3 1 3-1 0 2 3 1M2 21h6m16 0h6"
    ),
    animal!(
        32,
        "M6 13a4.5 4.5 0 1 1 7-4M19 9a4.5 4.5 0 1 1 7 4",
        "M15 21h2m-1 0v4m-3 0q3 2 6 0"
    ),
    animal!(16, "M4 18V2l10 7M18 9l10-7v16", "M5 20q8 0 11 7 3-7 11-7"),
    robot!(
        205,
        "M15 9V6a2 2 0 1 1 2 0v3M5 16H2v7h3M27 16h3v7h-3",
        "M12 24q4 2 8 0"
    ),
    animal!(
        75,
        "M6 13L4 5l10 4M18 9l10-4-2 8",
        "M7 17.5a4.5 4.5 0 1 0 9 0 4.5 4.5 0 1 0 9 0 4.5 4.5 0 1 0-9 0 4.5 4.5 0 1 0-9 0M15 24l1 2 1-2"
    ),
    robot!(0, "M8 9V3l5 6M19 9l5-6v6", "M9 13l5 2m9-2l-5 2M11 25h10"),
    animal!(
        225,
        "M5 16L6 1l8 8M18 9l8-8 1 15",
        "M8 13l6 3m10-3l-6 3M15 21h2M11 24h10l-1 3-2-3h-4l-2 3z"
    ),
    animal!(
        160,
        "M7 12Q0 7 4 1q2 6 8 8l4-6 4 6q6-2 8-8 4 6-3 11",
        "M8 13l6 3m10-3l-6 3M9 23l3 3 2-2 2 2 2-2 2 2 3-3"
    ),
    robot!(44, "M8 9L7 2l5 4 4-5 4 5 5-4-1 7", "M8 14h16v7H8zM13 26h6"),
];
const APPRENTICE: Drawing = robot!(290, "M10 9V7L3 5l13-4 13 4-7 2v2", "M14 24a2 2 0 1 0 4 0z");

/// An opponent's face. It is decoration: put its name beside it.
#[component]
pub fn Face(
    /// Whose face.
    opponent: Opponent,
) -> impl IntoView {
    let (hue, outline, strokes) = match opponent {
        Opponent::Rung(rung) => RUNGS[rung.index()],
        Opponent::Apprentice => APPRENTICE,
    };
    let drawing = format!(
        r#"<svg viewBox="0 0 32 32"><path fill="hsl({hue} 85% 76%)" d="{outline}"/><path fill="none" d="{strokes}"/></svg>"#
    );
    view! { <span class="face" aria-hidden="true" inner_html=drawing></span> }
}
