//! What the search finds under other rules. A proof is stated, and an estimate is called one.

use quatre_rules::{
    Move,
    search::{Survey, Verdict},
};

use crate::{
    i18n::{plural_s, rules},
    prelude::*,
};

/// Below this an estimate favours neither side.
const SLIGHT: i32 = 40;

/// What the side to move can expect, without the move.
pub fn stake(survey: &Survey) -> String {
    let losing = survey
        .moves
        .iter()
        .filter(|(_, verdict)| verdict.is_loss())
        .count();
    match survey.moves.first().map(|&(_, verdict)| verdict) {
        None => String::new(),
        Some(Verdict::Win(1)) => tr!("La victoire est là\u{202f}!", "The win is there!"),
        Some(Verdict::Win(moves)) => tr!(
            "Vous pouvez gagner en {moves} coups, c’est prouvé.",
            "You can win in {moves} moves, and that is proved."
        ),
        Some(Verdict::Loss(moves)) => {
            let s = plural_s(moves);
            tr!(
                "L’adversaire peut gagner en {moves} coup{s}\u{a0}: il faut résister.",
                "Your opponent can win in {moves} move{s}: you have to hold on."
            )
        }
        Some(_) if losing > 0 && losing + 1 == survey.moves.len() => tr!(
            "Attention\u{a0}: tous les coups perdent, sauf un.",
            "Careful: every move loses but one."
        ),
        Some(Verdict::Draw) => tr!(
            "Bien jouée, la partie est nulle.",
            "Played well, the game is a draw."
        ),
        Some(Verdict::Estimate(_)) if losing == 1 => tr!(
            "Attention\u{a0}: un des coups perd.",
            "Careful: one of the moves loses."
        ),
        Some(Verdict::Estimate(_)) if losing > 1 => tr!(
            "Attention\u{a0}: {losing} coups perdent.",
            "Careful: {losing} moves lose."
        ),
        Some(Verdict::Estimate(_)) => tr!("Rien n’est encore prouvé.", "Nothing is proved yet."),
    }
}

/// What is at stake, and the move.
pub fn advice(survey: &Survey) -> String {
    let Some(&(play, verdict)) = survey.moves.first() else {
        return String::new();
    };
    let order = match play {
        Move::Drop(index) => {
            let number = index + 1;
            tr!("Jouez colonne {number}.", "Play column {number}.")
        }
        Move::Pop(index) => {
            let number = index + 1;
            tr!(
                "Éjectez votre pion de la colonne {number}.",
                "Pop your disc from column {number}."
            )
        }
        Move::Draw => format!("{}.", rules::CALL_DRAW),
    };
    let is_a_guess = matches!(verdict, Verdict::Estimate(_))
        && survey
            .moves
            .iter()
            .filter(|(_, verdict)| !verdict.is_loss())
            .count()
            > 1;
    let caveat = if is_a_guess {
        tr!(" Ce n’est qu’une estimation.", " That is only an estimate.")
    } else {
        String::new()
    };
    format!("{} {order}{caveat}", stake(survey))
}

/// What a move gives its player, in a few words.
pub fn verdict(verdict: Verdict) -> String {
    match verdict {
        Verdict::Win(moves) => tr!("gagne en\u{a0}{moves}", "wins in\u{a0}{moves}"),
        Verdict::Draw => tr!("nul", "draw"),
        Verdict::Loss(0) => tr!("perd", "loses"),
        Verdict::Loss(moves) => tr!("perd en\u{a0}{moves}", "loses in\u{a0}{moves}"),
        Verdict::Estimate(SLIGHT..) => tr!("semble bon", "seems good"),
        Verdict::Estimate(value) if value <= -SLIGHT => tr!("semble faible", "seems weak"),
        Verdict::Estimate(_) => tr!("semble égal", "seems even"),
    }
}
