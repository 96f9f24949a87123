//! One interface for every level.

mod apprentice;
mod ladder;
mod perfect;
mod searcher;

use anyhow::Result;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use quatre_engine::{Column, Game, Level, Position, SeededRng, ladder::Rung};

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
    /// `lost` is for the rungs that remember.
    pub fn create(&self, opponent: Opponent, lost: Vec<Game>) -> Result<Box<dyn Computer>> {
        Ok(match opponent {
            Opponent::Rung(rung) => Box::new(ladder::RungPlayer::new(rung, lost)),
            Opponent::Apprentice => Box::new(self.apprentice.create()?),
        })
    }
}

/// Whom a level's name or a rung's number stands for.
#[derive(Clone, Copy)]
pub enum Opponent {
    Rung(Rung),
    Apprentice,
}

pub fn level_parser() -> impl TypedValueParser<Value = Opponent> {
    let names = Level::ALL.map(|level| level.name().to_owned());
    let numbers = Rung::ALL.map(|rung| rung.to_string());
    PossibleValuesParser::new(names.into_iter().chain(numbers))
        .map(|name| Rung::named(&name).map_or(Opponent::Apprentice, Opponent::Rung))
}
