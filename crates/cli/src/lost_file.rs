//! The file of `--lost`: won games, one a line.

use std::{fs::File, path::Path};

use anyhow::{Context, Result, bail, ensure};
use quatre_engine::{
    Game, Outcome,
    reader::{self, Entry, ReadError, Reading},
};

use crate::{lines::Counting, text};

/// Any bad line is an error: playing on without that game would look like forgetting it.
pub fn read(path: &Path, counting: Counting) -> Result<Vec<Game>> {
    let name = path.display();
    let file = File::open(path).with_context(|| format!("cannot open {name}"))?;
    let text = text::read(file).with_context(|| name.to_string())?;
    let game_of =
        |Entry { line, reading }| won_game(reading).with_context(|| format!("{name}: line {line}"));
    reader::read(&text, counting.from_zero)
        .into_iter()
        .map(game_of)
        .collect()
}

fn won_game(reading: Result<Reading, ReadError>) -> Result<Game> {
    let Reading { game, first, .. } = reading?;
    ensure!(
        first.is_none(),
        "a position does not give the order of its moves"
    );
    let game = game
        .classic()
        .context("the levels remember only classic games")?;
    match game.outcome() {
        Some(Outcome::Win(_)) => Ok(game),
        Some(Outcome::Draw) => bail!("nobody lost this game: it is a draw"),
        None => bail!("nobody lost this game: it is not over"),
    }
}
