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

#[test]
fn a_hint_names_the_danger_or_admits_that_its_reason_is_deep() {
    let games = "5455444525542\n3444334363346\n\n1212121\n";
    let run = quatre(&["hint", "--table-mb", "4"], games);
    assert_eq!(
        run.stdout,
        "5455444525542 1 avoids-forced-sequence\n3444334363346 7 avoids-forced-sequence\n- 4 -\n"
    );
    assert!(run.stderr.contains("line 4: the game is already over"));
}

#[test]
fn a_taught_hint_gives_a_habit_where_there_is_no_proof() {
    let run = quatre(&["hint", "--teach", "--table-mb", "4"], "\n121272\n");
    assert_eq!(run.stdout, "- 4 habit-centre\n121272 2 stops-four\n");
}

#[test]
fn a_taught_review_is_the_one_lesson_of_a_won_game() {
    let run = quatre(
        &["review", "--teach", "--table-mb", "4"],
        "14241474\n4453\n",
    );
    assert_eq!(run.stdout, "14241474 7 4 allows-four\n");
    assert!(run.stderr.contains("line 2: nobody has won this game") && run.code == 1);
}

#[test]
fn a_story_is_lost_at_the_last_move_that_the_review_marks_as_an_error() {
    let game = "724456553535532426644332\n";
    let story = quatre(&["review", "--story", "--table-mb", "4"], game).stdout;
    assert!(story.contains(" lost:1:opening "), "{story}");
    let marks = quatre(&["review", "--table-mb", "4"], game).stdout;
    let marks: Vec<_> = marks.split_whitespace().skip(1).collect();
    let is_error = |mark: &&str| mark.starts_with("mistake") || mark.starts_with("blunder");
    assert_eq!(marks.iter().rposition(is_error), Some(0));
}
