//! A book is refused, or answers every position that it covers.
//!
//! When fuzzed, the engine's book stops at ply 4: the same parser then reads files of a few hundred
//! bytes rather than half a megabyte.

#![no_main]

use std::{convert::Infallible, sync::LazyLock};

use quatre_engine::{
    Column, Position, WIDTH,
    solver::{Book, Score},
};

/// A sound file, with scores varied enough to need a real compressed stream.
static SAMPLE: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let score = |position: Position| Score::new((position.key() % 5) as i8 - 2).unwrap();
    let Ok(book) = Book::build(|position| Ok::<_, Infallible>(score(position)));
    let bytes = book.to_bytes();
    assert!(Book::from_bytes(&bytes).is_ok());
    bytes
});

/// Reads `file`, then looks up each position of the game that `moves` spell.
fn check(file: &[u8], moves: &[u8]) {
    let Ok(book) = Book::from_bytes(file) else {
        return;
    };
    let mut position = Position::EMPTY;
    for &byte in moves.iter().take(Book::PLIES + 1) {
        let score = book.score(position).expect("the book covers it");
        assert!((Score::MIN..=Score::MAX).contains(&score));
        let column = Column::CENTRE_FIRST[usize::from(byte) % WIDTH];
        position = position.play(column).unwrap_or(position);
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    check(bytes, bytes);

    // Random bytes seldom make a whole stream, so they also serve as edits to a sound file.
    let mut edited = SAMPLE.clone();
    for edit in bytes.chunks_exact(3) {
        let place = usize::from(u16::from_le_bytes([edit[0], edit[1]])) % edited.len();
        edited[place] ^= edit[2];
    }
    check(&edited, bytes);
});
