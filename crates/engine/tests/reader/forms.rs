//! Random games under random rules, in every form and with ordinary surroundings.

use quatre_engine::{
    Player, SeededRng,
    reader::{LineReader, Reading, read},
    rules::{AnyGame, Move, Rules},
};
use rand::{
    RngExt,
    seq::{IndexedRandom, IteratorRandom},
};

use crate::support::rng;

fn random_game(rng: &mut SeededRng) -> AnyGame {
    let (width, height) = (
        rng.random_range(Rules::WIDTHS),
        rng.random_range(Rules::HEIGHTS),
    );
    let rules = Rules::new(
        width,
        height,
        rng.random_range(4..=5),
        rng.random_ratio(1, 4),
    );
    let mut game = AnyGame::new(rules.ok().filter(|_| rng.random()).unwrap_or_default());
    // Two moves or three in pairs are also a game and its score, which is how a file of games reads them.
    for _ in 0..rng.random_range(5..40) {
        game =
            (game.legal_moves().choose(rng)).map_or(game.clone(), |play| game.after(play).unwrap());
    }
    game
}

fn pick<'a>(rng: &mut SeededRng, options: &[&'a str]) -> &'a str {
    options.choose(rng).unwrap()
}

fn prefix(game: &AnyGame) -> String {
    game.prefix(0).to_string()
}

/// Each move, in one of the ways to write one.
fn words(game: &AnyGame, rng: &mut SeededRng) -> Vec<String> {
    let is_drops = game
        .moves()
        .iter()
        .all(|play| matches!(play, Move::Drop(_)));
    let style = if is_drops { rng.random_range(0..7) } else { 6 };
    let word = |((position, cell), play): (
        (quatre_engine::rules::AnyPosition, quatre_engine::Cell),
        &Move,
    )| {
        let letter = char::from(b'a' + cell.place().0 as u8);
        match style {
            0 if !game.rules().has_pops() => letter.to_string(),
            1 => format!("{letter}{}", cell.row() + 1),
            2 => format!("{}{play}", ["R", "Y"][position.turn() as usize]),
            _ => play.to_string(),
        }
    };
    game.steps().zip(game.moves()).map(word).collect()
}

fn list(game: &AnyGame, rng: &mut SeededRng) -> String {
    let words = words(game, rng);
    let moves = match rng.random_range(0..4) {
        0 => words.join(pick(rng, &[" ", ", ", ",", "-", ";", " - "])),
        1 => Vec::from_iter(words.chunks(2).map(<[String]>::concat)).join(" "),
        _ => words.concat(),
    };
    prefix(game) + &moves
}

fn line(game: &AnyGame, rng: &mut SeededRng) -> String {
    let quotes = pick(rng, &["  ", "  ", "  ", "\"\"", "``", "''", "[]"]);
    let before = pick(
        rng,
        &[
            "",
            "",
            "",
            "- ",
            "* ",
            "12. ",
            "3) ",
            "#4 ",
            "Game 2: ",
            "Partie 31 : ",
            "Ana: ",
            "2024-05-12 ",
            "12/05/2024 Ana - Leo: ",
            "17,",
            "3;",
            "Ana,",
            "Leo\t",
            "41 ",
            "id=7 moves=",
            "I won with ",
        ],
    );
    let after = pick(
        rng,
        &[
            "",
            "",
            "",
            " -2",
            " +3",
            ",-1",
            ";4",
            ",2",
            " 1-0",
            " red",
            " (Ana won)",
            " 2024-05-12",
            ",Ana,12",
            " in 12 minutes",
            " score: 3",
            "!",
        ],
    );
    let game = if rng.random() {
        game.to_string()
    } else {
        list(game, rng)
    };
    // Beside a list of single moves, a lone figure is one more move to any reader.
    let is_list = game.contains([' ', ',', ';', '-']);
    let [before, after] = [before, after].map(|part| {
        if is_list && [",2", ";4", "3;", "41 "].contains(&part) {
            ""
        } else {
            part
        }
    });
    format!(
        "{before}{}{game}{}{after}",
        quotes[..1].trim(),
        quotes[1..].trim()
    )
}

fn sheet(game: &AnyGame, rng: &mut SeededRng) -> String {
    let (number, join, between) = (
        pick(rng, &["N. ", "N) ", "N.", "N: ", "Move N: "]),
        pick(rng, &[" ", "-", "/", ", ", "\t"]),
        pick(rng, &[" ", "\n"]),
    );
    let words = words(game, rng);
    let turns = words.chunks(rng.random_range(1..=2)).zip(1..);
    let turns = turns
        .map(|(turn, nth): (_, usize)| number.replace('N', &nth.to_string()) + &turn.join(join));
    format!("{}\n{}", prefix(game), Vec::from_iter(turns).join(between))
}

fn table(game: &AnyGame, rng: &mut SeededRng) -> String {
    let (separator, quote) = (pick(rng, &[",", ";", "\t", "|"]), pick(rng, &["", "\""]));
    let (id, score) = (
        rng.random_range(1..9000).to_string(),
        rng.random_range(-9..9).to_string(),
    );
    let moves = if quote.is_empty() {
        game.to_string()
    } else {
        list(game, rng)
    };
    let mut columns = vec![
        ("id", &id[..]),
        ("date", "2024-05-12"),
        ("player", "Ana"),
        ("score", &score),
        ("game", "1234"),
    ];
    columns.retain(|_| rng.random());
    columns.insert(
        rng.random_range(0..=columns.len()),
        (
            pick(rng, &["moves", "Coups", "position", "sequence"]),
            &moves,
        ),
    );
    let (names, cells): (Vec<_>, Vec<_>) = columns.into_iter().unzip();
    let [names, cells] = [names, cells].map(|row| {
        Vec::from_iter(row.iter().map(|cell| format!("{quote}{cell}{quote}"))).join(separator)
    });
    format!(
        "{}{names}\n{cells}\n",
        pick(rng, &["", "Club night\n", "Games of 12 May 2024\n\n"])
    )
}

fn grid(game: &AnyGame, rng: &mut SeededRng) -> String {
    let marks = *[
        [".", "x", "o"],
        ["0", "1", "2"],
        ["⚪", "🔴", "🟡"],
        ["_", "R", "Y"],
    ]
    .choose(rng)
    .unwrap();
    let (rules, between) = (game.rules(), pick(rng, &["", " ", ",", "|"]));
    let mark = |place| {
        marks[game
            .position()
            .disc(place)
            .map_or(0, |side| 1 + side as usize)]
    };
    let row =
        |row| Vec::from_iter((0..rules.width()).map(|column| mark((column, row)))).join(between);
    let title = if rules.line() == 5 || rules.has_pops() {
        prefix(game)
    } else {
        pick(rng, &["", "After a while"]).to_owned()
    };
    format!(
        "{title}\n{}\n{}",
        Vec::from_iter((0..rules.height()).rev().map(row)).join("\n"),
        pick(rng, &["", "Red to play", "values: 2, 0, 3, 1"])
    )
}

fn link(game: &AnyGame, rng: &mut SeededRng) -> String {
    pick(
        rng,
        &[
            "https://example.org/?pos=GAME",
            "See (https://example.org/4/?lang=fr&pos=GAME&vs=9).",
            "https://example.org/#/review/GAME/red/story/2",
        ],
    )
    .replace("GAME", &game.to_string())
}

fn json(game: &AnyGame, rng: &mut SeededRng) -> String {
    pick(
        rng,
        &[
            r#"["GAME"]"#,
            r#"{"id": 1234, "moves": "GAME", "score": 2}"#,
            "{\n \"games\": [\n  {\"pos\": \"GAME\"}\n ]\n}",
        ],
    )
    .replace("GAME", &game.to_string())
}

fn is_right(reading: &Reading, game: &AnyGame) -> bool {
    let discs = |game: &AnyGame| Player::BOTH.map(|side| game.position().discs(side));
    let (mut drawn, is_same_board) = (discs(&reading.game), reading.game.rules() == game.rules());
    drawn.rotate_left(reading.first.map_or(0, |first| first as usize));
    reading.game == *game || (reading.first.is_some() && is_same_board && drawn == discs(game))
}

#[test]
fn a_game_is_read_as_itself_or_refused_and_never_as_another() {
    type Writer = fn(&AnyGame, &mut SeededRng) -> String;
    // Each form, and how many texts in a hundred must be read.
    let forms: [(Writer, usize); 7] = [
        (list, 80),
        (line, 30),
        (sheet, 95),
        (table, 95),
        (grid, 80),
        (link, 99),
        (json, 99),
    ];
    let (mut rng, mut wrong) = (rng(32), Vec::new());
    for (number, (write, least)) in forms.into_iter().enumerate() {
        let mut unread = Vec::new();
        for _ in 0..2000 {
            let game = random_game(&mut rng);
            let text = write(&game, &mut rng);
            let mut readings = Vec::from_iter(
                read(&text, false)
                    .into_iter()
                    .flat_map(|entry| entry.reading),
            );
            unread.extend(readings.is_empty().then(|| text.clone()));
            readings.extend(
                LineReader::new(false)
                    .read(&text)
                    .filter(|_| !text.contains('\n'))
                    .into_iter()
                    .flatten(),
            );
            wrong.extend(
                readings
                    .iter()
                    .find(|reading| !is_right(reading, &game))
                    .map(|reading| (text, reading.game.to_string())),
            );
        }
        assert!(
            unread.len() <= 20 * (100 - least),
            "form {number}, {} unread: {:#?}",
            unread.len(),
            &unread[..8]
        );
    }
    assert!(
        wrong.is_empty(),
        "{} texts: {:#?}",
        wrong.len(),
        Vec::from_iter(wrong.iter().step_by(1 + wrong.len() / 25))
    );
}
