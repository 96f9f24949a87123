//! Undoes what editors, messengers and keyboards do to a text, and knows its usual words.

use lazy_regex::{Regex, regex, regex_is_match};

use crate::board::MAX_NOTATION_BYTES;

/// A line of a text.
pub struct Line {
    /// Counted from 1.
    pub number: usize,
    /// With no invisible mark or outer blank, and with the plain form of each blank, dash and digit. Tabs stay.
    pub text: String,
}

impl Line {
    pub fn new(number: usize, text: &str) -> Self {
        // A line that is too long stays so, and is refused.
        let text = match plain(text) {
            text if text.len() > MAX_NOTATION_BYTES => text,
            text => text.trim_matches(' ').to_owned(),
        };
        Self { number, text }
    }
}

/// The lines of `text`, whatever ends them.
pub fn lines(text: &str) -> Vec<Line> {
    let ends = ['\r', '\u{85}', '\u{2028}', '\u{2029}'];
    let lines = text.lines().flat_map(|line| line.split(ends));
    Vec::from_iter((1..).zip(lines).map(|(nth, line)| Line::new(nth, line)))
}

fn plain(line: &str) -> String {
    let plain = line.chars().filter_map(|character| match character {
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => None,
        // What makes an emoji of a digit.
        '\u{fe0e}' | '\u{fe0f}' | '\u{20e3}' => None,
        '\u{2010}'..='\u{2015}' | '\u{2212}' => Some('-'),
        // East Asian keyboards type wide forms of the ASCII characters.
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(character) - 0xfee0),
        _ if character.is_whitespace() && character != '\t' => Some(' '),
        _ => Some(character),
    });
    plain.collect()
}

/// Quotes and brackets, which wrap a game or its moves without changing them.
pub fn is_wrapping(character: char) -> bool {
    "[](){}<>\"'`«»“”‘’*".contains(character)
}

pub fn is_number(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether `name` is that of a field which holds moves.
pub fn names_moves(name: &str) -> bool {
    regex_is_match!(
        r"(?i)^(game.?|les )?(moves|coups|move.?list|pos|position|s[eé]quence|notation)( played| joués)?$",
        name
    )
}

/// Whether `name` is that of a field which holds a game, or else a game's number.
pub fn names_game(name: &str) -> bool {
    regex_is_match!(r"(?i)^(game|partie)s?$", name)
}

/// The rules that a record states in its `fields`, by name or by the board's width and height.
pub fn stated_rules(fields: &[(&String, String)]) -> Option<String> {
    let field = |name: &Regex| {
        fields
            .iter()
            .find(|field| name.is_match(field.0))
            .map(|field| &field.1)
    };
    let named = field(regex!(
        r"(?i)^(rules|r[eè]gles|size|taille|board|grille|variante?)$"
    ));
    // A field named `board` may also hold a table's number, or the grid.
    let named =
        named.filter(|rules| !regex_is_match!(r"(?i)^(\d*|\[.*|classi(c|que)|standard)$", rules));
    let width = field(regex!(r"(?i)^(width|col(umn|onne)?s|largeur)$"));
    let size = width.zip(field(regex!(r"(?i)^(height|rows|lignes|hauteur)$")));
    (named.cloned()).or(size.map(|(width, height)| format!("{width}x{height}")))
}

/// `line` without its dates, times of day and results, whose figures are never moves.
pub fn without_dates(line: &str) -> String {
    let figures = regex!(
        r"(?x) (^|[\ ,;(])
        ( (19[7-9]|20\d)\d[-/.]\d\d?[-/.]\d\d? ([T\ ]\d\d:\d\d[\d:.]*Z?)?
        | \d\d?[-/.]\d\d?[-/.](19[7-9]|20\d)\d (\ \d\d?:\d\d(:\d\d)?)? ) ($|[\ ,;):])
        | (^|[\ ,;])\(?(1-0|0-1|1/2-1/2|½-½|0\.5-0\.5|½)\)?$"
    );
    figures.replace_all(line, " ").trim().to_owned()
}
