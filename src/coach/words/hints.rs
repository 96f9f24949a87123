//! The coach's hints and attacks in words.

use quatre_engine::{
    Cell, Player, Position,
    coach::{Attack, Gain, Hint, Merit, Outlook, Tactic},
};

use crate::{
    coach::words::sides::player,
    i18n::{Text, common, plural_s, remedy::with_remedy, text},
    prelude::*,
};

/// The button that gives a nudge.
pub const LIVE_GAME: Text = text(
    "Cette partie est en cours avec un ami. Le coach attend qu’elle soit finie.",
    "You are still playing this game with a friend. The coach will wait until it is over.",
);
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
    "La raison ne se verra que dans longtemps.",
    "The reason will only show much later.",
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

/// The idea or the danger in an exercise, without the column.
pub fn nudge(position: Position, hint: &Hint) -> String {
    hint.merit.as_ref().map_or_else(
        || LOOK_AT_THE_LINES.to_string(),
        |merit| idea(position, merit),
    )
}

/// The column to play in an exercise, and why.
pub fn advice(position: Position, hint: &Hint) -> String {
    play(position, hint.cell, hint.merit.as_ref())
}

pub(super) const LOOK_AT_THE_LINES: Text = text(
    "Regardez quelles lignes chacun peut encore faire.",
    "Look at the lines that each side can still make.",
);
const ONLY_COLUMN: Text = text("Il ne reste qu’une colonne.", "Only one column is left.");

/// The idea or the danger that `merit` is about, without the column.
pub(super) fn idea(position: Position, merit: &Merit) -> String {
    let opponent = player(position.turn().opponent());
    match merit {
        Merit::Plays(attack) => {
            let aim = aim(attack);
            tr!("Vous pouvez {aim}.", "You can {aim}.")
        }
        Merit::Follows(_) => tr!(
            "Ensuite, il suffira de toujours répondre dans la même colonne.",
            "After that, you only need to answer in the same column every time."
        ),
        Merit::Stops(attack) | Merit::Avoids(_, attack) | Merit::Delays(attack) => {
            let aim = aim(attack);
            tr!(
                "Attention\u{a0}: {opponent} risque de {aim}.",
                "Careful: {opponent} may get to {aim}."
            )
        }
        Merit::OnlySafeMove(_) => tr!(
            "Ne jouez pas sous une menace de {opponent}.",
            "Do not play under a threat of {opponent}’s."
        ),
        Merit::OnlyColumn => ONLY_COLUMN.to_string(),
        _ => LOOK_AT_THE_LINES.to_string(),
    }
}

/// Says to play on `cell`, for the proved reason `merit`.
pub(super) fn play(position: Position, cell: Cell, merit: Option<&Merit>) -> String {
    let (column, opponent) = (cell.column(), player(position.turn().opponent()));
    let why = match merit {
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
                ". La colonne {tried} laisserait {opponent} {deed}",
                ". Column {tried} would let {opponent} {deed}"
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
        _ => format!(". {TOO_DEEP}"),
    };
    tr!("Jouez colonne {column}{why}", "Play column {column}{why}")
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
            "faire deux menaces l’une sur l’autre",
            "make two threats, one on top of the other",
        ),
        (Gain::OwnRowThreat, _) => text(
            "faire une menace sur une bonne rangée",
            "make a threat on a good row",
        ),
        (Gain::Plan, _) => text(
            "finir une ligne en jouant toujours sur le pion de l’autre",
            "finish a line by always playing on top of the other side’s disc",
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
        (_, Tactic::Zugzwang) => text(
            "forcer l’autre à jouer sous une menace",
            "force the other side to play under a threat",
        ),
        (_, Tactic::Trap) => text(
            "préparer deux menaces à la fois",
            "set up two threats at once",
        ),
        _ => text("faire deux menaces à la fois", "make two threats at once"),
    }
}
