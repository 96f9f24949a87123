//! A line of columns, and whatever stands before and after them.

use std::ops::Range;

use super::{
    reading::{Form, ReadError, Reading},
    text::{is_result, is_wrapping},
};
use crate::solver::Score;

/// A number this long that starts a sentence is a game, not a quantity.
const SHORTEST_BEFORE_WORDS: usize = 4;
/// A number this long is a game wherever it stands.
const SHORTEST_AMONG_WORDS: usize = 7;
/// Fewer single digits than this may be a game of one move and its score.
const SHORTEST_SPACED: usize = 3;

type Read = Result<Reading, ReadError>;

/// The game in `line`, which is [`plain`](super::text::plain), and the part of the line that it was read from.
pub fn read(line: &str) -> (Read, &str) {
    let moves = without_prefix(line);
    match leading(moves) {
        Err(ReadError::NotAGame) => (among_words(line).ok_or(ReadError::NotAGame), ""),
        reading => (reading, moves),
    }
}

/// The game that `line` starts with.
pub fn leading(line: &str) -> Read {
    // In a table, what follows an empty first cell is not the game.
    if line.starts_with([',', ';']) {
        return Err(ReadError::NotAGame);
    }
    let unwrapped = without_decimal(line).replace(is_wrapping, " ");
    let mut words: Vec<_> = unwrapped.split_whitespace().collect();
    if let Some(end) = words.iter().skip(1).position(|word| is_result(word)) {
        words.truncate(end + 1);
    }
    let lettered = letters_as_digits(&words);
    let words = lettered
        .iter()
        .map(String::as_str)
        .chain(words[lettered.len()..].iter().copied());
    let (numbers, has_words) = numbers(words);
    choose(&numbers, has_words)
}

/// The game of a text that is three lines or more, each with a single digit.
pub fn one_per_line(lines: &[String]) -> Option<Read> {
    let is_move = |line: &String| line.len() <= 1 && line.bytes().all(|byte| byte.is_ascii_digit());
    let digits = lines.iter().all(is_move).then(|| lines.concat())?;
    (digits.len() >= SHORTEST_SPACED).then(|| {
        columns(&digits).map(|reading| match reading.form {
            Form::Columns => Reading::new(reading.game, Form::OnePerLine),
            _ => reading,
        })
    })
}

/// The game in `text`, which is nothing but columns: from 0 if it has a 0 and no 7.
pub fn columns(text: &str) -> Read {
    if !text.contains('0') || text.contains(['7', '8', '9']) {
        return Ok(Reading::new(text.parse()?, Form::Columns));
    }
    let next = |character: char| {
        character
            .to_digit(10)
            .and_then(|digit| char::from_digit(digit + 1, 10))
    };
    let shifted: String = text.chars().map(|c| next(c).unwrap_or(c)).collect();
    Ok(Reading::new(shifted.parse()?, Form::FromZero))
}

/// `line` without a label, such as `Game 2:`, or the bullet or number of a list of games.
fn without_prefix(line: &str) -> &str {
    let is_label = |label: &str| {
        !label.starts_with(|first: char| first.is_ascii_digit())
            && label.contains(char::is_alphabetic)
    };
    if let Some((_, rest)) = line
        .split_once([':', '='])
        .filter(|(label, _)| is_label(label))
    {
        return rest;
    }
    let Some((first, rest)) = line.split_once(' ') else {
        return line;
    };
    let rank = first
        .strip_suffix(['.', ')', ':'])
        .filter(|rank| rank.len() < SHORTEST_BEFORE_WORDS);
    let starts_long = rest
        .trim_start()
        .bytes()
        .take_while(u8::is_ascii_digit)
        .count()
        > 1;
    let is_rank = starts_long && rank.is_some_and(|rank| rank.parse::<u16>().is_ok());
    if is_rank || matches!(first, "-" | "•") {
        rest
    } else {
        line
    }
}

/// The game alone, if a spreadsheet took it for a number and saved it as `4453.0`.
fn without_decimal(line: &str) -> &str {
    let is_game = |game: &str| game.len() > 2 && game.bytes().all(|byte| byte.is_ascii_digit());
    line.split_once(".0")
        .filter(|(game, _)| is_game(game))
        .map_or(line, |(game, _)| game)
}

/// The first words as digits, if the line is the letters a to g in one case, then at most a score.
fn letters_as_digits(words: &[&str]) -> Vec<String> {
    let count = words
        .iter()
        .take_while(|word| word.contains(char::is_alphabetic))
        .count();
    let (lettered, rest) = words.split_at(count);
    let runs = || {
        lettered
            .iter()
            .flat_map(|word| word.split(is_separator))
            .filter(|run| !run.is_empty())
    };
    let is_in =
        |first, last| runs().all(|run| run.chars().all(|letter| (first..=last).contains(&letter)));
    let is_game = (is_in('a', 'g') || is_in('A', 'G'))
        && (runs().count() == 1 || runs().all(|run| run.len() == 1))
        && rest.iter().all(|word| word.parse::<i8>().is_ok());
    let digit = |letter: char| match letter.to_digit(17) {
        Some(value) => char::from(b'1' + value as u8 - 10),
        None => letter,
    };
    let digits = lettered
        .iter()
        .map(|word| word.chars().map(digit).collect());
    digits.filter(|_| is_game).collect()
}

pub fn is_separator(character: char) -> bool {
    matches!(character, ',' | ';' | '.' | '-' | '|' | '/' | '_' | '→')
}

/// A run of digits.
struct Number<'a> {
    digits: &'a str,
    /// Whether it has a sign, which makes it a score.
    is_signed: bool,
    /// Whether a blank parts it from the number before.
    follows_blank: bool,
    /// Whether a dash alone does.
    follows_dash: bool,
}

impl Number<'_> {
    fn is_single(&self) -> bool {
        self.digits.chars().take_while(char::is_ascii_digit).count() == 1 && !self.is_signed
    }

    fn is_score(&self) -> bool {
        self.digits.len() <= 2 && self.digits.parse().ok().and_then(Score::new).is_some()
    }
}

/// The numbers that `words` start with, and whether anything else follows them.
fn numbers<'a>(words: impl Iterator<Item = &'a str>) -> (Vec<Number<'a>>, bool) {
    let mut numbers = Vec::new();
    for word in words {
        let mut rest = word;
        loop {
            let start = rest.trim_start_matches(|c| is_separator(c) || c == '+');
            let (gap, is_first) = (&rest[..rest.len() - start.len()], rest.len() == word.len());
            let length = start.bytes().take_while(u8::is_ascii_digit).count();
            let is_glued =
                start[length..].starts_with(|next| !is_separator(next) && !"!?".contains(next));
            if start.is_empty() {
                break;
            } else if length == 0 {
                return (numbers, true);
            }
            // A slip of the finger inside a game is kept, so that the error names its move.
            let length = if is_glued { start.len() } else { length };
            let has_sign = gap
                .strip_suffix(['-', '+'])
                .is_some_and(|before| is_first || before.ends_with([',', ';']));
            numbers.push(Number {
                digits: &start[..length],
                is_signed: has_sign && !numbers.is_empty(),
                follows_blank: is_first,
                follows_dash: gap == "-",
            });
            rest = &start[length..];
        }
    }
    (numbers, false)
}

/// Tells the moves among `numbers` from a score and other figures that follow them.
fn choose(numbers: &[Number], has_words: bool) -> Read {
    let joined = |range: &Range<usize>| {
        numbers[range.clone()]
            .iter()
            .map(|number| number.digits)
            .collect::<String>()
    };
    let unsigned = numbers
        .iter()
        .take_while(|number| !number.is_signed)
        .count();
    let singles = numbers
        .iter()
        .take_while(|number| number.is_single())
        .count();
    let first_word = numbers
        .iter()
        .skip(1)
        .take_while(|n| !n.follows_blank && !n.is_signed)
        .count()
        + 1;
    let is_figures = |game: &Number, score: &Number| {
        let is_pairs = game.digits.len() == 2 && score.digits.len() == 2;
        first_word == 1 && score.is_score() && !is_pairs
    };
    // Which numbers are the game, and which could be.
    let (likely, possible) = match numbers {
        [] => return Err(ReadError::NotAGame),
        _ if singles >= SHORTEST_SPACED => (0..singles, 0..unsigned),
        [game, score] if game.digits.len() > 2 && score.is_score() && !score.is_signed => {
            match (score.follows_blank, score.follows_dash) {
                (true, _) => (0..1, 0..1),
                (_, true) => (0..2, 0..1),
                _ => (0..1, 0..2),
            }
        }
        [game, score] if game.digits.len() == 2 && is_figures(game, score) => (0..1, 0..1),
        // A row of a table, with its rank first.
        [rank, game] if first_word == 2 && game.digits.len() > rank.digits.len() + 1 => {
            (0..2, 1..2)
        }
        // The lines of `quatre solve` and `quatre analyze`.
        [game, score, _, _] | [game, score, _, _, _, _, _, _] if is_figures(game, score) => {
            (0..1, 0..1)
        }
        _ => (0..first_word, 0..unsigned),
    };
    let moves = joined(&likely);
    let is_spaced = singles >= SHORTEST_SPACED;
    let is_grouped = likely.len() > singles.max(1);
    let is_quantity = has_words && (is_grouped || moves.len() < SHORTEST_BEFORE_WORDS);
    let is_date = moves.contains('0') && (has_words || is_grouped);
    if !is_spaced && (is_quantity || is_date) {
        return Err(ReadError::NotAGame);
    }
    Ok(Reading {
        alternative: joined(&possible)
            .parse()
            .ok()
            .filter(|_| possible != likely),
        ..columns(&moves)?
    })
}

/// The one long number in `line`, if there is one and it is a game.
fn among_words(line: &str) -> Option<Reading> {
    let words = line.split(|character: char| !character.is_alphanumeric());
    let mut long = words.filter(|word| {
        word.len() >= SHORTEST_AMONG_WORDS && word.bytes().all(|b| b.is_ascii_digit())
    });
    let only = long.next().filter(|_| long.next().is_none())?;
    Some(Reading::new(only.parse().ok()?, Form::AmongWords))
}
