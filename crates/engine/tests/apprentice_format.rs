//! The memory as a file.

mod support;

use proptest::{prelude::*, test_runner::RngSeed};
use quatre_engine::apprentice::{
    Approach, Memory, Style, Training,
    format::{self, Entry, FormatError, Header, MAX_BYTES, Part, ReadError},
};
use support::{position, random_game, rng};

/// One game against an opponent and two self-play games, written by version 1. Every later version must open it.
const FROZEN: &[u8] = include_bytes!("fixtures/memory-v1.bin");
/// One loss to an opponent, then 60 games of self-play tested against Perfect, written by version 2.
const FROZEN_2: &[u8] = include_bytes!("fixtures/memory-v2.bin");

fn sample() -> Memory {
    let mut memory = Memory::new();
    memory.learn(&"41212131".parse().unwrap());
    let mut training = Training::new(&memory, 2, Approach::default(), 1);
    while training.step(&mut memory) {}
    memory
}

fn write(memory: &Memory) -> Vec<u8> {
    let mut bytes = Vec::new();
    format::write(memory, &mut bytes).unwrap();
    bytes
}

fn read(bytes: &[u8]) -> Memory {
    format::read(bytes, bytes.len() as u64).unwrap().0
}

fn refusal(bytes: &[u8]) -> Option<FormatError> {
    match format::read(bytes, bytes.len() as u64) {
        Ok(_) => None,
        Err(ReadError::Format(cause)) => Some(cause),
        Err(ReadError::Io(error)) => panic!("{error}"),
    }
}

#[test]
fn a_memory_comes_back_whole_and_knows_its_size() {
    let memory = sample();
    let bytes = write(&memory);
    assert!(read(&bytes) == memory);
    assert_eq!(memory.figures().bytes as usize, bytes.len());
}

#[test]
fn a_small_memory_is_a_small_file() {
    let mut memory = Memory::new();
    assert_eq!(write(&memory).len(), 42);
    memory.learn(&random_game(1));
    assert!(write(&memory).len() < 16_000);
}

#[test]
fn the_frozen_sample_of_version_1_means_what_it_meant() {
    let memory = read(FROZEN);
    let figures = memory.figures();
    assert_eq!((figures.games, figures.curve.len()), (3, 2));
    let choice = memory.choose(position("41"), Style::Intuition, &mut rng(0));
    let columns = choice.unwrap().assessments.into_iter();
    let (values, intuition): (Vec<_>, Vec<_>) = columns
        .map(|column| (column.value, (column.intuition * 1000.0) as i32))
        .unzip();
    assert_eq!(values, [0, -1, 0, 0, 0, 0, 0]);
    assert_eq!(intuition, [99, 139, -155, 46, -80, 204, 122]);
}

#[test]
fn a_memory_of_version_1_is_written_back_with_every_part_as_it_was() {
    let (memory, header) = format::read(FROZEN, FROZEN.len() as u64).unwrap();
    let (bytes, start) = (write(&memory), header.encoded_len());
    assert_eq!((bytes[8], &bytes[start..]), (2, &FROZEN[start..]));
    assert_eq!(header.encode(), FROZEN[..start]);
}

#[test]
fn the_frozen_sample_of_version_2_means_what_it_meant() {
    let memory = read(FROZEN_2);
    assert!(write(&memory) == FROZEN_2);
    let figures = memory.figures();
    assert_eq!((figures.games, figures.opponent_games), (61, 1));
    assert_eq!(figures.curve[1].wins_against_perfect, Some(0));
    let trap = memory.traps().next().unwrap();
    assert_eq!((trap.game.to_string(), trap.ply), ("4433526".into(), 3));
    let choice = memory.choose(position("41"), Style::Intuition, &mut rng(0));
    let columns = choice.unwrap().assessments.into_iter();
    let expected: Vec<_> = columns
        .map(|column| (column.expected * 1000.0) as i32)
        .collect();
    assert_eq!(expected, [289, 344, 332, 249, 353, 324, 271]);
}

#[test]
fn the_largest_parts_together_fit_in_a_file() {
    let parts: usize = Part::all().map(Part::max_bytes).sum();
    assert!((format::MAX_HEADER_BYTES + parts) as u64 <= MAX_BYTES);
}

#[test]
fn the_album_keeps_the_last_fifty_traps_within_its_part() {
    let mut memory = Memory::new();
    let long_games = (0..).map(random_game).filter(|game| game.ply() > 36);
    long_games.take(80).for_each(|game| memory.learn(&game));
    assert_eq!(memory.traps().count(), 50);
    assert!(read(&write(&memory)) == memory);
}

#[test]
fn each_refusal_names_its_cause() {
    let mut newer = FROZEN.to_vec();
    newer[8] = 3;
    assert_eq!(refusal(&newer), Some(FormatError::Newer(3)));
    assert_eq!(refusal(b""), Some(FormatError::Empty));
    assert_eq!(refusal(b"{\"games\": 3}"), Some(FormatError::Foreign));
    assert_eq!(
        refusal(&[FROZEN, b"\n"].concat()),
        Some(FormatError::Damaged)
    );
    assert_eq!(
        Header::of_file(FROZEN, MAX_BYTES + 1),
        Err(FormatError::TooLarge)
    );
}

#[test]
fn a_header_cannot_ask_for_more_than_a_part_may_hold() {
    let mut header = Header::default();
    header.set(Entry {
        part: Part::SelfPlay(0),
        length: 100_000_000,
        checksum: 0,
    });
    assert_eq!(Header::decode(&header.encode()), Err(FormatError::Damaged));
}

#[test]
fn the_densest_network_fits_its_part() {
    let mut memory = Memory::new();
    let mut bytes = Vec::new();
    // Runs of 1,000 weights, until there are more than the network has.
    loop {
        bytes.extend([0_u16, 1000].map(u16::to_le_bytes).concat());
        bytes.extend([1; 4000]);
        if bytes.len() > 3_500_000
            && memory
                .load(Entry::new(Part::Network, &bytes), &bytes)
                .is_err()
        {
            break;
        }
    }
    assert!(!memory.encode(Part::Network).is_empty());
    let mut header = Header::default();
    header.set(Entry::new(Part::Network, &bytes));
    assert_eq!(Header::decode(&header.encode()), Ok(header));
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_cut_is_refused(length in prop_oneof![1..600_usize, 1..FROZEN.len()]) {
        prop_assert_eq!(refusal(&FROZEN[..length]), Some(FormatError::Truncated));
    }

    #[test]
    fn any_altered_byte_is_refused(
        index in prop_oneof![0..600_usize, 0..FROZEN.len()],
        flip in 1..=u8::MAX,
    ) {
        let mut bytes = FROZEN.to_vec();
        bytes[index] ^= flip;
        prop_assert!(refusal(&bytes).is_some());
    }

    /// A right checksum over wrong content, as a faulty program would write.
    #[test]
    fn a_forged_part_is_refused_or_harmless(
        sample in prop::sample::select(vec![FROZEN, FROZEN_2]),
        which in prop_oneof![0..4_usize, 0..30_usize],
        edits in prop::collection::vec(any::<(prop::sample::Index, u8)>(), 1..6),
    ) {
        let (mut memory, header) = format::read(sample, sample.len() as u64).unwrap();
        let part = header.entries()[which % header.entries().len()].part;
        let original = memory.encode(part);
        let mut bytes = original.clone();
        for (index, byte) in edits {
            *index.get_mut(&mut bytes) = byte;
        }
        if memory.load(Entry::new(part, &bytes), &bytes).is_err() {
            prop_assert_eq!(memory.encode(part), original);
        }
        let game = "4433526".parse().unwrap();
        memory.learn(&game);
        for (position, _) in game.steps() {
            let choice = memory.choose(position, Style::Intuition, &mut rng(0)).unwrap();
            prop_assert!(position.play(choice.column).is_ok());
        }
        prop_assert!(memory.figures().games >= 1);
    }
}
