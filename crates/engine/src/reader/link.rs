//! Links to this game, and to the sites that carry moves in a parameter.

use lazy_regex::{Captures, regex, regex_is_match};
use percent_encoding::percent_decode_str;

use super::{
    moves::{self, Draft, Fits},
    reading::{ReadError, Reading},
    text::is_number,
};
use crate::{
    Player,
    rules::{AnyGame, BadNotation, Rules},
};

/// The game that an address gives as `text`. It can be nothing else there, so any blanks, commas,
/// semicolons and dashes between its moves are ignored. The columns are counted from 1.
///
/// # Errors
///
/// If it is not a game.
pub fn read_address(text: &str) -> Result<AnyGame, BadNotation> {
    let text = match text.rsplit_once(" -") {
        Some((game, score)) if is_number(score) && !game.contains('-') => game,
        _ => text,
    };
    let fault = match text.trim_matches(['"', '\'', '`']).parse() {
        Err(fault) if text.contains(char::is_alphabetic) => fault,
        digits => return digits,
    };
    let letters = moves::cell(text, Rules::CLASSIC).and_then(|fits| moves::settle(&fits, false));
    letters.map(|reading| reading.game).or(Err(fault))
}

/// The game of each link in `line`. A link with none counts only if no other has one.
pub fn read(line: &str) -> Vec<Fits> {
    // A view's address may still carry the `pos` that the visit began with. The sentence around a
    // link ends it with a bracket, a quote or a full stop.
    let link = regex!(
        r#"(?x) (?: \S*\#/(?:play|review|analysis|puzzles/[\w-]+)/ | [?&;](?:pos|(position|moves))= )
        ([ry]\d+-)? ([^\s&\#)\]>"'`»”…/!?]*) ([^\s\d]\d | \ \d\S\S | \ \d\S?$)?"#
    );
    let links = line.contains(['=', '#']).then(|| link.captures_iter(line));
    let games = Vec::from_iter(links.into_iter().flatten().filter_map(game_in));
    match games.is_empty() {
        true if regex_is_match!(r"://|#/|\?pos=", line) => vec![Err(ReadError::LinkWithoutGame)],
        // Another site's way of naming its board is not known.
        false if regex_is_match!(r"(?i)[?&](rules|size|width|height|cols|rows)=", line) => {
            vec![Err(ReadError::Unclear)]
        }
        _ => games,
    }
}

/// From another site's parameter, the start of a position that was set up, the moves, and any digit that follows them.
fn game_in(parts: Captures) -> Option<Fits> {
    let text = percent_decode_str(&parts[3])
        .decode_utf8_lossy()
        .replace('+', " ");
    let text = text.trim_matches(|symbol: char| !symbol.is_alphanumeric() && symbol != ':');
    // No site escapes a digit or a control character, so that sign stands where a move did.
    let is_broken = parts.get(4).is_some() || regex_is_match!(r"%([01]|3\d)", &parts[3]);
    let is_yellow = parts
        .get(2)
        .is_some_and(|start| start.as_str().starts_with('y'));
    let first = parts.get(2).map(|_| Player::BOTH[usize::from(is_yellow)]);
    (!text.is_empty()).then(|| match parts.get(1) {
        _ if is_broken => Err(ReadError::BrokenLink),
        Some(_) => moves::cell(text, Rules::CLASSIC),
        None => Ok(vec![Draft::Settled(Reading::new(
            read_address(text)?,
            first,
        ))]),
    })
}
