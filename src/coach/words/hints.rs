//! The coach's hints and attacks in words.

use quatre_engine::{
    Player, Position,
    coach::{Attack, Gain, Hint, Merit, OPENING_PLIES, Outlook, Tactic},
};

use crate::{
    i18n::{
        Text,
        common::{self, player},
        plural_s,
        remedy::with_remedy,
        text,
    },
    prelude::*,
};

/// The button that gives a nudge.
pub const HINT: Text = text("Indice", "Hint");
/// The button that plays out the best moves of both sides.
pub const PLAY_IT_OUT: Text = text("Voir la suite", "Play it out");
/// Follows a nudge.
pub const PRESS_AGAIN: Text = text(
    "Appuyez encore pour voir le coup.",
    "Press again for the move.",
);
/// Stands in for a reason that is out of sight.
pub const TOO_DEEP: Text = text(
    "La raison est trop lointaine pour être montrée.",
    "The reason is too far ahead to show.",
);
const OPENING: Text = text(
    "C’est l’ouverture\u{a0}: les bons coups s’apprennent par cœur.",
    "This is the opening: its good moves are learned by heart.",
);
/// Shown while an answer is awaited.
pub const THINKING: Text = text("Le coach réfléchit…", "The coach is thinking…");

/// Takes its place while the coach is down.
pub const NO_ANSWER_YET: Text = text("Pas encore de réponse.", "No answer yet.");

/// Says that the coach has no answer, and why.
pub fn unavailable() -> String {
    with_remedy(text(
        "Le coach ne répond pas.",
        "The coach is not answering.",
    ))
}

/// Who can win and how soon, given the `outlook` of `side`.
pub fn outlook(side: Player, outlook: Outlook) -> String {
    let (winner, moves) = match outlook {
        Outlook::Win(moves) => (player(side), moves),
        Outlook::Loss(moves) => (player(side.opponent()), moves),
        Outlook::Draw => {
            return tr!(
                "Si chacun joue au mieux, c’est match nul.",
                "With best play, it’s a draw."
            );
        }
    };
    let s = plural_s(moves.into());
    tr!(
        "{winner} peut gagner en {moves}\u{a0}coup{s}.",
        "{winner} can win in {moves}\u{a0}move{s}."
    )
}

/// The idea or the danger in `position`, without the column.
pub fn nudge(position: Position, hint: &Hint) -> String {
    let opponent = player(position.turn().opponent());
    match &hint.merit {
        Some(Merit::Plays(attack)) => {
            let aim = aim(attack);
            tr!("Vous pouvez {aim}.", "You can {aim}.")
        }
        Some(Merit::Follows(_)) => tr!(
            "Un coup suffit, puis vous gagnez en répondant toujours dans la même colonne.",
            "Find one move, and you win by always answering in the same column."
        ),
        Some(Merit::Stops(attack) | Merit::Avoids(_, attack)) => {
            let aim = aim(attack);
            tr!(
                "Attention\u{a0}: {opponent} risque de {aim}.",
                "Careful: {opponent} may get to {aim}."
            )
        }
        Some(Merit::OnlySafeMove(_)) => tr!(
            "Attention à ne pas jouer sous une case gagnante de {opponent}.",
            "Take care not to play under a winning cell of {opponent}’s."
        ),
        Some(Merit::Delays(_)) => outlook(position.turn(), hint.outlook),
        Some(Merit::OnlyColumn) => ONLY_COLUMN.to_string(),
        _ => deep(position, hint),
    }
}

const ONLY_COLUMN: Text = text("Il ne reste qu’une colonne.", "Only one column is left.");

/// Admits that there is no reason to show, and warns of the columns that lose soon.
fn deep(position: Position, hint: &Hint) -> String {
    let why = if position.ply() < OPENING_PLIES {
        OPENING
    } else {
        TOO_DEEP
    };
    let (count, s) = (hint.losing.len(), plural_s(hint.losing.len()));
    match count {
        0 => why.to_string(),
        _ => tr!(
            "{why} Attention\u{a0}: {count}\u{a0}colonne{s} à éviter.",
            "{why} Careful: {count}\u{a0}column{s} to avoid."
        ),
    }
}

/// The column to play in `position`, why, and what it leads to.
pub fn advice(position: Position, hint: &Hint) -> String {
    let (side, column) = (position.turn(), hint.cell.column());
    let opponent = player(side.opponent());
    let why = match &hint.merit {
        Some(Merit::Plays(attack)) => {
            let deed = deed(attack);
            tr!(" pour {deed}", " to {deed}")
        }
        Some(Merit::Follows(_)) => tr!(
            ", puis répondez toujours dans la même colonne que {opponent}.",
            ", then always answer in the same column as {opponent}."
        ),
        Some(Merit::Stops(attack)) => {
            let deed = deed(attack);
            tr!(
                ", car {opponent} s’apprête à {deed}",
                ", as {opponent} is about to {deed}"
            )
        }
        Some(Merit::OnlySafeMove(_)) => tr!(
            "\u{a0}: ailleurs, {opponent} gagne juste au-dessus.",
            ": anywhere else, {opponent} wins right on top."
        ),
        Some(Merit::Avoids(tried, attack)) => {
            let (tried, deed) = (tried.column(), deed(attack));
            tr!(
                ". Un coup comme la colonne {tried} laisse {opponent} {deed}",
                ". A move such as column {tried} lets {opponent} {deed}"
            )
        }
        Some(Merit::Delays(attack)) => {
            let deed = deed(attack);
            tr!(
                ". Même ainsi, {opponent} peut {deed}",
                ". Even so, {opponent} can {deed}"
            )
        }
        Some(Merit::OnlyColumn) => format!(". {ONLY_COLUMN}"),
        _ => format!(". {}", deep(position, hint)),
    };
    let advice = tr!("Jouez colonne {column}{why}", "Play column {column}{why}");
    // The screen has room for three lines, so the outlook yields to a reason that says more.
    match (hint.outlook, &hint.merit) {
        (Outlook::Loss(_), _) => tr!(
            "{advice} C’est la défense la plus longue.",
            "{advice} It is the longest defence."
        ),
        (Outlook::Win(1), _) | (_, Some(Merit::Stops(_) | Merit::Avoids(..))) => advice,
        (result, _) => format!("{advice} {}", outlook(side, result)),
    }
}

/// What the attacker does, as the end of a sentence that needs an infinitive. A threat that wins
/// later is given with its place.
pub fn deed(attack: &Attack) -> String {
    let aim = aim(attack);
    match (attack.gain(), attack.threats.iter().next()) {
        (Gain::StackedThreats | Gain::OwnRowThreat, Some(threat)) => {
            format!("{aim} ({}).", common::cell(threat))
        }
        _ => format!("{aim}."),
    }
}

/// What the attacker is after, as an infinitive. In French each starts with a consonant, to follow "de".
pub fn aim(attack: &Attack) -> Text {
    match (attack.gain(), attack.tactic) {
        (Gain::StackedThreats, _) => text(
            "créer deux menaces l’une sur l’autre",
            "make two threats, one on top of the other",
        ),
        (Gain::OwnRowThreat, _) => text(
            "créer une menace sur une bonne rangée",
            "make a threat on a good row",
        ),
        (Gain::Plan, _) => text(
            "prendre le contrôle de la fin de partie",
            "take control of the endgame",
        ),
        (_, Tactic::Four) => text("faire quatre en ligne", "make four in a row"),
        (_, Tactic::OpenTwo) => text(
            "mettre trois pions en ligne, avec les deux bouts libres",
            "make three in a row, with both ends free",
        ),
        (_, Tactic::ForcedSequence) => text(
            "faire menace sur menace, puis deux à la fois",
            "make threat after threat, then two at once",
        ),
        (_, Tactic::Zugzwang) => text("ne laisser aucun coup sans danger", "leave no safe move"),
        (_, Tactic::Trap) => text(
            "préparer deux menaces à la fois",
            "set up two threats at once",
        ),
        _ => text("faire deux menaces à la fois", "make two threats at once"),
    }
}
