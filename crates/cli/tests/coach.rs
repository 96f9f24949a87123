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
