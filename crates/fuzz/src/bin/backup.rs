//! A backup is refused, or survives a round trip and adds nothing the second time.

#![no_main]

use quatre_club::{
    backup::Backup,
    journal::{Journal, Scoreboard},
};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(backup) = Backup::parse(bytes) {
        let mut journal = Journal::default();
        journal.merge(backup.entries.clone());
        let scores = Scoreboard::of(&journal);
        let again = Backup::parse(backup.to_json().as_bytes()).expect("an export can be imported");
        assert_eq!(journal.merge(again.entries), []);
        assert_eq!(Scoreboard::of(&journal), scores);
    }
});
