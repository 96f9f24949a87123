//! `status`, `move`, `match`, and the line protocol.

mod support;

use std::{
    io::{BufRead, BufReader, Write},
    process::{Command, Stdio},
};

use support::quatre;

#[test]
fn status_answers_each_line() {
    let run = quatre(&["status"], "\n4453 ignored text\n1212121\n17271727\n");
    assert_eq!(
        run.stdout,
        "- ongoing\n4453 ongoing\n1212121 red\n17271727 yellow\n"
    );
    assert_eq!(run.code, 0);
}

#[test]
fn a_bad_line_is_named_and_the_rest_answered() {
    let mut input = b"4444444\n48\n4\xff\n".to_vec();
    input.extend("4".repeat(100_000).bytes().chain(*b"\n44\n"));
    let run = quatre(&["status"], input);
    assert_eq!((run.stdout.as_str(), run.code), ("44 ongoing\n", 1));
    for message in [
        "line 1: move 7: column 4 is full",
        "line 2: move 2: '8'",
        "line 3: move 2",
        "line 4: too long",
    ] {
        assert!(run.stderr.contains(message), "{}", run.stderr);
    }
}

#[test]
fn files_as_people_save_them_read_like_clean_ones() {
    assert_eq!(
        quatre(&["status"], "\u{feff}4453\r\n  44\t1 \r\n\r\n12"),
        quatre(&["status"], "4453\n44\n\n12\n")
    );
}

#[test]
fn utf_16_is_read_like_utf_8() {
    let clean = quatre(&["status"], "4453\n\n1212121\n");
    assert_eq!(clean.stdout, "4453 ongoing\n- ongoing\n1212121 red\n");
    for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        let units = "\u{feff}4453\r\n\r\n1212121\r\n".encode_utf16();
        assert_eq!(
            quatre(&["status"], Vec::from_iter(units.flat_map(bytes))),
            clean
        );
    }
}

#[test]
fn what_is_not_lines_of_text_is_refused_by_name() {
    assert!(
        quatre(&["status"], b"4\x004\x00")
            .stderr
            .contains("not UTF-8")
    );
    assert!(
        quatre(&["status"], "44\r12\r")
            .stderr
            .contains("carriage return")
    );
}

#[test]
fn an_answer_comes_before_the_input_ends() {
    let mut child = Command::new(env!("CARGO_BIN_EXE_quatre"))
        .arg("status")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    writeln!(child.stdin.as_mut().unwrap(), "44").unwrap();
    let mut answer = String::new();
    BufReader::new(child.stdout.as_mut().unwrap())
        .read_line(&mut answer)
        .unwrap();
    assert_eq!(answer, "44 ongoing\n");
    assert!(child.wait().unwrap().success());
}

#[test]
fn move_wins_blocks_and_refuses_a_finished_game() {
    let run = quatre(&["move", "--level", "medium"], "121212\n12121\n1212121\n");
    assert_eq!((run.stdout.as_str(), run.code), ("121212 1\n12121 1\n", 1));
    assert!(run.stderr.contains("line 3: the game is already over"));
}

#[test]
fn a_seeded_match_repeats_and_counts_for_the_first_level() {
    let play = || {
        quatre(
            &["match", "medium", "easy", "--games", "40", "--seed", "7"],
            "",
        )
        .stdout
    };
    let counts: Vec<u32> = play()
        .split_whitespace()
        .map(|count| count.parse().unwrap())
        .collect();
    assert_eq!(play(), play());
    assert_eq!(counts.iter().sum::<u32>(), 40);
    assert!(counts[0] > 30, "{counts:?}");
}

#[test]
fn levels_lists_the_ladder_and_its_numbers_are_levels() {
    let listing = quatre(&["levels"], "").stdout;
    let rows: Vec<Vec<_>> = listing
        .lines()
        .map(|line| line.split(' ').collect())
        .collect();
    let named: Vec<_> = rows.iter().filter_map(|row| row.get(2).copied()).collect();
    assert_eq!(named, ["easy", "medium", "hard", "perfect"]);
    assert_eq!(rows.len(), 12);
    let moves = |level| quatre(&["move", "--level", level, "--seed", "3"], "\n44\n4453\n");
    for row in rows {
        let by_number = moves(row[0]);
        assert_eq!((by_number.stdout.lines().count(), by_number.code), (3, 0));
        if let Some(name) = row.get(2) {
            assert_eq!(by_number, moves(name));
        }
    }
    assert!(moves("13").stderr.contains("invalid value '13'"));
}
