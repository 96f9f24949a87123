//! A list of moves with nothing else: `4453`, `4, 4, 5, 3`, `44 53`, `ddec`, `d1 d2`, `R4 Y4`.

use std::mem::discriminant;

use super::{
    reading::{ReadError, Reading},
    text::{is_number, is_wrapping},
};
use crate::{
    Player,
    rules::{AnyGame, Rules},
};

/// One move as it is written. Each holds the digit of its column, or whatever stands in its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    Digit(char),
    Pop(char),
    /// A letter does not depend on how the columns are counted. It may have its row.
    Letter(char, Option<usize>),
    Coloured(char, Player),
}

/// What a form makes of a text, before it is known how the columns are counted.
#[derive(Clone, Debug)]
pub enum Draft {
    Moves(Rules, Vec<Token>),
    /// It does not depend on that.
    Settled(Reading),
}

/// What each form that fits a text makes of it: at least one.
pub type Fits = Result<Vec<Draft>, ReadError>;

impl Token {
    /// Its digit, if that depends on how the columns are counted.
    const fn digit(self) -> Option<u32> {
        match self {
            Self::Digit(digit) | Self::Pop(digit) | Self::Coloured(digit, _) => digit.to_digit(10),
            Self::Letter(..) => None,
        }
    }

    pub const fn is_slip(&self) -> bool {
        matches!(self, Self::Digit(symbol) if !symbol.is_ascii_digit())
    }
}

impl Draft {
    /// Whether one of its digits passes `test`, which is also given the board's width.
    pub fn has_digit(&self, test: fn(usize, usize) -> bool) -> bool {
        let Self::Moves(rules, tokens) = self else {
            return false;
        };
        let mut digits = tokens.iter().filter_map(|token| token.digit());
        digits.any(|digit| test(digit as usize, rules.width()))
    }

    pub fn has_zero(&self) -> bool {
        self.has_digit(|digit, _| digit == 0)
    }

    fn reading(&self, from_zero: bool) -> Result<Reading, ReadError> {
        use Token::{Coloured, Digit, Letter, Pop};
        let (rules, tokens) = match self {
            Self::Moves(rules, tokens) => (rules, tokens),
            Self::Settled(reading) => return Ok(reading.clone()),
        };
        let mut text = format!("{rules}:");
        for (&token, number) in tokens.iter().zip(1..) {
            let (Digit(symbol) | Pop(symbol) | Letter(symbol, _) | Coloured(symbol, _)) = token;
            text.extend(matches!(token, Pop(_)).then_some('p'));
            text.push(match token.digit().filter(|_| from_zero) {
                Some(digit) if (digit as usize) < rules.width() => char::from(b'1' + digit as u8),
                Some(_) => return Err(ReadError::PastLastColumn(number, symbol)),
                None => symbol,
            });
        }
        let game: AnyGame = text.parse()?;
        for ((before, cell), &token) in game.steps().zip(tokens) {
            let (number, row) = (before.ply() + 1, cell.row() + 1);
            return Err(match token {
                Letter(_, Some(written)) if written != row => {
                    ReadError::WrongRow(number, cell, written)
                }
                Coloured(_, side) if side != before.turn() => ReadError::WrongColour(number),
                _ => continue,
            });
        }
        let mut reading = Reading::new(game, None);
        reading.is_from_zero = from_zero && self.has_digit(|_, _| true);
        Ok(reading)
    }
}

/// The one game that all of `fits` give. If one of them has a fault, that may be the game that was meant.
pub fn settle(fits: &[Draft], from_zero: bool) -> Result<Reading, ReadError> {
    let read = |draft: &Draft| draft.reading(from_zero || (fits.len() > 1 && draft.has_zero()));
    let mut readings = fits.iter().map(read).collect::<Result<Vec<_>, _>>()?;
    readings.dedup_by(|one, other| one.game == other.game);
    match readings.len() {
        1 => Ok(readings.remove(0)),
        _ => Err(ReadError::Ambiguous(readings)),
    }
}

pub fn is_separator(symbol: char) -> bool {
    symbol.is_whitespace() || is_wrapping(symbol) || ",;.-|/_→".contains(symbol)
}

/// The moves of `text`, if it is nothing else. They may be in groups, which must be of one length but for the
/// last, with one kind of separator between them.
pub fn list(text: &str, rules: Rules) -> Option<Vec<Token>> {
    let words = Vec::from_iter(text.split(is_separator).filter(|word| !word.is_empty()));
    let may_slip = words
        .first()?
        .starts_with(|first: char| first.is_ascii_digit());
    let group = |word: &&str| word_of(word, rules).or(with_a_slip(word).filter(|_| may_slip));
    let groups: Vec<_> = words.iter().map(group).collect::<Option<_>>()?;
    let ((last, earlier), size) = (groups.split_last()?, groups[0].len());
    let gaps = text
        .trim_matches(is_separator)
        .split(|symbol| !is_separator(symbol));
    let gaps = Vec::from_iter(gaps.filter(|gap| !gap.is_empty()));
    let is_regular = earlier.iter().all(|group| group.len() == size) && last.len() <= size;
    // Words of the language are not taken for letters in groups, nor a sign for a dash.
    let repeat = |period| {
        (gaps.iter().zip(gaps.iter().skip(period))).all(|(one, other)| one.trim() == other.trim())
    };
    // Long groups with commas are as many games.
    let are_games =
        size > 2 && text.contains([',', ';']) && (last.len() > 2 || text.starts_with('['));
    let is_even = text.contains(char::is_numeric) && repeat(1) && !are_games;
    let has_sign = gaps.iter().any(|gap| gap.len() > 1 && gap.ends_with('-'));
    let is_whole = !text.starts_with([',', ';', '-']) && !text.ends_with('-') && !has_sign;
    let is_alike = groups
        .iter()
        .all(|group| discriminant(&group[0]) == discriminant(&groups[0][0]));
    let is_plain = ((size == 1 && repeat(2)) || earlier.is_empty() || is_even)
        && (is_alike || may_slip || rules.has_pops());
    (is_regular && is_whole && is_plain).then(|| groups.concat())
}

/// The moves of one word, which are all written alike.
pub fn word_of(word: &str, rules: Rules) -> Option<Vec<Token>> {
    let word = word.trim_end_matches(['!', '?', '+', '#']);
    let column = |letter: char| {
        let index = letter.to_digit(19)?.checked_sub(10)? as u8;
        let is_on_board = usize::from(index) < rules.width();
        Some(if is_on_board {
            (b'1' + index).into()
        } else {
            letter
        })
    };
    let pair = |pair: &[char]| {
        let (letter, digit, row) = (pair[0], *pair.get(1)?, pair.get(1)?.to_digit(10)?);
        Some(match letter.to_ascii_lowercase() {
            'r' => Token::Coloured(digit, Player::Red),
            'y' | 'j' => Token::Coloured(digit, Player::Yellow),
            _ => Token::Letter(column(letter)?, Some(row as usize)),
        })
    };
    let letter = |letter| {
        Some(Token::Letter(
            column(letter).filter(char::is_ascii_digit)?,
            None,
        ))
    };
    // Unicode's tables of cases would add 12 kB to the page's first download.
    let is_one_case = word == word.to_ascii_lowercase() || word == word.to_ascii_uppercase();
    let is_draw = |token: &Token| rules.has_pops() && *token == Token::Digit('d');
    let digits =
        with_a_slip(word).filter(|all| all.iter().all(|one| !one.is_slip() || is_draw(one)));
    let pairs = Vec::from_iter(word.chars()).chunks(2).map(pair).collect();
    let letters = word.chars().map(letter).collect::<Option<_>>();
    let tokens = Option::or(pairs, digits).or(letters.filter(|_| is_one_case));
    tokens.filter(|tokens| !tokens.is_empty())
}

/// Each symbol of `word` as a move, so that a slip of the finger is named by its move. A word of the language is no slip.
pub fn with_a_slip(word: &str) -> Option<Vec<Token>> {
    let (mut tokens, mut symbols) = (Vec::new(), word.chars().peekable());
    while let Some(first) = symbols.next() {
        let popped = symbols.next_if(|next| matches!(first, 'p' | 'P') && next.is_ascii_digit());
        tokens.push(popped.map_or(Token::Digit(first), Token::Pop));
    }
    let is_letter = |token: &Token| matches!(token, Token::Digit(symbol) if symbol.is_alphabetic());
    let is_word = tokens.windows(2).any(|pair| pair.iter().all(is_letter));
    (!is_word).then_some(tokens)
}

/// A game on its own, as in a table's cell: its rules if it names them, and its moves.
pub fn cell(text: &str, rules: Rules) -> Fits {
    let (rules, text) = with_rules(text, rules)?;
    let tokens = match text.trim() {
        "" | "-" => Vec::new(),
        text if is_rounded(text) => return Err(ReadError::Rounded),
        text => list(without_decimal(text), rules).ok_or(ReadError::Unclear)?,
    };
    Ok(vec![Draft::Moves(rules, tokens)])
}

/// The rules that `text` starts with, or else `rules`, and the rest.
pub fn with_rules(text: &str, rules: Rules) -> Result<(Rules, &str), ReadError> {
    match Rules::split(text.trim_start_matches(|symbol| symbol == ' ' || is_wrapping(symbol))) {
        Some((rules, rest)) => Ok((rules?, rest)),
        None => Ok((rules, text)),
    }
}

/// `word` as it was before a spreadsheet took it for a number, and wrote `4453.0`.
pub fn without_decimal(word: &str) -> &str {
    let whole = word.strip_suffix(".0");
    (whole.filter(|whole| is_number(whole) && whole.len() > 1)).unwrap_or(word)
}

/// Whether `word` is a number that a spreadsheet wrote like `4.45362E+11`.
pub fn is_rounded(word: &str) -> bool {
    let (digits, power) = word
        .split_once("E+")
        .or(word.split_once("e+"))
        .unwrap_or_default();
    is_number(&digits.replace(['.', ','], "")) && is_number(power)
}
