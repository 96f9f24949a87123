//! What really happened in the game, after a move to learn from.

use quatre_engine::{
    Column, Player,
    coach::{Critique, Outlook, Rule, Slip},
    rules::Move,
};

use super::finding::opponent;
use crate::{
    coach::words::sides::player,
    i18n::{Text, rules::a_move, text},
    prelude::*,
};

pub fn lost_to(number: usize) -> String {
    tr!(
        "Voici les pions qui vous ont battu, au coup {number}. Voyons comment c’est arrivé.",
        "These are the discs that beat you, on move {number}. Let’s see how that came about."
    )
}

/// Why nothing could stop `winner` after the move with this `number`, given `how` the game ended.
pub fn too_late(number: usize, winner: Player, how: Slip) -> String {
    let them = player(winner);
    let why = match how {
        Slip::Zugzwang => tr!(
            "{them} n’avait plus qu’à attendre que vous jouiez sous un «\u{a0}!\u{a0}».",
            "{them} only had to wait until you played under a “!”."
        ),
        Slip::StackedThreats => tr!(
            "{them} avait deux cases gagnantes, l’une sur l’autre.",
            "{them} had two winning cells, one above the other."
        ),
        Slip::PlayedUnder => tr!(
            "{them} avait une case gagnante en attente, sur le «\u{a0}!\u{a0}».",
            "{them} had a winning cell waiting, on the “!”."
        ),
        Slip::Unblocked => tr!(
            "{them} pouvait gagner sur le «\u{a0}!\u{a0}».",
            "{them} could win on the “!”."
        ),
        _ => tr!(
            "{them} avait plusieurs cases gagnantes.",
            "{them} had more than one winning cell."
        ),
    };
    tr!(
        "Après le coup {number}, plus rien ne l’arrêtait\u{a0}: {why} Remontons.",
        "After move {number}, nothing could stop it: {why} Let’s go back."
    )
}

/// The game is known to be lost after `ply` moves.
pub fn known_lost(ply: usize) -> String {
    tr!(
        "Après le coup {ply}, la partie est perdue à coup sûr. La cause est plus ancienne, et le coach ne voit pas assez loin pour la trouver.",
        "After move {ply}, the game is known to be lost. The cause lies earlier, and the coach cannot see far enough to find it."
    )
}

/// Leads in to the attack that the move of `critique` allowed, where the game did not follow it.
pub fn also_possible(critique: &Critique) -> String {
    let them = opponent(critique);
    match critique.judgement.best {
        Outlook::Loss(_) => tr!(
            "Votre partie a continué autrement, mais ce coup offrait à {them} un raccourci vers la victoire. Le voici.",
            "Your game went another way, but that move gave {them} a short cut to the win. Here it is."
        ),
        _ => tr!(
            "Votre partie a continué autrement, mais voici ce que ce coup permettait.",
            "Your game went another way, but this is what that move allowed."
        ),
    }
}

/// The opponent takes the key cell of `critique`, on the move with this `number`.
pub fn takes_key_cell(critique: &Critique, number: usize) -> String {
    let them = opponent(critique);
    let cell = match critique.opens_key_cell() {
        true => text("que vous avez ouverte", "that you opened"),
        false => text("que vous avez laissée", "that you left"),
    };
    match number == critique.ply() + 2 {
        true => tr!(
            "{them} prend aussitôt la case {cell}.",
            "{them} at once takes the cell {cell}."
        ),
        false => tr!(
            "Au coup {number}, {them} prend la case {cell}.",
            "On move {number}, {them} takes the cell {cell}."
        ),
    }
}

/// A disc of the opponent of `critique` in `column`, on the move with this `number`.
pub fn third_disc(critique: &Critique, number: usize, column: Column) -> String {
    let them = opponent(critique);
    tr!(
        "Au coup {number}, {them} ajoute un pion colonne {column}.",
        "On move {number}, {them} adds a disc in column {column}."
    )
}

/// A disc of the opponent of `critique` that makes a threat on a line without its key cell.
pub fn other_line(critique: &Critique, number: usize, column: Column) -> String {
    let them = opponent(critique);
    tr!(
        "Au coup {number}, {them} bâtit une ligne ailleurs, colonne {column}.",
        "On move {number}, {them} builds a line elsewhere, in column {column}."
    )
}

/// The second disc of the opponent of `critique` on the line of its key cell.
pub fn second_disc(critique: &Critique, number: usize, column: Column) -> String {
    let them = opponent(critique);
    tr!(
        "Au coup {number}, {them} met un deuxième pion sur cette ligne, colonne {column}.",
        "On move {number}, {them} gets a second disc in that line, in column {column}."
    )
}

/// The opponent of `critique` plays on top of the player's disc in `column`, on the move with this `number`.
pub fn disc_on_top(critique: &Critique, number: usize, column: Column) -> String {
    let them = opponent(critique);
    tr!(
        "Au coup {number}, {them} joue sur votre pion, colonne {column}.",
        "On move {number}, {them} plays on top of your disc in column {column}."
    )
}

/// The key cell is on a line that is far from finished.
pub const WATCH_THE_LINE: Text = text(
    "Regardez ce qui va en sortir, dans les cases entourées.",
    "Watch what grows from it, in the circled cells.",
);

/// A first threat, which can be blocked or `is_waiting`.
pub const fn one_threat(is_waiting: bool) -> Text {
    match is_waiting {
        true => text(
            "Il ne manque que le «\u{a0}!\u{a0}», et vous ne pouvez pas l’atteindre pour bloquer.",
            "Only the “!” is missing, and you cannot reach it to block.",
        ),
        false => text(
            "Il ne manque plus que le «\u{a0}!\u{a0}».",
            "Only the “!” is missing now.",
        ),
    }
}

pub const fn more_threats(are_stacked: bool) -> Text {
    match are_stacked {
        true => text(
            "Cela fait deux cases gagnantes, l’une sur l’autre.",
            "That makes two winning cells, one above the other.",
        ),
        false => text(
            "Cela fait plusieurs cases gagnantes\u{a0}: les «\u{a0}!\u{a0}».",
            "That makes more than one winning cell: the “!” signs.",
        ),
    }
}

/// The key cell made a threat that must be blocked, and adds to another line too.
pub const BOTH_LINES_GROW: Text = text(
    "Ses deux lignes grandissent, et vous devez bloquer le «\u{a0}!\u{a0}».",
    "Both lines grow, and you must block the “!”.",
);

pub fn forced_block(critique: &Critique) -> String {
    let them = opponent(critique);
    tr!(
        "Vous bloquez cette ligne, mais l’autre reste à {them}, qui a encore la main.",
        "You block that line, but {them} keeps the other one, and moves again."
    )
}

/// Of several threats, one is on the cell that the player opened.
pub const ONE_WAS_OPENED: Text = text(
    "Sans votre coup, l’une serait hors de portée.",
    "But for your move, one would be out of reach.",
);

/// A disc in the column of the threat, on the move with this `number`.
pub fn column_rises(critique: &Critique, number: usize) -> String {
    let them = opponent(critique);
    tr!(
        "Au coup {number}, {them} fait monter la colonne à son tour.",
        "On move {number}, {them} raises that column too."
    )
}

/// What faces the player before their last move, which has this `number`.
pub fn last_stand(critique: &Critique, number: usize, how: Slip) -> String {
    let them = opponent(critique);
    match how {
        Slip::Zugzwang => tr!(
            "Le «\u{a0}!\u{a0}» attend, et le reste se remplit. Au coup {number}, vous ne pouvez plus jouer que sous un «\u{a0}!\u{a0}».",
            "The “!” waits while the rest fills up. By move {number}, you have nowhere left to play but under a “!”."
        ),
        Slip::PlayedUnder => tr!(
            "Au coup {number}, le «\u{a0}!\u{a0}» attend toujours.",
            "By move {number}, the “!” is still waiting."
        ),
        Slip::DoubleThreat => tr!(
            "Au coup {number}, {them} peut atteindre plusieurs «\u{a0}!\u{a0}».",
            "By move {number}, {them} can reach more than one “!”."
        ),
        Slip::StackedThreats => tr!(
            "Au coup {number}, la colonne a monté\u{a0}: {them} menace de gagner sur le «\u{a0}!\u{a0}» du bas.",
            "By move {number} the column has risen: {them} threatens to win on the lower “!”."
        ),
        _ => tr!(
            "Au coup {number}, {them} menace de gagner sur le «\u{a0}!\u{a0}».",
            "By move {number}, {them} threatens to win on the “!”."
        ),
    }
}

/// A last stand with no safe move, where the opponent has made threats that were not shown.
pub fn more_traps(critique: &Critique, number: usize) -> String {
    let them = opponent(critique);
    tr!(
        "Le reste se remplit, et {them} a piégé une autre colonne. Au coup {number}, vous ne pouvez plus jouer que sous un «\u{a0}!\u{a0}».",
        "The rest fills up, and {them} has trapped another column. By move {number}, you can only play under a “!”."
    )
}

/// The opponent's disc that was just shown has left the player no safe move.
pub const NO_SAFE_MOVE: Text = text(
    "Vous ne pouvez plus jouer que sous un «\u{a0}!\u{a0}».",
    "You have nowhere left to play but under a “!”.",
);

/// The player's last move, which may be a `block`, and may land `under` the winning cell.
pub const fn last_move(is_a_block: bool, is_under: bool, how: Slip) -> Text {
    match (is_a_block, is_under, how) {
        (true, true, _) => text(
            "Vous bloquez celle du bas, ce qui ouvre celle du haut…",
            "You block the lower one, which opens the upper one…",
        ),
        (true, false, _) => text(
            "Vous ne pouvez en bloquer qu’une…",
            "You can block only one of them…",
        ),
        (false, true, Slip::Zugzwang) => text(
            "Vous êtes obligé de jouer dessous…",
            "You have to play underneath…",
        ),
        (false, true, _) => text("Vous jouez juste dessous…", "You play right under it…"),
        (false, false, _) => text("Vous jouez ailleurs…", "You play elsewhere…"),
    }
}

/// The move of `critique` left one four unblocked, and opened another.
pub fn wins_above_instead(critique: &Critique) -> String {
    let them = opponent(critique);
    tr!(
        "{them} peut gagner sur la case en pointillés, ou juste au-dessus de votre pion, et n’a plus qu’à choisir.",
        "{them} can win on the dotted cell, or right on top of your disc, and only has to choose."
    )
}

/// What a key cell did for the opponent's win.
#[derive(Clone, Copy)]
pub enum Part {
    OnTheFour,
    /// The last disc made another line too, which came to that cell later.
    OnTheFirstFour,
    /// It made the threat without which one block would have been enough.
    SecondThreat,
    /// It made a threat in this column, where the player could then no longer wait.
    ClosedColumn(Column),
    /// It had some other part in the attack.
    Helped,
}

/// What the move of `critique` came to.
pub fn cost(critique: &Critique, part: Part) -> String {
    let (number, them) = (critique.ply() + 1, opponent(critique));
    let cell = match critique.opens_key_cell() {
        true => tr!(
            "la case que vous avez ouverte au coup {number}",
            "the cell that you opened on move {number}"
        ),
        false => tr!(
            "la case que vous avez laissée au coup {number}",
            "the cell that you left on move {number}"
        ),
    };
    match (critique.rule, part) {
        (Rule::StayOut, _) => tr!(
            "{them} gagne dans la colonne que vous avez fait monter au coup {number}.",
            "{them} wins in the column that you raised on move {number}."
        ),
        (_, Part::OnTheFour) => tr!(
            "{them} gagne, et sa ligne passe par {cell}.",
            "{them} wins, with a line that runs through {cell}."
        ),
        (_, Part::OnTheFirstFour) => tr!(
            "{them} gagne. La ligne qui attendait là depuis le début passe par {cell}.",
            "{them} wins. The line that was waiting there all along runs through {cell}."
        ),
        (_, Part::SecondThreat) => tr!(
            "{them} gagne. Il lui fallait deux menaces, et l’une venait de {cell}.",
            "{them} wins. It took two threats, and one of them came from {cell}."
        ),
        (_, Part::ClosedColumn(column)) => tr!(
            "{them} gagne. Vous ne pouviez plus jouer colonne {column}, à cause de {cell}.",
            "{them} wins. You could no longer play in column {column}, because of {cell}."
        ),
        (_, Part::Helped) => tr!(
            "{them} gagne, avec un piège que vous pouviez empêcher au coup {number}.",
            "{them} wins, with a trap that you could have prevented on move {number}."
        ),
    }
}

/// The opponent's real `reply` to the move of `critique`, and what that move had given away.
pub fn reply(critique: &Critique, reply: Move) -> String {
    let (is_on_top, column) = (reply == critique.played.column().into(), a_move(reply));
    let them = opponent(critique);
    let better = critique
        .better
        .map(|cell| critique.game.position().move_at(cell));
    let deed = match critique.rule {
        Rule::KeepThreat if is_on_top => tr!(
            "{them} a pris la case\u{a0}: votre ligne ne sert plus à rien.",
            "{them} took the cell, and your line is no use any more."
        ),
        _ if better == Some(reply) && matches!(reply, Move::Drop(_)) => tr!(
            "{them} a aussitôt pris la case que vous avez laissée, {column}.",
            "{them} at once took the cell that you left, in {column}."
        ),
        _ => tr!("{them} a joué {column}.", "{them} answered with {column}."),
    };
    let loss = match (critique.judgement.best, critique.judgement.played) {
        (Outlook::Loss(_), _) => tr!(
            "Votre coup lui permet de gagner plus vite.",
            "Your move lets {them} win sooner."
        ),
        (_, Outlook::Loss(_)) => tr!(
            "Votre coup lui a donné une victoire sûre.",
            "Your move gave {them} a sure win."
        ),
        _ => tr!(
            "Votre coup a laissé passer une victoire sûre.",
            "Your move let a sure win slip."
        ),
    };
    format!("{deed} {loss}")
}
