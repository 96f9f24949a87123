//! What the coach says in a game against a rung: a lesson's finale, or practice.

use quatre_club::Opponent;
use quatre_engine::{
    Outcome,
    coach::{Critique, Fault, Judgement, Outlook},
    ladder::Rung,
};

use super::rules;
use crate::{
    coach::exercise::{Exercise, Phase, Task},
    i18n::{common, players},
    prelude::*,
};

/// A title, and the rest.
pub fn speech(task: Task, rung: Rung, exercise: &Exercise) -> (String, String) {
    let rung = players::opponent(Opponent::Rung(rung));
    let last_move = common::last_move(exercise.shown());
    match (task, &exercise.phase) {
        (_, Phase::Refused(_, critique)) => (stop(critique), rules::advice(critique)),
        (Task::Finale(_), Phase::Over) if exercise.is_solved() => (
            tr!(
                "Bravo, leçon terminée\u{202f}!",
                "Well done, lesson complete!"
            ),
            tr!("Vous avez battu {rung}.", "You beat {rung}."),
        ),
        (Task::Practice(..), Phase::Over) if exercise.is_solved() => (
            tr!("Vous avez battu {rung}\u{202f}!", "You beat {rung}!"),
            match exercise.unaided {
                None if matches!(task, Task::Practice(.., Some(_))) => tr!(
                    "Et sans aucune aide\u{a0}: la médaille est à vous\u{202f}!",
                    "And with no help at all: the medal is yours!"
                ),
                None => tr!(
                    "Et sans aucune aide. Tentez une vraie partie\u{202f}!",
                    "And with no help at all. Try a real game!"
                ),
                Some(_) => tr!(
                    "La prochaine fois, allez plus loin sans aide.",
                    "Next time, go further without help."
                ),
            },
        ),
        (_, Phase::Over) => (
            match exercise.game.outcome() {
                Some(Outcome::Draw) => common::outcome(Outcome::Draw),
                _ => tr!("{rung} a gagné.", "{rung} won."),
            },
            last_move
                + &tr!(
                    " Annulez quelques coups, ou recommencez.",
                    " Undo a few moves, or start over."
                ),
        ),
        (Task::Finale(_), _) if exercise.undo_target().is_none() => (
            tr!("Battez {rung}\u{202f}!", "Beat {rung}!"),
            tr!(
                "Vous pouvez gagner cette partie. À vous de la finir.",
                "You can win this game. Finish it off."
            ),
        ),
        (Task::Finale(_), _) => (tr!("Battez {rung}\u{202f}!", "Beat {rung}!"), last_move),
        (Task::Practice(..), _) if exercise.has_opponent_erred() => (
            tr!(
                "{rung} vient de se tromper\u{202f}!",
                "{rung} has just gone wrong!"
            ),
            last_move
                + &match exercise.outlook {
                    Some(Outlook::Win(_)) => tr!(
                        " Vous pouvez gagner\u{a0}: trouvez le coup.",
                        " You can win: find the move."
                    ),
                    _ => tr!(
                        " Vous pouvez faire match nul\u{a0}: trouvez le coup.",
                        " You can draw: find the move."
                    ),
                },
        ),
        _ => match exercise.judgement {
            Some(judgement) => (standing(judgement, &rung), last_move),
            None => (
                tr!("À vous de jouer", "Your turn"),
                last_move
                    + &tr!(
                        " Si un coup gâche vos chances, je vous arrête.",
                        " If a move spoils your chances, I will stop you."
                    ),
            ),
        },
    }
}

/// What a move that stands was worth. In a lost game, only the toughest defence is praised.
fn standing(Judgement { played, best }: Judgement, rung: &str) -> String {
    match played {
        Outlook::Win(_) => tr!(
            "Bon coup\u{a0}: vous pouvez toujours gagner.",
            "Good move: you can still win."
        ),
        Outlook::Draw => tr!(
            "Bon coup\u{a0}: vous tenez le match nul.",
            "Good move: you are holding the draw."
        ),
        Outlook::Loss(_) if played == best => tr!(
            "La meilleure défense\u{202f}! Guettez une erreur de {rung}.",
            "The toughest defence! Watch for an error by {rung}."
        ),
        Outlook::Loss(_) | Outlook::Unproved(_) => tr!(
            "Ça tient, mais un autre coup résistait mieux.",
            "That holds, but another move was tougher."
        ),
    }
}

fn stop(critique: &Critique) -> String {
    match (critique.judgement.best, critique.judgement.played) {
        _ if matches!(critique.fault, Some(Fault::Misses(_))) => tr!(
            "Stop\u{202f}! Vous pouviez gagner. Réessayez.",
            "Stop! You could have won. Try again."
        ),
        (Outlook::Loss(_), _) => tr!(
            "Stop\u{202f}! Ce coup perd plus vite. Réessayez.",
            "Stop! That move loses sooner. Try again."
        ),
        (_, Outlook::Draw) => tr!(
            "Stop\u{202f}! Ce coup ne gagne plus. Réessayez.",
            "Stop! That move no longer wins. Try again."
        ),
        _ => tr!(
            "Stop\u{202f}! Ce coup peut perdre. Réessayez.",
            "Stop! That move can lose. Try again."
        ),
    }
}
