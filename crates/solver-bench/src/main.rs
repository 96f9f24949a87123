//! Times the solver against connect-four-ai on Pascal Pons's benchmark sets, in the folder given,
//! or else on generated positions. Both solvers must find each position's score.
//!
//! The two take turns on each position, with no book and an emptied table of 64 MB each.

mod sets;

use std::{env, path::Path, time::Instant};

use anyhow::{Context, Result, ensure};
use quatre_engine::{
    Game,
    solver::{Book, Solver},
};

use self::sets::SETS;

struct Race {
    ours: Solver,
    theirs: connect_four_ai::Solver,
}

impl Race {
    /// The milliseconds that we and they take on one position.
    fn run(&mut self, game: &Game, score: i8) -> Result<[f64; 2]> {
        let our_position = game.position();
        let their_position = connect_four_ai::Position::from_moves(&game.to_string())?;

        self.ours.clear();
        let ours = time(score, || self.ours.solve(our_position).get())?;
        self.theirs.reset();
        let theirs = time(score, || self.theirs.solve(&their_position))?;
        Ok([ours, theirs])
    }

    /// Their reset only marks entries as old, and memory never touched is slow the first time.
    fn warm_up(&mut self) -> Result<()> {
        self.theirs
            .solve(&connect_four_ai::Position::from_moves("23611216211")?);
        Ok(())
    }
}

fn time(expected: i8, solve: impl FnOnce() -> i8) -> Result<f64> {
    let start = Instant::now();
    let score = solve();
    let milliseconds = start.elapsed().as_secs_f64() * 1e3;
    ensure!(score == expected, "found {score}");
    Ok(milliseconds)
}

fn main() -> Result<()> {
    let folder = env::args().nth(1);
    let mut scorer = Solver::new(Solver::DEFAULT_TABLE_MB)?;
    scorer.set_book(Book::embedded());
    let mut race = Race {
        ours: Solver::new(Solver::DEFAULT_TABLE_MB)?,
        theirs: connect_four_ai::Solver::empty(),
    };
    race.warm_up()?;
    println!("set (first N)          ours, ms  connect-four-ai, ms  times faster");
    for set in SETS {
        let (name, count) = (set.name, set.count);
        let positions = match &folder {
            Some(folder) => set.read(Path::new(folder))?,
            None => set.generate(&mut scorer),
        };
        let (mut ours, mut theirs) = (0.0, 0.0);
        for (game, score) in positions {
            let times = race
                .run(&game, score)
                .with_context(|| format!("{name}: {game}"))?;
            ours += times[0] / count as f64;
            theirs += times[1] / count as f64;
        }
        let (set, ratio) = (format!("{name} ({count})"), theirs / ours);
        println!("{set:20} {ours:10.3} {theirs:20.3} {ratio:13.1}");
    }
    Ok(())
}
