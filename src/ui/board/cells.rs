//! The parts that a playable board and a still one both draw.

use quatre_engine::Player;

use super::{
    contents::{CellLook, Line},
    marker::Marker,
};
use crate::prelude::*;

/// A disc as an icon in a line of text. Screen readers skip it.
#[component]
pub fn Disc(player: Player) -> impl IntoView {
    view! { <span class="disc" data-player=player.name()></span> }
}

/// One cell as it is drawn.
#[derive(Clone)]
pub(super) struct Drawn {
    pub look: CellLook,
    /// Whether its disc came after the board was first drawn, and is therefore seen to fall.
    pub falls: bool,
}

/// Each cell has a signal of its own, so that a move redraws two cells rather than all of them.
pub(super) fn signals(looks: &[CellLook]) -> Vec<RwSignal<Drawn>> {
    let signal = |look: &CellLook| {
        RwSignal::new(Drawn {
            look: look.clone(),
            falls: false,
        })
    };
    looks.iter().map(signal).collect()
}

/// The `cells` of the column at `index`, from the bottom up, and its number.
pub(super) fn column(index: usize, cells: &[RwSignal<Drawn>]) -> impl IntoView + use<> {
    let one = |(row, &cell): (usize, &RwSignal<Drawn>)| {
        let step = move || {
            cell.read()
                .look
                .markers
                .iter()
                .copied()
                .find_map(Marker::step)
        };
        view! {
            <span
                class="cell"
                style:--row=row.to_string()
                data-marks=tracked(move || cell.read().look.marks())
                data-step=tracked(move || step().map(|step| step.to_string()))
            >
                <span
                    class="disc"
                    data-player=tracked(move || cell.read().look.disc.map(|disc| disc.name().to_owned()))
                    data-winning=flag(move || cell.read().look.is_winning)
                    data-falls=flag(move || cell.read().falls)
                ></span>
            </span>
        }
    };
    view! {
        {cells.iter().enumerate().map(one).collect_view()}
        <span class="column-number" aria-hidden="true">
            {(index + 1).to_string()}
        </span>
    }
}

/// The numbers of the rows, on the board's left edge.
pub(super) fn row_numbers(rows: usize) -> impl IntoView {
    let numbers: Vec<_> = (1..=rows).rev().map(|row| row.to_string()).collect();
    view! {
        <span class="row-numbers" aria-hidden="true">
            {numbers.join(" ")}
        </span>
    }
}

/// More loops than this would be a tangle, so they become thin strokes.
pub const MOST_LOOPS: usize = 3;

/// A stroke through each line that has `won`, and a loop round each that is `outlined`.
pub(super) fn lines(won: &[Line], outlined: &[Line]) -> AnyView {
    let outline = if outlined.len() > MOST_LOOPS {
        "line ray"
    } else {
        "line loop"
    };
    let draw = |(class, line): (&'static str, &Line)| {
        view! {
            <span
                class=class
                data-direction=line.direction()
                style:--column=line.from.0.to_string()
                style:--row=line.from.1.to_string()
                style:--discs=line.discs().to_string()
            ></span>
        }
    };
    let won = won.iter().map(|line| ("line winning-line", line));
    won.chain(outlined.iter().map(|line| (outline, line)))
        .map(draw)
        .collect_view()
        .into_any()
}
