use quatre_engine::{
    Cells, Column,
    coach::{Fault, Hint, Known, Merit, Outlook, Tactic, hint, lesson},
    solver::{Score, Solver},
};

use crate::support::position;

fn numbers(cells: Cells) -> Vec<(u8, usize)> {
    let cells = cells.iter();
    cells.map(|c| (c.column().number(), c.row() + 1)).collect()
}

fn hint_for(moves: &str) -> Option<Hint> {
    let mut solver = Solver::new(1).unwrap();
    Known::default().complete(&mut solver, |known| hint(position(moves), known))
}

#[test]
fn an_open_two_becomes_an_open_three() {
    let hint = hint_for("4455").unwrap();
    let Some(Merit::Plays(attack)) = hint.merit else {
        panic!("{hint:?}");
    };
    assert_eq!(hint.outlook, Outlook::Win(2));
    assert_eq!(attack.tactic, Tactic::OpenTwo);
    assert_eq!(numbers(attack.discs), [(4, 1), (5, 1)]);
    assert_eq!(numbers(attack.threats), [(2, 1), (6, 1)]);
}

#[test]
fn a_lost_player_still_blocks() {
    let hint = hint_for("44553").unwrap();
    assert_eq!(hint.outlook, Outlook::Loss(1));
    assert!(matches!(hint.merit, Some(Merit::Stops(attack)) if attack.threats.contains(hint.cell)));
}

#[test]
fn a_missed_four_comes_before_any_other_fault() {
    let (before, column) = (position("121212"), Column::ALL[6]);
    let mut solver = Solver::new(1).unwrap();
    let lesson = Known::default().complete(&mut solver, |known| lesson(before, column, known));
    let lesson = lesson.unwrap();
    assert!(matches!(lesson.fault, Some(Fault::Misses(attack)) if attack.tactic == Tactic::Four));
}

#[test]
fn a_finished_game_has_no_hint_and_an_illegal_move_no_lesson() {
    assert_eq!(hint_for("1212121"), None);
    let full = position("444444");
    assert_eq!(lesson(full, Column::CENTRE, &Known::default()), Ok(None));
}

#[test]
fn the_coach_works_from_the_scores_handed_to_it() {
    let start = position("44");
    let mut known = Known::default();
    let unsolved = known.outlook(start).unwrap_err();
    known.insert(unsolved, Score::new(1).unwrap());
    assert_eq!(known.outlook(start), Ok(Outlook::Win(20)));
}

#[test]
#[allow(deprecated)]
fn a_deprecated_fault_has_its_old_name_and_an_empty_attack() {
    assert_eq!(Fault::HugsEdge.name(), "hugs-edge");
    assert!(Fault::HugsEdge.attack().needs().is_empty());
}
