//! Links to this game, and to the sites that carry moves in a parameter.

use percent_encoding::percent_decode_str;

use super::{
    moves,
    reading::{ReadError, Reading},
};

/// The parameters that hold moves, here and on other sites.
const PARAMETERS: [&str; 3] = ["pos", "position", "moves"];

/// The game of each link in `line`. A link with none counts only if no other has one.
pub fn read(line: &str) -> Vec<Result<Reading, ReadError>> {
    let is_link = |word: &&str| {
        ["://", "#/", "pos="].iter().any(|sign| word.contains(sign)) || moves_in(word).is_some()
    };
    let links: Vec<_> = line.split(' ').filter(is_link).collect();
    let found = links.iter().filter_map(|link| moves_in(link));
    let games: Vec<_> = found.map(|moves| moves::columns(&moves)).collect();
    if games.is_empty() && !links.is_empty() {
        return vec![Err(ReadError::LinkWithoutGame)];
    }
    games
}

fn moves_in(link: &str) -> Option<String> {
    let (address, path) = link.split_once('#').unwrap_or((link, ""));
    // A view's address may still carry the `pos` that the visit began with.
    let in_path = match path.split('/').collect::<Vec<_>>()[..] {
        ["", "play" | "review" | "analysis", moves, ..] | ["", "puzzles", _, moves, ..] => {
            Some(moves)
        }
        _ => None,
    };
    let in_query = || {
        let pairs = address
            .split(['?', '&'])
            .filter_map(|pair| pair.split_once('='));
        let mut pairs = pairs.map(|(name, value)| (name.trim_start_matches("amp;"), value));
        let (_, moves) = pairs.find(|(name, _)| PARAMETERS.contains(name))?;
        Some(moves)
    };
    // The sentence around a link ends it with a bracket, a quote or a full stop.
    let is_outside = |character| ")]>\"'»”…/!?".contains(character);
    let escaped = in_path.or_else(in_query)?.split(is_outside).next()?;
    let moves = percent_decode_str(escaped)
        .decode_utf8_lossy()
        .replace('+', " ");
    let moves = moves.trim_matches(|character: char| !character.is_alphanumeric());
    (!moves.is_empty()).then(|| moves.to_owned())
}
