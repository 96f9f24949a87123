//! What the coach says in a drill. It speaks of the lesson's idea, never of a distant result.

use quatre_engine::{Player, course::Topic, puzzles::Goal};

use super::attacks::own_rows;
use crate::{i18n::common::player, prelude::*};

/// What a drill with no goal asks of `side`.
pub fn task(topic: Topic, side: Player) -> String {
    let (colour, opponent) = (player(side), player(side.opponent()));
    match topic {
        Topic::RedOpening | Topic::YellowOpening => {
            tr!("Commencez bien avec {colour}", "Start well as {colour}")
        }
        Topic::FollowUp => tr!("Gardez les rangées 2, 4 et 6", "Keep rows 2, 4 and 6"),
        Topic::GoodThreat => tr!("Visez une bonne rangée", "Aim for a good row"),
        Topic::Spoil => tr!(
            "Coupez une ligne de {opponent} à temps",
            "Cut one of {opponent}’s lines in time"
        ),
        _ => tr!("Arrêtez {opponent} à temps", "Stop {opponent} in time"),
    }
}

/// What `side` should look for, without the column.
pub fn clue(topic: Topic, goal: Option<Goal>, side: Player) -> String {
    let (opponent, rows, their_rows) = (
        player(side.opponent()),
        own_rows(side),
        own_rows(side.opponent()),
    );
    match topic {
        Topic::RedOpening => tr!(
            "Par quelle colonne passent le plus de lignes\u{202f}?",
            "Which column do the most lines run through?"
        ),
        Topic::Four => tr!(
            "Cherchez trois de vos pions sur une même ligne.",
            "Look for three of your discs in one line."
        ),
        Topic::Block => tr!(
            "Où {opponent} a-t-il trois pions sur une ligne\u{202f}?",
            "Where does {opponent} have three discs in a line?"
        ),
        Topic::OpenTwo if goal.is_some() => tr!(
            "Où avez-vous deux pions avec de la place des deux côtés\u{202f}?",
            "Where do you have two discs with room on both sides?"
        ),
        Topic::OpenTwo => tr!(
            "Où {opponent} a-t-il deux pions avec de la place des deux côtés\u{202f}?",
            "Where does {opponent} have two discs with room on both sides?"
        ),
        Topic::DoubleThreat => tr!(
            "Quel pion ferait deux menaces à la fois\u{202f}?",
            "Which disc would make two threats at once?"
        ),
        Topic::StackedThreats => tr!(
            "Quel pion vous donnerait deux menaces l’une sur l’autre\u{202f}?",
            "Which disc would give you two threats, one on top of the other?"
        ),
        Topic::UnderThreat => tr!(
            "Dans chaque colonne, regardez la case au-dessus de votre pion.",
            "In each column, look at the cell above your disc."
        ),
        Topic::ForcedSequence => tr!(
            "Faites une menace qui en prépare une autre.",
            "Make a threat that sets up another."
        ),
        Topic::Rows => tr!(
            "Gardez votre menace, et laissez {opponent} jouer dessous.",
            "Keep your threat, and let {opponent} play under it."
        ),
        Topic::FollowUp => tr!(
            "Dans quelle colonne {opponent} vient-il de jouer\u{202f}?",
            "Which column has {opponent} just played in?"
        ),
        Topic::GoodThreat => tr!(
            "Alignez trois pions dont la case manquante est en rangée {rows}.",
            "Make three whose missing cell is on row {rows}."
        ),
        Topic::Spoil => tr!(
            "Où {opponent} jouerait-il pour avoir une menace en rangée {their_rows}\u{202f}?",
            "Where would {opponent} play to get a threat on row {their_rows}?"
        ),
        Topic::YellowOpening => tr!(
            "Si {opponent} a deux pions libres, bloquez. Sinon, jouez au milieu.",
            "If {opponent} has an open two, block it. If not, play in the middle."
        ),
    }
}

/// Why the move of `side` is right, in a drill that ends before the game does.
pub fn reason(topic: Topic, side: Player) -> Option<String> {
    let (opponent, rows) = (player(side.opponent()), own_rows(side));
    Some(match topic {
        Topic::RedOpening => tr!(
            "C’est par la colonne du milieu que passent le plus de lignes.",
            "The most lines run through the middle column."
        ),
        Topic::Block => tr!(
            "Ce pion bloque la menace de {opponent}.",
            "That disc blocks {opponent}’s threat."
        ),
        Topic::OpenTwo => tr!(
            "Les deux pions de {opponent} ne sont plus libres.",
            "{opponent}’s two is no longer open."
        ),
        Topic::UnderThreat => tr!(
            "Ce pion évite les cases piégées.",
            "That disc keeps off the trapped cells."
        ),
        Topic::FollowUp => tr!(
            "En répondant toujours dans la même colonne, vous gagnerez.",
            "Always answer in the same column, and you will win."
        ),
        Topic::GoodThreat => tr!(
            "Ce pion fait une menace sur vos rangées ({rows}).",
            "That disc makes a threat on your rows ({rows})."
        ),
        Topic::Spoil => tr!(
            "Sur cette case, {opponent} aurait fait une menace sur une bonne rangée.",
            "On that cell, {opponent} would have made a threat on a good row."
        ),
        Topic::YellowOpening => tr!(
            "Ce pion ne laisse pas {opponent} prendre l’avantage.",
            "That disc keeps {opponent} from getting ahead."
        ),
        Topic::Four
        | Topic::DoubleThreat
        | Topic::StackedThreats
        | Topic::ForcedSequence
        | Topic::Rows => return None,
    })
}
