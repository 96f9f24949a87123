//! Reading and writing the small values that a memory's parts are made of.

use crate::{Column, Game};

/// Bytes that no version of the encoder could have written.
#[derive(Debug)]
pub(super) struct Malformed;

/// Takes little-endian numbers off the front of a slice.
pub(super) struct Reader<'a>(pub &'a [u8]);

impl Reader<'_> {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn bytes<const N: usize>(&mut self) -> Result<[u8; N], Malformed> {
        let (bytes, rest) = self.0.split_first_chunk().ok_or(Malformed)?;
        self.0 = rest;
        Ok(*bytes)
    }

    pub fn u8(&mut self) -> Result<u8, Malformed> {
        self.bytes().map(u8::from_le_bytes)
    }

    pub fn u16(&mut self) -> Result<u16, Malformed> {
        self.bytes().map(u16::from_le_bytes)
    }

    pub fn u32(&mut self) -> Result<u32, Malformed> {
        self.bytes().map(u32::from_le_bytes)
    }

    /// A number of games: eight bytes, but far below what JavaScript can count to.
    pub fn games(&mut self) -> Result<u64, Malformed> {
        let games = u64::from_le_bytes(self.bytes()?);
        (games < 1 << 48).then_some(games).ok_or(Malformed)
    }

    pub fn column(&mut self) -> Result<Column, Malformed> {
        Column::from_index(self.u8()?.into()).ok_or(Malformed)
    }

    /// What [`write_game`] wrote.
    pub fn game(&mut self) -> Result<Game, Malformed> {
        let mut game = Game::new();
        for _ in 0..self.u8()? {
            game.play(self.column()?).map_err(|_| Malformed)?;
        }
        Ok(game)
    }
}

/// Writes the number of moves, then a byte for each.
pub(super) fn write_game(game: &Game, bytes: &mut Vec<u8>) {
    bytes.push(game.ply() as u8);
    bytes.extend(game.moves().iter().map(|column| column.index() as u8));
}
