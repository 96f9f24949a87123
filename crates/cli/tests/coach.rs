//! `quatre review`, and the games that `quatre match` lists for it.

mod support;

use support::quatre;

#[test]
fn review_marks_each_move_and_explains_the_bad_ones() {
    let run = quatre(&["review", "--table-mb", "4"], "44551\n48\n");
    let words: Vec<_> = run.stdout.split_whitespace().collect();
    assert_eq!(words.len(), 6);
    assert_eq!(words[..3], ["44551", "best", "best"]);
    assert_eq!(words[5], "blunder:misses-open-two");
    assert!(run.stderr.contains("line 2") && run.code == 1);
}

#[test]
fn listed_games_are_those_counted() {
    let arguments = ["match", "easy", "medium", "--games", "3", "--seed", "1"];
    let listed = quatre(&[&arguments[..], &["--list"]].concat(), "").stdout;
    let totals = quatre(&arguments, "").stdout;
    let games = listed.strip_suffix(&totals).unwrap();
    let results = quatre(&["status"], games).stdout;
    assert_eq!(results.lines().count(), 3);
    assert!(!results.contains("ongoing"));
}

#[test]
fn a_story_is_told_of_finished_games_only() {
    let run = quatre(&["review", "--story", "--table-mb", "4"], "6644537\n4453\n");
    assert_eq!(
        run.stdout,
        "6644537 lost:4:allows-open-two moment:4:allows-open-two:5 won:5:open-two\n"
    );
    assert!(run.stderr.contains("line 2: the game is not over") && run.code == 1);
}
