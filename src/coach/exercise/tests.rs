use quatre_engine::{
    Column, Game, Player, SeededRng,
    coach::{Critique, Hint, Known, Outlook, Timeline, Unsolved, bad_moves, critique, hint},
    course::{Start, Topic},
    ladder::Rung,
    puzzles::{self, Goal},
    solver::{Book, Solver},
};
use rand::{SeedableRng, seq::IndexedRandom};

use super::*;

struct Coach(Solver);

impl Coach {
    fn new() -> Self {
        let mut solver = Solver::new(16).unwrap();
        solver.set_book(Book::embedded());
        Self(solver)
    }

    fn ask<T>(&mut self, question: impl Fn(&Known) -> Result<T, Unsolved>) -> T {
        Known::default().complete(&mut self.0, question)
    }

    fn critique(&mut self, game: &Game) -> Critique {
        self.ask(|known| critique(game, 0, known)).unwrap()
    }

    fn hint(&mut self, game: &Game) -> Hint {
        self.ask(|known| hint(game, 0, known)).unwrap()
    }

    fn play(&mut self, exercise: &mut Exercise, number: usize) {
        exercise.play(Column::from_number(number).unwrap());
        exercise.decide(self.critique(exercise.shown()));
    }
}

fn begin(task: Task, moves: &str) -> Exercise {
    task.exercise(moves.parse().unwrap())
}

/// A game that is not over, whose moves are random but for never opening a win at once.
fn random_game(seed: u64) -> Game {
    let (mut game, mut rng) = (Game::new(), SeededRng::seed_from_u64(seed));
    while game.ply() < 14 + seed as usize % 14 {
        let position = game.position();
        let is_safe = |&column: &Column| {
            let next = position.play(column).unwrap();
            next.outcome().is_none()
                && (seed.is_multiple_of(4) || next.winning_moves(next.turn()).is_empty())
        };
        let safe: Vec<_> = position.legal_columns().filter(is_safe).collect();
        let Some(&column) = safe.choose(&mut rng) else {
            break;
        };
        game.play(column).unwrap();
    }
    game
}

#[test]
fn every_screen_gives_one_verdict_on_a_move() {
    let (mut coach, mut seen) = (Coach::new(), [0, 0]);
    for start in (0..60).map(random_game) {
        let (side, hint) = (start.position().turn(), coach.hint(&start));
        for cell in start.position().playable().iter() {
            let mut game = start.clone();
            game.play(cell.column()).unwrap();
            // The analysis board shows this critique.
            let found = coach.critique(&game);
            let is_bad = found.is_bad();
            seen[usize::from(is_bad)] += 1;

            assert_eq!(!hint.sound.contains(cell), is_bad, "the hint, after {game}");
            let review = coach.ask(|known| bad_moves(&game, start.ply(), &[side], known));
            assert_eq!(review.len(), usize::from(is_bad), "the review of {game}");
            let mut timeline = Timeline::new(game.clone(), start.ply());
            while let Some(ply) = timeline.next_unsolved() {
                timeline.record(
                    ply,
                    coach.ask(|known| known.outlook(game.prefix(ply).position())),
                );
            }
            let listed = timeline.judgement(start.ply()).unwrap();
            assert_eq!(listed.is_bad(), is_bad, "the move list of {game}");

            for task in [
                Task::Mistake(Some(hint.cell.column())),
                Task::Practice(side, Rung::HARD, None),
                Task::Practice(side, Rung::HARD, Some(Start::ALL[0])),
            ] {
                let mut exercise = task.exercise(start.clone());
                exercise.play(cell.column());
                exercise.decide(found.clone());
                let is_refused = matches!(exercise.phase, Phase::Refused(..));
                assert_eq!(is_refused, is_bad, "{task:?}, after {game}");
            }
            // Puzzles, drills and the review's trial may ask for more, but call the same moves bad.
            for judge in [
                Judge::Goal(Goal::Win(2)),
                Judge::Goal(Goal::Defend(2)),
                Judge::Rule(cell.into()),
                Judge::Rule(hint.cell.into()),
            ] {
                let verdict = judge.verdict(&found, 0);
                assert_eq!(verdict == Verdict::Bad, is_bad, "{judge:?}, after {game}");
            }
        }
    }
    assert!(seen.iter().all(|&count| count > 100), "{seen:?}");
}

#[test]
fn a_past_mistake_is_not_put_right_by_a_move_that_loses_much_sooner() {
    let mut exercise = begin(Task::Mistake(None), "4432562564");
    Coach::new().play(&mut exercise, 2);
    let Phase::Refused(_, critique) = exercise.phase else {
        panic!("{exercise:?}");
    };
    let (best, played) = (critique.judgement.best, critique.judgement.played);
    assert_eq!((best, played), (Outlook::Loss(13), Outlook::Loss(5)));
}

#[test]
fn following_the_hints_solves_every_puzzle_and_drill() {
    let themed = puzzles::read(puzzles::COLLECTION).unwrap().into_iter();
    let themed = themed.map(|puzzle| (Task::Puzzle(puzzle.goal), puzzle.game));
    let drills = Topic::ALL.into_iter().flat_map(|topic| {
        let drills = topic.drills().into_iter().chain(topic.puzzles());
        drills.map(move |drill| (Task::Drill(topic, drill.goal), drill.game))
    });
    let mut coach = Coach::new();
    for (task, start) in themed.chain(drills) {
        let mut exercise = task.exercise(start.clone());
        while exercise.phase == Phase::Asking {
            let hint = exercise.judge.unwrap().focus(coach.hint(&exercise.game));
            coach.play(&mut exercise, hint.cell.column().number().into());
            if let Some(cell) = coach.ask(|known| known.best_move(exercise.game.position())) {
                exercise.reply(cell.column(), None);
            }
        }
        assert!(exercise.is_solved(), "{task:?} from {start}");
    }
}

#[test]
fn either_solution_of_a_puzzle_is_accepted_and_a_slower_win_is_not() {
    let mut coach = Coach::new();
    for (first, last) in [(3, 2), (3, 6), (6, 3), (6, 7)] {
        let mut exercise = begin(Task::Puzzle(Goal::Win(2)), "4455");
        coach.play(&mut exercise, 4);
        assert!(matches!(&exercise.phase, Phase::Refused(_, critique) if !critique.is_bad()));
        coach.play(&mut exercise, first);
        exercise.reply(Column::CENTRE, None);
        coach.play(&mut exercise, last);
        assert!(exercise.is_solved());
    }
}

#[test]
fn a_move_is_ignored_until_the_opponent_has_replied() {
    let mut exercise = begin(Task::Puzzle(Goal::Win(2)), "4455");
    Coach::new().play(&mut exercise, 3);
    exercise.play(Column::CENTRE);
    assert_eq!(exercise.shown().to_string(), "44553");
}

#[test]
fn undo_goes_back_to_the_players_turn_but_not_before_the_start() {
    let mut exercise = begin(Task::Finale(Rung::FIRST), "4147");
    assert_eq!(exercise.undo_target(), None);
    exercise.play(Column::CENTRE);
    exercise.reply(Column::ALL[0], None);
    exercise.play(Column::CENTRE);
    assert!(exercise.is_solved());
    exercise.undo();
    assert_eq!(exercise.game.to_string(), "414741");
    (0..3).for_each(|_| exercise.undo());
    assert_eq!(
        (exercise.game.to_string(), exercise.phase),
        ("4147".into(), Phase::Asking)
    );
}

#[test]
fn practice_notices_the_rungs_error_and_where_the_first_help_came() {
    let mut exercise = begin(Task::Practice(Player::Yellow, Rung::HARD, None), "4");
    Coach::new().play(&mut exercise, 4);
    exercise.reply(Column::ALL[0], Some(Outlook::Win(19)));
    assert!(exercise.has_opponent_erred() && exercise.unaided.is_none());
    exercise.ask(Help::Nudge);
    exercise.undo();
    assert_eq!(exercise.unaided.unwrap().to_string(), "441");
}
