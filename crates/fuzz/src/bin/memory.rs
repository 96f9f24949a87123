//! A memory is refused, or can play, learn, and be saved and read again.

#![no_main]

use quatre_engine::{
    Position, SeededRng,
    apprentice::{
        Memory, Style,
        format::{self, Entry, Part},
    },
};
use rand::SeedableRng;

fn exercise(mut memory: Memory) {
    let mut rng = SeededRng::seed_from_u64(1);
    assert!(
        memory
            .choose(Position::EMPTY, Style::Intuition, &mut rng)
            .is_ok()
    );
    memory.learn(&"41212131".parse().expect("a legal game"));
    let mut file = Vec::new();
    format::write(&memory, &mut file).expect("a vector takes any bytes");
    assert!(format::read(&file[..], file.len() as u64).is_ok());
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok((memory, _)) = format::read(bytes, bytes.len() as u64) {
        exercise(memory);
    }
    // Checksums stop nearly every altered file, so also offer the bytes as one part, rightly summed.
    if let [number, body @ ..] = bytes {
        let part = Part::all()
            .nth(usize::from(*number))
            .expect("there are over 256 parts");
        let mut memory = Memory::new();
        if memory.load(Entry::new(part, body), body).is_ok() {
            exercise(memory);
        }
    }
});
