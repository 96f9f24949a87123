//! What really happened in the game, after a move to learn from.

use quatre_engine::{
    Cell, Cells, Column, Game,
    coach::{Critique, Outlook, Rule, Slip},
};

use crate::prelude::*;

pub fn lost_to(number: usize) -> String {
    tr!(
        "Voici la ligne qui vous a battu, au coup {number}. Voyons d’où elle vient.",
        "This is the four that beat you, on move {number}. Let’s see where it came from."
    )
}

pub fn last_chance(ply: usize) -> String {
    let number = ply + 1;
    tr!(
        "Le coup {number} était votre dernière vraie chance. Ensuite, cette ligne ne pouvait plus être arrêtée sans perdre autrement.",
        "Move {number} was your last real chance. After it, that four could not be stopped without losing another way."
    )
}

/// The opponent's disc on `cell`, which ends `game` and belongs to the four. It leaves these `threats`.
pub fn addition(critique: &Critique, game: &Game, cell: Cell, threats: Cells) -> String {
    let number = game.ply();
    let is_opened =
        cell.column() == critique.played.column() && cell.row() == critique.played.row() + 1;
    let deed = match critique.better == Some(cell) {
        true => tr!(
            "l’adversaire prend la case que vous avez laissée",
            "your opponent takes the cell that you left"
        ),
        false if is_opened => tr!(
            "l’adversaire prend la case que vous avez ouverte",
            "your opponent takes the cell that you opened"
        ),
        false => tr!(
            "l’adversaire ajoute un pion à cette ligne",
            "your opponent adds a disc to that line"
        ),
    };
    let lack = threats.iter().next().map(|threat| {
        let row = threat.row() + 1;
        tr!(
            " Il ne lui manque que le «\u{a0}!\u{a0}», en rangée {row}.",
            " All it lacks is the “!”, on row {row}."
        )
    });
    tr!(
        "Dans votre partie, au coup {number}, {deed}.",
        "In your game, on move {number}, {deed}."
    ) + &lack.unwrap_or_default()
}

/// Why the loser's last move, which has this `number`, could not help.
pub fn last_stand(number: usize, how: Slip) -> String {
    match how {
        Slip::Zugzwang => tr!(
            "Au coup {number}, il ne vous reste plus de case sûre\u{a0}: vous devez jouer sous le «\u{a0}!\u{a0}».",
            "By move {number} you have no safe cell left, and must play under the “!”."
        ),
        Slip::PlayedUnder => tr!(
            "Au coup {number}, vous jouez sous le «\u{a0}!\u{a0}».",
            "On move {number}, you play under the “!”."
        ),
        Slip::Unblocked => tr!(
            "Au coup {number}, vous ne bloquez pas le «\u{a0}!\u{a0}».",
            "On move {number}, you do not block the “!”."
        ),
        _ => tr!(
            "Au coup {number}, vous devez bloquer une autre menace, et le «\u{a0}!\u{a0}» est à lui.",
            "On move {number} you have to block another threat, which leaves it the “!”."
        ),
    }
}

pub fn cost(critique: &Critique) -> String {
    let number = critique.ply() + 1;
    match critique.rule {
        Rule::KeepClosed => tr!(
            "Il gagne avec la case que vous lui avez ouverte au coup {number}.",
            "It wins with the cell that you opened on move {number}."
        ),
        _ => tr!(
            "Il gagne avec cette ligne, que vous pouviez empêcher au coup {number}.",
            "It wins with that four, which you could have prevented on move {number}."
        ),
    }
}

/// The opponent's real reply in `column` to the move of `critique`, and what that move had given away.
pub fn reply(critique: &Critique, column: Column) -> String {
    let is_on_top = column == critique.played.column();
    let deed = match critique.rule {
        Rule::KeepThreat if is_on_top => tr!(
            "L’adversaire a pris la case\u{a0}: votre ligne ne sert plus à rien.",
            "Your opponent took the cell, and your line is no use any more."
        ),
        _ if critique.better.is_some_and(|cell| cell.column() == column) => tr!(
            "L’adversaire a aussitôt pris la case que vous avez laissée, colonne {column}.",
            "Your opponent at once took the cell that you left, in column {column}."
        ),
        _ => tr!(
            "L’adversaire a répondu colonne {column}.",
            "Your opponent answered in column {column}."
        ),
    };
    let loss = match (critique.judgement.best, critique.judgement.played) {
        (Outlook::Loss(_), _) => tr!(
            "Votre coup lui permet de gagner plus vite.",
            "Your move lets it win sooner."
        ),
        (_, Outlook::Loss(_)) => tr!(
            "Votre coup lui a donné une victoire sûre.",
            "Your move gave it a sure win."
        ),
        _ => tr!(
            "Votre coup a laissé passer une victoire sûre.",
            "Your move let a sure win slip."
        ),
    };
    format!("{deed} {loss}")
}
