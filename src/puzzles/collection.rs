//! The puzzles of the game, and their addresses.

use std::sync::LazyLock;

use quatre_club::route::{PuzzlePage, View};
use quatre_engine::puzzles::{self, Progress, Puzzle, Theme};

pub static ALL: LazyLock<Vec<Puzzle>> =
    LazyLock::new(|| puzzles::read(puzzles::COLLECTION).expect("the puzzle file is tested"));

pub fn of_theme(theme: Theme) -> impl Iterator<Item = &'static Puzzle> + Clone {
    ALL.iter().filter(move |puzzle| puzzle.theme == theme)
}

pub fn href(page: PuzzlePage) -> String {
    View::Puzzles(page).to_string()
}

pub fn theme_href(theme: Theme) -> String {
    href(PuzzlePage::Shelf(theme))
}

pub fn puzzle_href(puzzle: &Puzzle) -> String {
    href(PuzzlePage::Puzzle(puzzle.theme, puzzle.game.clone()))
}

/// The next puzzle of its theme still to solve, going round to the start.
pub fn next_after(puzzle: &Puzzle, progress: &Progress) -> Option<&'static Puzzle> {
    let all = of_theme(puzzle.theme);
    let later = all.clone().skip_while(|other| *other != puzzle).skip(1);
    later
        .chain(all.take_while(|other| *other != puzzle))
        .find(|other| !progress.has_solved(other))
}
