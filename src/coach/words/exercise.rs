//! What the coach says in an exercise.

use quatre_engine::{
    Player,
    coach::{Critique, Hint, Judgement, Outlook, SIGHT},
    puzzles::Goal,
};

use super::{
    critiques, drills, games, hints, rules,
    sides::{self, player},
};
use crate::{
    coach::{
        awaited,
        exercise::{Exercise, Help, Phase, Task},
    },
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
pub const TAKE_BACK: Text = text("Annuler le coup", "Undo move");
pub const SKIP: Text = text("Passer", "Skip");
pub const NEXT: Text = text("Suivant", "Next");
pub const PLAY_ON: Text = text("Continuer d’ici contre…", "Play on from here against…");
const ONLY_MOVE: Text = text("Tous les autres coups perdent.", "Every other move loses.");

/// A title, and the rest. `former` is the critique of the move that the player once made there.
pub fn speech(
    task: Task,
    exercise: &Exercise,
    hint: Option<&Hint>,
    former: Option<&Critique>,
) -> (String, String) {
    let last_move = sides::last_move(exercise.shown());
    let question = || match former.filter(|_| matches!(task, Task::Mistake(_))) {
        Some(former) => stake(exercise.side, former.judgement.best),
        None => question(task, exercise.side, exercise.played()),
    };
    let (title, detail) = match (task.rung(), &exercise.phase) {
        (Some(rung), _) => games::speech(task, rung, exercise),
        (_, Phase::Asking) => (question(), prompt(task, exercise, last_move, former)),
        (_, Phase::Checking(_)) => (awaited(), last_move),
        (_, Phase::Replying) if exercise.played() == 0 => (question(), awaited()),
        (_, Phase::Replying) => (tr!("Bien joué\u{202f}!", "Good move!"), last_move),
        (_, Phase::Refused(_, critique)) => refusal(task, exercise, critique),
        (_, Phase::Over) => {
            let result = result(task, exercise);
            match exercise.saw_an_answer {
                false => (tr!("Bravo\u{202f}!", "Well done!"), result),
                true => (
                    tr!("C’est ça\u{202f}!", "That’s it!"),
                    tr!(
                        "{result} Refaites-le un autre jour, sans la réponse.",
                        "{result} Try it another day, without the answer."
                    ),
                ),
            }
        }
    };
    match exercise.phase == Phase::Asking && exercise.help != Help::None {
        true => (title, help(task, exercise, hint)),
        false => (title, detail),
    }
}

/// What is asked of `mover`, after `played` right moves.
pub fn question(task: Task, mover: Player, played: u8) -> String {
    let side = player(mover);
    match (task, task.goal()) {
        (_, Some(Goal::Win(moves))) => {
            let left = moves.saturating_sub(played);
            let s = plural_s(left.into());
            tr!(
                "{side} joue et gagne en {left}\u{a0}coup{s}",
                "{side} to play and win in {left}\u{a0}move{s}"
            )
        }
        (_, Some(Goal::Defend(_))) => {
            tr!("Un seul coup sauve {side}", "Only one move saves {side}")
        }
        (Task::Drill(topic, _), _) => drills::task(topic, mover),
        (Task::Trap { .. }, _) => tr!("Tendez un piège à Difficile", "Set a trap for Hard"),
        _ => tr!(
            "Trouvez le bon coup pour {side}",
            "Find the right move for {side}"
        ),
    }
}

/// What `mover` can still get, if the `best` move is found.
fn stake(mover: Player, best: Outlook) -> String {
    let side = player(mover);
    match best {
        Outlook::Win(_) => tr!("{side} joue et peut gagner", "{side} to play, and can win"),
        Outlook::Draw => tr!(
            "{side} joue et peut faire match nul",
            "{side} to play, and can draw"
        ),
        Outlook::Loss(_) | Outlook::Unproved(_) => tr!(
            "{side} joue et peut tenir plus longtemps",
            "{side} to play, and can last longer"
        ),
    }
}

/// What follows the question while the player is left to think.
fn prompt(task: Task, exercise: &Exercise, last_move: String, former: Option<&Critique>) -> String {
    let choose = tr!(
        "À vous\u{a0}: choisissez une colonne.",
        "Your turn: choose a column."
    );
    match task {
        Task::Mistake(Some(column)) => {
            let why = former
                .filter(|former| former.is_bad())
                .map(critiques::why_bad);
            let why = why.unwrap_or_default();
            tr!(
                "Vous aviez joué colonne {column}. {why}",
                "You played column {column}. {why}"
            )
        }
        Task::Mistake(None) => tr!(
            "Le coach vous avait arrêté dans cette position.",
            "The coach once stopped you in this position."
        ),
        Task::Trap { played, .. } => tr!(
            "La colonne {played} a mené au match nul. Difficile répond mal à un autre coup, qui est à savoir par cœur.",
            "Column {played} led to a draw. Hard answers another move badly: that is one to learn by heart."
        ),
        _ if exercise.played() > 0 => last_move,
        Task::Drill(_, None) => format!("{last_move} {choose}").trim_start().to_owned(),
        _ => choose,
    }
}

/// The nudge or the answer. Where the question says what is at stake, the hint does not repeat it.
fn help(task: Task, exercise: &Exercise, hint: Option<&Hint>) -> String {
    let (position, side) = (exercise.game.position().into(), exercise.side);
    match (exercise.help, hint, task) {
        (Help::Nudge, _, Task::Drill(topic, goal)) if exercise.played() == 0 => {
            drills::clue(topic, goal, side)
        }
        (_, _, Task::Trap { trap, .. }) => tr!("Jouez colonne {trap}.", "Play column {trap}."),
        (_, None, _) => awaited(),
        (Help::Nudge, Some(hint), Task::Finale(_) | Task::Practice(..)) => {
            format!("{} {}", hints::nudge(position, hint), hints::PRESS_AGAIN)
        }
        (Help::Nudge, Some(hint), _) => hints::idea(position, hint),
        (_, Some(hint), Task::Finale(_) | Task::Practice(..)) => hints::advice(position, hint),
        (_, Some(hint), Task::Drill(topic, None | Some(Goal::Defend(_)))) => {
            let (column, why) = (
                hint.cell.column(),
                drills::reason(topic, side).unwrap_or_default(),
            );
            tr!(
                "Jouez colonne {column}. {why}",
                "Play column {column}. {why}"
            )
        }
        (_, Some(hint), Task::Puzzle(Goal::Defend(_))) => {
            format!("{} {ONLY_MOVE}", hints::play(position, hint))
        }
        (_, Some(hint), _) => hints::play(position, hint),
    }
}

/// What the last right move has achieved.
fn result(task: Task, exercise: &Exercise) -> String {
    let Some(Judgement { played, .. }) = exercise
        .judgement
        .filter(|_| exercise.game.outcome().is_none())
    else {
        return exercise
            .game
            .outcome()
            .map(sides::outcome)
            .unwrap_or_default();
    };
    let lasts = text(
        "Cette défense tient plus longtemps.",
        "That defence lasts longer.",
    );
    let ahead = critiques::after_move(exercise.side, played);
    match task {
        Task::Drill(topic, _) => drills::reason(topic, exercise.side).unwrap_or(ahead),
        Task::Puzzle(Goal::Defend(_)) => ONLY_MOVE.to_string(),
        Task::Mistake(_) if played.sign() < 0 => lasts.to_string(),
        Task::Mistake(_) => tr!(
            "Cette fois, vous avez évité l’erreur.",
            "This time you avoided the mistake."
        ),
        Task::Trap { .. } => tr!(
            "Difficile va se tromper, et vous pourrez gagner.",
            "Hard will go wrong, and you will be able to win."
        ),
        _ => ahead,
    }
}

/// Whether the refusal of a move gives the rule of its `critique`.
pub fn gives_rule(task: Task, critique: &Critique) -> bool {
    match task {
        Task::Practice(..) => true,
        Task::Puzzle(_) | Task::Drill(..) => false,
        _ => critique.fault.is_none() && critique.is_explained(),
    }
}

/// What a refused move allows or misses, without the column to play.
fn refusal(task: Task, exercise: &Exercise, critique: &Critique) -> (String, String) {
    let (side, Judgement { played, best }) = (exercise.side, critique.judgement);
    let advice = match task {
        Task::Drill(topic, goal) if exercise.played() == 0 => drills::clue(topic, goal, side),
        _ if gives_rule(task, critique) => rules::advice(critique),
        _ => String::new(),
    };
    let why = match (task.fault(critique), task.goal()) {
        // A result that is out of sight teaches nothing, and a drill keeps to its idea.
        (Some(fault), _) if played <= Outlook::Loss(SIGHT) && !matches!(task, Task::Drill(..)) => {
            format!(
                "{} {}",
                critiques::fault(side, fault),
                critiques::after_move(side, played)
            )
        }
        (Some(fault), _) => critiques::fault(side, fault),
        (_, Some(Goal::Win(moves))) => {
            format!(
                "{} {advice}",
                too_slow(moves.saturating_sub(exercise.played()))
            )
        }
        _ if !critique.is_bad() => tr!(
            "Ce coup va aussi, mais on en cherche un autre. {advice}",
            "That move is fine too, but there is another to find. {advice}"
        ),
        _ if matches!(task, Task::Drill(..)) => advice,
        _ if best.sign() > 0 => tr!(
            "Ce coup laisse passer la victoire. {advice}",
            "That move lets the win slip. {advice}"
        ),
        _ => tr!(
            "Un autre coup fait mieux. {advice}",
            "Another move does better. {advice}"
        ),
    };
    let title = match critique.is_bad() {
        true => tr!("Ce n’est pas ça", "Not that one"),
        false => tr!("Presque\u{202f}!", "Almost!"),
    };
    (title, why.trim().to_owned())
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
