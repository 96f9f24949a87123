//! What a line holds besides the game that was read from it. Nothing that could be a move is dropped in silence.

use super::{
    moves::{columns, is_separator},
    reading::{Form, ReadError, Reading},
    text::{is_result, is_wrapping},
};
use crate::solver::Score;

/// How many figures `quatre solve` and `quatre analyze` print after a game.
const FIGURES: [usize; 3] = [1, 3, 7];

/// `reading` if it is all of `line`. Otherwise the fault of the whole line, if that is nothing but
/// moves; or else the reading, owning up to the rest.
pub fn account_for(line: &str, reading: Reading) -> Result<Reading, ReadError> {
    let words = words(line);
    let symbols: String = words.concat();
    if !drops_something(&words, &reading) {
        return Ok(reading);
    }
    let is_prose = words
        .iter()
        .any(|word| word.chars().filter(|symbol| symbol.is_alphabetic()).count() > 1);
    let has_figures = has_figures(line, &reading);
    let whole = match columns(symbols.trim_end_matches(['!', '?'])) {
        _ if is_prose || (has_figures && words.len() > 2) => None,
        Err(fault) if !has_figures && reading.alternative.is_none() => return Err(fault),
        whole => whole
            .ok()
            .map(|whole| whole.game)
            .filter(|whole| whole.ply() > reading.game.ply()),
    };
    Ok(mark_as_partial(Reading {
        alternative: reading.alternative.or(whole),
        ..reading
    }))
}

/// `reading`, owning up to the rest of `line` unless that is what a file of games may have: words, a score or figures.
pub fn warn_of(line: &str, reading: Reading) -> Reading {
    let words = words(line);
    if drops_something(&words, &reading) && !has_figures(line, &reading) {
        mark_as_partial(reading)
    } else {
        reading
    }
}

/// Whether `line` is the game of `reading`, its score, and perhaps more figures.
fn has_figures(line: &str, reading: &Reading) -> bool {
    let words: Vec<_> = line
        .split([' ', ',', ';'])
        .filter(|word| !word.is_empty())
        .collect();
    let is_pairs = words.iter().all(|word| word.len() == 2);
    matches!(words[..], [game, score, ..] if game.len() == reading.game.ply() && (is_score(score) || score == "-"))
        && FIGURES.contains(&(words.len() - 1))
        && !is_pairs
}

/// `reading` with a form that says that there was more, unless it says so already.
pub fn mark_as_partial(reading: Reading) -> Reading {
    match (reading.form, &reading.alternative) {
        (Form::Columns, None) => Reading {
            form: Form::AmongWords,
            ..reading
        },
        _ => reading,
    }
}

/// The runs of `line` between its separators, without a result or a signed score that ends its game.
fn words(line: &str) -> Vec<&str> {
    let is_gap = |symbol: char| symbol == ' ' || is_separator(symbol) || is_wrapping(symbol);
    let ending = line.rsplit([' ', ',', ';']).next().unwrap_or_default();
    let before = &line[..line.len() - ending.len()];
    // In a list with blanks, a sign where a blank should be is a slip.
    let is_signed = ending.starts_with(['-', '+'])
        && is_score(ending)
        && (before.ends_with(' ') || !before.contains(' '));
    let line =
        if is_signed || (is_result(ending) && (ending != "1/2" || !before.trim().contains(' '))) {
            before
        } else {
            line
        };
    line.split(is_gap).filter(|word| !word.is_empty()).collect()
}

fn is_score(word: &str) -> bool {
    word.parse().ok().and_then(Score::new).is_some()
}

/// Whether `words` hold more than the moves of `reading` and a comment in plain words.
fn drops_something(words: &[&str], reading: &Reading) -> bool {
    let is_comment = |word: &str| {
        word.chars().filter(|symbol| symbol.is_alphabetic()).count() > 1
            && !word.contains(|symbol: char| symbol.is_ascii_digit())
    };
    let mut left = reading.game.ply();
    let mut rest = words.iter().skip_while(|word| {
        let is_moves = word.chars().count() <= left;
        left = if is_moves {
            left - word.chars().count()
        } else {
            0
        };
        is_moves
    });
    match rest.next() {
        Some(word) if is_comment(word) => {
            rest.any(|word| word.contains(|symbol: char| symbol.is_ascii_digit()))
        }
        word => word.is_some(),
    }
}
