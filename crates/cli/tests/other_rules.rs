//! The commands on other boards, with five in a row and in PopOut.

mod support;

use support::quatre;

#[test]
fn a_game_may_start_with_its_rules() {
    let run = quatre(
        &["status"],
        "7x6:4453\n9x7c5:112233445 7\n7x6p:12p1p212p1p2\n8x7:\n10x7:4\n",
    );
    assert_eq!(
        run.stdout,
        "4453 ongoing\n9x7c5:112233445 red\n7x6p:12p1p212p1p2 draw\n8x7: ongoing\n"
    );
    assert!(
        run.stderr
            .contains("line 5: a board is 4 to 9 columns wide")
            && run.code == 1
    );
}

#[test]
fn scores_count_from_the_size_of_the_board() {
    let solved = quatre(&["solve", "--table-mb", "8"], "6x4:\n8x7p:4455\n").stdout;
    let scores: Vec<_> = solved
        .lines()
        .map(|line| line.split(' ').nth(1).unwrap())
        .collect();
    assert_eq!(scores, ["-1", "25"]);
    assert_eq!(
        quatre(&["analyze", "--table-mb", "8"], "4x4:1212123333\n").stdout,
        "4x4:1212123333 3 0 - -3\n"
    );
}

#[test]
fn every_level_that_can_takes_a_win_and_the_apprentice_says_that_it_cannot() {
    for level in ["medium", "hard", "perfect"] {
        assert_eq!(
            quatre(&["move", "--level", level], "9x7:919192\n").stdout,
            "9x7:919192 9\n"
        );
    }
    let run = quatre(&["move", "--level", "apprentice"], "8x7:44\n");
    assert!(
        run.code == 1 && run.stderr.contains("only the classic game"),
        "{}",
        run.stderr
    );
}

#[test]
fn a_match_is_played_under_the_rules_given() {
    let run = quatre(
        &[
            "match", "hard", "easy", "--games", "4", "--rules", "7x6p", "--seed", "1", "--list",
        ],
        "",
    );
    assert!(
        run.stdout.starts_with("7x6p:") && run.stdout.ends_with("\n4 0 0\n"),
        "{}",
        run.stdout
    );
}

#[test]
fn read_takes_games_that_name_their_rules_among_others() {
    let run = quatre(
        &["read"],
        "8x7: 4 8\nddec\r7x6:44\n10x7:4\n5x4:\n7x6p:44p4\n",
    );
    assert_eq!(run.stdout, "8x7:48\n4453\n44\n5x4:\n7x6p:44p4\n");
    assert_eq!(
        run.stderr,
        "quatre: line 4: a board is 4 to 9 columns wide\n"
    );
}

#[test]
fn the_coach_gives_what_is_proved_and_calls_the_rest_an_estimate() {
    let hints = quatre(&["hint"], "8x7:4455\n9x7:91919\n9x8:\n").stdout;
    let reasons = Vec::from_iter(hints.lines().filter_map(|line| line.split(' ').nth(2)));
    assert_eq!(reasons, ["open-two", "stops-four", "estimate"]);
    let taught = quatre(&["review", "--teach"], "9x8:9192939\n").stdout;
    assert_eq!(taught, "9x8:9192939 6 9 allows-four\n");
    assert_eq!(quatre(&["review"], "9x8:5\n").stdout, "9x8:5 unproved\n");
}
