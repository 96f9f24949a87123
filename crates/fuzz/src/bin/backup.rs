//! A backup is refused, or survives a round trip and adds nothing the second time.

#![no_main]

use quatre_club::{
    backup::Backup,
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
        .map(|person| Scoreboard::of(journal, person, quatre_rules::Rules::CLASSIC))
        .collect()
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(backup) = Backup::parse(bytes) {
        let mut journal = Journal::default();
        journal.merge(backup.entries_for(&journal));
        let scores = scoreboards(&journal);
        let again = Backup::parse(backup.to_json().as_bytes()).expect("an export can be imported");
        assert_eq!(journal.merge(again.entries), []);
        assert_eq!(scoreboards(&journal), scores);
    }
});
