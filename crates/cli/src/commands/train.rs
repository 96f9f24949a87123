use std::{
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
    sync::atomic::{AtomicBool, Ordering},
    time::{Duration, Instant},
};

use anyhow::Result;
use indicatif::{ProgressBar, ProgressStyle};
use quatre_engine::{
    apprentice::{
        Approach, MAX_RANDOM_PLIES, Memory, PERFECT_TEST_GAMES, TEST_GAMES, TEST_LEVELS, Training,
    },
    solver::{Book, Solver},
};

use crate::{memory_file::MemoryFile, players::StyleOption, seed::Seed};

/// The most work that a killed run loses.
const SAVE_INTERVAL: Duration = Duration::from_secs(10);
/// What shells expect of a program stopped by Ctrl-C.
const INTERRUPTED_STATUS: u8 = 130;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

#[derive(clap::Args)]
pub struct Options {
    /// How many self-play games to learn from; 0 only tests the Apprentice
    #[arg(long, value_name = "N")]
    games: u64,
    /// Stop before that, as soon as it has beaten Perfect as Red, and print that game
    #[arg(long)]
    until_perfect: bool,
    /// The memory to create or continue
    #[arg(long, value_name = "FILE")]
    memory: PathBuf,
    #[command(flatten)]
    style: StyleOption,
    /// How many plies of each game are random [default: up to 2, or 4 with --classic]
    #[arg(long, value_name = "N",
          value_parser = clap::value_parser!(u8).range(..=i64::from(MAX_RANDOM_PLIES)))]
    random_plies: Option<u8>,
    #[command(flatten)]
    seed: Seed,
}

pub fn run(options: &Options) -> Result<ExitCode> {
    ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed))?;
    let (mut file, mut memory) = MemoryFile::open(&options.memory)?;
    let approach = Approach {
        style: options.style.style(),
        random_plies: options.random_plies,
    };
    let seed = options.seed.value();
    let mut perfect = Solver::new(Training::TABLE_MB)?;
    perfect.set_book(Book::embedded());
    let training = Training::new(&memory, options.games, approach, seed);
    let mut training = if options.until_perfect {
        training.until_it_beats_perfect(perfect)
    } else {
        training.against_perfect(perfect)
    };
    let bar = ProgressBar::new(options.games).with_style(ProgressStyle::with_template(
        "{wide_bar} {human_pos}/{human_len} games, {eta} left",
    )?);

    let started = Instant::now();
    let mut saved = started;
    while !INTERRUPTED.load(Ordering::Relaxed) && training.step(&mut memory) {
        bar.set_position(training.played());
        if saved.elapsed() >= SAVE_INTERVAL {
            file.save(&memory)?;
            saved = Instant::now();
        }
    }
    bar.finish_and_clear();
    file.save(&memory)?;
    summarise(&memory, training.played(), started.elapsed())?;
    if options.until_perfect {
        match memory.victory().filter(|_| training.has_beaten_perfect()) {
            Some(victory) => writeln!(io::stdout(), "beat perfect: {}", victory.game)?,
            None => writeln!(io::stdout(), "did not beat perfect")?,
        }
    }
    Ok(if INTERRUPTED.load(Ordering::Relaxed) {
        ExitCode::from(INTERRUPTED_STATUS)
    } else {
        ExitCode::SUCCESS
    })
}

fn summarise(memory: &Memory, played: u64, elapsed: Duration) -> io::Result<()> {
    let (mut output, figures, seconds) = (io::stdout(), memory.figures(), elapsed.as_secs_f64());
    let rate = played as f64 / seconds;
    writeln!(
        output,
        "played {played} games in {seconds:.1} s ({rate:.0} games a second)"
    )?;
    writeln!(
        output,
        "memory: {} games, {} positions, {} bytes",
        figures.games, figures.positions, figures.bytes
    )?;
    if let Some(point) = figures.curve.last() {
        let shares: Vec<_> = (TEST_LEVELS.iter().zip(point.percentages()))
            .map(|(level, share)| format!("{} {share}%", level.name()))
            .collect();
        writeln!(
            output,
            "share of the points after {} games, in {TEST_GAMES} test games each: {}",
            point.games,
            shares.join(", ")
        )?;
        if let Some(wins) = point.wins_against_perfect {
            writeln!(
                output,
                "wins as red against perfect: {wins} of {PERFECT_TEST_GAMES}"
            )?;
        }
        writeln!(output, "about as strong as rung {}", point.rung())?;
    }
    Ok(())
}
