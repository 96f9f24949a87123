use quatre_club::{
    Name,
    backup::{Backup, BackupError, MAX_BYTES},
    journal::{Entry, Journal},
    records::LastPlayed,
};
use quatre_engine::{Level, SeededRng};
use quatre_page::Settings;
use rand::{RngExt, SeedableRng};

use crate::tab::*;

const VERSION_1: &str = include_str!("../../../../tests/fixtures/backup-v1.json");
pub const VERSION_2: &str = include_str!("../../../../tests/fixtures/backup-v2.json");

fn parse(text: &str) -> Result<Backup, BackupError> {
    Backup::parse(text.as_bytes())
}

fn journal_of(texts: &[&str]) -> Journal {
    let mut journal = Journal::default();
    texts
        .iter()
        .for_each(|text| _ = journal.merge(parse(text).unwrap().entries));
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
    let exported = parse(VERSION_1).unwrap().to_json();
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
    let lea = people.named(&Name::new("Léa")).unwrap();
    assert_eq!(people.pairs_of(lea)[0].standing.wins, [1, 0]);
    assert_eq!(
        (
            first_person(&journal).puzzle_progress().streak(20_606),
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
    let exported = parse(&later).unwrap().to_json();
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
            let entries = Backup::parse(&bytes).unwrap().entries;
            assert!(entries.iter().all(|entry| !entry.line().contains('\n')));
            let facts = |entries: Vec<Entry>| {
                entries
                    .into_iter()
                    .map(|entry| entry.fact)
                    .collect::<Vec<_>>()
            };
            assert_eq!(facts(entries), facts(parse(frozen).unwrap().entries));
        }
    }
}

#[test]
fn a_bad_backup_is_refused_with_its_cause() {
    use BackupError::*;
    let cases = [
        (" ".repeat(MAX_BYTES + 1), TooLarge),
        ("\n".to_owned(), Empty),
        (r#"{"format":"other","version":1}"#.to_owned(), Foreign),
        (
            VERSION_2.replacen("\"version\":2", "\"version\":3", 1),
            Newer,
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
        if let Ok(backup) = Backup::parse(&bytes) {
            assert_eq!(
                parse(&backup.to_json()).unwrap().to_json(),
                backup.to_json()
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
