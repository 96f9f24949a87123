//! The file of `--lost`: won games, one a line.

use std::{
    fs::File,
    io::{self, Write},
    path::Path,
};

use anyhow::{Context, Result, bail, ensure};
use quatre_engine::{
    Game, Outcome,
    reader::{self, Entry, Form, ReadError, Reading},
};

use crate::{lines::caveat, text};

/// Any bad line is an error: playing on without that game would look like forgetting it.
pub fn read(path: &Path) -> Result<Vec<Game>> {
    let name = path.display();
    let file = File::open(path).with_context(|| format!("cannot open {name}"))?;
    let text = text::read(file).with_context(|| name.to_string())?;
    let game_of = |Entry { line, reading }| {
        if let Some(warning) = reading.as_ref().ok().and_then(caveat) {
            // The moves are still wanted when nobody reads the warnings.
            let _ = writeln!(io::stderr(), "quatre: {name}: line {line}: {warning}");
        }
        won_game(reading).with_context(|| format!("{name}: line {line}"))
    };
    reader::read(&text).into_iter().map(game_of).collect()
}

fn won_game(reading: Result<Reading, ReadError>) -> Result<Game> {
    let Reading { game, form, .. } = reading?;
    ensure!(
        !matches!(form, Form::Position { .. }),
        "a position does not give the order of its moves"
    );
    match game.outcome() {
        Some(Outcome::Win(_)) => Ok(game),
        Some(Outcome::Draw) => bail!("nobody lost this game: it is a draw"),
        None => bail!("nobody lost this game: it is not over"),
    }
}
