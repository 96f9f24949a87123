//! The puzzles of the game, and their addresses.

use std::sync::LazyLock;

use quatre_engine::{
    Game,
    course::Topic,
    puzzles::{self, Day, Difficulty, Goal, Progress},
};
use quatre_page::route::{PuzzlePage, View};

use crate::coach::Task;

/// A puzzle from one of the engine's themes, or from a lesson's own set.
#[derive(PartialEq, Eq)]
pub struct Puzzle {
    pub game: Game,
    /// The lesson that explains it, under whose theme it is listed.
    pub topic: Topic,
    pub task: Task,
}

impl Puzzle {
    /// Names its position and the mirror image in the journal.
    pub fn key(&self) -> u64 {
        self.game.position().symmetric_key()
    }

    /// `None` if it asks for an idea, and not for a calculation.
    pub fn difficulty(&self) -> Option<Difficulty> {
        self.task.goal().map(Goal::difficulty)
    }

    pub fn is_solved(&self, progress: &Progress) -> bool {
        progress.solved.contains(&self.key())
    }
}

pub static THEMED: LazyLock<Vec<puzzles::Puzzle>> =
    LazyLock::new(|| puzzles::read(puzzles::COLLECTION).expect("the puzzle file is tested"));

static ALL: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
    let themed = THEMED.iter().map(|puzzle| Puzzle {
        game: puzzle.game.clone(),
        topic: Topic::teaching(puzzle.theme),
        task: Task::Puzzle(puzzle.goal),
    });
    let of_lesson = |topic: Topic| {
        topic.puzzles().into_iter().map(move |drill| Puzzle {
            game: drill.game,
            topic,
            task: Task::Drill(topic, drill.goal),
        })
    };
    themed
        .chain(Topic::WITH_PUZZLES.into_iter().flat_map(of_lesson))
        .collect()
});

/// The puzzle of `day`. It always comes from a theme, since a lesson's own puzzles need their rule.
pub fn daily(day: Day) -> Option<&'static Puzzle> {
    find(&puzzles::daily(&THEMED, day)?.game)
}

pub fn find(game: &Game) -> Option<&'static Puzzle> {
    ALL.iter().find(|puzzle| puzzle.game == *game)
}

/// The puzzles that go with the lesson on `topic`.
pub fn of_theme(topic: Topic) -> impl Iterator<Item = &'static Puzzle> + Clone {
    let is_in_reach = move |puzzle: &Puzzle| {
        puzzle
            .task
            .goal()
            .is_none_or(|goal| topic.is_ready_for(goal))
    };
    ALL.iter()
        .filter(move |puzzle| puzzle.topic == topic && is_in_reach(puzzle))
}

pub fn href(page: PuzzlePage) -> String {
    View::Puzzles(page).to_string()
}

pub fn theme_href(topic: Topic) -> String {
    href(PuzzlePage::Theme(topic))
}

pub fn puzzle_href(puzzle: &Puzzle) -> String {
    href(PuzzlePage::Puzzle(puzzle.topic, puzzle.game.clone()))
}

/// The next puzzle of its theme still to solve, going round to the start.
pub fn next_after(puzzle: &Puzzle, progress: &Progress) -> Option<&'static Puzzle> {
    let all = of_theme(puzzle.topic);
    let later = all.clone().skip_while(|other| *other != puzzle).skip(1);
    later
        .chain(all.take_while(|other| *other != puzzle))
        .find(|other| !other.is_solved(progress))
}
