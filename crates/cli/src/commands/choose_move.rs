use std::{
    io::{self, Write},
    process::ExitCode,
};

use anyhow::Result;

use crate::{lines, players, seed::Seed};

#[derive(clap::Args)]
pub struct Options {
    /// Who chooses: a level, or a number from `quatre levels`
    #[arg(long, value_parser = players::level_parser())]
    level: players::Opponent,
    #[command(flatten)]
    seed: Seed,
    #[command(flatten)]
    players: players::Options,
    /// Explain each choice on standard error
    #[arg(long)]
    debug: bool,
}

pub fn run(options: &Options) -> Result<ExitCode> {
    let mut player = options.players.create(options.level)?;
    let mut rng = options.seed.rng();
    lines::answer_each(|game| {
        let decision = player.choose(game.position(), &mut rng)?;
        if options.debug {
            // The move is still wanted when nobody reads the reasoning.
            let _ = writeln!(io::stderr(), "{}", decision.reasoning);
        }
        Ok(decision.column.to_string())
    })
}
