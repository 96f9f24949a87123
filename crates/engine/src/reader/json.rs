//! JSON: records with a field of moves or a board, and lists of games. Each value becomes a line.

use serde_json::Value;

use super::text::{Line, names_game, names_moves, stated_rules};

/// The games and rows of `text`, if it is JSON that holds records, rows or several games.
pub fn lines(text: &str) -> Option<Vec<Line>> {
    let text = text.trim_start_matches('\u{feff}').trim();
    let value = serde_json::from_str(text)
        .ok()
        .filter(|_| text.starts_with(['[', '{']))?;
    let lines = values(&value)?.into_iter();
    Some(lines.map(|line| Line::new(1, &line)).collect())
}

fn values(value: &Value) -> Option<Vec<String>> {
    let is_game = |item: &Value| item.as_str().is_some_and(|text| text.len() > 2);
    let is_whole = |item: &Value| item.is_array() || item.is_object() || is_game(item);
    match value {
        Value::Object(fields) => {
            let holds_games = |(name, value): &(&String, &Value)| {
                (names_game(name) && is_whole(value))
                    || (["board", "grid"].contains(&name.as_str()) && value.is_array())
            };
            let mut moves = fields.iter().filter(|(name, _)| names_moves(name));
            let games = moves.next().or(fields.iter().find(holds_games));
            let mut lines = values(games.filter(|_| moves.next().is_none())?.1)?;
            let text = |(name, value): (_, &Value)| (name, value.to_string().replace('"', ""));
            match (
                stated_rules(&Vec::from_iter(fields.iter().map(text))),
                &mut lines[..],
            ) {
                (Some(rules), [game]) => *game = format!("{rules}:{game}"),
                (Some(rules), _) => lines.insert(0, format!("{rules}:")),
                (None, _) => {}
            }
            Some(lines)
        }
        Value::Array(items) if items.iter().any(is_whole) => {
            let lines: Option<Vec<_>> = items.iter().map(values).collect();
            Some(lines?.concat())
        }
        Value::Array(items) => {
            let cell = |item: &Value| match item.to_string().trim_matches(['"', ' ']) {
                "" | "null" => ".".to_owned(),
                cell => cell.to_owned(),
            };
            Some(vec![Vec::from_iter(items.iter().map(cell)).join(", ")])
        }
        Value::String(text) => Some(vec![format!("{text:-<1}")]),
        // A long game that was written as a number has lost its last digits.
        _ => value.as_u64().map(|game| vec![game.to_string()]),
    }
}
