use std::{
    io::{self, Write},
    process::ExitCode,
};

use anyhow::Result;
use indicatif::ProgressIterator;
use quatre_engine::{Column, Game, Outcome, Player, SeededRng, WIDTH};
use rand::RngExt;

use crate::{
    players::{self, Computer},
    seed::Seed,
};

/// Without a random start, two levels would repeat a handful of games.
const RANDOM_PLIES: usize = 2;

#[derive(clap::Args)]
pub struct Options {
    /// The level whose results are counted; it is Red in the first game, then colours alternate
    #[arg(value_parser = players::level_parser())]
    a: players::Opponent,
    /// Its opponent
    #[arg(value_parser = players::level_parser())]
    b: players::Opponent,
    /// How many games to play
    #[arg(long, value_name = "N")]
    games: u32,
    /// Print each game on a line of its own, before the totals
    #[arg(long)]
    list: bool,
    #[command(flatten)]
    seed: Seed,
    #[command(flatten)]
    players: players::Options,
}

pub fn run(options: &Options) -> Result<ExitCode> {
    let mut a = options.players.create(options.a, Vec::new())?;
    let mut b = options.players.create(options.b, Vec::new())?;
    let mut rng = options.seed.rng();
    let (mut wins, mut draws, mut losses) = (0, 0, 0);
    for number in (0..options.games).progress() {
        let a_side = Player::BOTH[number as usize % 2];
        let (game, outcome) = play_game(a.as_mut(), b.as_mut(), a_side, &mut rng)?;
        if options.list {
            writeln!(io::stdout(), "{game}")?;
        }
        match outcome {
            Outcome::Win(winner) if winner == a_side => wins += 1,
            Outcome::Win(_) => losses += 1,
            Outcome::Draw => draws += 1,
        }
    }
    writeln!(io::stdout(), "{wins} {draws} {losses}")?;
    Ok(ExitCode::SUCCESS)
}

fn play_game(
    a: &mut dyn Computer,
    b: &mut dyn Computer,
    a_side: Player,
    rng: &mut SeededRng,
) -> Result<(Game, Outcome)> {
    let mut game = Game::new();
    loop {
        let position = game.position();
        if let Some(outcome) = position.outcome() {
            return Ok((game, outcome));
        }
        let column = if position.ply() < RANDOM_PLIES {
            Column::ALL[rng.random_range(0..WIDTH)]
        } else if position.turn() == a_side {
            a.choose(position, rng)?.column
        } else {
            b.choose(position, rng)?.column
        };
        game.play(column)?;
    }
}
