//! One line: a game, and what may stand before and after it.

use lazy_regex::{regex, regex_captures, regex_is_match};

use super::{
    grid, json, link,
    moves::{self, Draft, Fits, Token, list, with_rules, without_decimal, word_of},
    reading::ReadError,
    text::{is_number, is_wrapping, names_game, names_moves, without_dates},
};
use crate::rules::Rules;

/// A shorter number beside a name or a comment is more likely a quantity.
const SHORTEST_BESIDE_WORDS: usize = 4;

/// The game of `line`, or one for each of its links or JSON values. `is_listed` says that it is a
/// line of a file of games, where a game and its score has no rival reading.
pub fn read(line: &str, is_listed: bool) -> Vec<Fits> {
    let is_row_of_games = regex_is_match!(r"^\d{3,}(\t\d{3,})+$", line);
    let line = &line.replace('\t', if is_row_of_games { ";" } else { " " });
    let links = link::read(line);
    match json::lines(line) {
        _ if !links.is_empty() => links,
        Some(values) => values.iter().map(|one| forms(&one.text, false)).collect(),
        None => vec![forms(line, is_listed)],
    }
}

/// The game of a line that is too long to be read to its end, if only a comment was cut off.
pub fn cut_short(line: &str) -> Option<Vec<Draft>> {
    forms(regex_captures!(r"^(\d+) [A-Za-z#]", line)?.1, true).ok()
}

fn forms(line: &str, is_listed: bool) -> Fits {
    if let Some(fits) = grid::on_one_line(line) {
        return fits;
    } else if line.split([' ', ';', ',']).any(moves::is_rounded) {
        return Err(ReadError::Rounded);
    }
    let line = &without_dates(line);
    let (label, name, body) = split_label(without_bullet(line));
    let (rules, moves) = with_rules(body, Rules::CLASSIC)?;
    let is_named = moves.len() < body.len() || names_moves(name) || names_game(name);
    let fits = game_and_rest(moves, rules, is_named, is_listed);
    let is_long = fits.iter().all(|fit| fit.len() >= SHORTEST_BESIDE_WORDS);
    let is_moves = list(label.trim_end_matches([':', '=', ' ']), rules).is_some();
    let is_a_name = is_long && !looks_like_a_game(label) && !is_moves;
    let is_a_figure = regex_is_match!(
        r"(?i)^(id|date|time|temps|scores?|values?|valeurs?|nodes|elo|rating|r[eé]sult(at)?)$",
        name
    );
    let is_a_date = regex_is_match!(r"^[0-3]\d[-/.][01]\d[-/.]\d\d$", body)
        || (!is_listed && regex_is_match!(r"^(19[7-9]|20\d)\d$", body));
    // Seen alone, the turn of a score sheet looks like a short game with its rank.
    let is_a_turn = is_listed && regex_is_match!(r"^\d+[.):] +\w?\d\W+\w?\d$", line);
    let is_game = !fits.is_empty() && (label.is_empty() || is_named || is_a_name);
    let draft = |moves| Draft::Moves(rules, moves);
    match among_words(line) {
        _ if is_a_figure && !looks_like_a_game(label) => Err(ReadError::NotAGame),
        _ if is_a_figure || is_a_date || is_a_turn => Err(ReadError::Unclear),
        _ if is_game => Ok(Vec::from_iter(fits.into_iter().map(draft))),
        Some(game) => moves::cell(game, Rules::CLASSIC),
        None if fits.is_empty() && !looks_like_a_game(line) => Err(ReadError::NotAGame),
        None => Err(ReadError::Unclear),
    }
}

/// `line` without the bullet or the rank that starts an item of a list.
fn without_bullet(line: &str) -> &str {
    // One digit before single moves may be the first of them, and a dash is also the empty board.
    let is_empty_board = |rest| is_answer(rest, Rules::CLASSIC, 0);
    match regex_captures!(r"^([-*•>]|#\d{1,3}|\d{1,3}[.):]) +(.+)", line) {
        Some((_, "-", rest)) if is_empty_board(rest) => line,
        Some((.., rest)) if !regex_is_match!(r"^\d. \d[,.] ", line) => rest,
        _ => line,
    }
}

/// The label of `line`, such as `Game 2:`, with its last word, and the rest. Rules are never a label.
fn split_label(line: &str) -> (&str, &str, &str) {
    let parts = regex_captures!(
        r#"^([^-:=\d][^:=]*?)??([A-Za-zÀ-ÿ]+)[ \d#n°"']*[:=] *(.*)"#,
        line
    );
    let is_rules = regex_is_match!(r"^[^:=]*\d[xX×]\d+(c\d)?[pP]?:", line);
    match parts.filter(|_| !is_rules) {
        Some((.., name, rest)) => (&line[..line.len() - rest.len()], name, rest),
        None => ("", "", line),
    }
}

/// Each way in which `text` is moves, and then at most a score, a comment or an answer of `quatre`.
fn game_and_rest(text: &str, rules: Rules, is_named: bool, is_listed: bool) -> Vec<Vec<Token>> {
    let text = text.trim_end_matches(|symbol| is_wrapping(symbol) || ",; ".contains(symbol));
    let game = |text: &str| match text.trim() {
        "" => is_named.then(Vec::new),
        "-" => Some(Vec::new()),
        text => list(without_decimal(text), rules),
    };
    let (first, rest) = text.split_once(' ').unwrap_or((text, ""));
    let (rest, is_one_word) = (rest.trim(), word_of(first, rules).is_some());
    let answered = game(first).filter(|moves| is_answer(rest, rules, moves.len()));
    let answered = answered.filter(|_| !first.ends_with([',', ';']));
    // Two moves, or two pairs, look just like a game and its score.
    let is_unlike = first.len() != rest.len() || (is_listed && is_number(rest));
    let is_empty = first == "-" || (first.is_empty() && (is_listed || !is_number(rest)));
    if answered.is_some() && (is_empty || (is_one_word && is_unlike && !rest.contains(' '))) {
        return Vec::from_iter(answered);
    }
    let moves = without_comment(text, rules);
    // In a list with blanks, a sign where a blank should be is a slip.
    let signed = regex_captures!(r"^(.*[^ ,;])[,;]? +([-+]\d+)$", moves);
    let bare = regex_captures!(r#"^(\S*[^ ,;])[,;]([-+]\d+)(?:\.0)?$"#, moves);
    let unsigned = regex_captures!(
        r#"^(\W?\w\w+(?:\.0)?\W?)(?:-|[,; ]+"?)(\d+)(?:\.0)?$"#,
        moves
    );
    let scored = signed.or(bare).or(unsigned);
    let scored =
        scored.and_then(|(_, moves, score)| game(moves).filter(|_| is_score(score, rules)));
    let whole = game(moves).filter(|_| scored.is_none() || !moves.contains('+'));
    let is_digits = !moves.contains(|symbol: char| symbol == '0' || symbol.is_alphabetic());
    let is_sure = |tokens: &Vec<Token>| match is_named {
        _ if moves == text => true,
        true => moves.is_empty() || moves.contains(char::is_numeric),
        false => is_digits && tokens.len() >= SHORTEST_BESIDE_WORDS,
    };
    let others = [scored, whole].into_iter().flatten().filter(is_sure);
    answered.into_iter().chain(others).collect()
}

/// `text` up to its last figure, if words follow that.
fn without_comment(text: &str, rules: Rules) -> &str {
    let is_word = |word: &str| word.chars().count() > 1 && word_of(word, rules).is_none();
    let (_, moves, comment) = regex_captures!(r"^(.*?)[ ,;](\D*)$", text).unwrap_or_default();
    let mut words = comment.split(|symbol: char| !symbol.is_alphabetic());
    match words.any(is_word) && !is_reason(comment) {
        true => moves,
        false => text,
    }
}

pub fn is_score(word: &str, rules: Rules) -> bool {
    let fits = |score: i8| 2 * usize::from(score.unsigned_abs()) + 5 <= rules.cells();
    word.len() <= 3 && word.parse().is_ok_and(fits)
}

/// Whether `word` is one by which `quatre` gives a reason.
fn is_reason(word: &str) -> bool {
    regex_is_match!(
        r"^([a-z-]*-[a-z]*|four|trap|zugzwang|plan|aim|deep|estimate|pop)$",
        word
    )
}

/// Whether `text` is a score, or what a command of `quatre` prints after a game of so many `moves`.
fn is_answer(text: &str, rules: Rules, moves: usize) -> bool {
    let words = Vec::from_iter(text.split_whitespace());
    let names = regex!(
        r"^(red|yellow|draw|ongoing|best|good|unproved|-|(mistake|blunder)(:.+)?|(lost|moment|won):.+)$"
    );
    let is_value = |word: &&str| is_score(word, rules) || ["-", "?"].contains(word);
    let columns = rules.width() << usize::from(rules.has_pops());
    // After one move at most, single digits are more moves, unless the book answered with no node.
    let is_list = moves <= 1 && regex_is_match!(r"^\d( \d)+$", text);
    match words[..] {
        [] => false,
        [answer] if is_score(answer, rules) => true,
        [_] if regex_is_match!(r"^(p\d|d)$", text) => rules.has_pops() && moves > 1,
        [.., reason] if regex_is_match!(r"^(\d+ )?(p?\d|d) \D+$", text) => is_reason(reason),
        [score, nodes, time] if is_number(nodes) && is_number(time) => {
            is_score(score, rules) && (!is_list || nodes == "0")
        }
        _ if words.iter().all(|word| names.is_match(word)) => true,
        _ => words.len() == columns && words.iter().all(is_value) && !is_list,
    }
}

/// The one figure of a sentence, if it has seven digits or names its rules.
fn among_words(line: &str) -> Option<&str> {
    let sentence =
        regex!(r#"^(?:\D*[ ,;("'`])?([1-9]{7,}|\dx\d(?:c5)?p?:(?:p?\d)+d?)(?:[ ,;.!?)"'`]\D*)?$"#);
    Some(sentence.captures(line)?.get(1)?.as_str())
}

/// Whether leaving `line` out could lose a game: it has a long figure, several figures, rules, or moves in its last field.
pub fn looks_like_a_game(line: &str) -> bool {
    let line = without_dates(line);
    let line = regex!(r"\b(19[7-9]|20\d)\d\b").replace_all(&line, "");
    regex_is_match!(
        r"\d{4}|\d+\D+\d+\D+\d|^[\W_]*\d+[\W_]+\d+[\W_]*$|\d[xX×]\d|[a-z].*[,;] *([1-9]+|[a-g]{2,})$| ([1-9]{3}|[a-g]{4,})$",
        &line
    )
}
