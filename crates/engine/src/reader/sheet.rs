//! A score sheet: `1. 4-4 2. 5-5`, on one line or several, or a turn on each line with no numbers.

use lazy_regex::{regex, regex_captures};

use super::{
    moves::{self, Draft, Fits, Token, is_separator},
    reading::ReadError,
    text::{Line, without_dates},
};
use crate::rules::{LONGEST_GAME, Rules};

/// Fewer lines than this with one move each could be as many games.
const FEWEST_LONE_MOVES: usize = 3;

/// A number, and the moves that follow it.
type Turn = (usize, Vec<Token>);

/// The sheet that starts on the first of `lines`, and how many lines it takes.
pub fn read(lines: &[Line], rules: Rules) -> Option<(usize, Fits)> {
    let lines = &lines[..lines.len().min(2 * LONGEST_GAME)];
    numbered(lines, rules).or_else(|| unnumbered(lines, rules))
}

fn numbered(lines: &[Line], rules: Rules) -> Option<(usize, Fits)> {
    let (rules, first) = moves::with_rules(&lines.first()?.text, rules).ok()?;
    let mut all = turns(first, rules).filter(|turns| turns[0].0 == 1)?;
    let (mut length, mut is_ranked) = (1, all.len() == 1);
    for (index, line) in lines.iter().enumerate().skip(1) {
        match turns(&line.text, rules) {
            _ if line.text.is_empty() => {}
            Some(more) if more[0].0 > 1 => {
                (length, is_ranked) = (index + 1, is_ranked && more.len() == 1);
                all.extend(more);
            }
            _ => break,
        }
    }
    // One turn is a game with its rank, and so are longer turns on a line each.
    if is_ranked && (length == 1 || all.iter().any(|(_, moves)| moves.len() > 2)) {
        return None;
    }
    // A sheet may be written in two columns.
    all.sort_by_key(|&(number, _)| number * usize::from(length > 1));
    // A number stands before each move or each pair. Any other pattern may hide a move that was taken for a number.
    let size = all[0].1.len().clamp(1, 2);
    let stride = if all[1].0 == 1 + size { size } else { 1 };
    for (index, (number, moves)) in all.iter().enumerate() {
        let is_short = moves.len() < size && index + 1 < all.len();
        if *number != 1 + index * stride || moves.len() > size || is_short {
            return Some((length, Err(ReadError::Numbering(1 + index * stride))));
        }
    }
    let moves = all.into_iter().flat_map(|(_, moves)| moves).collect();
    Some((length, Ok(vec![Draft::Moves(rules, moves)])))
}

/// The turns of `line`, if it has nothing else but a result.
fn turns(line: &str, rules: Rules) -> Option<Vec<Turn>> {
    let number =
        regex!(r"(?i)(?:^|[\s,;])(?:(?:move|turn|coup|tour) )?(?:\(?(\d{1,3}) ?[.):]|#(\d{1,3}) )");
    let line = number.is_match(line).then(|| without_dates(line))?;
    let mut moves = number.split(&line);
    moves.next().filter(|before| before.is_empty())?;
    let turn = |(number, moves): (lazy_regex::Captures, &str)| {
        let words = moves
            .split(is_separator)
            .map(|one| moves::word_of(one, rules).or_else(|| moves::with_a_slip(one)));
        let moves = words
            .collect::<Option<Vec<_>>>()
            .filter(|_| !moves.contains('.'))?;
        Some((
            number.get(1).or(number.get(2))?.as_str().parse().ok()?,
            moves.concat(),
        ))
    };
    let turns: Vec<_> = number
        .captures_iter(&line)
        .zip(moves)
        .map(turn)
        .collect::<Option<_>>()?;
    (!turns.is_empty()).then_some(turns)
}

/// Lines of a move each, or of two with a separator, perhaps after the line's number.
fn unnumbered(lines: &[Line], rules: Rules) -> Option<(usize, Fits)> {
    let singles = |text: &str, most: usize| {
        let words = text
            .split(is_separator)
            .filter(|word| !word.is_empty())
            .count();
        let moves = (words <= most).then(|| moves::list(text, rules))??;
        (moves.len() == words && !moves.iter().any(Token::is_slip)).then_some(moves)
    };
    let counted = |(line, due): (&Line, usize)| {
        let (_, number, rest) = regex_captures!(r"^(\d+)[\s,;|]+(.+)", &line.text)?;
        singles(rest, 2).filter(|_| number.parse() == Ok(due))
    };
    let counted = Vec::from_iter(lines.iter().zip(1..).map_while(counted));
    let (alone, is_counted) = (singles(&lines.first()?.text, 3)?, counted.len() > 1);
    let bare = lines
        .iter()
        .map_while(|line| singles(&line.text, alone.len().min(2)));
    let turns = if is_counted { counted } else { bare.collect() };
    let (size, length) = (turns.first()?.len(), turns.len());
    let is_even = length > 1 && turns[..length - 1].iter().all(|turn| turn.len() == size);
    let is_all = size == 1 && lines[length..].iter().all(|line| line.text.is_empty());
    let [whole, alone] = [turns.concat(), alone].map(|moves| Draft::Moves(rules, moves));
    let fits = match length >= FEWEST_LONE_MOVES && (is_counted || is_all) {
        true => vec![whole],
        false => (size == 2 || is_counted).then_some(vec![whole, alone])?,
    };
    is_even.then_some((length, Ok(fits)))
}
