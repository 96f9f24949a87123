//! `quatre solve`, `analyze`, `book` and the level `perfect`.

mod support;

use support::quatre;

const MIDDLE_GAME: &str = "444443336261";

fn fields(line: &str) -> Vec<&str> {
    line.split(' ').collect()
}

#[test]
fn solve_prints_score_nodes_and_microseconds() {
    let run = quatre(&["solve"], "\n4455 a comment\n");
    let lines: Vec<_> = run.stdout.lines().map(fields).collect();
    assert_eq!(lines[0][..3], ["-", "1", "0"]);
    assert_eq!(lines[1][..3], ["4455", "18", "0"]);
    assert!(lines[1][3].parse::<u64>().is_ok());
    assert_eq!((lines.len(), run.code), (2, 0));
}

#[test]
fn cold_forgets_the_previous_line() {
    let nodes = |arguments: &[&str]| -> Vec<u64> {
        let run = quatre(arguments, format!("{MIDDLE_GAME}\n{MIDDLE_GAME}\n"));
        run.stdout
            .lines()
            .map(|line| fields(line)[2].parse().unwrap())
            .collect()
    };
    let cold = nodes(&["solve", "--table-mb", "1", "--cold"]);
    let warm = nodes(&["solve", "--table-mb", "1"]);
    assert_eq!([cold[1], warm[0]], [cold[0]; 2]);
    assert!(warm[1] < warm[0]);
}

#[test]
fn without_the_book_the_same_score_takes_a_search() {
    let [with, without] = [&["solve"][..], &["solve", "--no-book"]]
        .map(|arguments| quatre(arguments, "44453556\n").stdout);
    assert_eq!(fields(&with)[..2], fields(&without)[..2]);
    assert_eq!(fields(&with)[2], "0");
    assert_ne!(fields(&without)[2], "0");
}

#[test]
fn analyze_prints_seven_scores_and_a_dash_for_a_full_column() {
    let run = quatre(&["analyze"], "\n444444\n");
    let lines: Vec<_> = run.stdout.lines().collect();
    assert_eq!(lines[0], "- -2 -1 0 1 0 -1 -2");
    assert_eq!((fields(lines[1])[4], fields(lines[1]).len()), ("-", 8));
}

#[test]
fn a_finished_game_is_a_bad_line_and_the_rest_is_answered() {
    for arguments in [
        &["solve"][..],
        &["analyze"],
        &["move", "--level", "perfect"],
    ] {
        let run = quatre(arguments, "1212121\n4\n");
        assert_eq!(run.stderr, "quatre: line 1: the game is already over\n");
        assert!(run.stdout.starts_with("4 "));
        assert_eq!(run.code, 1);
    }
}

#[test]
fn an_absurd_table_is_refused() {
    for size in ["0", "99999999"] {
        let run = quatre(&["solve", "--table-mb", size], "4\n");
        assert_eq!(run.stderr, "quatre: the table takes from 1 to 16384 MB\n");
        assert_eq!((run.stdout.as_str(), run.code), ("", 1));
    }
}

#[test]
fn perfect_opens_in_the_centre() {
    assert_eq!(
        quatre(&["move", "--level", "perfect"], "\n").stdout,
        "- 4\n"
    );
}

#[test]
fn book_check_reports_its_sample() {
    let run = quatre(&["book", "check", "--positions", "3", "--seed", "1"], "");
    assert_eq!(
        (run.stdout.as_str(), run.code),
        ("3 of 3 scores match\n", 0)
    );
}

#[test]
fn book_build_refuses_another_file_and_writes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let output = folder.path().join("book.bin");
    let run = quatre(
        &["book", "build", "Cargo.toml", output.to_str().unwrap()],
        "",
    );
    assert!(
        run.stderr
            .starts_with("quatre: Cargo.toml: not book_12ply_distances.dat")
    );
    assert_eq!((run.code, output.exists()), (1, false));
}
