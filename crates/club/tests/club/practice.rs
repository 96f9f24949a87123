//! What practice games add up to.

use quatre_club::{
    journal::{Entry, Fact, Run},
    learning::Practice,
};
use quatre_engine::{Player, course::Start, ladder::Rung};

use crate::tab::{Tab, against_medium, first_person};

fn run(id: u64, side: Player, rung: Rung, moves: &str) -> Fact {
    Fact::Run(Run {
        id,
        rung,
        side,
        moves: moves.parse().unwrap(),
        began: 0,
    })
}

#[test]
fn runs_count_for_their_colour_and_rung_and_a_line_hides_its_beginnings() {
    let mut tab = Tab::new(against_medium());
    for fact in [
        run(1, Player::Red, Rung::HARD, "44"),
        run(2, Player::Red, Rung::HARD, "44444433"),
        run(3, Player::Red, Rung::HARD, "444444"),
        run(4, Player::Red, Rung::HARD, "434455"),
        run(5, Player::Yellow, Rung::HARD, "444"),
        run(6, Player::Red, Rung::EASY, "4142444455"),
    ] {
        tab.achieve(fact);
    }
    let person = first_person(&tab.journal);
    let red = Practice::of(&person, Player::Red, Rung::HARD, None);
    assert_eq!(red.record, 4);
    assert_eq!(
        Vec::from_iter(red.lines.iter().map(ToString::to_string)),
        ["44444433", "434455"]
    );
    assert_eq!(
        Practice::of(&person, Player::Yellow, Rung::HARD, None).record,
        1
    );
    let of_start = |moves| Practice::of(&person, Player::Red, Rung::HARD, Start::named(moves));
    assert_eq!(
        ["44", "43", "41"].map(|moves| of_start(moves).record),
        [3, 2, 0]
    );
}

#[test]
fn the_frozen_facts_still_read() {
    let lines = include_str!("../../../../tests/fixtures/practice-facts-v1.jsonl").lines();
    let facts = Vec::from_iter(lines.map(|line| Entry::read(line).unwrap().fact.unwrap()));
    assert_eq!(
        facts,
        [
            run(51, Player::Red, Rung::HARD, "444444"),
            Fact::Missed("444444".parse().unwrap())
        ]
    );
}
