//! Every position and claim of the course, against the solver.

mod ideas;
mod playouts;

use std::collections::HashSet;

use ideas::{Solved, following_wins, good_threats, pressing};
use quatre_engine::{
    Cell, Column, Game, Player,
    coach::Outlook,
    course::{Drill, Topic},
    ladder::Rung,
    puzzles::{COLLECTION, Goal, Theme, read},
    solver::{Book, Solver, Verdict},
};

fn solver() -> Solver {
    let mut solver = Solver::new(16).unwrap();
    solver.set_book(Book::embedded());
    solver
}

fn solve(moves: &str) -> Solved {
    Solved::new(moves.parse().unwrap(), &mut solver())
}

/// The drills of `topic`, then its own puzzles.
fn exercises(topic: Topic) -> Vec<Drill> {
    [topic.drills(), topic.puzzles()].concat()
}

#[test]
fn each_drill_can_be_solved_and_failed_and_every_answer_shows_its_idea() {
    let mut solver = solver();
    for topic in Topic::ALL {
        assert!(topic.drills().len() >= 3, "{topic:?}");
        for Drill { game, goal } in exercises(topic) {
            let solved = Solved::new(game.clone(), &mut solver);
            let sound = solved.right(goal);
            let by_rule = topic.points_to(&game);
            assert!(goal.is_some() || by_rule.is_some(), "{game} has no judge");
            for column in by_rule.iter().flatten() {
                assert!(
                    sound.contains(column),
                    "{game}: the rule's {column} is a bad move"
                );
            }
            let right = by_rule.filter(|_| goal.is_none()).unwrap_or(sound);
            assert!(solved.best() >= Outlook::Draw, "{game} is lost");
            assert!(
                (1..solved.moves.len()).contains(&right.len()),
                "{game}: {right:?}"
            );
            for &column in &right {
                assert!(
                    solved.shows(topic, column),
                    "{game}: {column} is no {topic:?}"
                );
            }
            match goal {
                Some(Goal::Win(moves)) => assert_eq!(solved.best(), Outlook::Win(moves), "{game}"),
                Some(Goal::Defend(_)) => {
                    assert_eq!(right.len(), 1, "{game} is said to have one answer");
                    let mut wrong = solved.moves.iter().filter(|pair| !right.contains(&pair.0));
                    assert!(wrong.all(|pair| pair.1 <= Outlook::Loss(2)), "{game}");
                }
                None => {}
            }
        }
    }
}

#[test]
fn no_drill_refuses_a_move_that_applies_its_idea() {
    let mut solver = solver();
    for topic in Topic::ALL {
        for Drill { game, goal } in exercises(topic) {
            let solved = Solved::new(game.clone(), &mut solver);
            let accepted = match goal {
                Some(_) => solved.right(goal),
                None => topic.points_to(&game).unwrap(),
            };
            for &(column, outlook) in solved
                .moves
                .iter()
                .filter(|pair| !accepted.contains(&pair.0))
            {
                // These two lessons speak of what not to play, so any move that avoids it applies them.
                let applies = match topic {
                    Topic::UnderThreat => outlook > Outlook::Loss(2),
                    Topic::Rows => outlook.sign() > 0,
                    _ => solved.shows(topic, column),
                };
                assert!(!applies, "{game}: {column} is a {topic:?} too");
            }
        }
    }
}

#[test]
fn the_course_starts_with_the_centre_and_each_later_idea_has_puzzles() {
    assert_eq!(Topic::ALL[0], Topic::RedOpening);
    assert!(Topic::ALL.is_sorted());
    // Making four shares its puzzles with blocking it.
    for topic in Topic::ALL.into_iter().filter(|&topic| topic != Topic::Four) {
        assert!(
            topic.theme().is_some() || topic.puzzles().len() >= 10,
            "{topic:?}"
        );
    }
}

#[test]
fn each_example_shows_its_idea() {
    let mut solver = solver();
    for topic in Topic::ALL {
        let game = topic.example();
        let (position, waiter) = (game.position(), game.position().turn().opponent());
        match topic {
            Topic::Block => assert_eq!(pressing(position, waiter).len(), 1),
            Topic::UnderThreat => {
                let solved = Solved::new(game, &mut solver);
                let traps = solved
                    .moves
                    .iter()
                    .filter(|pair| pair.1 == Outlook::Loss(1));
                assert_eq!(traps.count(), 1);
            }
            Topic::Rows => {
                assert_eq!(
                    good_threats(position, Player::Red),
                    Cell::new(Column::ALL[6], 2).unwrap().into()
                );
                assert_eq!(
                    Solved::new(game, &mut solver).moves,
                    [(Column::ALL[6], Outlook::Win(2))]
                );
            }
            _ => {
                let column = *game.moves().last().unwrap();
                let before = Solved::new(game.prefix(game.ply() - 1), &mut solver);
                assert!(before.moves.contains(&(column, before.best())), "{game}");
                assert!(before.shows(topic, column), "{game} is no {topic:?}");
            }
        }
    }
}

#[test]
fn each_finale_is_won_and_the_defenders_rise_to_hard() {
    let mut solver = solver();
    let finales = Topic::ALL.map(Topic::finale);
    for finale in &finales {
        let verdict = solver.solve(finale.game.position()).verdict();
        assert_eq!(verdict, Verdict::Win, "{}", finale.game);
        assert!(!finale.rung.uses_solver());
    }
    let rungs = finales.map(|finale| finale.rung);
    assert!(rungs.is_sorted());
    assert_eq!(
        (rungs.first(), rungs.last()),
        (Some(&Rung::FIRST), Some(&Rung::HARD))
    );
}

#[test]
fn answering_in_the_same_column_wins_its_finale_whatever_red_plays() {
    let game = Topic::FollowUp.finale().game;
    let answered = game.position().play(*game.moves().last().unwrap());
    assert!(following_wins(answered.unwrap()));
}

#[test]
fn only_the_centre_wins_for_red_and_it_stays_so_while_yellow_plays_on_top() {
    for moves in ["", "44", "4444"] {
        let solved = solve(moves);
        assert_eq!(
            (solved.best().sign(), solved.right(None)),
            (1, vec![Column::CENTRE])
        );
    }
}

#[test]
fn yellow_holds_longest_on_top_of_the_centre_and_is_not_lost_after_any_other_start() {
    let solved = solve("4");
    assert!(solved.moves.contains(&(Column::CENTRE, solved.best())));
    for start in ["1", "2", "3", "5", "6", "7"] {
        assert!(
            solve(start)
                .right(None)
                .iter()
                .any(|column| (3..=5).contains(&column.number()))
        );
        let in_the_middle = solve(start).moves[Column::CENTRE.index()];
        assert!(in_the_middle.1 >= Outlook::Draw, "{start}");
    }
}

#[test]
fn no_position_is_asked_twice() {
    let games: Vec<Game> = Topic::ALL
        .into_iter()
        .flat_map(|topic| {
            exercises(topic)
                .into_iter()
                .map(|drill| drill.game)
                .chain([topic.finale().game])
        })
        .chain(
            read(COLLECTION)
                .unwrap()
                .into_iter()
                .map(|puzzle| puzzle.game),
        )
        .collect();
    let positions: HashSet<_> = games.iter().map(Game::position).collect();
    assert_eq!(positions.len(), games.len());
}

#[test]
fn names_numbers_and_themes_lead_back_to_their_topic() {
    for (index, topic) in Topic::ALL.into_iter().enumerate() {
        assert_eq!(
            (Topic::named(topic.name()), topic.number()),
            (Some(topic), index + 1)
        );
    }
    for theme in Theme::ALL {
        assert_eq!(Topic::teaching(theme).theme(), Some(theme));
    }
}
