//! `--jobs`, completions, and runs that lose their reader or lack memory.

mod support;

use std::{
    io::{self, BufRead, BufReader, Write},
    process::{Command, Stdio},
};

use support::quatre;

const QUATRE: &str = env!("CARGO_BIN_EXE_quatre");
/// A slow line, then quick ones that other jobs finish first, bad ones among them.
const UNEVEN_LINES: &str = "444443336261\n\n9\n4455\n1212121\n44\n";

#[test]
fn jobs_change_neither_the_answers_nor_their_order() {
    let input = UNEVEN_LINES.repeat(4);
    for command in ["analyze", "review"] {
        let [one, three] =
            ["1", "3"].map(|jobs| quatre(&[command, "--table-mb", "4", "--jobs", jobs], &input));
        assert!(one.stdout.lines().count() >= 16, "{one:?}");
        assert_eq!(three, one);
    }
}

#[test]
fn cold_jobs_visit_the_same_nodes() {
    let [one, three] = ["1", "3"].map(|jobs| {
        let arguments = ["solve", "--cold", "--table-mb", "1", "--jobs", jobs];
        let answers = quatre(&arguments, UNEVEN_LINES.repeat(4)).stdout;
        let without_time = |line: &str| line.rsplit_once(' ').unwrap().0.to_owned();
        answers.lines().map(without_time).collect::<Vec<_>>()
    });
    assert_eq!((three.len(), three), (16, one));
}

#[test]
fn jobs_answer_a_line_before_the_next_one_comes() {
    let mut child = Command::new(QUATRE)
        .args(["analyze", "--table-mb", "1", "--jobs", "2"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for _ in 0..3 {
        writeln!(child.stdin.as_mut().unwrap()).unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), "- -2 -1 0 1 0 -1 -2");
    }
    assert!(child.wait().unwrap().success());
}

#[test]
fn no_jobs_is_refused() {
    let run = quatre(&["solve", "--jobs", "0"], "4\n");
    assert!(run.stderr.contains("0 is not in 1..=256"), "{}", run.stderr);
    assert_eq!(run.code, 2);
}

#[test]
fn a_game_cut_by_the_size_limit_is_refused_and_a_long_comment_is_not() {
    for blanks in [1020, 1024, 1025, 5000] {
        let run = quatre(&["status"], " ".repeat(blanks) + "1212121\n44\n");
        assert!(run.stderr.contains("line 1: too long"), "{}", run.stderr);
        assert_eq!((run.stdout.as_str(), run.code), ("44 ongoing\n", 1));
    }
    let run = quatre(&["status"], format!("44 {}\n", "x".repeat(5000)));
    assert_eq!((run.stdout.as_str(), run.code), ("44 ongoing\n", 0));
}

#[test]
fn a_closed_pipe_ends_the_run_without_waiting_for_more_input() {
    for (arguments, line, status) in [
        (&["status"][..], "4", 0),
        (&["status"], "9", 1),
        (&["solve", "--jobs", "2", "--table-mb", "1"], "4", 0),
        (&["solve", "--jobs", "2", "--table-mb", "1"], "9", 1),
        (&["solve", "--table-mb", "0"], "4", 1),
        (&["move", "--level", "easy", "--debug"], "4", 0),
        (&["completions", "bash"], "", 0),
    ] {
        let (_, closed) = io::pipe().unwrap();
        let (input, mut still_open) = io::pipe().unwrap();
        writeln!(still_open, "{line}").unwrap();
        // A command that another test is starting can hold the reading end for an instant.
        while (&closed).write(b" ").is_ok() {}
        let ended = Command::new(QUATRE)
            .args(arguments)
            .stdin(input)
            .stdout(closed.try_clone().unwrap())
            .stderr(closed)
            .status()
            .unwrap();
        assert_eq!(ended.code(), Some(status), "{arguments:?} on {line}");
    }
}

#[test]
fn completions_know_the_commands_and_their_options() {
    for shell in ["bash", "zsh", "fish", "elvish", "powershell"] {
        let script = quatre(&["completions", shell], "").stdout;
        assert!(script.contains("analyze") && script.contains("table-mb"));
    }
}

#[cfg(target_os = "linux")]
mod short_of_memory {
    use super::*;

    /// The exit status and messages of `quatre`, given the empty board and `kilobytes` of data.
    fn within(kilobytes: u32, arguments: &[&str]) -> (Option<i32>, String) {
        let script = format!(r#"ulimit -d {kilobytes}; echo | "$0" "$@""#);
        let mut shell = Command::new("sh");
        let run = shell.args(["-c", &script, QUATRE]).args(arguments);
        let run = run.output().unwrap();
        (run.status.code(), String::from_utf8(run.stderr).unwrap())
    }

    #[test]
    fn solve_names_its_table_and_perfect_takes_a_smaller_one() {
        let refusal = "quatre: not enough memory for a table of 64 MB\n";
        assert_eq!(within(30_000, &["solve"]), (Some(1), refusal.to_owned()));
        let played = within(30_000, &["move", "--level", "perfect"]);
        assert_eq!(played, (Some(0), String::new()));
    }
}
