use std::{
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

use anyhow::Result;

use crate::{lines, lost_file, players, seed::Seed};

#[derive(clap::Args)]
pub struct Options {
    /// Who chooses: a level, or a number from `quatre levels`
    #[arg(long, value_parser = players::level_parser())]
    level: players::Opponent,
    #[command(flatten)]
    seed: Seed,
    #[command(flatten)]
    players: players::Options,
    /// Games that this level lost to this player, one a line; from medium up, it will not repeat them
    #[arg(long, value_name = "FILE")]
    lost: Option<PathBuf>,
    #[command(flatten)]
    counting: lines::Counting,
    /// Explain each choice on standard error
    #[arg(long)]
    debug: bool,
}

pub fn run(options: &Options) -> Result<ExitCode> {
    let lost = options
        .lost
        .as_deref()
        .map(|path| lost_file::read(path, options.counting))
        .transpose()?;
    let mut player = options
        .players
        .create(options.level, lost.unwrap_or_default())?;
    let mut rng = options.seed.rng();
    lines::answer_each(options.counting, |game| {
        let (play, reasoning) = player.choose(game, &mut rng)?;
        if options.debug {
            // The move is still wanted when nobody reads the reasoning.
            let _ = writeln!(io::stderr(), "{reasoning}");
        }
        Ok(play.to_string())
    })
}
