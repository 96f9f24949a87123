//! Games and positions as people write them.

mod forms;
mod slips;
#[path = "../support/mod.rs"]
mod support;

use proptest::{prelude::*, test_runner::RngSeed};
use quatre_engine::{
    Game, Player,
    reader::{
        Entry, LineReader, ReadError, Reading, order_moves, read, read_address, run_together,
    },
    rules::Rules,
};
use support::{grid::Grid, random_game};

fn only(text: &str) -> Reading {
    match &read(text, false)[..] {
        [entry] => (entry.reading.clone()).unwrap_or_else(|cause| panic!("{text}: {cause}")),
        entries => panic!("{text}: {entries:?}"),
    }
}

/// The game or the error of a line that is read on its own.
fn line(text: &str) -> String {
    let reading = LineReader::new(false).read(text).unwrap();
    reading.map_or_else(
        |cause| cause.to_string(),
        |reading| reading.game.to_string(),
    )
}

/// Each entry's game or error.
fn all(text: &str) -> Vec<String> {
    let told = |entry: Entry| match entry.reading {
        Ok(reading) => reading.game.to_string(),
        Err(cause) => format!("line {}: {cause}", entry.line),
    };
    read(text, false).into_iter().map(told).collect()
}

/// The games of `text`, none of which may be refused. Titles are skipped.
fn games(text: &str) -> Vec<String> {
    let entries = read(text, false)
        .into_iter()
        .filter(|entry| entry.reading != Err(ReadError::NotAGame));
    entries
        .map(|entry| {
            entry
                .reading
                .unwrap_or_else(|cause| panic!("{text}: {cause}"))
                .game
                .to_string()
        })
        .collect()
}

fn assert_refused(text: &str, cause: &str) {
    let told = all(text);
    assert!(
        told.len() == 1 && told[0].contains(cause),
        "{text}: {told:?}"
    );
}

/// The readings among which the writer of `text` has to choose.
fn choices(text: &str) -> Vec<String> {
    match &read(text, false)[..] {
        [
            Entry {
                reading: Err(ReadError::Ambiguous(readings)),
                ..
            },
        ] => readings.iter().map(|one| one.game.to_string()).collect(),
        entries => panic!("{text}: {entries:?}"),
    }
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
        "R4 Y4 R5 Y3",
        "- 4453",
        "2024-05-12 4453",
        "Ana: 4453",
        "1. 4-4 2. 5-3",
        "1) 4/4 2) 5/3",
        "1. 44 2. 53",
        "44 53",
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
        assert_eq!(all(text), ["4453"], "{text}");
        assert_eq!(line(text), "4453", "{text}");
    }
    assert_eq!(all("1. d1 d2\n\n2. e1 c1\n1. a1"), ["4453", "1"]);
}

#[test]
fn what_quatre_prints_after_a_game_is_no_part_of_it() {
    for after in [
        " 2",
        "\t0",
        ",-2,a comment",
        ".0,-2.0",
        " 2 1234 56",
        " 1 2 2 3 4 1 1",
        " -2 1234 56",
        " -2 - 1 0 - 2 -3",
        " 4 stops-four",
        " 4 -",
        " best good blunder:allows-open-two best",
        " 3 6 allows-four",
        " lost:3:deep won:7:four",
        " -",
        " ignored text",
    ] {
        let text = format!("4453{after}");
        assert_eq!(
            (all(&text), line(&text)),
            (vec!["4453".to_owned()], "4453".to_owned()),
            "{text}"
        );
    }
    assert_eq!(
        all("- -2 -1 0 1 0 -1 -2\n- 1 0 12\n7x6p:443 p4\n8x7: ongoing\n44 red\n4 4 habit-centre"),
        ["", "", "7x6p:443", "8x7:", "44", "4"]
    );
    assert_eq!(
        all("6x4: -1 57513 15437\n8x7: 4 8\n- 4 4 5"),
        ["6x4:", "8x7:48", "445"]
    );
    assert_eq!(all("1212121\n17271727\n2 0 0\n"), ["1212121", "17271727"]);
    assert_eq!(
        all("Look: https://example.org/?pos=4453 2 moves left"),
        ["4453"]
    );
}

#[test]
fn moves_are_read_whole_or_their_fault_is_named() {
    for (text, cause) in [
        ("44 56 55 32 54 45 55 32 32", "move 14"),
        ("33 33 33 35", "move 7: column 3 is full"),
        ("11 11 11 1", "move 7: column 1 is full"),
        ("3352 6481", "move 7: '8' is not a column"),
        ("3 3 5 ? 6 4", "move 4: '?' is not a column"),
        ("1. 4 4 2. 5 x", "move 4: 'x' is not a column"),
        ("R4 R4", "move 2: it is the other colour's turn"),
        ("3,4453,2", "not clear"),
        ("2;4453", "not clear"),
        ("1,4455667,red", "not clear"),
        ("44.556;3", "not clear"),
        ("44 see 4455667", "not clear"),
        ("moves 4453 score: 2", "not clear"),
        ("4.45362E+11", "a spreadsheet has rounded"),
        ("4,45362E+11", "a spreadsheet has rounded"),
        ("?pos=44 53", "the link is broken"),
    ] {
        assert_refused(text, cause);
        assert!(line(text).contains(cause), "{text}: {}", line(text));
    }
}

#[test]
fn a_table_is_read_by_its_header() {
    let table = "id,moves,score\n1,4453,-2\n2,44,1\n";
    for text in [
        table.to_owned(),
        table.replace(',', ";"),
        table.replace(',', "\t"),
        table.replace(',', "  "),
        table.replace("moves", "Coups"),
        table.replace("4453", "\"4,4,5,3\""),
        format!("My games, 2024\n\n{table}"),
        format!("sep=,\r\n{}", table.replace('\n', "\r\n")),
        "| id | moves |\n|---|---|\n| 1 | 4453 |\n| 2 | 44 |".to_owned(),
        "\"player\",\"moves\",\"note\"\n\"Roy, Ana\",\"4453\",\"a good\nstart, 12\"\nLeo,44,"
            .to_owned(),
        "game,number of moves,moves\n1,4,4453\n2,2,44".to_owned(),
        r#"[{"id": 1, "moves": "4453"}, {"id": 2, "moves": [4, 4]}]"#.to_owned(),
    ] {
        assert_eq!(games(&text), ["4453", "44"], "{text}");
    }
    assert_eq!(
        all("player,moves\nAna,32164625\nLeo,4453"),
        ["32164625", "4453"]
    );
    assert_eq!(
        all("rules;moves\n8x7;4453\nclassic;44\n7x6p;44p4"),
        ["8x7:4453", "44", "7x6p:44p4"]
    );
    assert_eq!(games("Turn,Red,Yellow\n1,4,4\n2,5,5\n3,6,\n"), ["44556"]);
    assert_refused("id,seq,score\n1,4,2\n12,44,11", "no column named `moves`");
    assert_refused("id,moves,score\n1,4,4,5,3,2", "as many cells");
    assert_refused("id;moves\n1;4,45362E+11", "rounded");
}

#[test]
fn a_score_sheet_is_one_game() {
    for text in [
        "1. 4-4 2. 5-5 3. 6-7 4. 3",
        "1) 4/4 2) 5/5 3) 6/7 4) 3",
        "1. 4-4\n2. 5-5\n3. 6-7\n4. 3 1-0",
        "Coup 1 : 4, 4\nCoup 2 : 5, 5\nCoup 3 : 6, 7\nCoup 4 : 3",
        "1\t4\t4\n2\t5\t5\n3\t6\t7\n4\t3",
        "1. 4 4 3. 5 5 5. 6 7 7. 3",
        "1) d1 d2   3) f1 g1\n2) e1 e2   4) c1",
        "4\n4\n5\n5\n6\n7\n3\n",
    ] {
        assert_eq!(all(text), ["4455673"], "{text}");
    }
    assert_eq!(choices("4-4\n5-5\n6-7\n3"), ["4455673", "44"]);
    assert_refused("4 4\n4 4\n4 4\n4 3\n2 2", "move 7: column 4 is full");
    assert_eq!(all("1. 44\n2. 55\n3. 4453"), ["44", "55", "4453"]);
    assert_eq!(run_together("33526\n41177\n"), "3352641177".parse().ok());
}

#[test]
fn rules_are_never_taken_for_a_label() {
    for text in [
        "8x7:4453 -2",
        "\"8x7:4453\"",
        "`8x7:4453`",
        "[\"8x7:4453\"]",
        "- 8x7:4453",
        "Game 2: 8x7:4453",
        "8x7:4453 1-0",
        "I won 8x7:4453 today.",
        "8x7: 1. 4-4 2. 5-3",
        "8x7:d d e c",
        "https://example.org/?pos=8x7%3A4453",
        "#/review/8x7:4453/red",
    ] {
        assert_eq!(
            (all(text), line(text)),
            (vec!["8x7:4453".to_owned()], "8x7:4453".to_owned()),
            "{text}"
        );
    }
    assert_eq!(choices("8x7:121212,1"), ["8x7:121212", "8x7:1212121"]);
    for (text, game) in [
        ("8x7:4453 -2", "8x7:4453"),
        ("ddec", "4453"),
        ("4;453", "4453"),
        ("\"4x4:12\"", "4x4:12"),
    ] {
        assert_eq!(read_address(text).unwrap().to_string(), game);
    }
}

#[test]
fn a_grid_of_any_size_is_a_position_on_that_board() {
    let mut rows = vec!["[0,0,0,0,0,0,0]"; 5];
    rows.extend(["[0,0,0,2,0,0,0]", "[0,0,2,1,1,0,0]"]);
    for text in [
        format!("[{}]", rows.join(",")),
        rows.join("\n") + "\nvalues: 2, 0, 3, 1, 1, 0, 2",
    ] {
        assert_eq!(games(&text), ["7x7:4453"], "{text}");
    }
    assert_eq!(all("5x4p:\n.....\n.....\n.....\n..x.."), ["5x4p:3"]);
    assert_refused("6x4:\n.....\n.....\n.....\n..x..", "4 rows of 5");
}

#[test]
fn a_text_has_one_way_of_counting() {
    assert_eq!(
        all("3,3,0,2\n3,3,4,2\nddec\n?pos=4453"),
        ["4413", "4453", "4453", "4453"]
    );
    assert!(only("3320").is_from_zero);
    assert_eq!(
        all("3320\n4457"),
        ["line 1: move 4: '0' is not a column from 1 to 7", "4457"]
    );
    assert!(line("3,3,0,2").contains("--from-zero"));
    assert_eq!(
        LineReader::new(true)
            .read("3,3,4,2")
            .unwrap()
            .unwrap()
            .game
            .to_string(),
        "4453"
    );
    assert_eq!(all("2024\n4453")[1], "4453");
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
        assert_eq!(
            only(&text).game.position(),
            game.position().into(),
            "{text}"
        );
    }
    for (text, cause) in [
        (drawn(["~", "@", "#"], " ", "", ""), "row 1 of the grid"),
        (drawn([".", "A", "Z"], "", "", ""), "row 5 of the grid"),
        (plain.replace("x x .", "x x* ."), "row 6 of the grid"),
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
        read(&(grid + "\n0 1 2 3 4 5 6"), false)
            .iter()
            .all(|entry| entry.reading.is_err())
    );
}

#[test]
fn either_colour_may_have_begun_when_the_counts_are_equal() {
    let game: Game = "34".parse().unwrap();
    assert_eq!(
        choices(&rows(&game, ["⚪", "🔴", "🔵"], "").join("\n")),
        ["34", "43"]
    );
    assert_eq!(
        all(&rows(&"445".parse().unwrap(), ["⚫", "🔴", "🔵"], "").join("\n")),
        ["445"]
    );
    let stacked = only(&(".......\n".repeat(4) + "x......\no......"));
    assert_eq!(
        (stacked.game.to_string().as_str(), stacked.first),
        ("11", Some(Player::Yellow))
    );
}

#[test]
fn a_long_game_is_found_in_a_sentence() {
    assert_eq!(all("I won 4455667 today"), ["4455667"]);
    assert_refused("I won 4455 today", "not clear");
}

#[test]
fn an_ambiguous_line_is_refused_with_its_readings() {
    for (text, game, other) in [
        ("44 12", "44", "4412"),
        ("44 12 53 21", "44", "44125321"),
        ("4 2", "4", "42"),
        ("4453,2", "4453", "44532"),
        ("4453-2", "4453", "44532"),
    ] {
        assert_eq!(choices(text), [game, other], "{text}");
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
    for (text, game) in [("", ""), ("- 1", ""), ("4 -1", "4"), ("4 -1 20 35", "4")] {
        assert_eq!(line(text), game, "{text}");
    }
    assert_eq!(line("3 games"), "not a game");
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
        ("1.4 2.4 4.3".to_owned(), "number 3 is missing"),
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
        (grid("...x.."), "row 6 of the grid"),
        ("0000000\n".repeat(2) + "0001000", "3 rows"),
        (".......\n".repeat(8) + "...x...", "9 rows"),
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
            assert_eq!(reading.game.position(), game.position().into(), "{text}");
            assert_eq!(reading.first, Some(Player::Red));
        }
    }
}

#[test]
fn the_counts_say_who_began() {
    let game: Game = "445".parse().unwrap();
    let reading = only(&rows(&game, [".", "Y", "R"], "").join("\n"));
    assert_eq!(
        (reading.game, reading.first),
        (game.into(), Some(Player::Yellow))
    );
}

#[test]
fn the_sample_of_every_notation_is_read_whole() {
    let games = all(include_str!("../fixtures/notations.txt"));
    assert_eq!(
        games,
        [
            "4453", "4453", "4453", "4453", "4453", "4453", "4453", "4453", "4453"
        ]
    );
}

#[test]
fn a_link_that_names_its_board_in_another_parameter_is_not_taken_for_a_classic_game() {
    for link in ["?pos=4453&rules=8x7", "?width=8&height=7&moves=4453"] {
        assert_refused(&format!("https://example.org/{link}"), "not clear");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(11), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn an_order_is_found_for_every_position_of_a_game(seed: u64, ply in 0..=42_usize) {
        let position = random_game(seed).prefix(ply).position();
        let [red, yellow] = Player::BOTH.map(|player| position.discs(player));
        prop_assert_eq!(order_moves(Rules::CLASSIC, [red, yellow]).map(|game| game.position()), Ok(position.into()));
    }

    #[test]
    fn a_position_of_popout_is_found_with_its_side_to_move(seed: u64, plies in 0..=24_usize) {
        let position = support::quiet_game("7x6p", plies, seed).position();
        let found = order_moves(position.rules(), Player::BOTH.map(|player| position.discs(player)));
        prop_assert!(found.is_ok_and(|game| game.position().is_like(position) && game.turn() == position.turn()));
    }

    #[test]
    fn a_game_and_its_score_are_the_game(seed: u64, ply in 1..=42_usize, score in -18..=18) {
        let game = random_game(seed).prefix(ply);
        prop_assert_eq!(line(&format!("{game} {score}")), game.to_string());
    }
}

#[test]
fn figures_beside_a_game_never_become_moves() {
    for text in [
        "12-11-25",
        "12.05.24",
        "position,moves\n1,4453",
        r#"{"moves":7,"sequence":"4455667"}"#,
        "[4453,4455]",
        "4453;4455",
        "4453\t4455",
        "4,4,5,3;2",
        "4 4 5 3 (2)",
        "4 4 5 3 2-1",
        "id moves\n1 4 4 5 3",
        "1... 4 2. 5 3",
        "8x7:\n4453",
        "Leo won with 445",
        "Leo ddec",
    ] {
        let entries = read(text, false);
        let is_refused = |entry: &Entry| {
            entry
                .reading
                .as_ref()
                .is_err_and(|cause| *cause != ReadError::NotAGame)
        };
        assert!(
            matches!(&entries[..], [one] if is_refused(one)),
            "{text}: {entries:?}"
        );
    }
    assert_eq!(line("2. 5-5"), ReadError::Unclear.to_string());
    let two_tables = all("id,moves\n1,4453\n\nid,score\n1,12");
    assert_eq!(
        two_tables,
        [
            "4453".to_owned(),
            format!("line 5: {}", ReadError::NoColumnOfMoves)
        ]
    );
}

#[test]
fn a_result_or_a_total_under_games_is_left_out() {
    for text in [
        "4453\n1-0",
        "4453\n1/2-1/2",
        "game,moves,score\n1,4453,2\nTotal,1,2",
    ] {
        assert_eq!(games(text), ["4453"], "{text}");
    }
}

#[test]
fn a_record_may_give_the_width_and_height_of_its_board() {
    for text in [
        r#"{"width":8,"height":7,"moves":[4,4,5,3]}"#,
        "width,height,moves\n8,7,4453",
    ] {
        assert_eq!(games(text), ["8x7:4453"], "{text}");
    }
}
