//! The parts that a board and a diagram both draw.

use leptos::prelude::*;
use quatre_engine::{Column, HEIGHT, Player};

use super::scene::CellLook;
use crate::ui::live::{flag, live};

/// A disc as an icon in a line of text. Screen readers skip it.
#[component]
pub fn Disc(
    /// Whose it is.
    player: Player,
) -> impl IntoView {
    view! { <span class="disc" data-player=player.name()></span> }
}

/// The six cells of `column`, from the bottom up, and its number.
pub(super) fn cells(looks: [RwSignal<CellLook>; HEIGHT], column: Column) -> impl IntoView {
    let one = |look: RwSignal<CellLook>| {
        view! {
            <span
                class="cell"
                data-marks=live(move || look.read().marks.clone())
                data-step=live(move || look.read().step.map(|step| step.to_string()))
            >
                <span
                    class="disc"
                    data-player=live(move || look.read().disc.map(|disc| disc.name().to_owned()))
                    data-winning=flag(move || look.read().winning)
                ></span>
            </span>
        }
    };
    view! {
        {Vec::from(looks.map(one))}
        <span class="column-number" aria-hidden="true">
            {column.to_string()}
        </span>
    }
}

/// The numbers of the rows, on the board's left edge.
pub(super) fn row_numbers() -> impl IntoView {
    view! {
        <span class="row-numbers" aria-hidden="true">
            "6 5 4 3 2 1"
        </span>
    }
}
