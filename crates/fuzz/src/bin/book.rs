//! A book is refused, or can answer.

#![no_main]

use quatre_engine::{Position, solver::Book};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(book) = Book::from_bytes(bytes) {
        assert!(book.score(Position::EMPTY).is_some());
    }
});
