use std::process::ExitCode;

use anyhow::Result;
use quatre_engine::Outcome;

use crate::lines;

pub fn run() -> Result<ExitCode> {
    lines::answer_each(|game| {
        let status = match game.outcome() {
            Some(Outcome::Win(winner)) => winner.name(),
            Some(Outcome::Draw) => "draw",
            None => "ongoing",
        };
        Ok(status.to_owned())
    })
}
