//! `move --lost`.

mod support;

use support::{Run, quatre};

/// Medium, as Yellow, lost this game. Its cheapest way out is at its second move.
const LOST: &str = "4146443625313352655";

fn choose(level: &str, file: impl AsRef<[u8]>) -> Run {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("lost.txt");
    std::fs::write(&path, file).unwrap();
    let path = path.to_str().unwrap();
    let arguments = [
        "move", "--level", level, "--seed", "1", "--debug", "--lost", path,
    ];
    quatre(&arguments, "414\n474\n")
}

fn without_file(level: &str) -> Run {
    quatre(
        &["move", "--level", level, "--seed", "1", "--debug"],
        "414\n474\n",
    )
}

#[test]
fn medium_leaves_a_lost_game_and_its_mirror_image() {
    assert_eq!(without_file("medium").stdout, "414 6\n474 2\n");
    let run = choose("medium", LOST);
    assert_eq!((run.stdout.as_str(), run.code), ("414 7\n474 1\n", 0));
    assert_eq!(run.stderr.matches("leaves a lost game").count(), 2);
}

#[test]
fn an_empty_file_or_a_level_with_no_memory_changes_nothing() {
    assert_eq!(choose("medium", ""), without_file("medium"));
    for level in ["easy", "6", "apprentice"] {
        assert_eq!(choose(level, LOST), without_file(level));
    }
}

#[test]
fn files_as_people_save_them_read_like_clean_ones() {
    let clean = choose("medium", format!("1212121\n{LOST}\n"));
    let saved = format!("\u{feff}1212121 red\r\n\r\n  {LOST}\t\r\n\r\n");
    assert_eq!(choose("medium", &saved), clean);
    for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        let utf_16: Vec<_> = saved.encode_utf16().flat_map(bytes).collect();
        assert_eq!(choose("medium", utf_16), clean);
    }
}

#[test]
fn a_bad_line_stops_the_command_and_is_named() {
    for (line, cause) in [
        ("4444444", "move 7: column 4 is full"),
        ("4453", "nobody lost this game: it is not over"),
        ("my wins", "not a game"),
    ] {
        let run = choose("hard", format!("{LOST}\n\n{line}\n"));
        assert_eq!((run.stdout.as_str(), run.code), ("", 1));
        let message = format!("lost.txt: line 3: {cause}");
        assert!(run.stderr.contains(&message), "{}", run.stderr);
    }
}

#[test]
fn a_missing_file_is_named() {
    let run = quatre(&["move", "--level", "hard", "--lost", "no-such-file"], "\n");
    assert_eq!(run.code, 1);
    assert!(run.stderr.contains("cannot open no-such-file"));
}
