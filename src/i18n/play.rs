use quatre_engine::{Game, Outcome};
use quatre_messages::solver::{PerfectChoice, SolverProgress};
use quatre_web::{
    i18n::{Text, common, text},
    tr,
};

use crate::{
    game::{Mode, News, Setup},
    opponents::Reasoning,
};

pub const NEW_GAME: Text = text("Nouvelle partie", "New game");
pub const UNDO: Text = text("Annuler le coup", "Undo move");
pub const REDO: Text = text("Rétablir le coup", "Redo move");
pub const REVIEW: Text = text("Revoir la partie", "Review game");
pub const STALLED: Text = text("L’ordinateur ne peut pas jouer", "The computer cannot move");
pub const PAUSE: Text = text("Pause", "Pause");
pub const RUN: Text = text("Lecture", "Play");
pub const STEP: Text = text("Coup suivant", "Next move");

/// Whose turn it is, or who won.
pub fn status(game: &Game, setup: Setup) -> String {
    let turn = game.position().turn();
    match (game.outcome(), setup.against()) {
        (Some(outcome @ Outcome::Win(winner)), Some((_, side))) if winner == side => {
            let result = common::outcome(outcome);
            tr!("{result} Bravo\u{202f}!", "{result} Well done!")
        }
        (Some(outcome), _) => common::outcome(outcome),
        (None, Some((_, side))) if side == turn => {
            let side = common::player(side);
            tr!("À vous de jouer, {side}", "Your turn, {side}")
        }
        (None, Some(_)) => tr!("L’ordinateur réfléchit", "The computer is thinking"),
        (None, None) => match setup.computer(turn) {
            Some(level) => format!("{} ({})", common::turn(turn), common::level(level)),
            None => common::turn(turn),
        },
    }
}

pub fn progress(progress: SolverProgress) -> String {
    match progress {
        SolverProgress::LoadingBook => tr!(
            "Parfait charge ses ouvertures",
            "Perfect is loading its openings"
        ),
        SolverProgress::Searching(percent) => tr!(
            "Parfait réfléchit\u{a0}: {percent}\u{a0}%",
            "Perfect is thinking: {percent}%"
        ),
    }
}

/// What a screen reader says.
pub fn announcement(news: News, game: &Game, setup: Setup) -> String {
    let event = match news {
        News::Refused(cause) => return common::illegal_move(cause),
        News::NotYourTurn if setup.mode == Mode::Watch => {
            return tr!(
                "Deux ordinateurs jouent cette partie.",
                "Two computers are playing this game."
            );
        }
        News::Moved => return format!("{} {}", common::last_move(game), status(game, setup)),
        News::NotYourTurn => text("Un instant.", "One moment."),
        News::Started => text("Nouvelle partie.", "New game."),
        News::Opened => text("Partie ouverte.", "Game opened."),
        News::Undone => text("Coup annulé.", "Move undone."),
        News::Redone => text("Coup rétabli.", "Move redone."),
        News::Paused => text("En pause.", "Paused."),
        News::Restored => {
            let players = setup
                .against()
                .map_or(super::settings::mode(setup.mode), |(level, _)| {
                    common::level(level)
                });
            let status = status(game, setup);
            return tr!(
                "Partie retrouvée ({players}). {status}",
                "Game brought back ({players}). {status}"
            );
        }
    };
    let last = if matches!(news, News::Opened | News::Redone) {
        common::last_move(game)
    } else {
        String::new()
    };
    format!("{event} {last} {}", status(game, setup))
}

/// What `?debug` shows.
pub fn reasoning(reasoning: &Reasoning) -> String {
    match reasoning {
        Reasoning::Exact(PerfectChoice {
            best,
            nodes,
            milliseconds,
        }) => {
            let score = i32::from(best.score.get());
            tr!(
                "Score exact {score}, {nodes} positions, {milliseconds} ms.",
                "Exact score {score}, {nodes} positions, {milliseconds} ms."
            )
        }
        Reasoning::Apprentice { reason, table } => super::apprentice::reasoning(*reason, table),
        Reasoning::Search {
            choice,
            milliseconds,
        } => {
            let (plies, nodes) = (choice.plies, choice.nodes);
            let Some(value) = choice.value else {
                return tr!("Colonne tirée au hasard.", "A random column.");
            };
            tr!(
                "Valeur {value}, profondeur {plies}, {nodes} positions, {milliseconds} ms.",
                "Value {value}, depth {plies}, {nodes} positions, {milliseconds} ms."
            )
        }
    }
}
