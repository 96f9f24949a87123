//! A backup is refused, or survives a round trip and adds nothing the second time.

#![no_main]

use quatre_club::{
    backup::{Backup, BackupError, BackupReader, ENDING},
    journal::{Journal, Scoreboard},
    people::{DeviceOwners, People, PersonId},
};

fn scoreboards(journal: &Journal) -> Vec<Scoreboard> {
    let owners = DeviceOwners {
        first: PersonId(1),
        named: None,
    };
    let people = People::of(journal, owners, &[Default::default()]);
    people
        .all()
        .iter()
        .map(|person| Scoreboard::of(journal, person, quatre_engine::rules::Rules::CLASSIC))
        .collect()
}

fn parse(bytes: &[u8]) -> Result<Backup, BackupError> {
    let mut reader = BackupReader::default();
    for piece in bytes.chunks(100) {
        reader.read(piece)?;
    }
    reader.finish()
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(backup) = parse(bytes) {
        let mut journal = Journal::default();
        // As on a device, whose journal is given its version when it is loaded.
        journal.merge(People::default().upgrade(&journal));
        journal.merge(backup.import_into(&journal).entries);
        let scores = scoreboards(&journal);
        let text = String::from_iter(backup.opening()) + ENDING;
        let again = parse(text.as_bytes()).expect("an export can be imported");
        assert_eq!(journal.merge(again.import_into(&journal).entries), []);
        assert_eq!(scoreboards(&journal), scores);
    }
});
