use quatre_engine::{
    Player,
    coach::{Hint, Judgement, Lesson, Outlook},
    puzzles::Goal,
};

use super::{hints, lessons};
use crate::{
    coach::words::sides::{self, player},
    coach::{Attempt, Challenge, Help, Phase, awaited},
    i18n::{Text, plural_s, text},
    prelude::*,
};

pub const SEE_THE_ANSWER: Text = text("Voir la réponse", "See the answer");
pub const SEE_THE_ANSWER_FIRST: Text = text("Voir la réponse\u{202f}?", "See the answer?");
pub const WILL_NOT_COUNT: Text = text(
    "Si vous voyez la réponse, ce défi ne comptera pas aujourd’hui.",
    "If you see the answer, this puzzle will not count today.",
);
pub const START_OVER: Text = text("Recommencer", "Start over");
pub const SKIP: Text = text("Passer", "Skip");
pub const NEXT: Text = text("Suivant", "Next");
pub const PLAY_ON: Text = text("Continuer d’ici contre…", "Play on from here against…");

/// What the coach says: a title, and the rest.
pub fn speech(attempt: &Attempt, challenge: Challenge, hint: Option<&Hint>) -> (String, String) {
    let position = attempt.base.position();
    let side = position.turn();
    let last_move = sides::last_move(attempt.game());
    match &attempt.phase {
        Phase::Asking => {
            let detail = match (attempt.help, hint, challenge) {
                (Help::Nudge, Some(hint), _) => hints::nudge(position, hint),
                (Help::Answer, Some(hint), Challenge::Puzzle(Goal::Defend(_))) => {
                    hints::advice(position, hint)
                        + &tr!(
                            " Tous les autres coups perdent.",
                            " Every other move loses."
                        )
                }
                (Help::Answer, Some(hint), _) => hints::advice(position, hint),
                (Help::Nudge | Help::Answer, None, _) => awaited(),
                (Help::None, _, Challenge::Mend(column, _)) => {
                    let (side, number) = (player(side), attempt.base.ply() + 1);
                    tr!(
                        "Au coup {number}, {side} a joué colonne {column}. Trouvez mieux.",
                        "On move {number}, {side} played column {column}. Find a better one."
                    )
                }
                (Help::None, _, Challenge::Follow) => match attempt.plan() {
                    Some(plan) => {
                        let rule = lessons::instructions(&plan);
                        tr!(
                            "{last_move} Le plan\u{a0}: {rule}",
                            "{last_move} The plan: {rule}"
                        )
                    }
                    None => tr!(
                        "{last_move} Vous avez quitté le plan, mais vous pouvez encore gagner.",
                        "{last_move} You have left the plan, but you can still win."
                    ),
                },
                (Help::None, ..) if attempt.played > 0 => last_move,
                (Help::None, ..) => tr!(
                    "À vous\u{a0}: choisissez une colonne.",
                    "Your turn: choose a column."
                ),
            };
            (task(side, challenge, attempt.moves_left()), detail)
        }
        Phase::Checking(_) => (awaited(), last_move),
        Phase::Replying(_) => (tr!("Bien joué\u{202f}!", "Good move!"), last_move),
        Phase::Wrong(_, lesson) => wrong(side, challenge, lesson),
        Phase::Solved(game, outlook) => {
            let result = game
                .outcome()
                .map_or_else(|| lessons::after_move(side, *outlook), sides::outcome);
            if attempt.saw_an_answer {
                (
                    tr!("C’est ça\u{202f}!", "That’s it!"),
                    tr!(
                        "{result} Refaites-le un autre jour, sans la réponse.",
                        "{result} Try it another day, without the answer."
                    ),
                )
            } else if outlook.sign() < 0 {
                (
                    tr!("Bravo\u{202f}!", "Well done!"),
                    tr!(
                        "Cette défense tient plus longtemps. {result}",
                        "That defence lasts longer. {result}"
                    ),
                )
            } else {
                (tr!("Bravo\u{202f}!", "Well done!"), result)
            }
        }
    }
}

pub fn task(side: Player, challenge: Challenge, moves_left: u8) -> String {
    let side = player(side);
    match challenge {
        Challenge::Puzzle(Goal::Win(_)) => {
            let s = plural_s(moves_left.into());
            tr!(
                "{side} joue et gagne en {moves_left}\u{a0}coup{s}",
                "{side} to play and win in {moves_left}\u{a0}move{s}"
            )
        }
        Challenge::Puzzle(Goal::Defend(_)) => {
            tr!("Un seul coup sauve {side}", "Only one move saves {side}")
        }
        Challenge::Keep | Challenge::OneOf(_) => tr!(
            "Trouvez un bon coup pour {side}",
            "Find a good move for {side}"
        ),
        Challenge::Follow => tr!("Gagnez avec {side}", "Win as {side}"),
        Challenge::Mend(_, judgement) => match judgement.best {
            Outlook::Win(_) => tr!("{side} joue et peut gagner", "{side} to play, and can win"),
            Outlook::Draw => tr!(
                "{side} joue et peut faire match nul",
                "{side} to play, and can draw"
            ),
            Outlook::Loss(_) => tr!(
                "{side} joue et peut tenir plus longtemps",
                "{side} to play, and can last longer"
            ),
        },
    }
}

/// What a wrong move allows or misses, without the column to play.
fn wrong(side: Player, challenge: Challenge, lesson: &Lesson) -> (String, String) {
    let Judgement { played, best } = lesson.judgement;
    if played.sign() > 0 {
        let why = match challenge {
            Challenge::Puzzle(_) => text(
                "Ce coup gagne aussi, mais il y a plus rapide.",
                "That move wins too, but there is a faster way.",
            ),
            _ => text(
                "Ce coup gagne aussi, mais ce n’est pas l’idée cherchée.",
                "That move wins too, but it is not the idea to find.",
            ),
        };
        return (tr!("Presque\u{202f}!", "Almost!"), why.to_string());
    }
    let why = match (&lesson.fault, best) {
        (Some(fault), _) => lessons::fault(side, fault),
        (None, Outlook::Win(moves)) => {
            let s = plural_s(moves.into());
            tr!(
                "Ce coup laisse passer une victoire en {moves}\u{a0}coup{s}.",
                "That move misses a win in {moves}\u{a0}move{s}."
            )
        }
        (None, _) => tr!("Un autre coup fait mieux.", "Another move does better."),
    };
    (
        tr!("Ce n’est pas ça", "Not that one"),
        format!("{why} {}", lessons::after_move(side, played)),
    )
}
