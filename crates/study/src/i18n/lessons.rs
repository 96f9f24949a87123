//! What the coach says about a move that was played.

use quatre_engine::{
    Outcome, Player,
    coach::{Fault, Judgement, Lesson, Mark, Outlook},
};
use quatre_web::{
    tr,
    ui::{
        hints::{self, deed},
        i18n::{
            Text,
            common::{self, player},
            plural_s, text,
        },
    },
};

pub const fn mark(mark: Mark) -> Text {
    match mark {
        Mark::Best => text("Meilleur coup", "Best move"),
        Mark::Good => text("Bon coup", "Good move"),
        Mark::Mistake => text("Erreur", "Mistake"),
        Mark::Blunder => text("Grosse erreur", "Blunder"),
    }
}

/// The mark in words. A move that hastens a loss keeps the result, but "good" would mislead.
pub fn grade(judgement: Judgement) -> Text {
    if judgement.defence_lost() > 0 {
        text("Défense plus courte", "Shorter defence")
    } else {
        mark(judgement.mark())
    }
}

/// What is wrong with the move of `side`, what it leads to, and what was better.
pub fn explanation(side: Player, lesson: &Lesson) -> String {
    let Judgement { played, .. } = lesson.judgement;
    let fault = lesson
        .fault
        .as_ref()
        .map(|fault| self::fault(side, fault, lesson));
    let names_better = matches!(
        lesson.fault,
        Some(
            Fault::Misses(_)
                | Fault::MissesThree(_)
                | Fault::LeavesCell(_)
                | Fault::LeavesCentre(_)
        )
    );
    let better = lesson.better.filter(|_| !names_better).map(|cell| {
        let (column, lost) = (cell.column(), lesson.judgement.defence_lost());
        let s = plural_s(lost.into());
        match lesson.judgement.best.sign() {
            1 if played.sign() > 0 => tr!(
                "La colonne {column} gagnait plus vite.",
                "Column {column} won faster."
            ),
            1 => tr!(
                "La colonne {column} gagnait.",
                "Column {column} would have won."
            ),
            0 => tr!(
                "La colonne {column} gardait le match nul.",
                "Column {column} kept the draw."
            ),
            _ => tr!(
                "La colonne {column} tenait {lost}\u{a0}coup{s} de plus.",
                "Column {column} lasted {lost}\u{a0}move{s} longer."
            ),
        }
    });
    // The move is on the board now, so it no longer counts among those to play.
    let result = match played {
        Outlook::Win(1) => common::outcome(Outcome::Win(side)),
        Outlook::Win(moves) => hints::outlook(side, Outlook::Win(moves - 1)),
        Outlook::Draw if lesson.judgement.mark().is_error() => tr!(
            "Maintenant, si chacun joue au mieux, c’est match nul.",
            "Now, with best play, it’s a draw."
        ),
        Outlook::Loss(_) if lesson.judgement.went_wrong() => {
            tr!("Maintenant, ", "Now ") + &hints::outlook(side, played)
        }
        _ => hints::outlook(side, played),
    };
    [fault, Some(result), better]
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join(" ")
}

fn fault(side: Player, fault: &Fault, lesson: &Lesson) -> String {
    let (mover, opponent) = (player(side), player(side.opponent()));
    let better = lesson
        .better
        .map(|cell| cell.column().to_string())
        .unwrap_or_default();
    match fault {
        Fault::Misses(attack) => {
            let deed = deed(attack);
            tr!(
                "En colonne {better}, {mover} pouvait {deed}",
                "In column {better}, {mover} could {deed}"
            )
        }
        Fault::Allows(attack) => {
            let deed = deed(attack);
            // A longer attack lists its own columns.
            match attack.first_column().filter(|_| attack.moves.len() < 2) {
                Some(column) => tr!(
                    "Ce coup laisse {opponent} jouer colonne {column} et {deed}",
                    "This lets {opponent} play column {column} and {deed}"
                ),
                None => tr!(
                    "Ce coup laisse {opponent} {deed}",
                    "This lets {opponent} {deed}"
                ),
            }
        }
        Fault::PlaysUnder(_) => tr!(
            "Ce pion est juste sous une case gagnante de {opponent}.",
            "This disc is right under a winning cell of {opponent}’s."
        ),
        Fault::SpoilsThreat(_) => tr!(
            "{mover} joue sous sa propre case gagnante, et {opponent} peut la boucher.",
            "{mover} plays under its own winning cell, and {opponent} can block it."
        ),
        Fault::OpensCell(_) => tr!(
            "Ce pion sert de marche à {opponent}, qui avait besoin de la case du dessus.",
            "This disc is a step up for {opponent}, who needed the cell above."
        ),
        Fault::LeavesCell(_) => tr!(
            "Les deux joueurs avaient besoin de la colonne {better}, et {opponent} peut la prendre.",
            "Both players needed column {better}, and {opponent} can take it."
        ),
        Fault::LeavesCentre(_) => tr!(
            "Il fallait jouer au centre, colonne {better}\u{a0}: c’est là que passent le plus de lignes.",
            "The centre, column {better}, was the place: the most lines run through it."
        ),
        Fault::HugsEdge => tr!(
            "Sur le bord, ce pion est sur trop peu de lignes.",
            "On the edge, this disc is on too few lines."
        ),
        Fault::AllowsThree(three) => {
            let column = three.cell.column();
            tr!(
                "Il fallait couper la ligne de {opponent}, qui peut y mettre un troisième pion, colonne {column}.",
                "{opponent}’s line had to be cut: it can now get a third disc, in column {column}."
            )
        }
        Fault::MissesThree(three) => {
            let place = common::cell(three.threat);
            tr!(
                "Le seul bon coup, colonne {better}, donnait à {mover} une menace ({place}).",
                "The only good move, column {better}, gave {mover} a threat ({place})."
            )
        }
    }
}
