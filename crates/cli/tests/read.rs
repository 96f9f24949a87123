//! `quatre read`, and the notations that the other commands take on a line.

mod support;

use support::quatre;

#[test]
fn read_prints_each_game_and_names_the_rest() {
    let run = quatre(&["read"], "My games\n1. d1 d2 2. e1 c1\n3320\n448\n");
    assert_eq!((run.stdout.as_str(), run.code), ("4453\n4431\n", 1));
    for message in ["line 1: skipped", "line 4: move 3"] {
        assert!(run.stderr.contains(message), "{}", run.stderr);
    }
}

#[test]
fn read_fails_when_it_finds_nothing() {
    let run = quatre(&["read"], "3 games from Monday\n");
    assert_eq!((run.stdout.as_str(), run.code), ("", 1));
    assert!(run.stderr.contains("no game found"));
}

#[test]
fn read_takes_utf_16() {
    let units = "\u{feff}4453\r\n".encode_utf16();
    let run = quatre(
        &["read"],
        units.flat_map(u16::to_le_bytes).collect::<Vec<_>>(),
    );
    assert_eq!((run.stdout.as_str(), run.code), ("4453\n", 0));
}

#[test]
fn spaced_moves_are_a_game_and_an_ambiguous_line_is_refused() {
    let run = quatre(&["status"], "1 2 1 2 1 2 1\n4453 2\n44 53\n4453,2\n");
    assert_eq!(
        (run.stdout.as_str(), run.code),
        ("1212121 red\n4453 ongoing\n4453 ongoing\n", 1)
    );
    assert!(run.stderr.contains("line 4: it could mean 4453 or 44532"));
}

#[test]
fn every_command_names_the_faulty_move_and_reads_a_table() {
    for command in ["read", "status", "solve"] {
        let run = quatre(&[command], "44 56 55 32 54 45 55 32 32\n");
        assert!(run.stdout.is_empty() && run.code == 1 && run.stderr.contains("move 14"));
        let run = quatre(&[command], "id,moves,score\n1,4453,-2\n12,44,11\n");
        let games = Vec::from_iter(run.stdout.lines().filter_map(|line| line.split(' ').next()));
        assert_eq!((games, run.code), (vec!["4453", "44"], 0));
    }
}

#[test]
fn a_line_command_refuses_a_zero_unless_it_is_told_to_count_from_it() {
    let text = "3,3,0,2\n3,3,4,2\n";
    let run = quatre(&["status"], text);
    assert!(run.code == 1 && run.stderr.contains("line 1") && run.stderr.contains("--from-zero"));
    assert_eq!(quatre(&["read"], text).stdout, "4413\n4453\n");
    for command in [
        &["status"][..],
        &["read"],
        &["solve"],
        &["analyze"],
        &["hint"],
        &["review"],
        &["move", "--level", "easy"],
    ] {
        let run = quatre(&[command, &["--from-zero"]].concat(), "3,3,4,2\n");
        assert!(run.stdout.starts_with("4453"), "{command:?}");
    }
}

#[test]
fn read_fails_if_it_leaves_out_what_looks_like_a_game() {
    let run = quatre(&["read"], "Ana,32164625\nLeo,4453\n");
    assert_eq!((run.stdout.as_str(), run.code), ("32164625\n", 1));
    let run = quatre(&["read"], "⚪⚪⚪⚪⚪⚪⚪\n".repeat(5) + "⚪⚪🔵🔴⚪⚪⚪");
    assert!(run.stdout.is_empty() && run.code == 1 && run.stderr.contains("43 or 34"));
}
