//! Undoes what editors, messengers and keyboards do to a text.

/// The lines of `text`, whatever ends them, as an [`Entry`](super::Entry) counts them.
pub fn lines(text: &str) -> Vec<&str> {
    let ends = ['\r', '\u{85}', '\u{2028}', '\u{2029}'];
    text.lines().flat_map(|line| line.split(ends)).collect()
}

/// `line` trimmed, with no invisible mark, and with the plain form of each blank, dash and digit.
pub fn plain(line: &str) -> String {
    let plain = line.chars().filter_map(|character| match character {
        '\u{200b}'..='\u{200f}'
        | '\u{2060}'
        | '\u{feff}'
        | '\u{fe0e}'
        | '\u{fe0f}'
        | '\u{20e3}' => None,
        '\u{2010}'..='\u{2015}' | '\u{2212}' => Some('-'),
        // East Asian keyboards type wide forms of the ASCII characters.
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(character) - 0xfee0),
        _ if character.is_whitespace() => Some(' '),
        _ => Some(character),
    });
    plain.collect::<String>().trim().to_owned()
}

/// Quotes and brackets, which wrap a game or its moves without changing them.
pub fn is_wrapping(character: char) -> bool {
    "[](){}<>\"'`«»“”‘’*".contains(character)
}

/// Whether `word` is the result that ends a game's record.
pub fn is_result(word: &str) -> bool {
    matches!(
        word,
        "1-0" | "0-1" | "1/2-1/2" | "½-½" | "0.5-0.5" | "1/2" | "½"
    )
}
