//! One wrong character must not make a shorter game.

use quatre_engine::{Game, reader::read};

use crate::{only, rows, support::random_game};

/// The ways to write `game` that the test of slips starts from.
fn writings(game: &Game) -> Vec<String> {
    let digits: Vec<_> = game.moves().iter().map(ToString::to_string).collect();
    let letter = |index: usize| char::from(b'a' + index as u8);
    let letters: Vec<_> = game
        .moves()
        .iter()
        .map(|column| letter(column.index()).to_string())
        .collect();
    let cells: Vec<_> = game
        .steps()
        .map(|(position, column)| {
            format!("{}{}", letter(column.index()), position.height(column) + 1)
        })
        .collect();
    let numbered = |moves: &[String]| {
        Vec::from_iter(
            moves
                .chunks(2)
                .zip(1..)
                .map(|(pair, number)| format!("{number}. {}", pair.join(" "))),
        )
    };
    vec![
        digits.concat(),
        digits.join(" "),
        digits.join(", "),
        digits.join("\n"),
        letters.concat(),
        letters.join(" "),
        cells.join(" "),
        numbered(&cells).join(" "),
        numbered(&digits).join(" "),
        numbered(&cells).join("\n"),
        format!("https://example.org/?pos={game}&vs=human"),
        rows(game, [".", "x", "o"], " ").join("\n") + "\n1 2 3 4 5 6 7",
        rows(game, ["0", "1", "2"], "").join("\n") + "\n1234567",
    ]
}

/// A move that is replaced by a blank or a separator leaves a sound text of one move less, which
/// no reader could tell from a slip. No other move may go with it.
#[test]
fn replacing_any_one_character_never_drops_another_move_in_silence() {
    let mut silent = Vec::new();
    for game in (0..6).map(random_game).map(|game| game.prefix(12)) {
        for text in writings(&game) {
            assert_eq!(
                only(&text).game.position(),
                game.position().into(),
                "{text}"
            );
            for (index, former) in text.char_indices() {
                for slip in (' '..='~').chain(['\n', 'é']) {
                    let damaged = format!("{}{slip}{}", &text[..index], &text[index + 1..]);
                    let erases_a_move = former.is_alphanumeric()
                        && (!slip.is_alphanumeric() || "0bB".contains(slip));
                    // That is how Pons's files have a game and its score.
                    let makes_a_score =
                        slip == ' ' && text.len() == game.ply() && index + 3 >= text.len();
                    let readings: Result<Vec<_>, _> = read(&damaged, false)
                        .into_iter()
                        .map(|entry| entry.reading)
                        .collect();
                    if let Some(readings) = readings.ok().filter(|_| !makes_a_score) {
                        let moves: usize = readings.iter().map(|reading| reading.game.ply()).sum();
                        if moves + usize::from(erases_a_move) < game.ply() {
                            silent.push(damaged);
                        }
                    }
                }
            }
        }
    }
    assert!(
        silent.is_empty(),
        "{} texts: {:?}",
        silent.len(),
        Vec::from_iter(silent.iter().step_by(1 + silent.len() / 30))
    );
}
