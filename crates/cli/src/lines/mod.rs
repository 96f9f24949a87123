//! The protocol of the commands that read a game per line and answer each with a line.

mod caveat;
mod input;
mod output;

use std::{
    io,
    process::ExitCode,
    sync::{Arc, mpsc},
    thread,
};

use anyhow::{Context, Result};
use quatre_engine::Game;
use quatre_rules::AnyGame;

pub use self::{caveat::caveat, input::Line};
use self::{
    input::Input,
    output::{Answer, Output},
};

/// Answers each game on standard input. A bad line is reported and fails the run, but not the rest.
pub fn answer_each(answer: impl FnMut(&AnyGame) -> Result<String>) -> Result<ExitCode> {
    let batch = Batch::new();
    batch.conclude(batch.work(answer))
}

/// `game`, for a command that knows no other rules.
pub fn classic(game: &AnyGame) -> Result<Game> {
    game.classic()
        .context("this command knows only the classic game")
}

/// `game` as the commands print it: the empty classic board is `-`.
pub fn written(game: &AnyGame) -> String {
    if *game == AnyGame::default() {
        "-".to_owned()
    } else {
        game.to_string()
    }
}

/// The `--jobs` option.
#[derive(clap::Args)]
pub struct Jobs {
    /// Work on N lines at once, each job with a table of its own; answers keep their order
    #[arg(long, value_name = "N", default_value_t = 1,
          value_parser = clap::value_parser!(u16).range(1..=256))]
    jobs: u16,
}

impl Jobs {
    /// Like [`answer_each`], on one thread per job. Each thread has its own tool, such as a solver,
    /// which `create` makes before any line is read.
    pub fn answer_each<Tool: Send + 'static>(
        &self,
        create: impl Fn() -> Result<Tool>,
        answer: impl Fn(&mut Tool, &AnyGame) -> Result<String> + Copy + Send + 'static,
    ) -> Result<ExitCode> {
        let mut tools = (0..self.jobs)
            .map(|_| create())
            .collect::<Result<Vec<_>>>()?;
        if let [tool] = &mut tools[..] {
            return answer_each(|game| answer(tool, game));
        }
        let batch = Arc::new(Batch::new());
        let (sender, endings) = mpsc::channel();
        for mut tool in tools {
            let (batch, sender) = (Arc::clone(&batch), sender.clone());
            thread::Builder::new()
                .spawn(move || sender.send(batch.work(|game| answer(&mut tool, game))))
                .context("cannot start a job")?;
        }
        drop(sender);
        // The threads are not joined: once one cannot write, the others' work is of no use.
        batch.conclude(endings.into_iter().collect())
    }
}

/// The two ends of a run, which its jobs share.
struct Batch {
    input: Input,
    output: Output,
}

impl Batch {
    fn new() -> Self {
        Self {
            input: Input::new(),
            output: Output::default(),
        }
    }

    /// Answers the lines that no other job has taken, until the input ends or a write fails.
    fn work(&self, mut answer: impl FnMut(&AnyGame) -> Result<String>) -> io::Result<()> {
        while let Some((number, reading)) = self.input.next_game() {
            let reply = reading.and_then(|(game, warning)| {
                let text = answer(&game)?;
                let line = format!("{} {text}\n", written(&game));
                Ok(Answer { line, warning })
            });
            self.output.print_in_order(number, reply)?;
        }
        Ok(())
    }

    /// The exit status. A reader that leaves early neither fails a run nor excuses its bad lines.
    fn conclude(&self, written: io::Result<()>) -> Result<ExitCode> {
        match written {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
                Err(error).context("cannot write the answers")
            }
            _ if self.output.reported_a_bad_line() => Ok(ExitCode::FAILURE),
            _ => Ok(ExitCode::SUCCESS),
        }
    }
}
