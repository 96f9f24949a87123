//! Reads a game from whatever a player pastes: a move list, or a link to this game or to
//! connect4.gamesolver.org. Both kinds of link carry the moves in `pos`.

use quatre_engine::{Game, NotationError, board::MAX_NOTATION_BYTES};

/// Why a pasted text is not a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PasteError {
    NoMoves,
    LinkWithoutGame,
    Notation(NotationError),
}

pub fn parse(text: &str) -> Result<Game, PasteError> {
    if text.len() > MAX_NOTATION_BYTES {
        return Err(PasteError::Notation(NotationError::TooLong));
    }
    let after = |markers: &[&str]| {
        markers
            .iter()
            .find_map(|marker| Some(text.split_once(marker)?.1))
    };
    // A view's address may still carry the `pos` that the visit began with.
    let moves = match after(&["#/review/", "?pos=", "&pos="]) {
        Some(rest) => unescape(rest.split(['&', '#', '/']).next().unwrap_or_default()),
        None if text.contains("://") => return Err(PasteError::LinkWithoutGame),
        None => text.to_owned(),
    };
    let game: Game = moves.parse().map_err(PasteError::Notation)?;
    if game.ply() == 0 {
        Err(PasteError::NoMoves)
    } else {
        Ok(game)
    }
}

/// Undoes a link's escaping of separators.
fn unescape(value: &str) -> String {
    ["+", "%20", "%2C", "%2c", "%2D", "%2d"]
        .iter()
        .fold(value.to_owned(), |value, escape| value.replace(escape, " "))
}
