//! Replies printed in the order of their lines, whatever the order in which they are found.

use std::{
    collections::BTreeMap,
    io::{self, Write},
    sync::{Condvar, Mutex},
};

use anyhow::Result;

/// How far the other jobs may run ahead of a slow line. It bounds the memory of waiting replies.
const MAX_LINES_AHEAD: u64 = 1 << 16;

/// The line to print for a game, and any doubt about how the game was read.
pub struct Answer {
    pub line: String,
    pub warning: Option<String>,
}

/// Standard output for answers, and standard error for bad lines.
#[derive(Default)]
pub struct Output {
    queue: Mutex<Queue>,
    advanced: Condvar,
}

#[derive(Default)]
struct Queue {
    lines_printed: u64,
    /// The replies that wait for an earlier one, by line number.
    early: BTreeMap<u64, Result<Answer>>,
    reported_a_bad_line: bool,
}

impl Output {
    /// Prints the reply to line `number` as soon as all the earlier ones are printed.
    pub fn print_in_order(&self, number: u64, reply: Result<Answer>) -> io::Result<()> {
        let queue = self.queue.lock().expect("no job panics");
        let too_far_ahead = |queue: &mut Queue| number > queue.lines_printed + MAX_LINES_AHEAD;
        let mut queue = (self.advanced.wait_while(queue, too_far_ahead)).expect("no job panics");
        queue.early.insert(number, reply);
        let others_may_wait = queue.early.len() > 1;
        queue.print_ready()?;
        if others_may_wait && queue.lines_printed >= number {
            self.advanced.notify_all();
        }
        Ok(())
    }

    pub fn reported_a_bad_line(&self) -> bool {
        let queue = self.queue.lock().expect("no job panics");
        queue.reported_a_bad_line
    }
}

impl Queue {
    fn print_ready(&mut self) -> io::Result<()> {
        while let Some((number, reply)) = self.early.remove_entry(&(self.lines_printed + 1)) {
            match reply {
                Ok(answer) => {
                    if let Some(warning) = answer.warning {
                        report(&format!("quatre: line {number}: {warning}\n"))?;
                    }
                    let mut output = io::stdout().lock();
                    output.write_all(answer.line.as_bytes())?;
                    output.flush()?;
                }
                Err(cause) => {
                    self.reported_a_bad_line = true;
                    report(&format!("quatre: line {number}: {cause:#}\n"))?;
                }
            }
            self.lines_printed = number;
        }
        Ok(())
    }
}

/// A closed pipe ends the run. Any other failure to report a line must not cost the answers.
fn report(message: &str) -> io::Result<()> {
    match io::stderr().write_all(message.as_bytes()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Err(error),
        _ => Ok(()),
    }
}
