//! What the page and its workers say to each other.
//!
//! Each question is a type of its own, so a chunk holds the code for only those it asks. To send a
//! `Blob` or a typed array, mark the field `#[serde(with = "serde_wasm_bindgen::preserve")]`.

pub mod apprentice;
pub mod coach;
pub mod envelope;
pub mod other_rules;
pub mod solver;

use serde::{Serialize, de::DeserializeOwned};

/// A worker, named after its binary in `crates/workers`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Worker {
    /// The exact solver and the coach.
    Solver,
    /// The Apprentice and its memory.
    Apprentice,
}

impl Worker {
    /// The name of the worker's binary.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Solver => "solver",
            Self::Apprentice => "apprentice",
        }
    }
}

/// Something the page can ask a worker.
pub trait Question: Serialize + DeserializeOwned + 'static {
    /// Who answers.
    const WORKER: Worker;
    /// Tells this question from the worker's others.
    const NAME: &'static str;
    /// What the worker may report before it answers.
    type Progress: Serialize + DeserializeOwned;
    /// What it answers.
    type Answer: Serialize + DeserializeOwned;
}
