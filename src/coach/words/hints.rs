//! A hint in words: what is at stake, then a proof, an aim or a habit.

use quatre_engine::{
    coach::{Habit, Hint, Outlook, Reason, SIGHT},
    rules::AnyPosition,
};

use super::{
    attacks::{aim, deed, own_rows},
    critiques::subject,
    sides::player,
};
use crate::{
    i18n::{Text, remedy::with_remedy, rules::a_move, text},
    prelude::*,
};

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

/// What is at stake and what to look for, without the column.
pub fn nudge(position: AnyPosition, hint: &Hint) -> String {
    format!("{} {}", stake(position, hint), idea(position, hint))
}

/// What is at stake, the column, and why.
pub fn advice(position: AnyPosition, hint: &Hint) -> String {
    format!("{} {}", stake(position, hint), play(position, hint))
}

const ONLY_COLUMN: Text = text("Il ne reste qu’une colonne.", "Only one column is left.");

/// The idea or the danger, without the column.
pub(super) fn idea(position: AnyPosition, hint: &Hint) -> String {
    let (opponent, rows) = (
        player(position.turn().opponent()),
        own_rows(position.turn()),
    );
    match &hint.reason {
        Some(Reason::Plays(attack)) => {
            let aim = aim(attack);
            tr!("Vous pouvez {aim}.", "You can {aim}.")
        }
        Some(Reason::Follows(_)) => tr!(
            "Ensuite, il suffira de toujours répondre dans la même colonne.",
            "After that, you only need to answer in the same column every time."
        ),
        Some(Reason::Stops(attack) | Reason::Avoids(_, attack) | Reason::Delays(attack)) => {
            let aim = aim(attack);
            tr!(
                "Attention\u{a0}: {opponent} risque de {aim}.",
                "Careful: {opponent} may get to {aim}."
            )
        }
        Some(Reason::OnlySafeMove(_)) => tr!(
            "Ne jouez pas sous une menace de {opponent}.",
            "Do not play under a threat of {opponent}’s."
        ),
        Some(Reason::WinningPop) => tr!(
            "Une colonne, en descendant, vous ferait gagner.",
            "One of the columns would win for you as it falls."
        ),
        Some(Reason::AvoidsPop) => tr!(
            "Attention\u{a0}: {opponent} risque de gagner en faisant descendre une colonne.",
            "Careful: {opponent} may get to win with a pop."
        ),
        Some(Reason::OnlyColumn) => ONLY_COLUMN.to_string(),
        Some(Reason::Aim(_)) => tr!(
            "L’une de vos lignes a de bonnes chances de gagner.",
            "One of your lines has a good chance of winning."
        ),
        Some(Reason::Habit(habit)) => match habit {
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
        None => tr!(
            "Regardez quelles lignes chacun peut encore faire.",
            "Look at the lines that each side can still make."
        ),
    }
}

/// The column, and why.
pub(super) fn play(position: AnyPosition, hint: &Hint) -> String {
    let (column, opponent) = (
        a_move(position.move_at(hint.cell)),
        player(position.turn().opponent()),
    );
    let why = match &hint.reason {
        Some(Reason::Plays(attack)) => {
            let deed = deed(attack);
            tr!(" pour {deed}", " to {deed}")
        }
        Some(Reason::Follows(_)) => tr!(
            ", puis répondez toujours dans la même colonne que {opponent}.",
            ", then always answer in the same column as {opponent}."
        ),
        Some(Reason::Stops(attack)) => {
            let deed = deed(attack);
            tr!(
                ", car {opponent} s’apprête à {deed}",
                ", as {opponent} is about to {deed}"
            )
        }
        Some(Reason::OnlySafeMove(_)) => tr!(
            "\u{a0}: ailleurs, {opponent} gagne juste au-dessus.",
            ": anywhere else, {opponent} wins right on top."
        ),
        Some(Reason::Avoids(tried, attack)) => {
            let (tried, deed) = (subject(position.move_at(*tried)), deed(attack));
            tr!(
                ". {tried} laisserait {opponent} {deed}",
                ". {tried} would let {opponent} {deed}"
            )
        }
        Some(Reason::Delays(attack)) => {
            let deed = deed(attack);
            tr!(
                ". Même ainsi, {opponent} peut {deed}",
                ". Even so, {opponent} can {deed}"
            )
        }
        Some(Reason::WinningPop) => tr!(
            "\u{a0}: en descendant, les pions complètent votre ligne.",
            ": as they fall, the discs complete your line."
        ),
        Some(Reason::AvoidsPop) => tr!(
            ". Un autre coup laisserait {opponent} gagner en faisant descendre une colonne.",
            ". Another move would let {opponent} win with a pop."
        ),
        Some(Reason::OnlyColumn) => format!(". {ONLY_COLUMN}"),
        Some(Reason::Aim(_)) => tr!(
            ", et visez la ligne entourée\u{a0}: c’est souvent elle qui gagne.",
            ", and aim for the circled line: it is often the one that wins."
        ),
        Some(Reason::Habit(habit)) => {
            let rows = own_rows(position.turn());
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
                ". Une bonne habitude marche ici\u{a0}: {habit}.",
                ". A good habit works here: {habit}."
            )
        }
        None if hint.is_estimate() => tr!(
            ". Ce n’est qu’une estimation.",
            ". That is only an estimate."
        ),
        None => format!(". {TOO_DEEP}"),
    };
    tr!("Jouez {column}{why}", "Play {column}{why}")
}

fn stake(position: AnyPosition, hint: &Hint) -> String {
    let (sound, all) = (hint.sound.len(), position.moves().len());
    let losing = all - (hint.sound | hint.unproved).len();
    let opponent = player(position.turn().opponent());
    match hint.outlook {
        Outlook::Win(1) => tr!("La victoire est là\u{202f}!", "The win is there!"),
        Outlook::Win(_) if !hint.unproved.is_empty() => tr!("Vous pouvez gagner.", "You can win."),
        Outlook::Draw if !hint.unproved.is_empty() => {
            tr!("Vous pouvez faire match nul.", "You can draw.")
        }
        Outlook::Unproved(_) if losing > 0 && losing + 1 == all => tr!(
            "Tous les coups perdent, sauf peut-être un.",
            "Every move loses, except perhaps one."
        ),
        Outlook::Unproved(_) => tr!(
            "Le coach ne voit pas encore qui gagne.",
            "The coach cannot see yet who wins."
        ),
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
