//! Moves as chess players write them, with numbers or rows: `1. d1 d2 2. e1 c1`, `1.4 2.4`, `d1 d2`.

use super::{
    moves::columns,
    reading::{ReadError, Reading},
    rest::mark_as_partial,
    text::is_result,
};
use crate::{Game, NotationError, board::CELL_COUNT};

#[derive(Clone, Copy)]
enum Token {
    Number(usize),
    /// A column's digit, and the row if it is named.
    Move(char, Option<usize>),
}

/// The game that starts on the first of `lines` in this notation, and how many lines it takes.
pub fn read(lines: &[String]) -> Option<(usize, Result<Reading, ReadError>)> {
    let mut all = tokens(lines.first()?)?;
    let mut length = 1;
    for (index, line) in lines.iter().enumerate().take(2 * CELL_COUNT).skip(1) {
        match tokens(line) {
            Some(more) if matches!(more[..], [Token::Number(2..), ..]) => all.extend(more),
            _ if line.is_empty() => continue,
            _ => break,
        }
        length = index + 1;
    }
    if length > 1 {
        all = in_order(&all);
    }
    let is_move = |token: &Token| matches!(token, Token::Move(..));
    let numbers = all.iter().filter(|token| !is_move(token)).count();
    let fits = match all[..] {
        // `1.4` alone is two moves.
        [Token::Number(1), Token::Move(_, None)] => lines[0].contains(' '),
        [Token::Number(_), Token::Move(..), ..] => true,
        _ => {
            numbers == 0
                && all
                    .iter()
                    .all(|token| matches!(token, Token::Move(_, Some(_))))
        }
    };
    (fits && !all.is_empty()).then(|| (length, game(&all)))
}

/// `tokens` by their numbers, since a score sheet may be written in two columns.
fn in_order(tokens: &[Token]) -> Vec<Token> {
    let mut turns: Vec<_> = tokens
        .chunk_by(|_, next| matches!(next, Token::Move(..)))
        .collect();
    turns.sort_by_key(|turn| match turn[0] {
        Token::Number(number) => number,
        Token::Move(..) => 0,
    });
    turns.concat()
}

/// What is wrong with `line`, if it starts in this notation and does not keep to it.
pub fn fault(line: &str) -> Option<ReadError> {
    let words: Vec<_> = line.split_inclusive([' ', ',', ';']).collect();
    let sound = words
        .iter()
        .take_while(|word| tokens(word).is_some())
        .count();
    let start = tokens(&words[..sound].concat())?;
    let is_begun = matches!(
        start[..],
        [Token::Number(1), Token::Move(..), ..] | [Token::Move(_, Some(_)), ..]
    );
    let found = words
        .get(sound)
        .filter(|_| is_begun)?
        .chars()
        .find(|symbol| !matches!(symbol, '1'..='7' | 'a'..='g' | '.' | ')' | ' '))
        .or(words[sound].chars().next())?;
    let number = start
        .iter()
        .filter(|token| matches!(token, Token::Move(..)))
        .count()
        + 1;
    Some(NotationError::NotAColumn { number, found }.into())
}

/// `None` if any word of `line` is not part of this notation.
fn tokens(line: &str) -> Option<Vec<Token>> {
    let mut tokens = Vec::new();
    for word in line
        .split([' ', ',', ';'])
        .take_while(|word| !is_result(word))
    {
        let digits = word.bytes().take_while(u8::is_ascii_digit).count();
        let mut moves = word[digits..].trim_start_matches(['.', ')']);
        if digits > 0 && moves.len() < word.len() - digits {
            tokens.push(Token::Number(word[..digits].parse().ok()?));
        } else {
            moves = word;
        }
        match moves
            .trim_end_matches(['!', '?', '+', '#', '*', '.'])
            .as_bytes()
        {
            [digit @ b'0'..=b'9'] => tokens.push(Token::Move(char::from(*digit), None)),
            [letter] => tokens.push(Token::Move(column_digit(*letter)?, None)),
            cells => {
                for cell in cells.chunks(2) {
                    let row = char::from(*cell.get(1)?).to_digit(10)?;
                    tokens.push(Token::Move(column_digit(cell[0])?, Some(row as usize)));
                }
            }
        }
    }
    Some(tokens)
}

/// The letters just past g are let through, so that the error names their move.
fn column_digit(letter: u8) -> Option<char> {
    let index = letter.to_ascii_lowercase().checked_sub(b'a')?;
    (index < 9).then(|| char::from(if index < 7 { b'1' + index } else { letter }))
}

fn game(tokens: &[Token]) -> Result<Reading, ReadError> {
    let (mut digits, mut rows, mut expected) = (String::new(), Vec::new(), 1);
    for token in tokens {
        match *token {
            Token::Number(number) if number == expected => expected += 1,
            Token::Number(_) => return Err(ReadError::Numbering { expected }),
            Token::Move(digit, row) => {
                digits.push(digit);
                rows.push(row);
            }
        }
    }
    let reading = columns(&digits)?;
    check_rows(&reading.game, &rows)?;
    // A number stands before each move or each pair. Any other pattern may hide a move taken for a number.
    let turns = tokens
        .split(|token| matches!(token, Token::Number(_)))
        .skip(1)
        .map(<[_]>::len);
    let is_regular = match &turns.collect::<Vec<_>>()[..] {
        [] => true,
        [earlier @ .., last] => {
            (1..=2).contains(last)
                && [1, 2]
                    .iter()
                    .any(|size| earlier.iter().all(|turn| turn == size))
        }
    };
    Ok(if is_regular {
        reading
    } else {
        mark_as_partial(reading)
    })
}

fn check_rows(game: &Game, rows: &[Option<usize>]) -> Result<(), ReadError> {
    for ((position, column), &row) in game.steps().zip(rows) {
        let lands = position.height(column) + 1;
        if let Some(written) = row.filter(|&row| row != lands) {
            return Err(ReadError::WrongRow {
                number: position.ply() + 1,
                column,
                written,
                lands,
            });
        }
    }
    Ok(())
}
