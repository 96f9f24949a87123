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

/// The review goes on to the move played from `lesson`.
pub fn last_chance(ply: usize, lesson: usize) -> String {
    let (number, earlier) = (ply + 1, lesson + 1);
    match lesson < ply {
        true => tr!(
            "Après le coup {number}, il était trop tard pour l’arrêter. Mais tout a commencé au coup {earlier}.",
            "After move {number}, it was too late to stop it. But it all began on move {earlier}."
        ),
        false => tr!(
            "Après le coup {number}, il était trop tard pour l’arrêter. Regardons ce coup.",
            "After move {number}, it was too late to stop it. Let’s look at that move."
        ),
    }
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

/// A disc in the column of the threat, on the move with this `number`.
pub fn column_rises(number: usize) -> String {
    tr!(
        "Dans votre partie, au coup {number}, l’adversaire fait monter la colonne à son tour.",
        "In your game, on move {number}, your opponent raises that column too."
    )
}

/// What faces the loser before their last move, which has this `number`.
pub fn last_stand(number: usize, how: Slip) -> String {
    match how {
        Slip::Zugzwang => tr!(
            "Au coup {number}, il ne vous reste plus de case sûre\u{a0}: vous devez jouer sous un «\u{a0}!\u{a0}».",
            "By move {number} you have no safe cell left, and must play under a “!”."
        ),
        Slip::PlayedUnder => tr!(
            "Au coup {number}, vous allez jouer sous le «\u{a0}!\u{a0}».",
            "On move {number}, you are about to play under the “!”."
        ),
        Slip::Unblocked => tr!(
            "Au coup {number}, vous ne bloquez pas le «\u{a0}!\u{a0}».",
            "On move {number}, you do not block the “!”."
        ),
        _ => tr!(
            "Au coup {number}, l’adversaire a plusieurs «\u{a0}!\u{a0}». Vous en bloquez un, et il gagne sur un autre.",
            "By move {number}, your opponent has more than one “!”. You block one, and it wins on another."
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
        Rule::StayOut => tr!(
            "Il gagne dans la colonne que vous avez fait monter au coup {number}.",
            "It wins in the column that you raised on move {number}."
        ),
        rule if rule.is_about_a_cell() => tr!(
            "Il gagne grâce à la case que vous lui avez laissée au coup {number}.",
            "It wins through the cell that you left it on move {number}."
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
