use quatre_engine::{
    Game, Player,
    coach::{Hint, Judgement, Lesson, Outlook, SIGHT, Slip},
    puzzles::Goal,
};

use super::{drills, hints, lessons};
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
const ONLY_MOVE: Text = text("Tous les autres coups perdent.", "Every other move loses.");

/// What the coach says: a title, and the rest.
pub fn speech(attempt: &Attempt, challenge: Challenge, hint: Option<&Hint>) -> (String, String) {
    let position = attempt.base.position();
    let side = position.turn();
    let last_move = sides::last_move(attempt.game());
    match &attempt.phase {
        Phase::Asking => {
            let detail = match (attempt.help, hint, challenge) {
                (Help::Nudge, _, Challenge::Drill(topic, goal)) if attempt.played == 0 => {
                    drills::clue(topic, goal, side)
                }
                (Help::Nudge, Some(hint), _) => hints::nudge(position, hint),
                (
                    Help::Answer,
                    Some(hint),
                    Challenge::Drill(topic, None | Some(Goal::Defend(_))),
                ) => {
                    let (column, why) = (
                        hint.cell.column(),
                        drills::reason(topic, side).unwrap_or_default(),
                    );
                    tr!(
                        "Jouez colonne {column}. {why}",
                        "Play column {column}. {why}"
                    )
                }
                (Help::Answer, Some(hint), Challenge::Puzzle(Goal::Defend(_))) => {
                    format!("{} {ONLY_MOVE}", hints::advice(position, hint))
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
                (Help::None, _, Challenge::Drill(_, None)) => tr!(
                    "{last_move} À vous\u{a0}: choisissez une colonne.",
                    "{last_move} Your turn: choose a column."
                )
                .trim_start()
                .to_owned(),
                (Help::None, ..) => tr!(
                    "À vous\u{a0}: choisissez une colonne.",
                    "Your turn: choose a column."
                ),
            };
            (task(side, challenge, attempt.moves_left()), detail)
        }
        Phase::Checking(_) => (awaited(), last_move),
        Phase::Replying(_) => (tr!("Bien joué\u{202f}!", "Good move!"), last_move),
        Phase::Wrong(_, lesson) => wrong(attempt, challenge, lesson),
        Phase::Solved(game, outlook) => {
            let result = result(side, challenge, game, *outlook);
            if attempt.saw_an_answer {
                (
                    tr!("C’est ça\u{202f}!", "That’s it!"),
                    tr!(
                        "{result} Refaites-le un autre jour, sans la réponse.",
                        "{result} Try it another day, without the answer."
                    ),
                )
            } else {
                (tr!("Bravo\u{202f}!", "Well done!"), result)
            }
        }
    }
}

/// What the right move, the last of `game`, has achieved for `side`.
fn result(side: Player, challenge: Challenge, game: &Game, outlook: Outlook) -> String {
    let lasts = text(
        "Cette défense tient plus longtemps.",
        "That defence lasts longer.",
    );
    let ahead = lessons::after_move(side, outlook);
    match (game.outcome(), challenge) {
        (Some(outcome), _) => sides::outcome(outcome),
        (_, Challenge::Drill(topic, _)) => drills::reason(topic, side).unwrap_or(ahead),
        (_, Challenge::Puzzle(Goal::Defend(_))) => ONLY_MOVE.to_string(),
        (_, Challenge::Avoid(..)) if outlook.sign() < 0 => lasts.to_string(),
        (_, Challenge::Avoid(..)) => tr!(
            "Cette fois, vous avez évité l’erreur.",
            "This time you avoided the mistake."
        ),
        _ if outlook.sign() < 0 => format!("{lasts} {ahead}"),
        _ => ahead,
    }
}

pub fn task(mover: Player, challenge: Challenge, moves_left: u8) -> String {
    let (side, opponent) = (player(mover), player(mover.opponent()));
    match challenge {
        Challenge::Puzzle(Goal::Win(_)) | Challenge::Drill(_, Some(Goal::Win(_))) => {
            let s = plural_s(moves_left.into());
            tr!(
                "{side} joue et gagne en {moves_left}\u{a0}coup{s}",
                "{side} to play and win in {moves_left}\u{a0}move{s}"
            )
        }
        Challenge::Puzzle(Goal::Defend(_)) | Challenge::Drill(_, Some(Goal::Defend(_))) => {
            tr!("Un seul coup sauve {side}", "Only one move saves {side}")
        }
        Challenge::Drill(topic, None) => drills::task(topic, mover),
        Challenge::Avoid(Slip::MissedFour | Slip::MissedWin, _) => {
            tr!("{side} joue et peut gagner", "{side} to play, and can win")
        }
        // The game may be lost already, so no good move is promised.
        Challenge::Avoid(..) => tr!(
            "Défendez-vous contre {opponent}",
            "Defend against {opponent}"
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
fn wrong(attempt: &Attempt, challenge: Challenge, lesson: &Lesson) -> (String, String) {
    let (side, Judgement { played, best }) = (attempt.base.position().turn(), lesson.judgement);
    let clue = match challenge {
        Challenge::Drill(topic, goal) if attempt.played == 0 => drills::clue(topic, goal, side),
        _ => String::new(),
    };
    let not_that = |why: String| {
        (
            tr!("Ce n’est pas ça", "Not that one"),
            why.trim().to_owned(),
        )
    };
    let is_sound = played.sign() == best.sign() && best.sign() >= 0;
    let why = match (&lesson.fault, challenge.goal(), challenge) {
        (Some(fault), ..) => lessons::fault(side, fault),
        (None, Some(Goal::Win(_)), _) => {
            return not_that(format!("{} {clue}", too_slow(attempt.moves_left())));
        }
        (None, _, Challenge::Drill(..) | Challenge::Avoid(..)) if is_sound => {
            return (
                tr!("Presque\u{202f}!", "Almost!"),
                tr!(
                    "Ce coup va aussi, mais on en cherche un autre. {clue}",
                    "That move is fine too, but there is another to find. {clue}"
                )
                .trim()
                .to_owned(),
            );
        }
        (None, _, Challenge::Drill(..)) => clue,
        (None, ..) if best.sign() > 0 => tr!(
            "Ce coup laisse passer la victoire.",
            "That move lets the win slip."
        ),
        (None, ..) => tr!("Un autre coup fait mieux.", "Another move does better."),
    };
    // A result that is out of sight teaches nothing.
    match (played, challenge) {
        (_, Challenge::Drill(..)) => not_that(why),
        (Outlook::Loss(moves), _) if moves <= SIGHT => {
            not_that(format!("{why} {}", lessons::after_move(side, played)))
        }
        _ => not_that(why),
    }
}

fn too_slow(moves: u8) -> String {
    match moves {
        1 => tr!(
            "Ce pion ne fait pas quatre en ligne.",
            "That disc does not make four in a row."
        ),
        _ => tr!(
            "Ce coup ne gagne pas en {moves}\u{a0}coups.",
            "That move does not win in {moves}\u{a0}moves."
        ),
    }
}
