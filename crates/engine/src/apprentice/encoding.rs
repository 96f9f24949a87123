//! Reading and writing the small values that a memory's parts are made of.

use bytes::{Buf, TryGetError};

use crate::{Column, Game};

/// Bytes that no version of the encoder could have written.
#[derive(Debug)]
pub(super) struct Malformed;

impl From<TryGetError> for Malformed {
    fn from(_: TryGetError) -> Self {
        Self
    }
}

/// A number of games: eight bytes, but far below what JavaScript can count to.
pub(super) fn read_count(bytes: &mut &[u8]) -> Result<u64, Malformed> {
    let games = bytes.try_get_u64_le()?;
    (games < 1 << 48).then_some(games).ok_or(Malformed)
}

pub(super) fn read_column(bytes: &mut &[u8]) -> Result<Column, Malformed> {
    Column::from_index(bytes.try_get_u8()?.into()).ok_or(Malformed)
}

pub(super) fn read_game(bytes: &mut &[u8]) -> Result<Game, Malformed> {
    let mut game = Game::new();
    for _ in 0..bytes.try_get_u8()? {
        game.play(read_column(bytes)?).map_err(|_| Malformed)?;
    }
    Ok(game)
}

/// Writes the number of moves, then a byte for each.
pub(super) fn write_game(game: &Game, bytes: &mut Vec<u8>) {
    bytes.push(game.ply() as u8);
    bytes.extend(game.moves().iter().map(|column| column.index() as u8));
}
