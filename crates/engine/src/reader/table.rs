//! A table with a header. Its games are in the column that is named for them.

use csv::{ReaderBuilder, Trim};
use lazy_regex::regex_is_match;

use super::{
    line::looks_like_a_game,
    link,
    moves::{self, Fits},
    reading::ReadError,
    text::{Line, names_game, names_moves, stated_rules},
};
use crate::rules::Rules;

pub struct Header {
    separator: char,
    names: Vec<String>,
    moves: Option<usize>,
}

impl Header {
    /// `line` as the header of the `later` lines. If those are not known, it must name the moves in so many words.
    pub fn over(line: &str, later: &[Line]) -> Option<Self> {
        // A blank comes last, since it is also found in names.
        let separator = "\t;,| ".chars().find(|&sign| line.contains(sign))?;
        if !regex_is_match!(r"^[^:=\[]*[A-Za-z]{2}[^:=\[]*$", line)
            || regex_is_match!(r"\b\d", line)
        {
            return None;
        }
        let cells = |line| records(line, separator).pop().unwrap_or_default().1;
        let (names, next) = (
            cells(line),
            later
                .iter()
                .find(|row| row.text.contains(char::is_alphanumeric)),
        );
        let next = next.filter(|row| row.text.contains(char::is_numeric));
        let row = next
            .map(|row| cells(&row.text))
            .filter(|row| row.len() == names.len());
        // A column named `game` may only number the games.
        let has_game = |(name, cell): (&String, &String)| {
            names_game(name) && regex_is_match!(r"^[^0]{4,}$", cell)
        };
        let games = names.iter().zip(row.iter().flatten()).position(has_game);
        let moves = names.iter().position(|name| names_moves(name)).or(games);
        // With a column for each colour, it is the title of a score sheet.
        let is_sheet = regex_is_match!(r"(?i)\b(red|rouge)\W+(yellow|jaune)\W*$", line);
        let is_header = match separator {
            ' ' => moves.is_some() && (row.is_some() || regex_is_match!(r"(?i)^id ", line)),
            _ => moves.is_some() || (row.is_some() && !is_sheet),
        };
        is_header.then_some(Self {
            separator,
            names,
            moves,
        })
    }

    /// The game of each of `rows`, with the number of its line.
    pub fn games(&self, rows: &[Line]) -> Vec<(usize, Fits)> {
        let Some(index) = self.moves else {
            return vec![(rows[0].number, Err(ReadError::NoColumnOfMoves))];
        };
        if self.names[index + 1..].iter().any(|name| names_moves(name))
            && names_moves(&self.names[index])
        {
            return vec![(rows[0].number, Err(ReadError::SeveralColumns))];
        }
        let text = Vec::from_iter(rows.iter().map(|row| row.text.as_str())).join("\n");
        let has_open_quote = text.matches('"').count() % 2 == 1;
        let game = |(line, row): (usize, Vec<String>)| {
            let whole = row.join(" ");
            let is_whole =
                row.len() == self.names.len() && !(has_open_quote && whole.contains('\n'));
            let is_row = looks_like_a_game(&whole) || (row.len() > 1 && self.separator != ' ');
            let fits = match is_whole {
                _ if regex_is_match!(r"(?i)^(total|sum|average|moyenne)\b", &whole)
                    && !regex_is_match!(r"\d{4}", &whole) =>
                {
                    Err(ReadError::NotAGame)
                }
                true if !row[index].is_empty() => self.game(&row[index], &row),
                false if is_row => Err(ReadError::RowLength),
                _ => Err(ReadError::NotAGame),
            };
            (whole.contains(char::is_alphanumeric)).then_some((rows[0].number + line, fits))
        };
        records(&text, self.separator)
            .into_iter()
            .filter_map(game)
            .collect()
    }

    fn game(&self, game: &str, row: &[String]) -> Fits {
        let fields = Vec::from_iter(self.names.iter().zip(row.iter().cloned()));
        let rules = stated_rules(&fields).map_or(Ok(Rules::CLASSIC), |rules| rules.parse())?;
        // A spreadsheet keeps a number as text when it is written ="4453".
        let moves = || moves::cell(game.trim_start_matches('='), rules);
        link::read(game).pop().unwrap_or_else(moves)
    }
}

/// `lines` up to the next table's header. Only after a blank line may that lack a column of moves.
pub fn rows(lines: &[Line]) -> &[Line] {
    let is_header = |&index: &usize| {
        let is_apart = index > 0 && lines[index - 1].text.is_empty();
        Header::over(
            &lines[index].text,
            if is_apart { &lines[index + 1..] } else { &[] },
        )
        .is_some()
    };
    &lines[..(0..lines.len()).find(is_header).unwrap_or(lines.len())]
}

/// The cells of each row of `text`, after the number of lines before it.
fn records(text: &str, separator: char) -> Vec<(usize, Vec<String>)> {
    let mut reader = ReaderBuilder::new();
    reader.has_headers(false).flexible(true).trim(Trim::All);
    let rows = reader
        .delimiter(separator as u8)
        .from_reader(text.as_bytes());
    let row = |row: csv::StringRecord| {
        let cells = row
            .iter()
            .filter(|cell| separator != ' ' || !cell.is_empty());
        let line = row.position().map_or(1, csv::Position::line) as usize;
        (line - 1, cells.map(str::to_owned).collect())
    };
    rows.into_records().flatten().map(row).collect()
}
