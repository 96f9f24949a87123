//! A hint in a game: what is at stake, then a proof, an aim or a habit.

use quatre_engine::{
    Position,
    coach::{Ground, Habit, Outlook, SIGHT, Tip},
};

use super::{hints, lessons::own_rows};
use crate::{coach::words::sides::player, prelude::*};

/// What is at stake and what to look for, without the column.
pub fn nudge(position: Position, tip: &Tip) -> String {
    let rows = own_rows(position.turn());
    let idea = match &tip.ground {
        Some(Ground::Proof(merit)) => hints::idea(position, merit),
        Some(Ground::Aim(_)) => tr!(
            "L’une de vos lignes a de bonnes chances de gagner.",
            "One of your lines has a good chance of winning."
        ),
        Some(Ground::Habit(habit)) => match habit {
            Habit::GoodRow => tr!(
                "Cherchez une menace sur vos rangées ({rows}).",
                "Look for a threat on your rows ({rows})."
            ),
            Habit::Centre | Habit::OpenLines => tr!(
                "Par quelle case passent beaucoup de lignes\u{202f}?",
                "Which cell do many lines run through?"
            ),
            Habit::OnTop => tr!(
                "Quelle case le dernier pion vient-il d’ouvrir\u{202f}?",
                "Which cell has the last disc just opened?"
            ),
            Habit::Build | Habit::SideBySide => tr!(
                "Laquelle de vos lignes pouvez-vous allonger\u{202f}?",
                "Which of your lines can you add to?"
            ),
            Habit::Cut => tr!(
                "Quelle ligne de l’adversaire pouvez-vous couper\u{202f}?",
                "Which of your opponent’s lines can you cut?"
            ),
        },
        None => hints::LOOK_AT_THE_LINES.to_string(),
    };
    format!("{} {idea}", stake(position, tip))
}

/// What is at stake, the column, and why.
pub fn advice(position: Position, tip: &Tip) -> String {
    let (column, rows) = (tip.cell.column(), own_rows(position.turn()));
    let play = match &tip.ground {
        Some(Ground::Proof(merit)) => hints::play(position, tip.cell, Some(merit)),
        Some(Ground::Aim(_)) => tr!(
            "Jouez colonne {column}, et visez la ligne entourée\u{a0}: c’est souvent elle qui gagne.",
            "Play column {column}, and aim for the circled line: it is often the one that wins."
        ),
        Some(Ground::Habit(habit)) => {
            let habit = match habit {
                Habit::GoodRow => tr!(
                    "faire une menace sur vos rangées ({rows})",
                    "make a threat on your rows ({rows})"
                ),
                Habit::Centre => tr!("prendre le milieu", "take the middle"),
                Habit::OpenLines => tr!(
                    "prendre la case où passent le plus de lignes",
                    "take the cell on the most lines"
                ),
                Habit::OnTop => tr!("jouer sur le dernier pion", "play on top of the last disc"),
                Habit::Build => tr!(
                    "ajouter un troisième pion à une ligne",
                    "add a third disc to a line"
                ),
                Habit::SideBySide => tr!(
                    "mettre deux pions côte à côte",
                    "put two discs side by side"
                ),
                Habit::Cut => tr!(
                    "couper une ligne commencée par l’adversaire",
                    "cut a line that your opponent has begun"
                ),
            };
            tr!(
                "Jouez colonne {column}. Une bonne habitude marche ici\u{a0}: {habit}.",
                "Play column {column}. A good habit works here: {habit}."
            )
        }
        None => hints::play(position, tip.cell, None),
    };
    format!("{} {play}", stake(position, tip))
}

fn stake(position: Position, tip: &Tip) -> String {
    let (sound, all) = (tip.sound.len(), position.playable().len());
    let opponent = player(position.turn().opponent());
    match tip.outlook {
        Outlook::Win(1) => tr!("La victoire est là\u{202f}!", "The win is there!"),
        Outlook::Win(_) if sound == all => tr!(
            "Vous pouvez gagner, quel que soit ce coup.",
            "You can win, whatever you play now."
        ),
        Outlook::Win(_) if sound == 1 => {
            tr!("Un seul coup permet de gagner.", "Only one move can win.")
        }
        Outlook::Win(_) => tr!(
            "{sound}\u{a0}coups sur {all} permettent de gagner.",
            "{sound}\u{a0}moves out of {all} can win."
        ),
        Outlook::Draw if sound == all => tr!(
            "Tous les coups mènent au match nul.",
            "Every move leads to a draw."
        ),
        Outlook::Draw if sound == 1 => tr!(
            "Un seul coup évite de perdre.",
            "Only one move avoids losing."
        ),
        Outlook::Draw => tr!(
            "{sound}\u{a0}coups sur {all} évitent de perdre.",
            "{sound}\u{a0}moves out of {all} avoid losing."
        ),
        Outlook::Loss(moves) if moves <= SIGHT => tr!(
            "{opponent} est tout près de gagner.",
            "{opponent} is very close to winning."
        ),
        Outlook::Loss(_) => tr!(
            "{opponent} a l’avantage\u{a0}: il faut résister.",
            "{opponent} is ahead: you have to hold on."
        ),
    }
}
