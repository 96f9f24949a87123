//! `quatre train`, and the Apprentice as a player.

mod support;

use std::{
    fs,
    path::PathBuf,
    process::{Child, Command, Stdio},
    thread,
    time::Duration,
};

use support::{Run, quatre};
use tempfile::TempDir;

/// A memory's path in a folder of its own.
struct Scratch(TempDir);

impl Scratch {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn path(&self) -> PathBuf {
        self.0.path().join("memory.bin")
    }

    fn run(&self, words: &str, input: &str) -> Run {
        let path = self.path();
        let mut arguments: Vec<_> = words.split(' ').collect();
        arguments.extend(["--memory", path.to_str().unwrap()]);
        quatre(&arguments, input)
    }

    /// Starts a training with no end, and returns once it has created the file.
    fn start_training(&self) -> Child {
        let child = Command::new(env!("CARGO_BIN_EXE_quatre"))
            .args(["train", "--games", "1000000000", "--memory"])
            .arg(self.path())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        while !self.path().exists() {
            thread::sleep(Duration::from_millis(5));
        }
        child
    }
}

#[test]
fn train_creates_a_memory_and_continues_it() {
    let scratch = Scratch::new();
    assert!(
        scratch
            .run("train --games 30", "")
            .stdout
            .contains("memory: 30 games")
    );
    let summary = scratch.run("train --games 12 --classic", "").stdout;
    let size = fs::metadata(scratch.path()).unwrap().len();
    assert!(summary.contains("memory: 42 games"), "{summary}");
    assert!(summary.contains(&format!(" {size} bytes")), "{summary}");
    assert_eq!(fs::read_dir(scratch.0.path()).unwrap().count(), 1);
}

#[test]
fn the_summary_tells_how_it_fares_against_perfect() {
    let summary = Scratch::new()
        .run("train --games 5 --until-perfect", "")
        .stdout;
    assert!(
        summary.contains("wins as red against perfect: 0 of 20\n"),
        "{summary}"
    );
    assert!(summary.ends_with("did not beat perfect\n"), "{summary}");
}

#[test]
fn a_seed_repeats_a_training() {
    let [first, again, other] = [1, 1, 2].map(|seed| {
        let scratch = Scratch::new();
        scratch.run(&format!("train --games 20 --seed {seed}"), "");
        fs::read(scratch.path()).unwrap()
    });
    assert!(first == again && first != other);
}

#[test]
fn debug_shows_the_rule_and_every_column() {
    let run = quatre(
        &["move", "--level", "apprentice", "--classic", "--debug"],
        "\n",
    );
    assert_eq!(run.stdout, "- 4\n");
    let mut lines = run.stderr.lines();
    assert_eq!(lines.next(), Some("rule 5: nothing recorded, most open"));
    let openness: Vec<_> = lines
        .filter_map(|line| line.split_whitespace().nth(2))
        .collect();
    assert_eq!(openness, ["openness", "3", "4", "5", "7", "5", "4", "3"]);
}

#[test]
fn playing_uses_the_memory_and_leaves_it_as_it_was() {
    let scratch = Scratch::new();
    scratch.run("train --games 50 --seed 1", "");
    let before = fs::read(scratch.path()).unwrap();
    let run = scratch.run("move --level apprentice --debug", "44\n");
    assert!(run.stderr.starts_with("intuition"), "{run:?}");
    assert_eq!(scratch.run("match apprentice easy --games 4", "").code, 0);
    assert!(fs::read(scratch.path()).unwrap() == before);
}

#[test]
fn a_file_that_cannot_be_read_is_named_and_never_replaced() {
    let scratch = Scratch::new();
    let run = scratch.run("move --level apprentice", "\n");
    assert!(
        run.code == 1 && run.stderr.contains("memory.bin"),
        "{run:?}"
    );

    scratch.run("train --games 1", "");
    let sound = fs::read(scratch.path()).unwrap();
    for (bytes, cause) in [
        (&sound[..100], "truncated"),
        (b"notes", "not a memory"),
        (b"", "empty"),
    ] {
        fs::write(scratch.path(), bytes).unwrap();
        let run = scratch.run("train --games 1", "");
        assert!(run.code == 1 && run.stderr.contains(cause), "{run:?}");
        assert_eq!(fs::read(scratch.path()).unwrap(), bytes);
    }
}

#[test]
fn a_killed_training_leaves_a_memory_that_continues() {
    let scratch = Scratch::new();
    let mut child = scratch.start_training();
    child.kill().unwrap();
    child.wait().unwrap();
    // What a kill in the middle of a save leaves behind.
    fs::write(scratch.0.path().join("memory.bin.part"), vec![7; 500_000]).unwrap();

    assert_eq!(scratch.run("train --games 1", "").code, 0);
    assert_eq!(scratch.run("move --level apprentice", "\n").code, 0);
    assert_eq!(fs::read_dir(scratch.0.path()).unwrap().count(), 1);
}

#[cfg(unix)]
fn interrupt(child: Child) -> std::process::Output {
    let command = format!("kill -INT {}", child.id());
    assert!(
        Command::new("sh")
            .args(["-c", &command])
            .status()
            .unwrap()
            .success()
    );
    child.wait_with_output().unwrap()
}

#[cfg(unix)]
#[test]
fn ctrl_c_saves_and_sums_up() {
    let scratch = Scratch::new();
    let output = interrupt(scratch.start_training());
    assert_eq!(output.status.code(), Some(130));
    let size = fs::metadata(scratch.path()).unwrap().len();
    assert!(
        String::from_utf8(output.stdout)
            .unwrap()
            .contains(&format!(" {size} bytes"))
    );
}

#[cfg(unix)]
#[test]
fn a_training_never_overwrites_another_program() {
    let (scratch, other) = (Scratch::new(), Scratch::new());
    other.run("train --games 3", "");
    let theirs = fs::read(other.path()).unwrap();
    let child = scratch.start_training();
    fs::rename(other.path(), scratch.path()).unwrap();

    let output = interrupt(child);
    assert!(
        String::from_utf8(output.stderr)
            .unwrap()
            .contains("another program changed it")
    );
    assert!(fs::read(scratch.path()).unwrap() == theirs);
}
