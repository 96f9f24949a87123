//! What the coach says in a lesson's finale and in a practice game.

use quatre_club::{Opponent, learning::Practice};
use quatre_engine::{
    Outcome, Player,
    coach::{Fault, Habit, Judgement, Outlook, Rule, Teaching},
    ladder::Rung,
};

use crate::{
    coach::words::rules,
    i18n::{Text, common, players, plural_s, text},
    learn::bout::{Aim, Bout, Stage},
    prelude::*,
};

pub const TAKE_BACK: Text = text("Annuler le coup", "Undo move");
pub const NEW_GAME: Text = text("Recommencer", "Start again");
pub const LINES_LEARNT: Text = text("Les débuts que vous savez jouer", "The lines that you know");
pub const OPPONENT: Text = text("Adversaire", "Opponent");
pub const MISSED_BEFORE: Text = text(
    "Vous vous étiez trompé dans cette position.",
    "You once went wrong in this position.",
);

/// Whether the lines of `rule` would give its move away.
pub const fn shows_the_move(rule: Rule) -> bool {
    matches!(rule, Rule::Habit(Habit::Centre | Habit::OpenLines))
}

/// A title, and the rest.
pub fn speech(bout: &Bout) -> (String, String) {
    let rung = players::opponent(Opponent::Rung(bout.rung()));
    let last_move = common::last_move(bout.shown());
    match (bout.aim, &bout.stage) {
        (_, Stage::Wrong(_, teaching)) => (stop(teaching), rules::rule(teaching.rule, bout.side)),
        (Aim::Beat(_), Stage::Over) if bout.is_achieved() => (
            tr!(
                "Bravo, leçon terminée\u{202f}!",
                "Well done, lesson complete!"
            ),
            tr!("Vous avez battu {rung}.", "You beat {rung}."),
        ),
        (Aim::Practise(_), Stage::Over) if bout.is_achieved() => (
            tr!("Vous avez battu {rung}\u{202f}!", "You beat {rung}!"),
            match bout.unaided {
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
        (_, Stage::Over) => (
            match bout.game.outcome() {
                Some(Outcome::Draw) => common::outcome(Outcome::Draw),
                _ => tr!("{rung} a gagné.", "{rung} won."),
            },
            last_move
                + &tr!(
                    " Annulez quelques coups, ou recommencez.",
                    " Undo a few moves, or start over."
                ),
        ),
        (Aim::Beat(_), _) if bout.undo_target().is_none() => (
            tr!("Battez {rung}\u{202f}!", "Beat {rung}!"),
            tr!(
                "Vous pouvez gagner cette partie. À vous de la finir.",
                "You can win this game. Finish it off."
            ),
        ),
        (Aim::Beat(_), _) => (tr!("Battez {rung}\u{202f}!", "Beat {rung}!"), last_move),
        (Aim::Practise(_), _) if bout.has_an_opening() => (
            tr!(
                "{rung} vient de se tromper\u{202f}!",
                "{rung} has just gone wrong!"
            ),
            last_move
                + &match bout.outlook {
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
        (Aim::Practise(_), _) => match bout.judgement {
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
        Outlook::Loss(_) => tr!(
            "Ça tient, mais un autre coup résistait mieux.",
            "That holds, but another move was tougher."
        ),
    }
}

fn stop(teaching: &Teaching) -> String {
    match (teaching.judgement.best, teaching.judgement.played) {
        _ if matches!(teaching.fault, Some(Fault::Misses(_))) => tr!(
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

pub fn heading(rung: Rung) -> String {
    let name = players::opponent(Opponent::Rung(rung));
    tr!("Entraînement contre {name}", "Practice against {name}")
}

/// How many moves the player has found unaided in this game, beside their record.
pub fn distance(moves: usize, practice: &Practice) -> String {
    let s = plural_s(moves);
    let now = tr!(
        "{moves}\u{a0}coup{s} sans aide",
        "{moves}\u{a0}move{s} unaided"
    );
    match practice.best() {
        Some(best)
            if moves > best
                || (moves == best && practice.lengths.last() == Some(&best) && best > 0) =>
        {
            tr!("{now}\u{a0}: votre record\u{202f}!", "{now}: your record!")
        }
        Some(best) => tr!("{now} · record\u{a0}: {best}", "{now} · record: {best}"),
        None => now,
    }
}

pub fn latest(lengths: &[usize]) -> String {
    const SHOWN: usize = 8;
    let latest: Vec<_> = lengths[lengths.len().saturating_sub(SHOWN)..]
        .iter()
        .map(ToString::to_string)
        .collect();
    let latest = latest.join(", ");
    tr!(
        "Vos dernières parties, en coups sans aide\u{a0}: {latest}.",
        "Your last games, in moves unaided: {latest}."
    )
}

pub fn go_over(count: usize) -> String {
    let s = plural_s(count);
    tr!(
        "Revoir {count}\u{a0}position{s} ratée{s}",
        "Go over {count}\u{a0}missed position{s}"
    )
}

pub fn play_as(side: Player) -> String {
    let side = common::player(side);
    tr!("Jouer avec {side}", "Play as {side}")
}
