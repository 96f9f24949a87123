//! The committed puzzles, their file, and the player's progress.

mod support;

use std::collections::BTreeSet;

use quatre_engine::{
    coach::{Known, Outlook},
    puzzles::{self, Difficulty, FileError, Goal, MixedRun, Progress, Puzzle, Theme},
    solver::{Book, Solver},
};
use support::grid::Grid;

fn collection() -> Vec<Puzzle> {
    puzzles::read(puzzles::COLLECTION).unwrap()
}

fn puzzle(moves: &str) -> Puzzle {
    let text = format!("quatre-puzzles 1\n{moves} open-two win 2");
    puzzles::read(&text).unwrap().remove(0)
}

#[test]
fn every_puzzle_is_solved_again() {
    let mut solver = Solver::new(16).unwrap();
    solver.set_book(Book::embedded());
    for Puzzle { game, theme, goal } in collection() {
        let position = game.position();
        let scores: Vec<_> = solver.analyze(position).into_iter().flatten().collect();
        let is_right = |score: i8| match goal {
            Goal::Win(moves) => score == 22 - game.ply() as i8 / 2 - moves as i8,
            Goal::Defend(_) => score >= 0,
        };
        let right = scores.iter().filter(|score| is_right(score.get())).count();
        assert!(0 < right && right < scores.len(), "{game}");
        assert!(right == 1 || matches!(goal, Goal::Win(_)), "{game}");
        for &score in &scores {
            let accepted = goal.accepts(0, Outlook::of(score, position));
            assert_eq!(accepted, is_right(score.get()), "{game}");
        }
        let kind = Known::default().complete(&mut solver, |k| puzzles::classify(position, k));
        assert_eq!(kind, Some((theme, goal)), "{game}");
    }
}

#[test]
fn the_collection_is_large_varied_and_sorted() {
    let all = collection();
    assert!(all.len() >= 300);
    assert!(all.is_sorted_by_key(|puzzle| (puzzle.theme, puzzle.goal.difficulty())));
    for theme in Theme::ALL {
        assert!(all.iter().filter(|puzzle| puzzle.theme == theme).count() >= 20);
    }
    for goal in (1..=6).map(Goal::Win).chain((1..=4).map(Goal::Defend)) {
        assert!(all.iter().any(|puzzle| puzzle.goal == goal), "{goal:?}");
    }
}

#[test]
fn no_puzzle_repeats_another_even_in_a_mirror() {
    let mut boards = Vec::new();
    for puzzle in collection() {
        let mut columns = Grid::of(&puzzle.game).columns;
        assert!(!boards.contains(&columns), "{}", puzzle.game);
        boards.push(columns.clone());
        columns.reverse();
        boards.push(columns);
    }
}

#[test]
fn a_win_must_keep_its_pace() {
    assert!(Goal::Win(3).accepts(1, Outlook::Win(2)));
    assert!(Goal::Win(3).accepts(1, Outlook::Win(1)));
    assert!(!Goal::Win(3).accepts(1, Outlook::Win(3)));
}

#[test]
fn the_file_is_written_as_it_is_read() {
    assert_eq!(puzzles::write(&collection()), puzzles::COLLECTION);
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    let cause = |line: &str| {
        let text = format!("quatre-puzzles 1\n{line}\n");
        puzzles::read(&text).unwrap_err().to_string()
    };
    assert_eq!(
        cause("1212121 four win 1"),
        "line 2: not a game in progress"
    );
    assert_eq!(cause("44 fork win 1"), "line 2: unknown theme");
    assert!(cause("44 four win 0").contains("from 1 to 21"));
    assert!(cause("44 four").contains("expected a game"));
    assert_eq!(puzzles::read("quatre-puzzles 2\n"), Err(FileError::Header));
    let huge = " ".repeat(puzzles::MAX_FILE_BYTES + 1);
    assert_eq!(puzzles::read(&huge), Err(FileError::TooLong));
}

#[test]
fn every_puzzle_has_its_day_before_any_comes_back() {
    let all = collection();
    let days = (20_000..).take(all.len());
    let keys = days.map(|day| puzzles::daily(&all, day).unwrap().key());
    assert_eq!(keys.collect::<BTreeSet<_>>().len(), all.len());
    assert_eq!(puzzles::daily(&[], 1), None);
}

#[test]
fn a_key_follows_the_position_not_the_moves() {
    let is_same = |moves| puzzle(moves).key() == puzzle("4455").key();
    assert_eq!(["5544", "4433", "4466"].map(is_same), [true, true, false]);
}

const HOUR: u64 = 60 * 60 * 1000;

/// Each day, with the hour since 1970 at which its puzzle was solved.
fn solved_on(days: &[(u32, u64)]) -> Progress {
    Progress {
        days: days.iter().map(|&(day, hour)| (day, hour * HOUR)).collect(),
        ..Progress::default()
    }
}

#[test]
fn a_streak_lasts_until_a_day_is_missed() {
    let progress = solved_on(&[(7, 191), (9, 216), (10, 250)]);
    let at_noon = |day| progress.streak(day, (24 * u64::from(day) + 12) * HOUR);
    assert_eq!([10, 11, 12].map(at_noon), [2, 2, 0]);
}

#[test]
fn crossing_the_date_line_ends_no_streak() {
    let before = [(6, 160), (7, 184)];
    assert_eq!(solved_on(&before).streak(9, 202 * HOUR), 2);
    assert_eq!(
        solved_on(&[before[0], before[1], (9, 202)]).streak(9, 203 * HOUR),
        3
    );
    assert_eq!(solved_on(&before).streak(6, 190 * HOUR), 2);
}

#[test]
fn a_mixed_run_follows_the_results_and_ends_at_the_third_miss() {
    let all = puzzles::read(puzzles::COLLECTION).unwrap();
    let play = |progress: &Progress, results: &[bool]| {
        let (mut run, mut asked) = (MixedRun::default(), Vec::new());
        for &is_solved in results {
            if let Some(puzzle) = run.next(all.iter(), progress, None) {
                run.results.push((puzzle.key(), is_solved));
                asked.push(puzzle);
            }
        }
        asked
    };
    let newcomer = Progress::default();
    assert_eq!(play(&newcomer, &[false, true, false, false, true]).len(), 4);
    let flawless = play(&newcomer, &[true; 20]);
    assert_eq!(flawless[0].goal.difficulty(), Difficulty::Easy);
    assert_eq!(flawless[19].goal.difficulty(), Difficulty::Hard);
    assert!(BTreeSet::from_iter(flawless.iter().map(|puzzle| puzzle.theme)).len() >= 4);
    assert_eq!(
        BTreeSet::from_iter(flawless.iter().map(|puzzle| puzzle.key())).len(),
        20
    );

    let hard = all.iter().filter(|puzzle| puzzle.goal == Goal::Win(5));
    let expert = Progress {
        solved: hard.map(Puzzle::key).collect(),
        ..Progress::default()
    };
    assert!(play(&expert, &[true])[0].goal.difficulty() > Difficulty::Easy);
}
