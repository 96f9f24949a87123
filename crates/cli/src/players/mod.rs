//! One interface for every level.

mod apprentice;
mod ladder;
mod perfect;
mod searcher;

use anyhow::Result;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use quatre_engine::{Column, Game, Level, Position, SeededRng, ladder::Rung, solver::Solver};

use quatre_engine::rules::{AnyGame, Move};

pub use self::apprentice::StyleOption;
use crate::other_rules;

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
    pub fn create(&self, opponent: Opponent, lost: Vec<Game>) -> Result<Seated> {
        let classic: Box<dyn Computer> = match opponent {
            Opponent::Rung(rung) => Box::new(ladder::RungPlayer::new(rung, lost)),
            Opponent::Apprentice => Box::new(self.apprentice.create()?),
        };
        Ok(Seated {
            opponent,
            classic,
            solver: None,
        })
    }
}

/// An opponent that is ready for a game under any rules.
pub struct Seated {
    opponent: Opponent,
    classic: Box<dyn Computer>,
    /// For other rules, once a game has them.
    solver: Option<Solver>,
}

impl Seated {
    /// Its move, and the text that `--debug` shows for it.
    pub fn choose(&mut self, game: &AnyGame, rng: &mut SeededRng) -> Result<(Move, String)> {
        let Some(game) = game.classic() else {
            let solver = match &mut self.solver {
                Some(solver) => solver,
                none => none.insert(Solver::new(Solver::DEFAULT_TABLE_MB)?),
            };
            return other_rules::choose(self.opponent, game, solver, rng);
        };
        let Decision { column, reasoning } = self.classic.choose(game.position(), rng)?;
        Ok((column.into(), reasoning))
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
