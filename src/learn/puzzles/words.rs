use quatre_engine::{
    course::Topic,
    puzzles::{Difficulty, MixedRun},
};

use super::collection::Puzzle;
use crate::{
    coach::words::exercise,
    i18n::{Text, plural_s, text},
    learn::words::course,
    prelude::*,
};

pub const TAKE_IT_ON: Text = text("Relever le défi", "Take it on");
pub const DO_IT_AGAIN: Text = text("Le refaire", "Do it again");
pub const PLAY: Text = text("Jouer", "Play");
pub const ANALYSE: Text = text("Analyser", "Analyse");
pub const ANSWER_SEEN: Text = text(
    "Vous avez vu la réponse\u{a0}: ce défi ne compte plus aujourd’hui.",
    "You have seen the answer, so this puzzle no longer counts today.",
);
pub const ANALYSIS_SHOWS_IT: Text = text(
    "L’analyse montre la réponse",
    "The analysis shows the answer",
);
pub const BACK_TO_PUZZLE: Text = text("Retour au défi", "Back to the puzzle");
pub const MIXED: Text = text("Défis mélangés", "Mixed puzzles");
pub const ABOUT_MIXED: Text = text(
    "Tous les thèmes, de plus en plus difficiles. La série s’arrête au troisième défi raté ou passé.",
    "Any theme, and harder as you go. The run ends at the third that you miss or skip.",
);
pub const NEW_RUN: Text = text("Nouvelle série", "New run");
pub const ALL_SOLVED: Text = text(
    "Vous les avez tous réussis\u{202f}!",
    "You have solved them all!",
);

/// A theme goes by the title of its lesson, unless its puzzles are broader than that.
pub const fn theme(topic: Topic) -> Text {
    match topic {
        Topic::Block => text("Gagner ou bloquer", "Win or block"),
        _ => course::title(topic),
    }
}

pub const fn difficulty(difficulty: Difficulty) -> Text {
    match difficulty {
        Difficulty::Easy => text("Faciles", "Easy"),
        Difficulty::Medium => text("Moyens", "Medium"),
        Difficulty::Hard => text("Difficiles", "Hard"),
    }
}

/// `rank` is counted from 0. A puzzle that is too long for its lesson has none.
pub fn heading(rank: Option<usize>, count: usize) -> String {
    match rank.map(|rank| rank + 1) {
        Some(rank) => tr!("Défi {rank} sur {count}", "Puzzle {rank} of {count}"),
        None => tr!("Défi", "Puzzle"),
    }
}

pub fn task(puzzle: &Puzzle) -> String {
    exercise::question(puzzle.task, puzzle.game.position().turn(), 0)
}

pub fn tile_label(rank: usize, puzzle: &Puzzle, is_solved: bool) -> String {
    let (task, state) = (
        task(puzzle),
        if is_solved {
            text(", réussi", ", solved").get()
        } else {
            ""
        },
    );
    tr!("Défi {rank}{state}. {task}", "Puzzle {rank}{state}. {task}")
}

pub fn run(solved: usize, misses: usize) -> String {
    let (s, lives) = (plural_s(solved), MixedRun::LIVES);
    tr!(
        "{solved} réussi{s} · erreurs\u{a0}: {misses} sur {lives}",
        "{solved} solved · misses: {misses} of {lives}"
    )
}

pub fn run_over(solved: usize) -> String {
    let s = plural_s(solved);
    tr!(
        "Série terminée\u{a0}: {solved}\u{a0}défi{s} réussi{s}.",
        "The run is over: {solved}\u{a0}puzzle{s} solved."
    )
}

pub fn best_run(solved: usize) -> String {
    tr!("Votre record\u{a0}: {solved}.", "Your record: {solved}.")
}

pub fn streak(days: usize, is_done_today: bool) -> String {
    let s = plural_s(days);
    match (days, is_done_today) {
        (0, _) => tr!("Un nouveau défi chaque jour.", "A new puzzle every day."),
        (_, true) => tr!(
            "Réussi\u{202f}! Série\u{a0}: {days}\u{a0}jour{s}.",
            "Solved! Streak: {days}\u{a0}day{s}."
        ),
        (_, false) => tr!(
            "Série\u{a0}: {days}\u{a0}jour{s}. Continuez\u{202f}!",
            "Streak: {days}\u{a0}day{s}. Keep it going!"
        ),
    }
}
