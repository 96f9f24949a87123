//! The parsers of what players bring to the study views. They need no browser, so they can be
//! tested and fuzzed natively.

#![allow(
    missing_docs,
    reason = "only this crate's binary and the fuzzers use them"
)]

pub mod pasted;
