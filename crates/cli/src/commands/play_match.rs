use std::{
    io::{self, Write},
    process::ExitCode,
};

use anyhow::Result;
use indicatif::ProgressIterator;
use quatre_engine::rules::{AnyGame, Move, Rules};
use quatre_engine::{Outcome, Player, SeededRng};
use rand::RngExt;

use crate::{
    players::{self, Seated},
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
    /// The board and the rules, such as 8x7, 9x7c5 or 7x6p
    #[arg(long, default_value_t)]
    rules: Rules,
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
        let (game, outcome) = play_game(options.rules, &mut a, &mut b, a_side, &mut rng)?;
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
    rules: Rules,
    a: &mut Seated,
    b: &mut Seated,
    a_side: Player,
    rng: &mut SeededRng,
) -> Result<(AnyGame, Outcome)> {
    let mut game = AnyGame::new(rules);
    loop {
        if let Some(outcome) = game.outcome() {
            return Ok((game, outcome));
        }
        let play = if game.ply() < RANDOM_PLIES {
            Move::Drop(rng.random_range(0..rules.width()) as u8)
        } else if game.turn() == a_side {
            a.choose(&game, rng)?.0
        } else {
            b.choose(&game, rng)?.0
        };
        game.play(play)?;
    }
}
