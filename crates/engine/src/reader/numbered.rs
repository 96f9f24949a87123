//! Moves as chess players write them, with numbers or rows: `1. d1 d2 2. e1 c1`, `1.4 2.4`, `d1 d2`.

use super::{
    moves::columns,
    reading::{ReadError, Reading},
    text::is_result,
};
use crate::{Game, board::CELL_COUNT};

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
    Ok(reading)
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
