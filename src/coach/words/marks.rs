//! The coach's markers in words.

use quatre_engine::Cells;
use quatre_page::route::Preamble;

use crate::{
    coach::words::sides::player,
    i18n::{Text, common, text},
    prelude::*,
    ui::{Marker, Scene},
};

pub const KEY: Text = text("Légende", "Key");

pub fn meaning(marker: Marker) -> String {
    match marker {
        Marker::Target | Marker::Pulse => tr!("Coup conseillé", "Suggested move"),
        Marker::Danger => tr!("À éviter", "Avoid"),
        Marker::Line => tr!("Ligne à regarder", "Line to watch"),
        Marker::Key => tr!("Case en pointillés", "Dotted cell"),
        Marker::Step(..) => tr!("Pions à venir, dans l’ordre", "Discs to come, in order"),
        Marker::Threat(side) => {
            let side = player(side);
            tr!(
                "Menace\u{a0}: ici, {side} gagnerait",
                "Threat: {side} would win here"
            )
        }
        Marker::Share(side) => {
            let side = player(side);
            tr!("Case pour {side}", "Cell for {side}")
        }
    }
}

/// A picture for those who cannot see it: its rows from the bottom up, then its markers.
pub fn describe(start: Preamble, scene: &Scene) -> String {
    let rules = scene.position.rules();
    let discs = |row| {
        let disc = |column| Some(start.colour(scene.position.disc((column, row))?));
        Vec::from_iter((0..rules.width()).map(disc))
    };
    let rows = (0..rules.height()).map(|row| common::row_label(row, &discs(row)));
    let marks = scene.marks.iter().filter(|(_, cells)| !cells.is_empty());
    let marks = marks.map(|&(marker, cells)| marked(marker, cells));
    rows.chain(marks).collect::<Vec<_>>().join(". ")
}

/// What `marker` means, and the `cells` that carry it.
pub fn marked(marker: Marker, cells: Cells) -> String {
    let cells = cells
        .iter()
        .map(common::cell)
        .collect::<Vec<_>>()
        .join("; ");
    match marker {
        Marker::Step(side, number) => {
            let number = number.max(1);
            let side = player(side);
            tr!(
                "En {number}, {side} joue {cells}",
                "Step {number}, {side} plays {cells}"
            )
        }
        _ => format!("{} ({cells})", meaning(marker)),
    }
}
