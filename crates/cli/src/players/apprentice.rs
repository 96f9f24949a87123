use std::path::PathBuf;

use anyhow::Result;
use quatre_engine::{
    Position, SeededRng,
    apprentice::{Memory, Style},
};

use super::{Computer, Decision};
use crate::memory_file;

/// The `--classic` option.
#[derive(clap::Args)]
pub struct StyleOption {
    /// The Apprentice goes by its statistics alone, without intuition
    #[arg(long)]
    classic: bool,
}

impl StyleOption {
    pub fn style(&self) -> Style {
        if self.classic {
            Style::Classic
        } else {
            Style::Intuition
        }
    }
}

#[derive(clap::Args)]
#[group(skip)]
pub struct Options {
    /// The Apprentice's memory, which is only read; without it, it knows nothing
    #[arg(long, value_name = "FILE")]
    memory: Option<PathBuf>,
    #[command(flatten)]
    style: StyleOption,
}

pub struct Apprentice {
    memory: Memory,
    style: Style,
}

impl Options {
    pub fn create(&self) -> Result<Apprentice> {
        Ok(Apprentice {
            memory: match &self.memory {
                Some(path) => memory_file::read(path)?.0,
                None => Memory::new(),
            },
            style: self.style.style(),
        })
    }
}

impl Computer for Apprentice {
    fn choose(&mut self, position: Position, rng: &mut SeededRng) -> Result<Decision> {
        let choice = self.memory.choose(position, self.style, rng)?;
        Ok(Decision {
            column: choice.column,
            reasoning: choice.to_string(),
        })
    }
}
