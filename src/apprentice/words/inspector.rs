//! The board on the Apprentice's page.

use quatre_engine::{
    Cell, Player,
    apprentice::{Assessment, Choice, Reason, Style, Trap},
    coach::Outlook,
};

use crate::{
    i18n::{
        Text, common,
        quantities::{games, percent},
        text,
    },
    prelude::*,
};

pub const HEADING: Text = text("Dans sa tête", "In its mind");
pub const HOW_TO: Text = text(
    "Jouez les deux couleurs pour voir ce qu’il en pense.",
    "Play both colours to see what it thinks.",
);
pub const TRUTH: Text = text("La vérité, d’après Parfait", "The truth, from Perfect");
pub const BACK: Text = text("Reculer", "Back");
pub const FORWARD: Text = text("Avancer", "Forward");
pub const CLEAR: Text = text("Début", "Start");
pub const SEE_VICTORY: Text = text("Sa victoire contre Parfait", "Its win against Perfect");

pub const fn opinion_heading(style: Style) -> Text {
    match style {
        Style::Intuition => text("Ses chances, d’après lui", "Its chances, as it sees them"),
        Style::Classic => text(
            "Ses victoires moins ses défaites",
            "Its wins less its losses",
        ),
    }
}

pub fn opinion(row: &Assessment, style: Style) -> String {
    match style {
        Style::Intuition => percent((50.0 * (row.expected + 1.0)).round() as u32),
        Style::Classic if row.value.abs() < 1000 => format!("{:+}", row.value),
        Style::Classic => format!("{:+}k", row.value / 1000),
    }
}

pub fn truth(outlook: Outlook) -> String {
    match outlook.sign() {
        1 => tr!("gagne", "wins"),
        0 => tr!("nul", "draw"),
        _ => tr!("perd", "loses"),
    }
}

pub fn column_note(opinion: &str, outlook: Option<Outlook>) -> String {
    let truth = outlook
        .map(truth)
        .map(|truth| tr!(", en vérité\u{a0}: {truth}", ", in truth: {truth}"));
    let truth = truth.unwrap_or_default();
    tr!(
        "son avis\u{a0}: {opinion}{truth}",
        "its view: {opinion}{truth}"
    )
}

/// What it would play, and whether it is right. `truth` is `Some(None)` if the solver has failed.
pub fn comment(
    side: Player,
    choice: &Choice,
    truth: Option<Option<Vec<(Cell, Outlook)>>>,
) -> String {
    let column = choice.column;
    // The figures under the board do not show that a game against an opponent has overruled them.
    let cause = match choice.reason {
        Reason::AvoidsLoss => text(", pour éviter un piège", ", to avoid a trap"),
        Reason::RepeatsWin => text(", qu’il a vue gagner", ", which it has seen win"),
        Reason::KeepsItsLine => text(", comme la dernière fois", ", as it did last time"),
        _ => text("", ""),
    };
    let verdict = match truth {
        None => text("", ""),
        Some(None) => text(" Parfait ne répond pas.", " Perfect is not answering."),
        Some(Some(outlooks)) => {
            let own = outlooks.iter().find(|(cell, _)| cell.column() == column);
            match outlooks.iter().map(|(_, outlook)| outlook.sign()).max() {
                Some(-1) => text(" Tous les coups perdent ici.", " Every move loses here."),
                best if best == own.map(|(_, outlook)| outlook.sign()) => {
                    text(" Il a raison.", " It is right.")
                }
                _ => text(" Il se trompe.", " It is wrong."),
            }
        }
    };
    let side = common::player(side);
    tr!(
        "Avec {side}, il jouerait colonne {column}{cause}.{verdict}",
        "As {side}, it would play column {column}{cause}.{verdict}"
    )
}

pub fn victory(learned: u64) -> String {
    let learned = games(learned);
    tr!(
        "Avec Rouge, il a battu Parfait ainsi, après {learned}.",
        "As Red, it beat Perfect this way, after learning from {learned}."
    )
}

pub fn traps(count: usize) -> String {
    tr!(
        "Les pièges qu’il a retenus ({count})",
        "The traps it remembers ({count})"
    )
}

pub const fn traps_note(is_empty: bool) -> Text {
    if is_empty {
        text(
            "Battez-le\u{a0}: il retiendra le coup qui l’a perdu.",
            "Beat it, and it will remember the move that lost.",
        )
    } else {
        text(
            "Les plus récents d’abord. Une croix marque le coup qu’il évite désormais.",
            "The latest first. A cross marks the move that it now avoids.",
        )
    }
}

pub fn trap(trap: &Trap) -> String {
    let (length, number, column) = (trap.game.ply(), trap.ply + 1, trap.mistake());
    tr!(
        "Battu en {length} coups\u{a0}: colonne {column} au coup {number}",
        "Beaten in {length} moves: column {column} at move {number}"
    )
}
