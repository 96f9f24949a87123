//! The protocol of the commands that read a game per line and answer each with a line.

mod input;
mod output;

use std::{
    process::ExitCode,
    sync::{Arc, Mutex, mpsc},
    thread,
};

use anyhow::{Context, Result};
use quatre_engine::{reader::Reading, rules::AnyGame};

use self::input::Line;
pub use self::input::{Counting, note};
use self::output::Answer;

/// How far the other jobs may run ahead of a slow line. It bounds the memory of waiting replies.
const MAX_LINES_AHEAD: usize = 1 << 14;

/// Answers each game on standard input. A bad line is reported and fails the run, but not the rest.
pub fn answer_each(
    counting: Counting,
    mut answer: impl FnMut(&AnyGame) -> Result<String>,
) -> Result<ExitCode> {
    output::print(input::games(counting).map(|line| reply(line, &mut answer)))
}

fn reply(
    line: Result<Line>,
    answer: impl FnOnce(&AnyGame) -> Result<String>,
) -> Result<Option<Answer>> {
    let Some(reading @ Reading { game, .. }) = &line? else {
        return Ok(None);
    };
    let line = format!("{} {}\n", written(game), answer(game)?);
    Ok(Some(Answer {
        line,
        note: note(reading),
    }))
}

/// `game` as the commands print it: the empty classic board is `-`.
pub fn written(game: &AnyGame) -> String {
    if *game == AnyGame::default() {
        "-".to_owned()
    } else {
        game.to_string()
    }
}

/// The options of a command that can work on several lines at once.
#[derive(clap::Args)]
pub struct Jobs {
    /// Work on N lines at once, each job with a table of its own; answers keep their order
    #[arg(long, value_name = "N", default_value_t = 1,
          value_parser = clap::value_parser!(u16).range(1..=256))]
    jobs: u16,
    #[command(flatten)]
    counting: Counting,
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
            return answer_each(self.counting, |game| answer(tool, game));
        }
        // Each line queues a channel of its own for its reply, which keeps the replies in order.
        let (queue, replies) = mpsc::sync_channel(MAX_LINES_AHEAD);
        let lines = Arc::new(Mutex::new(input::games(self.counting).map_while(
            move |line| {
                let (sender, receiver) = mpsc::sync_channel(1);
                queue.send(receiver).ok().map(|()| (line, sender))
            },
        )));
        for mut tool in tools {
            let lines = Arc::clone(&lines);
            let next = move || lines.lock().expect("no job panics").next();
            let work = move || {
                while let Some((line, sender)) = next() {
                    _ = sender.send(reply(line, |game| answer(&mut tool, game)));
                }
            };
            // The threads are not joined: once the output is closed, their work is of no use.
            thread::Builder::new()
                .spawn(work)
                .context("cannot start a job")?;
        }
        drop(lines);
        output::print(
            replies
                .iter()
                .map(|reply| reply.recv().expect("no job panics")),
        )
    }
}
