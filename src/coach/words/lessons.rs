//! What the coach says about a move that was played.

use quatre_engine::{
    Column, Outcome, Player,
    coach::{Attack, Fault, Gain, Judgement, Lesson, Mark, Outlook, Plan, Tactic},
};

use super::hints::{self, deed};
use crate::{
    i18n::{
        Text,
        common::{self, player},
        plural_s, text,
    },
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
                "La colonne {column} gagne plus vite.",
                "Column {column} wins faster."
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
        Outlook::Win(1) => common::outcome(Outcome::Win(side)),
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
            "Ce pion sert de marchepied à {opponent}, qui aligne quatre pions juste au-dessus.",
            "This disc is a step up for {opponent}, who makes four in a row right on top."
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

/// Why what `attack` gets is worth having; nothing for a four, which speaks for itself.
pub fn consequence(attack: &Attack) -> String {
    let (attacker, defender) = (player(attack.attacker), player(attack.attacker.opponent()));
    match (attack.gain(), attack.tactic) {
        (Gain::Win, Tactic::Four) => String::new(),
        (Gain::Win, Tactic::Zugzwang) => tr!(
            "Où que {defender} joue, {attacker} gagne juste au-dessus.",
            "Wherever {defender} plays, {attacker} wins right on top."
        ),
        (Gain::Win, _) if !is_stacked(attack) => tr!(
            "{defender} ne peut en bloquer qu’une.",
            "{defender} can block only one."
        ),
        (Gain::Win, _) => tr!(
            "Elles sont l’une sur l’autre\u{a0}: {defender} bloque celle du bas, et {attacker} gagne au-dessus.",
            "One is on top of the other: {defender} blocks the lower, and {attacker} wins above it."
        ),
        (Gain::StackedThreats, _) => tr!(
            "Quand {defender} bloque celle du bas, {attacker} gagne sur celle du haut.",
            "When {defender} blocks the lower one, {attacker} wins on the upper one."
        ),
        (Gain::OwnRowThreat, _) if attack.attacker == Player::Yellow => tr!(
            "Rouge perd s’il joue sous cette case. Aux rangées 2, 4 et 6, il y est en général forcé à la fin, faute d’autre coup.",
            "Red loses if it plays under that cell. On rows 2, 4 and 6, it usually has to in the end, when other moves run out."
        ),
        (Gain::OwnRowThreat, _) => tr!(
            "Jaune perd s’il joue sous cette case. Aux rangées 3 et 5, il y est en général forcé à la fin, faute d’autre coup.",
            "Yellow loses if it plays under that cell. On rows 3 and 5, it usually has to in the end, when other moves run out."
        ),
        (Gain::Plan, _) => tr!(
            "En jouant toujours par-dessus {defender}, {attacker} obtient les cases qui manquent à la ligne visée.",
            "By always playing on top of {defender}, {attacker} gets the cells that the marked line lacks."
        ),
    }
}

/// Whether `attack` ends in several threats, all in one column.
pub fn is_stacked(attack: &Attack) -> bool {
    let is_all_in = |column: Column| attack.threats & column.cells() == attack.threats;
    attack.threats.len() > 1 && Column::ALL.into_iter().any(is_all_in)
}

/// The rows that fall to `side` when the board fills up.
pub const fn own_rows(side: Player) -> Text {
    match side {
        Player::Red => text("3 et 5", "3 and 5"),
        Player::Yellow => text("2, 4 et 6", "2, 4 and 6"),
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
