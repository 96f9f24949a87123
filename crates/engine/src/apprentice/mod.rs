//! The Apprentice: a player that starts out knowing nothing and learns from every game.
//!
//! Its [`Memory`] holds statistics on the moves it has seen, and an intuition that carries over to
//! positions it has not. It never searches. `docs/apprentice.md` gives the method and the format.
//!
//! ```
//! use quatre_engine::{Position, SeededRng, apprentice::{Memory, Style}};
//! use rand::SeedableRng;
//!
//! let (mut memory, mut rng) = (Memory::new(), SeededRng::seed_from_u64(1));
//! assert_eq!(memory.choose(Position::EMPTY, Style::Classic, &mut rng)?.column.number(), 4);
//!
//! // Red opens in column 4 and loses.
//! memory.learn(&"41212131".parse()?);
//! assert_ne!(memory.choose(Position::EMPTY, Style::Classic, &mut rng)?.column.number(), 4);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod album;
mod approach;
mod choice;
mod curve;
mod encoding;
mod evaluation;
mod exam;
mod figures;
pub mod format;
mod intuition;
mod learning;
mod memory;
mod page;
mod part;
mod record;
mod rules;
mod self_play;
mod training;

pub use album::{Trap, Victory};
pub use approach::{Approach, MAX_RANDOM_PLIES, Style};
pub use choice::{Assessment, Choice, Reason};
pub use curve::{CurvePoint, PERFECT_TEST_GAMES, TEST_GAMES, TEST_LEVELS};
pub use figures::{Figures, Tally};
pub use memory::Memory;
pub use record::MAX_VALUE;
pub use rules::openness;
pub use training::Training;
