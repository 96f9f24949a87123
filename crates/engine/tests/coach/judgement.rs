use quatre_engine::coach::{
    Judgement,
    Outlook::{Draw, Loss, Win},
    Timeline,
};

#[test]
fn a_move_is_bad_if_it_gives_up_the_result_a_four_or_much_of_the_defence() {
    let is_bad = |best, played| Judgement { best, played }.is_bad();
    assert!(is_bad(Win(3), Draw) && is_bad(Draw, Loss(15)));
    assert!(is_bad(Win(1), Win(2)) && !is_bad(Win(2), Win(15)));
    assert!(is_bad(Loss(13), Loss(10)) && !is_bad(Loss(13), Loss(11)));
    assert!(is_bad(Loss(5), Loss(4)) && !is_bad(Loss(1), Loss(1)));
}

#[test]
fn a_timeline_is_solved_from_the_end_and_leaves_out_the_given_moves() {
    let mut timeline = Timeline::new("123".parse::<quatre_engine::Game>().unwrap(), 2);
    for (ply, outlook) in [(3, Win(9)), (2, Draw)] {
        assert_eq!(timeline.next_unsolved(), Some(ply));
        timeline.record(ply, outlook);
    }
    timeline.record(1, Draw);
    let (best, played) = (Draw, Loss(9));
    assert_eq!(timeline.judgement(2), Some(Judgement { best, played }));
    assert_eq!(
        (timeline.next_unsolved(), timeline.judgement(1)),
        (None, None)
    );
}
