//! Backups and pasted games.

#![cfg(not(target_arch = "wasm32"))]

use proptest::{prelude::*, test_runner::RngSeed};
use quatre_engine::{Level, NotationError};
use quatre_study::{
    backup::{Backup, BackupError, MAX_BYTES},
    pasted::{self, PasteError},
};
use quatre_web::storage::results::Results;

const FROZEN: &str = include_str!("../../../tests/fixtures/backup-v1.json");

fn frozen() -> Backup {
    Backup::parse(FROZEN.as_bytes()).unwrap()
}

#[test]
fn the_frozen_backup_opens_whole() {
    let backup = frozen();
    assert_eq!(backup.results.total(|tally| tally.red), 6);
    assert_eq!(backup.results.fastest(Level::Hard), Some(9));
    assert_eq!(backup.to_json(), FROZEN);
}

#[test]
fn importing_twice_adds_nothing_twice() {
    let mut results = Results::default();
    assert_eq!(frozen().merge_into(&mut results), 2);
    let once = results.clone();
    assert_eq!(frozen().merge_into(&mut results), 0);
    assert_eq!(results, once);
}

#[test]
fn two_browsers_can_trade_backups_back_and_forth() {
    let (mut home, mut away) = (
        frozen(),
        Backup {
            results: Results::default(),
            ..frozen()
        },
    );
    home.merge_into(&mut away.results);
    for (browser, id) in [(&mut home, 1), (&mut away, 2)] {
        let mut game = browser.results.games[0].clone();
        game.id = id;
        browser.results.count(&game, 100 + id);
    }
    away.merge_into(&mut home.results);
    home.merge_into(&mut away.results);
    assert_eq!(
        [home, away].map(|browser| browser.results.total(|tally| tally.red)),
        [8, 8]
    );
}

#[test]
fn a_backup_saved_again_by_an_editor_reads_the_same() {
    let windows = format!("\u{feff}\r\n{}\r\n  ", FROZEN.replace('\n', " \r\n\r\n"));
    let utf16 = |to_bytes: fn(u16) -> [u8; 2]| windows.encode_utf16().flat_map(to_bytes).collect();
    for bytes in [
        windows.clone().into_bytes(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
    ] {
        assert_eq!(Backup::parse(&bytes), Ok(frozen()));
    }
}

#[test]
fn a_bad_backup_is_refused_with_its_cause() {
    let edited = |from, to| FROZEN.replacen(from, to, 1);
    let cases = [
        (" ".repeat(MAX_BYTES + 1), BackupError::TooLarge),
        ("\n".to_owned(), BackupError::Empty),
        (
            r#"{"format":"other","version":1}"#.to_owned(),
            BackupError::Foreign,
        ),
        (
            edited("\"version\": 1", "\"version\": 2"),
            BackupError::Newer,
        ),
        (FROZEN[..300].to_owned(), BackupError::Truncated),
        (
            edited("\"fast\"", "\"warp\""),
            BackupError::Damaged { line: 8 },
        ),
        (
            edited("17271727", "17"),
            BackupError::ImpossibleGame { number: 2 },
        ),
        (
            edited("1798000000000", "18446744073709551615"),
            BackupError::ImpossibleGame { number: 1 },
        ),
        (
            edited("\"discs\": 9", "\"discs\": 1"),
            BackupError::ImpossibleScores,
        ),
    ];
    for (text, cause) in cases {
        assert_eq!(Backup::parse(text.as_bytes()), Err(cause));
    }
}

#[test]
fn lists_and_links_open_the_same_game() {
    for text in [
        "4453",
        "\u{feff}4 4\r\n\r\n5 3\r\n",
        "https://connect4.gamesolver.org/en/?pos=4453",
        " https://example.org/jeu/?lang=fr&pos=4%2C4+5%203&vs=human#/ ",
        "https://example.org/jeu/?pos=1#/review/4453/red",
    ] {
        assert_eq!(
            pasted::parse(text).map(String::from),
            Ok("4453".to_owned()),
            "{text}"
        );
    }
}

#[test]
fn a_bad_paste_is_refused_with_its_cause() {
    assert_eq!(pasted::parse(" "), Err(PasteError::NoMoves));
    assert_eq!(
        pasted::parse("https://example.org/44"),
        Err(PasteError::LinkWithoutGame)
    );
    assert_eq!(
        pasted::parse("?pos=49"),
        Err(PasteError::Notation(NotationError::NotAColumn {
            number: 2,
            found: '9'
        }))
    );
    assert_eq!(
        pasted::parse(&"?".repeat(5000)),
        Err(PasteError::Notation(NotationError::TooLong))
    );
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_damaged_backup_is_refused_or_survives_a_round_trip(place in 0..FROZEN.len(), byte: u8) {
        let mut bytes = FROZEN.as_bytes().to_vec();
        bytes[place] = byte;
        if let Ok(backup) = Backup::parse(&bytes) {
            prop_assert_eq!(Backup::parse(backup.to_json().as_bytes()), Ok(backup));
        }
    }
}
