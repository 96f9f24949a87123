//! Links to this game, and to the sites that carry moves in a parameter.

use percent_encoding::percent_decode_str;

use super::{
    moves,
    reading::{Form, ReadError, Reading},
    rest::mark_as_partial,
};

/// The parameters that hold moves, here and on other sites.
const PARAMETERS: [&str; 3] = ["pos", "position", "moves"];

/// The game of each link in `line`. A link with none counts only if no other has one.
pub fn read(line: &str) -> Vec<Result<Reading, ReadError>> {
    let is_link = |word: &&str| {
        ["://", "#/", "pos="].iter().any(|sign| word.contains(sign)) || moves_in(word).is_some()
    };
    let links: Vec<_> = line.split(' ').filter(is_link).collect();
    let games: Vec<_> = links
        .iter()
        .filter_map(|link| game_in(link, line))
        .collect();
    if games.is_empty() && !links.is_empty() {
        return vec![Err(ReadError::LinkWithoutGame)];
    }
    games
}

/// The game of `link`, which is a word of `line`.
fn game_in(link: &str, line: &str) -> Option<Result<Reading, ReadError>> {
    let (moves, written) = moves_in(link)?;
    // The analysis board starts the moves of a position that was set up with `r12-` or `y12-`.
    if let Some((start, moves)) = moves
        .split_once('-')
        .filter(|(start, _)| start.starts_with(['r', 'y']))
    {
        let form = Form::Position {
            swapped: start.starts_with('y'),
        };
        return Some(moves::columns(moves).map(|reading| Reading { form, ..reading }));
    }
    let after = line
        .split_once(&format!("={written}"))
        .or(line.split_once(&format!("/{written}")));
    let is_cut = after
        .and_then(|(_, after)| after.chars().nth(1))
        .is_some_and(|next| next.is_ascii_digit());
    // No site escapes a digit or a control character, so that sign stands where a move did.
    let is_garbled = written
        .split('%')
        .skip(1)
        .any(|code| matches!(code.as_bytes(), [b'0' | b'1', ..] | [b'3', b'0'..=b'9', ..]));
    Some(moves::columns(&moves).map(|reading| {
        if is_cut || is_garbled {
            mark_as_partial(reading)
        } else {
            reading
        }
    }))
}

/// The moves of `link`, and how they are written in it.
fn moves_in(link: &str) -> Option<(String, &str)> {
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
    (!moves.is_empty()).then(|| (moves.to_owned(), escaped))
}
