use quatre_engine::{
    Cells, Game,
    coach::{Budget, Critique, Hint, Known, Outlook, Reason, Rule, Slip, Tactic, critique, hint},
    rules::AnyGame,
    solver::{Book, Solver, Task},
};

use crate::{claims::Referee, support::position};

fn numbers(cells: Cells) -> Vec<(u8, usize)> {
    let cells = cells.iter();
    cells.map(|c| (c.column().number(), c.row() + 1)).collect()
}

fn hint_for(moves: &str) -> Option<Hint> {
    Referee::new().ask(|known| hint(moves.parse::<Game>().unwrap(), 0, known))
}

fn critique_of(moves: &str) -> Option<Critique> {
    Referee::new().ask(|known| critique(moves.parse::<Game>().unwrap(), 0, known))
}

#[test]
fn an_open_two_becomes_an_open_three() {
    let hint = hint_for("4455").unwrap();
    let Some(Reason::Plays(attack)) = hint.reason else {
        panic!("{hint:?}");
    };
    assert_eq!(hint.outlook, Outlook::Win(2));
    assert_eq!(attack.tactic, Tactic::OpenTwo);
    assert_eq!(numbers(attack.discs), [(4, 1), (5, 1)]);
    assert_eq!(numbers(attack.threats), [(2, 1), (6, 1)]);
}

#[test]
fn a_pop_that_wins_is_the_reason_to_play_it_and_to_stop_it() {
    let reason = |moves: &str| {
        let game: AnyGame = moves.parse().unwrap();
        let mut known = Known::about(&game, Budget::MOVE);
        let found = known.complete(&mut Solver::new(1).unwrap(), |known| hint(&game, 0, known));
        found.unwrap().reason
    };
    assert_eq!(reason("7x6p:4112233447"), Some(Reason::WinningPop));
    assert_eq!(reason("7x6p:411223344"), Some(Reason::AvoidsPop));
}

#[test]
fn a_lost_player_still_blocks() {
    let hint = hint_for("44553").unwrap();
    assert_eq!(hint.outlook, Outlook::Loss(1));
    assert!(
        matches!(hint.reason, Some(Reason::Stops(attack)) if attack.threats.contains(hint.cell))
    );
}

#[test]
fn a_missed_four_comes_before_any_other_fault() {
    let fault = critique_of("1212127").unwrap().fault.unwrap();
    assert_eq!(fault.slip(), Slip::MissedFour);
}

#[test]
fn a_four_that_is_not_made_is_bad_even_if_the_game_stays_won() {
    let found = critique_of("4455377").unwrap();
    assert_eq!(found.judgement.played.sign(), 1);
    assert_eq!((found.is_bad(), found.rule), (true, Rule::TakeFour));
}

#[test]
fn an_open_two_left_alone_should_have_been_closed() {
    let found = critique_of("6644").unwrap();
    assert_eq!(
        (found.rule, found.fault.unwrap().slip()),
        (Rule::CloseOpenTwo, Slip::OpenTwo)
    );
    assert!(numbers(found.by_rule).contains(&(5, 1)));
}

#[test]
fn a_finished_game_has_no_hint_and_the_empty_board_no_critique() {
    assert_eq!((hint_for("1212121"), critique_of("")), (None, None));
}

#[test]
fn the_coach_works_from_the_scores_handed_to_it() {
    let start = position("44");
    let mut known = Known::default();
    let unsolved = known.outlook(start).unwrap_err();
    let mut solver = Solver::new(1).unwrap();
    solver.set_book(Book::embedded());
    known.insert(unsolved, known.task(unsolved).finish(&mut solver));
    assert_eq!(known.outlook(start), Ok(Outlook::Win(20)));
}
