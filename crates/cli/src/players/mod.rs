//! One interface for every level.

mod apprentice;
mod perfect;
mod searcher;

use anyhow::{Context, Result};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use quatre_engine::{Column, Level, Position, SeededRng, search::Strength};

pub use self::apprentice::StyleOption;

/// A move, and the text that `--debug` shows for it.
pub struct Decision {
    pub column: Column,
    pub reasoning: String,
}

pub trait Computer {
    /// Fails if the game is over.
    fn choose(&mut self, position: Position, rng: &mut SeededRng) -> Result<Decision>;
}

/// The options that set up a player.
#[derive(clap::Args)]
#[group(skip)]
pub struct Options {
    #[command(flatten)]
    apprentice: apprentice::Options,
}

impl Options {
    pub fn create(&self, level: Level) -> Result<Box<dyn Computer>> {
        if level == Level::Apprentice {
            return Ok(Box::new(self.apprentice.create()?));
        }
        if level == Level::Perfect {
            return Ok(Box::new(perfect::create()?));
        }
        Ok(Box::new(
            Strength::of(level).context("this level is not available")?,
        ))
    }
}

pub fn level_parser() -> impl TypedValueParser<Value = Level> {
    PossibleValuesParser::new(Level::ALL.map(Level::name))
        .try_map(|name| Level::named(&name).ok_or("unknown level"))
}
