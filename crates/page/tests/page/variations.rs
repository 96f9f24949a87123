//! The analysis board's tree, and its address.

use quatre_engine::{
    Player,
    rules::{AnyGame, Rules},
};
use quatre_page::{
    Variations,
    route::{AnalysisPage, Route, View},
};

fn game(moves: &str) -> AnyGame {
    moves.parse().unwrap()
}

fn tree(lines: &str) -> Variations {
    Variations::read(Rules::CLASSIC, lines)
}

#[test]
fn a_new_move_makes_a_branch_and_the_others_stay() {
    let mut tree = tree("4453");
    for line in ["44", "441", "4412", "4417", "3", "44531"] {
        tree.add(&game(line));
    }
    assert_eq!(tree.to_string(), "44531.4412.4417.3");
    assert_eq!(tree.line_through(&game("441")), Some(&game("4412")));
}

#[test]
fn a_branch_is_listed_under_the_line_that_it_leaves() {
    let branches = tree("4453.4412.3.4417").branches().into_iter();
    let listed: Vec<_> = branches
        .map(|b| format!("{} {} {}", b.line, b.fork, b.depth))
        .collect();
    assert_eq!(listed, ["4453 0 0", "4412 2 1", "4417 3 2", "3 0 1"]);
}

#[test]
fn removing_a_branch_leads_to_its_fork_and_spares_the_main_line() {
    let mut tree = tree("4453.4412.4417");
    assert_eq!(tree.remove(&game("4412")), Some(game("441")));
    assert_eq!(tree.remove(&game("4453")), None);
    assert_eq!(tree.to_string(), "4453.4417");
}

#[test]
fn a_full_tree_takes_no_new_branch_but_its_lines_still_grow() {
    let pairs: Vec<_> = (0..49)
        .map(|nth| format!("{}{}", nth / 7 + 1, nth % 7 + 1))
        .collect();
    let tree = tree(&pairs.join("."));
    assert_eq!(tree.branches().len(), 40);
    assert!(!tree.can_add(&game("77")) && tree.can_add(&game("111")));
}

#[test]
fn an_analysis_survives_its_address() {
    let whole = AnalysisPage::of(game("4453"));
    let as_yellow = AnalysisPage {
        side: Some(Player::Yellow),
        ..whole.clone()
    };
    for (page, address) in [
        (AnalysisPage::of(game("")), "#/analysis"),
        (whole.clone(), "#/analysis/4453"),
        (as_yellow.clone(), "#/analysis/4453/yellow"),
        (whole.at(game("")), "#/analysis/-/both/4453"),
        (as_yellow.at(game("441")), "#/analysis/441/yellow/4453.441"),
        (AnalysisPage::of(game("8x7:")), "#/analysis/8x7:"),
        (
            AnalysisPage::of(game("7x6p:44p4"))
                .at(game("7x6p:443"))
                .at(game("7x6p:4")),
            "#/analysis/7x6p:4/both/7x6p:44p4.7x6p:443",
        ),
    ] {
        let view = View::Analysis(page);
        assert_eq!(view.to_string(), address);
        assert_eq!(address.parse::<Route>().map(|route| route.view), Ok(view));
    }
}

#[test]
fn a_variation_becomes_the_main_line_and_the_others_stay() {
    let mut tree = tree("4453.4412.43");
    tree.promote(&game("43"));
    assert_eq!(tree.to_string(), "43.4453.4412");
}

#[test]
fn a_link_keeps_who_began_and_where_the_known_moves_begin() {
    let position = AnalysisPage::of_position(game("445"), Player::Yellow).at(game("4453"));
    let review = View::Review(position.review(game("4453")));
    for (view, address) in [
        (View::Analysis(position), "#/analysis/y3-4453"),
        (review, "#/review/y3-4453/both"),
    ] {
        assert_eq!(view.to_string(), address);
        assert_eq!(address.parse::<Route>().map(|route| route.view), Ok(view));
    }
    let Ok(too_far) = "#/analysis/r9-44".parse::<Route>();
    assert_eq!(too_far.to_string(), "#/analysis/r2-44");
}
