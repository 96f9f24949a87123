//! What the coach says about a move that was played.

use quatre_engine::{
    Outcome, Player,
    coach::{Fault, Judgement, Lesson, Mark, Outlook, Plan},
};

use super::hints::{self, deed};
use crate::{
    coach::words::sides::{self, player},
    i18n::{Text, plural_s, text},
    prelude::*,
};

pub const fn mark(mark: Mark) -> Text {
    match mark {
        Mark::Best => text("Meilleur coup", "Best move"),
        Mark::Good => text("Bon coup", "Good move"),
        Mark::Mistake => text("Erreur", "Mistake"),
        Mark::Blunder => text("Grosse erreur", "Blunder"),
    }
}

/// The mark in words. In a lost game every move keeps the result, so "best" or "good" would mislead.
pub fn grade(judgement: Judgement) -> Text {
    match judgement.best {
        Outlook::Loss(_) if judgement.went_wrong() => {
            text("Défense plus courte", "Shorter defence")
        }
        Outlook::Loss(_) => text("Défense la plus longue", "Longest defence"),
        _ => mark(judgement.mark()),
    }
}

/// What is wrong with the move of `side`, what it leads to, and what is better.
pub fn explanation(side: Player, lesson: &Lesson) -> String {
    let fault = match &lesson.fault {
        Some(fault) => Some(self::fault(side, fault)),
        None => lesson
            .judgement
            .mark()
            .is_error()
            .then(|| hints::TOO_DEEP.to_string()),
    };
    let better = lesson.better.map(|cell| {
        let column = cell.column();
        match (lesson.judgement.best.sign(), lesson.judgement.played.sign()) {
            (1, 1) => tr!(
                "La colonne {column} gagne aussi, un peu plus vite.",
                "Column {column} wins too, a little faster."
            ),
            (1, _) => tr!("La colonne {column} gagne.", "Column {column} wins."),
            (0, _) => tr!(
                "La colonne {column} garde le match nul.",
                "Column {column} keeps the draw."
            ),
            _ => tr!(
                "La colonne {column} tient plus longtemps.",
                "Column {column} lasts longer."
            ),
        }
    });
    let parts = [
        fault,
        Some(after_move(side, lesson.judgement.played)),
        better,
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

/// Where a move of `side` with this `outlook` leaves the game. The move no longer counts among
/// those to play.
pub fn after_move(side: Player, outlook: Outlook) -> String {
    match outlook {
        Outlook::Win(1) => sides::outcome(Outcome::Win(side)),
        Outlook::Win(moves) => {
            let (side, left) = (player(side), moves - 1);
            let s = plural_s(left.into());
            tr!(
                "Ensuite, {side} peut gagner en {left}\u{a0}coup{s}.",
                "After it, {side} can win in {left}\u{a0}move{s}."
            )
        }
        _ => hints::outlook(side, outlook),
    }
}

/// What a move of `side` misses or allows. A missed attack's column is not named.
pub fn fault(side: Player, fault: &Fault) -> String {
    let (mover, opponent, deed) = (player(side), player(side.opponent()), deed(fault.attack()));
    match (fault, fault.attack().first_column()) {
        (Fault::Misses(_), _) => tr!(
            "Avec un autre coup, {mover} pouvait {deed}",
            "With another move, {mover} could {deed}"
        ),
        (Fault::PlaysUnder(_), _) => tr!(
            "Ce pion laisse {opponent} aligner quatre pions juste au-dessus.",
            "This disc lets {opponent} make four in a row right on top."
        ),
        (_, Some(column)) => tr!(
            "Ce coup laisse {opponent} jouer colonne {column} et {deed}",
            "This lets {opponent} play column {column} and {deed}"
        ),
        (_, None) => tr!(
            "Ce coup laisse {opponent} {deed}",
            "This lets {opponent} {deed}"
        ),
    }
}

/// The rows that fall to `side` when the board fills up.
pub const fn own_rows(side: Player) -> Text {
    match side {
        Player::Red => text("3 ou 5", "3 or 5"),
        Player::Yellow => text("2, 4 ou 6", "2, 4 or 6"),
    }
}

/// How to follow `plan`.
pub fn instructions(plan: &Plan) -> String {
    let loser = player(plan.winner.opponent());
    let rule = tr!(
        "toujours jouer dans la même colonne que {loser}, juste au-dessus.",
        "always play in the same column as {loser}, right on top."
    );
    if plan.spare_cells.is_empty() {
        return rule;
    }
    rule + &tr!(
        " Si {loser} prend une case marquée «\u{a0}=\u{a0}», en prendre une autre.",
        " If {loser} takes a cell marked “=”, take another."
    )
}
