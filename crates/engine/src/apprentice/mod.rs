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

mod choice;
mod curve;
pub mod format;
mod intuition;
mod memory;
mod page;
mod record;
mod rules;
mod training;

pub use choice::{Assessment, Choice, Reason, Style};
pub use curve::{CurvePoint, TEST_GAMES, TEST_LEVELS};
pub use memory::{Figures, Memory, Tally};
pub use record::MAX_VALUE;
pub use rules::openness;
pub use training::{MAX_RANDOM_PLIES, Preferences, Training};
