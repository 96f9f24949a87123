use std::process::ExitCode;

use anyhow::Result;
use quatre_engine::Outcome;

use crate::lines::{self, Counting};

pub fn run(counting: Counting) -> Result<ExitCode> {
    lines::answer_each(counting, |game| {
        let status = match game.outcome() {
            Some(Outcome::Win(winner)) => winner.name(),
            Some(Outcome::Draw) => "draw",
            None => "ongoing",
        };
        Ok(status.to_owned())
    })
}
