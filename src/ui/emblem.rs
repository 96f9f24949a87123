use quatre_club::people::EMBLEMS;

use crate::prelude::*;

/// Each emblem's hue, and its shape in a square of 24. `players::emblem` names them in the same order.
const DRAWINGS: [(u16, &str); EMBLEMS as usize] = [
    (350, "M12 20C2 13 3 5 8 5q3 0 4 3 1-3 4-3c5 0 6 8-4 15z"),
    (255, "M15 3a9 9 0 1 0 6 13A8 8 0 0 1 15 3z"),
    (32, "M14 2 5 14h6l-1 8 9-12h-6z"),
    (130, "M20 4C7 3 2 11 6 17l-3 3 1 1 3-3c7 4 14-2 13-14z"),
    (205, "M12 2q7 9 7 13a7 7 0 0 1-14 0q0-4 7-13z"),
    (
        315,
        "M8 8a4 4 0 1 1 8 0 4 4 0 1 1 0 8 4 4 0 1 1-8 0 4 4 0 1 1 0-8z",
    ),
    (175, "M7 4h10l5 6-10 11L2 10z"),
    (45, "M3 6l5 5 4-7 4 7 5-5-2 13H5z"),
    (190, "M2 7l5 3c5-7 12-4 15 2-3 6-10 9-15 2l-5 3z"),
    (10, "M12 3l10 9h-3v9h-5v-6h-4v6H5v-9H2z"),
    (95, "M12 2l6 8h-3l5 8h-6v4h-4v-4H4l5-8H6z"),
    (285, "M10 3l10 3v4l-8-2v10a4 4 0 1 1-2-3.5z"),
];

/// A person's emblem. It is decoration: put their name beside it.
#[component]
pub fn Emblem(number: u8) -> impl IntoView {
    let (hue, shape) = DRAWINGS[usize::from(number % EMBLEMS)];
    let drawing = format!(r#"<svg viewBox="0 0 24 24"><path d="{shape}"/></svg>"#);
    view! { <span class="emblem" aria-hidden="true" style:--hue=hue.to_string() inner_html=drawing></span> }
}
