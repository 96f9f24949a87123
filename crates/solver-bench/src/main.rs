//! Times the solver against connect-four-ai on Pascal Pons's benchmark sets, in the folder given.
//!
//! The two take turns on each position, with no book and an emptied table of 64 MB each.

use std::{env, fs, path::Path, time::Instant};

use anyhow::{Context, Result, ensure};
use quatre_engine::{Game, solver::Solver};

/// A set, how many of its positions to solve, and how many times faster we aim to be.
const SETS: [(&str, usize, f64); 5] = [
    ("middle-easy", 500, 1.6),
    ("middle-medium", 500, 3.0),
    ("begin-easy", 500, 1.3),
    ("begin-medium", 200, 2.2),
    ("begin-hard", 12, 4.0),
];

struct Race {
    ours: Solver,
    theirs: connect_four_ai::Solver,
}

impl Race {
    /// The milliseconds that we and they take on one line of a set.
    fn run(&mut self, line: &str) -> Result<[f64; 2]> {
        let (moves, score) = line.split_once(' ').context("no score")?;
        let score: i8 = score.parse()?;
        let our_position = moves.parse::<Game>()?.position();
        let their_position = connect_four_ai::Position::from_moves(moves)?;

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
    let folder = env::args().nth(1).context("give the folder of positions")?;
    let mut race = Race {
        ours: Solver::new(Solver::DEFAULT_TABLE_MB)?,
        theirs: connect_four_ai::Solver::empty(),
    };
    race.warm_up()?;
    println!("set (first N)          ours, ms  connect-four-ai, ms  times faster  target");
    for (name, count, target) in SETS {
        let path = Path::new(&folder).join(name).with_extension("txt");
        let text = fs::read_to_string(&path).with_context(|| path.display().to_string())?;
        let lines: Vec<_> = text.lines().take(count).collect();
        ensure!(lines.len() == count, "{name} has under {count} lines");
        let (mut ours, mut theirs) = (0.0, 0.0);
        for line in lines {
            let times = race.run(line).with_context(|| format!("{name}: {line}"))?;
            ours += times[0] / count as f64;
            theirs += times[1] / count as f64;
        }
        let (set, ratio) = (format!("{name} ({count})"), theirs / ours);
        println!("{set:20} {ours:10.3} {theirs:20.3} {ratio:13.1} {target:7.1}");
    }
    Ok(())
}
