use quatre_club::{
    Name,
    backup::{self, Backup, BackupError, BackupReader, MAX_HISTORY_BYTES},
    journal::{Entry, Journal},
    records::LastPlayed,
};
use quatre_engine::{Level, SeededRng};
use quatre_page::Settings;
use rand::{RngExt, SeedableRng};

use crate::tab::*;

const VERSION_1: &str = include_str!("../../../../tests/fixtures/backup-v1.json");
pub const VERSION_2: &str = include_str!("../../../../tests/fixtures/backup-v2.json");

/// A backup and its memory, read in pieces of `size` bytes.
fn read(bytes: &[u8], size: usize) -> Result<(Backup, Vec<u8>), BackupError> {
    let (mut reader, mut memory) = (BackupReader::default(), Vec::new());
    for piece in bytes.chunks(size) {
        memory.extend(reader.read(piece)?);
    }
    Ok((reader.finish()?, memory))
}

pub fn parse(text: &str) -> Result<Backup, BackupError> {
    read(text.as_bytes(), 1000).map(|(backup, _)| backup)
}

fn with_memory(backup: &Backup, memory: &[u8]) -> String {
    let pieces = memory.chunks(100).enumerate();
    let pieces = pieces.map(|(index, bytes)| backup::memory_piece(index, bytes));
    String::from_iter(backup.opening().chain(pieces)) + backup::ENDING
}

pub fn text_of(backup: &Backup) -> String {
    with_memory(backup, &[])
}

pub fn entries_of(backup: &Backup) -> Vec<Entry> {
    backup.journal.entries().cloned().collect()
}

fn journal_of(texts: &[&str]) -> Journal {
    let mut journal = Journal::default();
    texts
        .iter()
        .for_each(|text| _ = journal.merge(entries_of(&parse(text).unwrap())));
    journal
}

/// A version 1 backup of one browser's wins as Red.
pub fn old_backup(source: u64, games: u64, first_date: u64) -> String {
    let mut file: serde_json::Value = serde_json::from_str(VERSION_1).unwrap();
    let game = |index| {
        let (id, ended) = (1000 * source + index, first_date + index);
        serde_json::json!({ "id": id, "ended": ended, "moves": RED_WINS, "against": null, "assisted": false })
    };
    file["results"] = serde_json::json!({
        "tallies": [{ "source": source, "imported": false, "red": games, "yellow": 0, "draws": 0 }],
        "records": [],
        "games": (0..games).map(game).collect::<Vec<_>>(),
    });
    file.to_string()
}

#[test]
fn the_frozen_backup_of_version_1_opens_whole_and_survives_an_export() {
    let exported = text_of(&parse(VERSION_1).unwrap());
    for text in [VERSION_1, &exported] {
        let (backup, journal) = (parse(text).unwrap(), journal_of(&[text, text]));
        assert_eq!((scores(&journal), journal.games().count()), ([6, 3, 1], 2));
        assert_eq!(scoreboard(&journal).fastest(Level::Hard.into()), Some(9));
        assert!(!backup.record::<Settings>().unwrap().sound);
        assert_eq!(
            backup.record::<LastPlayed>(),
            None,
            "it must not change who plays"
        );
    }
}

#[test]
fn the_frozen_backup_of_version_2_opens_whole() {
    let (backup, journal) = (parse(VERSION_2).unwrap(), journal_of(&[VERSION_2]));
    assert_eq!((scores(&journal), journal.games().count()), ([6, 3, 1], 3));
    assert_eq!(journal.facts().count(), journal.entries().count());
    let people = people_of(&journal);
    let lea = people.named(&Name::new("Léa")).next().unwrap();
    assert_eq!(people.pairs_of(lea)[0].standing.wins, [1, 0]);
    assert_eq!(
        (
            first_person(&journal).puzzle_progress().streak(20_606, 0),
            journal.resets().count()
        ),
        (1, 1)
    );
    assert_eq!(backup.unfinished[0].round.game(), game("445"));
    assert!(backup.record::<Settings>().unwrap().confirm_moves);
}

#[test]
fn older_and_newer_games_all_stay() {
    let journal = journal_of(&[&old_backup(3, 300, 1000), &old_backup(4, 450, 9000)]);
    assert_eq!(
        (scores(&journal), journal.games().count()),
        ([750, 0, 0], 750)
    );
}

#[test]
fn what_a_later_release_added_is_exported_again() {
    let later = VERSION_2
        .replace("computer:hard", "computer:oracle")
        .replace("\"resigned\"", "\"fell-asleep\"")
        .replace("{\"daily\":", "{\"weekly\":");
    let exported = text_of(&parse(&later).unwrap());
    for kept in ["computer:oracle", "fell-asleep", "weekly"] {
        assert!(exported.contains(kept), "{kept}");
    }
    let old = journal_of(&[&VERSION_1.replace("\"easy\",\n", "\"oracle\",\n")]);
    assert!(
        old.entries()
            .map(Entry::line)
            .any(|line| line.contains("computer:oracle"))
    );
}

#[test]
fn a_backup_saved_again_by_an_editor_reads_the_same() {
    for frozen in [VERSION_1, VERSION_2] {
        let value: serde_json::Value = serde_json::from_str(frozen).unwrap();
        let pretty = serde_json::to_string_pretty(&value).unwrap();
        let windows = format!("\u{feff}\r\n{}\r\n  ", pretty.replace('\n', " \r\n\r\n"));
        let utf16 =
            |to_bytes: fn(u16) -> [u8; 2]| windows.encode_utf16().flat_map(to_bytes).collect();
        for bytes in [
            windows.clone().into_bytes(),
            utf16(u16::to_le_bytes),
            utf16(u16::to_be_bytes),
        ] {
            let entries = entries_of(&read(&bytes, 7).unwrap().0);
            assert!(entries.iter().all(|entry| !entry.line().contains('\n')));
            let facts = |entries: Vec<Entry>| {
                entries
                    .into_iter()
                    .map(|entry| entry.fact)
                    .collect::<Vec<_>>()
            };
            assert_eq!(facts(entries), facts(entries_of(&parse(frozen).unwrap())));
        }
    }
}

#[test]
fn a_bad_backup_is_refused_with_its_cause() {
    use BackupError::*;
    let cases = [
        ("{".repeat(MAX_HISTORY_BYTES + 1), TooLarge),
        ("\n".to_owned(), Empty),
        (r#"{"format":"other","version":1}"#.to_owned(), Foreign),
        (
            VERSION_2.replacen("\"version\":2", "\"version\":4", 1),
            Newer,
        ),
        (
            VERSION_2
                .replacen("\"version\":2", "\"version\":4", 1)
                .replace("\"order\"", "\"rank\""),
            Newer,
        ),
        (
            VERSION_2.replace("{\"daily\":20606}", "{\"daily\":20606"),
            Damaged { line: 13 },
        ),
        (
            VERSION_2.replace("{\"daily\":", "{\"daily:"),
            Damaged { line: 12 },
        ),
        (
            with_memory(&parse(VERSION_2).unwrap(), b"abc").replace("YWJj", "YW!j"),
            Damaged { line: 17 },
        ),
        (VERSION_1[..300].to_owned(), Truncated),
        (VERSION_2[..VERSION_2.len() - 5].to_owned(), Truncated),
        (
            VERSION_1.replace("\"fast\"", "\"warp\""),
            Damaged { line: 8 },
        ),
        (
            VERSION_2.replace("\"id\":\"daily:20606\",", ""),
            Damaged { line: 12 },
        ),
        (
            VERSION_1.replace("17271727", "17"),
            ImpossibleGame { number: 2 },
        ),
        (
            VERSION_2.replace("1212121", "121212"),
            ImpossibleGame { number: 1 },
        ),
        (
            VERSION_2.replace("17271727", "4444444"),
            ImpossibleGame { number: 2 },
        ),
        (
            VERSION_1.replace("1798000000000", "18446744073709551615"),
            ImpossibleGame { number: 1 },
        ),
        (
            VERSION_1.replace("\"discs\": 9", "\"discs\": 1"),
            ImpossibleScores,
        ),
    ];
    for (text, cause) in cases {
        assert_eq!(parse(&text), Err(cause));
    }
}

#[test]
fn a_damaged_backup_is_refused_or_survives_a_round_trip() {
    let (mut rng, mut accepted) = (SeededRng::seed_from_u64(4), 0);
    for frozen in [VERSION_1, VERSION_2].repeat(300) {
        let mut bytes = frozen.as_bytes().to_vec();
        bytes[rng.random_range(..frozen.len())] = rng.random_range(b' '..b'~');
        if let Ok((backup, _)) = read(&bytes, 64) {
            assert_eq!(
                text_of(&parse(&text_of(&backup)).unwrap()),
                text_of(&backup)
            );
            accepted += 1;
        }
    }
    assert!((20..400).contains(&accepted), "{accepted}");
}

#[test]
fn the_frozen_backup_of_games_under_other_rules_opens_whole() {
    let text = include_str!("../../../../tests/fixtures/backup-v2-other-rules.json");
    let journal = journal_of(&[text]);
    let finished = Vec::from_iter(journal.games().map(|game| game.moves.to_string()));
    assert_eq!(finished, ["8x7:1212121"]);
    assert_eq!(
        parse(text).unwrap().unfinished[0].round.game(),
        game("8x7:445")
    );
}

#[test]
fn a_backup_and_its_memory_read_the_same_wherever_the_file_is_cut_into_pieces() {
    let tricky = VERSION_2.replace("elsewhere:Tom", r#"elsewhere:\"],[{\\"#);
    let (backup, memory) = (parse(&tricky).unwrap(), Vec::from_iter(0..=255));
    assert_eq!(backup.journal.games().count(), 3);
    let text = with_memory(&backup, &memory);
    for size in (1..40).chain([text.len()]) {
        assert_eq!(
            read(text.as_bytes(), size),
            Ok((backup.clone(), memory.clone()))
        );
    }
}

#[test]
fn a_backup_that_lacks_its_end_is_truncated_wherever_it_stops() {
    let text = with_memory(&parse(VERSION_2).unwrap(), b"a memory");
    for end in 40..text.trim_end().len() {
        assert_eq!(
            read(&text.as_bytes()[..end], 500),
            Err(BackupError::Truncated),
            "{end}"
        );
    }
}

#[test]
fn a_backup_that_is_not_valid_text_is_refused_at_its_line() {
    let windows_1252 = Vec::from_iter(VERSION_2.chars().map(|letter| letter as u8));
    let units = ["\u{feff}", VERSION_2].concat();
    let units = units
        .encode_utf16()
        .map(|unit| if unit == 'é' as u16 { 0xd800 } else { unit });
    for bytes in [windows_1252, units.flat_map(u16::to_le_bytes).collect()] {
        for size in [1, 10_000] {
            assert_eq!(read(&bytes, size), Err(BackupError::NotText { line: 2 }));
        }
    }
    assert_eq!(read(b"\x89PNG\r\n", 100), Err(BackupError::Foreign));
}
