//! What really happened in the game, after a move to learn from.

use quatre_engine::{
    Cell, Cells,
    coach::{Critique, Outlook, Rule, Slip},
    rules::{AnyGame, Move},
};

use crate::{
    i18n::{Text, rules::a_move, text},
    prelude::*,
};

pub fn lost_to(number: usize) -> String {
    tr!(
        "Voici la ligne qui vous a battu, au coup {number}. Voyons d’où elle vient.",
        "This is the line that beat you, on move {number}. Let’s see where it came from."
    )
}

/// After the move with this `number`. The review goes on to the one played from the ply `lesson`.
pub fn too_late(number: usize, lesson: usize) -> String {
    let earlier = lesson + 1;
    match earlier < number {
        true => tr!(
            "Après le coup {number}, il était trop tard pour l’arrêter. Revenons au coup {earlier}.",
            "After move {number}, it was too late to stop it. Let’s go back to move {earlier}."
        ),
        false => tr!(
            "Après le coup {number}, il était trop tard pour l’arrêter. Regardons ce coup.",
            "After move {number}, it was too late to stop it. Let’s look at that move."
        ),
    }
}

/// The game is known to be lost after `ply` moves.
pub fn known_lost(ply: usize) -> String {
    tr!(
        "Après le coup {ply}, la partie est perdue à coup sûr. La cause est plus ancienne, et le coach ne voit pas assez loin pour la trouver.",
        "After move {ply}, the game is known to be lost. The cause lies earlier, and the coach cannot see far enough to find it."
    )
}

pub const ALSO_POSSIBLE: Text = text(
    "Votre partie a continué autrement, mais voici ce que ce coup permettait.",
    "Your game went another way, but this is what that move allowed.",
);

/// The opponent's disc on `cell`, which ends `game` and belongs to the four. It makes these `threats`.
pub fn addition(critique: &Critique, game: &AnyGame, cell: Cell, threats: Cells) -> String {
    let number = game.ply();
    let is_opened = critique.rule == Rule::KeepClosed
        && cell.column() == critique.played.column()
        && cell.row() == critique.played.row() + 1;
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
            " Il ne lui manque plus qu’une case, en rangée {row}.",
            " That line now lacks only one cell, on row {row}."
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
        Slip::StackedThreats => tr!(
            "Au coup {number}, un de ses «\u{a0}!\u{a0}» est juste au-dessus d’un autre. Bloquer celui du bas ouvre celui du haut.",
            "By move {number}, one of its “!” is right above another. Blocking the lower opens the upper."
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
            "Il gagne, et sa ligne passe par la case que vous lui avez ouverte au coup {number}.",
            "It wins, and its line runs through the cell that you opened on move {number}."
        ),
        Rule::StayOut => tr!(
            "Il gagne dans la colonne que vous avez fait monter au coup {number}.",
            "It wins in the column that you raised on move {number}."
        ),
        _ if critique.lines.len() > 1 && critique.is_proved => tr!(
            "Il gagne avec une des lignes que vous avez laissées au coup {number}.",
            "It wins with one of the lines that you left on move {number}."
        ),
        rule if rule.is_about_a_cell() => tr!(
            "Il gagne grâce à la case que vous lui avez laissée au coup {number}.",
            "It wins through the cell that you left it on move {number}."
        ),
        _ => tr!(
            "Il gagne avec cette ligne, que vous pouviez empêcher au coup {number}.",
            "It wins with that line, which you could have prevented on move {number}."
        ),
    }
}

/// The opponent's real `reply` to the move of `critique`, and what that move had given away.
pub fn reply(critique: &Critique, reply: Move) -> String {
    let (is_on_top, column) = (reply == critique.played.column().into(), a_move(reply));
    let better = critique
        .better
        .map(|cell| critique.game.position().move_at(cell));
    let deed = match critique.rule {
        Rule::KeepThreat if is_on_top => tr!(
            "L’adversaire a pris la case\u{a0}: votre ligne ne sert plus à rien.",
            "Your opponent took the cell, and your line is no use any more."
        ),
        _ if better == Some(reply) && matches!(reply, Move::Drop(_)) => tr!(
            "L’adversaire a aussitôt pris la case que vous avez laissée, {column}.",
            "Your opponent at once took the cell that you left, in {column}."
        ),
        _ => tr!(
            "L’adversaire a joué {column}.",
            "Your opponent answered with {column}."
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
