//! Answers on standard output, and bad lines on standard error.

use std::{
    io::{self, Write},
    process::ExitCode,
};

use anyhow::{Context, Result};

/// The line to print for a game, and anything to know about that game.
pub struct Answer {
    pub line: String,
    pub note: Option<&'static str>,
}

/// Prints the reply to each line as it comes, and returns the exit status. A reader that leaves
/// early neither fails a run nor excuses its bad lines.
pub fn print(replies: impl Iterator<Item = Result<Option<Answer>>>) -> Result<ExitCode> {
    let (mut output, mut code) = (io::stdout().lock(), ExitCode::SUCCESS);
    let written = replies
        .zip(1..)
        .try_for_each(|(reply, number)| match reply {
            Ok(None) => Ok(()),
            Ok(Some(Answer { line, note })) => {
                note.map_or(Ok(()), |note| report(number, note))?;
                output.write_all(line.as_bytes())?;
                output.flush()
            }
            Err(cause) => {
                code = ExitCode::FAILURE;
                report(number, &format!("{cause:#}"))
            }
        });
    match written {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(error).context("cannot write the answers")
        }
        _ => Ok(code),
    }
}

/// A closed pipe ends the run. Any other failure to report a line must not cost the answers.
fn report(number: u64, message: &str) -> io::Result<()> {
    match io::stderr().write_all(format!("quatre: line {number}: {message}\n").as_bytes()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Err(error),
        _ => Ok(()),
    }
}
