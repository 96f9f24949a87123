//! `quatre read`, and the notations that the other commands take on a line.

mod support;

use support::quatre;

#[test]
fn read_prints_each_game_and_names_the_rest() {
    let run = quatre(&["read"], "My games\n1. d1 d2 2. e1 c1\n3320\n448\n");
    assert_eq!((run.stdout.as_str(), run.code), ("4453\n4431\n", 1));
    for message in [
        "line 1: skipped",
        "line 3: warning: read as 4431, with columns counted from 0",
        "line 4: move 3",
    ] {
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
fn spaced_moves_are_a_game_and_an_ambiguous_line_gets_a_warning() {
    let run = quatre(&["status"], "1 2 1 2 1 2 1\n4453 2\n44 53\n");
    assert_eq!(
        (run.stdout.as_str(), run.code),
        ("1212121 red\n4453 ongoing\n44 ongoing\n", 0)
    );
    assert_eq!(
        run.stderr,
        "quatre: line 3: warning: read as 44; if 4453 was meant, write it so\n"
    );
}

#[test]
fn read_names_the_faulty_move_where_a_line_command_keeps_its_reading_and_warns() {
    let text = "44 56 55 32 54 45 55 32 32\n";
    let (read, status) = (quatre(&["read"], text), quatre(&["status"], text));
    assert!(read.stdout.is_empty() && read.code == 1 && read.stderr.contains("move 14"));
    assert_eq!(status.stdout, "44 ongoing\n");
    assert!(status.stderr.contains("ignoring the rest of the line"));
}

#[test]
fn read_says_which_colour_it_took_to_have_begun() {
    let run = quatre(&["read"], "⚪⚪⚪⚪⚪⚪⚪\n".repeat(5) + "⚪⚪🔵🔴⚪⚪⚪");
    assert_eq!(run.stdout, "43\n");
    assert!(run.stderr.contains("red to have begun") && run.stderr.contains("if 34 was meant"));
}
