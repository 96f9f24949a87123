//! A program written against the first release, 3819354. It must compile and pass on that engine
//! and on this one, so it is never updated to a newer API.
#![allow(deprecated)]

use std::thread;

use quatre_engine::{
    Cell, Cells, Column, Game, Position,
    apprentice::{Memory, Preferences, Style, Training},
    coach::{Fault, Known, Merit, Three, hint, lesson},
    solver::Solver,
};

fn position(moves: &str) -> Position {
    moves.parse::<Game>().unwrap().position()
}

/// The match has no `_` arm, so it names every variant that the release had.
fn cells_to_show(fault: &Fault) -> Cells {
    match fault {
        Fault::Misses(attack) | Fault::Allows(attack) | Fault::PlaysUnder(attack) => attack.threats,
        Fault::SpoilsThreat(cell)
        | Fault::OpensCell(cell)
        | Fault::LeavesCell(cell)
        | Fault::LeavesCentre(cell) => (*cell).into(),
        Fault::HugsEdge => Cells::NONE,
        Fault::AllowsThree(three) | Fault::MissesThree(three) => {
            let Three {
                cell,
                discs,
                threat,
            } = *three;
            discs | cell.into() | threat.into()
        }
    }
}

fn advice(merit: &Merit) -> &'static str {
    match merit {
        Merit::Plays(_) => "attack",
        Merit::Stops(_) | Merit::OnlySafeMove(_) => "defend",
        Merit::Centre => "take the centre",
        _ => "play on",
    }
}

#[test]
fn it_shows_a_missed_four() {
    let before = position("121212");
    let four: Cell = before.landing(Column::ALL[0]).unwrap();
    let mut solver = Solver::new(1).unwrap();
    let lesson =
        Known::default().complete(&mut solver, |known| lesson(before, Column::CENTRE, known));
    assert_eq!(cells_to_show(&lesson.unwrap().fault.unwrap()), four.into());
}

#[test]
fn it_shares_what_is_known_between_threads() {
    let (before, mut known) = (position("121212"), Known::default());
    known.complete(&mut Solver::new(1).unwrap(), |known| hint(before, known));
    let best = thread::scope(|scope| scope.spawn(|| hint(before, &known)).join().unwrap());
    assert_eq!(advice(&best.unwrap().unwrap().merit.unwrap()), "attack");
}

#[test]
fn it_trains_with_preferences() {
    let preferences = Preferences {
        style: Style::Classic,
        random_plies: 2,
    };
    let mut memory = Memory::new();
    let mut training = Training::new(&memory, 10, preferences, 1);
    while training.step(&mut memory) {}
    assert_eq!(memory.games(), 10);
}
