use std::{
    io::{self, Write},
    process::ExitCode,
};

use anyhow::Result;
use quatre_engine::ladder::Rung;

pub fn run() -> Result<ExitCode> {
    let mut output = io::stdout().lock();
    for rung in Rung::ALL {
        match rung.level() {
            Some(level) => writeln!(output, "{rung} {} {}", rung.rating(), level.name())?,
            None => writeln!(output, "{rung} {}", rung.rating())?,
        }
    }
    Ok(ExitCode::SUCCESS)
}
