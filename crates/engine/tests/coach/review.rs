use quatre_engine::{
    Player,
    coach::{
        Judgement, Outlook,
        Outlook::{Draw, Loss, Win},
        Review,
    },
};

/// A review of an unfinished game with made-up outlooks, each for the side to move.
fn review(outlooks: &[Outlook]) -> Review {
    let moves = &"123456712345"[..outlooks.len() - 1];
    let mut review = Review::new(moves.parse().unwrap());
    while let Some(ply) = review.next_unsolved() {
        review.record(ply, outlooks[ply]);
    }
    review
}

#[test]
fn the_turning_point_is_the_last_change_of_result() {
    let review = review(&[Win(21), Draw, Win(19), Win(15), Loss(14)]);
    assert_eq!(review.turning_point(), Some(2));
    assert_eq!(review.moments(Player::Red), [0, 2]);
    assert_eq!(review.moments(Player::Yellow), [1]);
}

#[test]
fn a_slower_win_is_no_mistake() {
    let review = review(&[Win(5), Loss(12), Win(12)]);
    assert_eq!(review.moments(Player::Red), []);
    assert_eq!(review.turning_point(), None);
}

#[test]
fn a_side_lost_all_along_is_shown_its_three_shortest_defences() {
    let red_wins_in = [21, 18, 16, 9, 5];
    let outlooks = red_wins_in.map(|moves| [Win(moves), Loss(moves - 1)]);
    let review = review(outlooks.as_flattened());
    assert_eq!(review.moments(Player::Yellow), [1, 5, 7]);
    assert_eq!(review.turning_point(), Some(5));
}

#[test]
fn a_collapse_is_shown_beside_the_mistakes() {
    let review = review(&[Win(21), Win(20), Loss(19), Win(2)]);
    assert_eq!(review.moments(Player::Red), [0, 2]);
}

#[test]
fn no_turning_point_is_named_while_a_later_move_is_unsolved() {
    let mut review = Review::new("123".parse().unwrap());
    review.record(0, Win(21));
    review.record(1, Draw);
    assert_eq!(review.next_unsolved(), Some(3));
    assert_eq!(review.turning_point(), None);
}

#[test]
fn a_retry_must_keep_the_result_or_hold_out_longer() {
    let mends = |best, played, retried| Judgement { best, played }.is_mended_by(retried);
    assert!(mends(Win(3), Draw, Win(15)));
    assert!(!mends(Win(3), Loss(4), Draw));
    assert!(mends(Draw, Loss(2), Draw));
    assert!(!mends(Draw, Loss(2), Loss(15)));
    assert!(mends(Loss(9), Loss(2), Loss(7)));
    assert!(!mends(Loss(12), Loss(2), Loss(3)));
    assert!(!mends(Loss(9), Loss(2), Loss(2)));
}
