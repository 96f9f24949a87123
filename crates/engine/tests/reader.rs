//! Games and positions as people write them.

mod support;

use proptest::{prelude::*, test_runner::RngSeed};
use quatre_engine::{
    Game, Player,
    reader::{Form, Reading, order_moves, read, read_line},
};
use support::{grid::Grid, random_game};

fn only(text: &str) -> Reading {
    match &read(text)[..] {
        [entry] => (entry.reading.clone()).unwrap_or_else(|cause| panic!("{text}: {cause}")),
        entries => panic!("{text}: {entries:?}"),
    }
}

/// Whether the writer would be told nothing about how their text was read.
fn is_silent(reading: &Reading) -> bool {
    matches!(reading.form, Form::Columns | Form::Position { .. }) && reading.alternative.is_none()
}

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
            assert_eq!(only(&text).game.position(), game.position(), "{text}");
            for (index, former) in text.char_indices() {
                for slip in (' '..='~').chain(['\n', 'é']) {
                    let damaged = format!("{}{slip}{}", &text[..index], &text[index + 1..]);
                    let erases_a_move = former.is_alphanumeric()
                        && (!slip.is_alphanumeric() || "0bB".contains(slip));
                    let readings: Result<Vec<_>, _> = read(&damaged)
                        .into_iter()
                        .map(|entry| entry.reading)
                        .collect();
                    if let Some(readings) = readings
                        .ok()
                        .filter(|readings| readings.iter().all(is_silent))
                    {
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

/// Each entry's game or error.
fn all(text: &str) -> Vec<String> {
    let told = |entry: quatre_engine::reader::Entry| match entry.reading {
        Ok(reading) => reading.game.to_string(),
        Err(cause) => format!("line {}: {cause}", entry.line),
    };
    read(text).into_iter().map(told).collect()
}

/// The rows of `game`, top first, with the marks for an empty cell, Red and Yellow.
fn rows(game: &Game, marks: [&str; 3], between: &str) -> Vec<String> {
    let grid = Grid::of(game);
    let mark = |place| marks[grid.at(place).map_or(0, |player| 1 + player as usize)];
    let row = |row| {
        (0..7)
            .map(|column| mark((column, row)))
            .collect::<Vec<_>>()
            .join(between)
    };
    (0..6).rev().map(row).collect()
}

#[test]
fn each_way_to_write_moves_gives_the_game_and_no_doubt() {
    for text in [
        "4453",
        "4 4 5 3",
        "4, 4, 5, 3",
        "[4,4,5,3]",
        "4.4.5.3",
        "4-4-5-3",
        "4 – 4 – 5 – 3",
        "44,53",
        "\"4453\"",
        "\u{feff}４４５３\u{200b}\r\n",
        "4️⃣4️⃣5️⃣3️⃣",
        "4453 -2",
        "4453;-2",
        "4453 1-0",
        "4453 ongoing",
        "4 4 5 3 -2",
        "4 4 5 3 0-1",
        "Game 12: 4453",
        "{\"moves\": \"4453\"}",
        "2. 4453",
        "ddec",
        "ddec -2",
        "D D E C",
        "d1 d2 e1 c1",
        "d1d2e1c1",
        "1. d1 d2 2. e1! c1? 1/2-1/2",
        "1. 4 4 2. 5 3",
        "1.4 2.4 3.5 4.3",
        "https://example.org/game/?pos=4453).",
        "[my game](https://example.org/?lang=fr&amp;pos=4453)",
        "https://example.org/solve?level=9&position=4453",
        "https://example.org/#/play/4453/hard",
        "https://example.org/?pos=1#/review/4453/red/2",
        "https://example.org/#/analysis/4453",
        "https://example.org/#/puzzles/four/4453",
        " https://example.org/jeu/?lang=fr&pos=4%2C4+5%203&vs=human#/ ",
        "?pos=4%3B453",
    ] {
        let plain = Reading {
            game: "4453".parse().unwrap(),
            form: Form::Columns,
            alternative: None,
        };
        assert_eq!(only(text), plain, "{text}");
        assert_eq!(read_line(text), Ok(plain), "{text}");
    }
    assert_eq!(all("1. d1 d2\n\n2. e1 c1\n1. a1"), ["4453", "1"]);
}

#[test]
fn figures_after_a_game_are_no_part_of_it_and_a_pasted_text_says_so() {
    for text in [
        "4453 2",
        "4453\t0",
        "4453,-2,a comment",
        "4453.0,-2.0",
        "4453 2 1234 56",
        "4453 1 2 2 3 4 1 1",
        "Look: https://example.org/?pos=4453 2 moves left",
    ] {
        let pasted = only(text);
        assert_eq!(
            [&pasted.game, &read_line(text).unwrap().game].map(Game::to_string),
            ["4453"; 2],
            "{text}"
        );
        assert!(!is_silent(&pasted), "{text}");
    }
    for text in [
        "4453 2",
        "4453\t0",
        "4453 2 1234 56",
        "4453 1 2 2 3 4 1 1",
        "4453 -2 1234 56",
        "4453 -2 - 1 0 - 2 -3",
    ] {
        assert!(is_silent(&read_line(text).unwrap()), "{text}");
    }
}

#[test]
fn moves_are_read_whole_or_their_fault_is_named_and_a_file_of_games_warns() {
    for (text, cause, first_part) in [
        ("44 56 55 32 54 45 55 32 32", "move 14", "44"),
        ("33 33 33 35", "move 7: column 3 is full", "33"),
        ("3352 6481", "move 7: '8' is not a column", "3352"),
        ("3 3 5 ? 6 4", "move 4: '?' is not a column", "335"),
        ("1. 4 4 2. 5 x", "move 4: 'x' is not a column", "14425"),
    ] {
        let (told, one_line) = (all(text), read_line(text).unwrap());
        assert!(
            told.len() == 1 && told[0].contains(cause),
            "{text}: {told:?}"
        );
        assert_eq!(
            (one_line.game.to_string().as_str(), one_line.form),
            (first_part, Form::AmongWords)
        );
    }
}

#[test]
fn a_game_broken_over_lines_is_offered_whole() {
    for (text, whole) in [
        ("3 3\n5 2\n6 4", "335264"),
        ("33526\n41177\n", "3352641177"),
    ] {
        assert_eq!(
            read(text)[0].reading.as_ref().unwrap().alternative,
            whole.parse().ok()
        );
    }
    assert_eq!(all("1) c1 c2   3) f1 d1\n2) e1 b1"), ["335264"]);
}

#[test]
fn a_grid_is_its_position_or_one_fault_and_its_numbers_are_never_a_game() {
    let game: Game = "335264".parse().unwrap();
    let drawn = |marks, between, left: &str, right: &str| {
        rows(&game, marks, between)
            .iter()
            .map(|row| format!("{left}{row}{right}\n"))
            .collect::<String>()
    };
    let plain = drawn([".", "x", "o"], " ", "", "");
    for text in [
        format!(
            "+-------+\n{}+-------+\n|0123456|",
            drawn([" ", "X", "O"], "", "|", "|")
        ),
        format!("[{}]", drawn(["0.", "1.", "2."], " ", " [", "]").trim()),
        plain.replace(". o . . . .\n", ". o . . . .    next: x\n") + "1 2 3 4 5 6 7",
        format!(
            r#"{{"board": [{}], "mark": 1}}"#,
            rows(&game, ["0", "1", "2"], ", ").join(", ")
        ),
    ] {
        assert_eq!(only(&text).game.position(), game.position(), "{text}");
    }
    for (text, cause) in [
        (
            drawn(["~", "@", "#"], " ", "", ""),
            "row 1 of the grid, from the top, has 0 cells that can be read",
        ),
        (
            drawn([".", "A", "Z"], "", "", ""),
            "row 5 of the grid, from the top, has 6 cells that can be read",
        ),
        (
            plain.replace("x x .", "x x* ."),
            "row 6 of the grid, from the top, has 6 cells that can be read",
        ),
    ] {
        for text in [format!("{text}1 2 3 4 5 6 7"), format!("1234567\n{text}")] {
            let told = all(&text);
            assert!(
                told.len() == 1 && told[0].contains(cause),
                "{text}: {told:?}"
            );
        }
    }
}

#[test]
fn the_numbers_under_rows_of_words_are_no_game() {
    let grid = rows(
        &"335264".parse().unwrap(),
        [":white:", ":red:", ":yellow:"],
        "",
    )
    .join("\n");
    assert!(
        read(&(grid + "\n0 1 2 3 4 5 6"))
            .iter()
            .all(|entry| entry.reading.is_err())
    );
}

#[test]
fn either_colour_may_have_begun_when_the_counts_are_equal() {
    let game: Game = "335264".parse().unwrap();
    let blue = only(&rows(&game, ["⚪", "🔴", "🔵"], "").join("\n"));
    let discs = |game: &Game| Player::BOTH.map(|side| game.position().discs(side));
    let [red, other] = discs(&game);
    assert_eq!(
        (discs(&blue.game), discs(&blue.alternative.unwrap())),
        ([red, other], [other, red])
    );
    let stacked = only(&(".......\n".repeat(4) + "x......\no......"));
    assert_eq!(
        (stacked.game.to_string().as_str(), stacked.form),
        ("11", Form::Position { swapped: true })
    );
}

#[test]
fn a_guess_is_owned_up_to() {
    for (text, game, form) in [
        ("3320", "4431", Form::FromZero),
        ("[3,3,2,0]", "4431", Form::FromZero),
        ("4\n4\n5\n3\n", "4453", Form::OnePerLine),
        ("I won 4455667 today", "4455667", Form::AmongWords),
        ("1,4455667,red", "4455667", Form::AmongWords),
    ] {
        let reading = only(text);
        assert_eq!(
            (reading.game.to_string().as_str(), reading.form),
            (game, form)
        );
    }
}

#[test]
fn an_ambiguous_line_has_both_readings() {
    for (text, game, other) in [
        ("44 53", "44", "4453"),
        ("44 12", "44", "4412"),
        ("44 12 53 21", "44", "44125321"),
        ("4 2", "4", "42"),
        ("4453,2", "4453", "44532"),
        ("4453-2", "44532", "4453"),
        ("1,4453", "14453", "4453"),
    ] {
        let reading = only(text);
        assert_eq!(reading.game.to_string(), game);
        assert_eq!(reading.alternative, other.parse().ok(), "{text}");
    }
}

#[test]
fn lines_and_links_are_never_run_together() {
    for text in [
        "4453\n4455",
        "4453\r4455",
        "1. 4453\r\n\r\n2. 4455",
        "?pos=4453 or ?pos=4455",
    ] {
        assert_eq!(all(text), ["4453", "4455"]);
    }
    assert_eq!(all(&"1212121\n".repeat(6)), ["1212121"; 6]);
}

#[test]
fn words_are_not_games() {
    for text in [
        "3 games from Monday",
        "12 games",
        "a bad egg",
        "Cafe",
        ",-2",
        "2024-05-12",
        "2024 was good",
    ] {
        assert_eq!(all(text), ["line 1: not a game"], "{text}");
    }
}

#[test]
fn a_file_of_games_keeps_its_own_rules() {
    for (line, game) in [
        ("", ""),
        ("- 1", ""),
        ("4 -1", "4"),
        ("44 see 4455667", "44"),
        ("4 -1 20 35", "4"),
    ] {
        assert_eq!(read_line(line).unwrap().game.to_string(), game, "{line}");
    }
    assert_eq!(read_line("3 games").unwrap().form, Form::AmongWords);
}

#[test]
fn a_fault_is_named() {
    let grid = |bottom: &str| ".......\n".repeat(6 - bottom.lines().count()) + bottom;
    for (text, cause) in [
        ("4 4 8".to_owned(), "move 3: '8' is not a column"),
        ("44x3".to_owned(), "move 3: 'x' is not a column"),
        ("3070".to_owned(), "move 2: '0' is not a column"),
        ("d d d d d d d".to_owned(), "move 7: column 4 is full"),
        (
            "1. d1 d3".to_owned(),
            "move 2: a disc in column 4 lands on row 2, not 3",
        ),
        ("1. d1 h1".to_owned(), "move 2: 'h' is not a column"),
        ("1.4 2.4 4.3".to_owned(), "number 3 does not come next"),
        (
            "https://example.org/44".to_owned(),
            "the link holds no game",
        ),
        (" ".repeat(1022) + "1212121", "too long"),
        (
            grid("...x...\n..o...."),
            "column 4, row 2 from the bottom, is floating",
        ),
        (grid("xxx...o"), "3 red discs and 1 yellow"),
        (
            grid("x......\nx......\no......\no......"),
            "no order of moves",
        ),
        (grid("oooo...\nxxxx..."), "no order of moves"),
        (
            grid("...x.."),
            "row 6 of the grid, from the top, has 6 cells",
        ),
        ("0000000\n".repeat(4) + "0001000", "5 rows"),
        (".......\n".repeat(6) + "...x...", "7 rows"),
    ] {
        let told = all(&text);
        assert!(
            told.len() == 1 && told[0].contains(cause),
            "{text}: {told:?}"
        );
    }
}

#[test]
fn each_way_to_draw_a_position_gives_it() {
    for game in (0..40)
        .map(random_game)
        .map(|game| game.prefix(game.ply() - game.ply() % 3))
    {
        let framed = |marks, between, left: &str, right: &str| {
            let rows = rows(&game, marks, between).into_iter();
            rows.map(|row| format!("{left}{row}{right}\n"))
                .collect::<String>()
        };
        let labelled = rows(&game, [".", "R", "J"], " ")
            .into_iter()
            .zip((1..=6).rev());
        let grid = Grid::of(&game);
        let by_column = (0..42)
            .map(|nth| ["b", "x", "o"][grid.at((nth / 6, nth % 6)).map_or(0, |p| 1 + p as usize)]);
        for text in [
            framed([".", "x", "o"], "", "", ""),
            framed(["-", "X", "O"], " ", "", "") + "-------------",
            framed(["_", "X", "O"], " ", "", "\n"),
            framed(["0", "1", "2"], "", "", "") + "1234567",
            "[\n".to_owned() + &framed(["0", "1", "-1"], ", ", " [", "],") + "]",
            "1️⃣2️⃣3️⃣4️⃣5️⃣6️⃣7️⃣\n".to_owned() + &framed(["⚪️", "🔴", "🟡"], "", "", ""),
            framed(["🔵", "🔴", "🟡"], "", "", ""),
            framed(["⚫", "🔴", "🔵"], "", "", ""),
            framed([" ", "R", "Y"], " | ", "| ", " |\n+---+---+---+"),
            framed([" ", "x", "o"], "][", "[", "]"),
            "┌───────┐\n".to_owned()
                + &framed([".", "x", "o"], "", "│", "│")
                + "└───────┘\n a b c d e f g",
            labelled
                .map(|(row, label)| format!("{label} {row}\n"))
                .collect(),
            rows(&game, [".", "x", "o"], "").concat(),
            format!("[{}]", rows(&game, ["0", "1", "2"], ", ").join(", ")),
            by_column.collect::<Vec<_>>().join(",") + ",draw",
        ] {
            let reading = only(&text);
            assert_eq!(reading.game.position(), game.position(), "{text}");
            assert_eq!(reading.form, Form::Position { swapped: false });
        }
    }
}

#[test]
fn the_counts_say_who_began() {
    let game = "445".parse().unwrap();
    let reading = only(&rows(&game, [".", "Y", "R"], "").join("\n"));
    assert_eq!(
        (reading.game, reading.form),
        (game, Form::Position { swapped: true })
    );
}

#[test]
fn the_sample_of_every_notation_is_read_whole() {
    let games = all(include_str!("fixtures/notations.txt"));
    assert_eq!(
        games,
        [
            "4453", "4453", "4453", "4453", "4453", "4431", "4453", "4453", "4453"
        ]
    );
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(11), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn an_order_is_found_for_every_position_of_a_game(seed: u64, ply in 0..=42_usize) {
        let position = random_game(seed).prefix(ply).position();
        let [red, yellow] = Player::BOTH.map(|player| position.discs(player));
        prop_assert_eq!(order_moves(red, yellow).map(|game| game.position()), Ok(position));
    }

    #[test]
    fn a_game_and_its_score_are_the_game(seed: u64, ply in 1..=42_usize, score in -18..=18) {
        let game = random_game(seed).prefix(ply);
        prop_assert_eq!(read_line(&format!("{game} {score}")).map(|reading| reading.game), Ok(game));
    }
}
