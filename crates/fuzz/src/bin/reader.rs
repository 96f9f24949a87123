//! Any text is read without a panic, and each game found in it reads back the same.

#![no_main]

use quatre_engine::reader::{LineReader, read, read_address, run_together};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let whole = [false, true]
        .into_iter()
        .flat_map(|from_zero| read(text, from_zero));
    let mut reader = LineReader::new(false);
    let by_line = text.lines().filter_map(|line| reader.read(line));
    let readings = whole.map(|entry| entry.reading).chain(by_line).flatten();
    let games = readings.map(|reading| reading.game);
    for game in games.chain(read_address(text)).chain(run_together(text)) {
        let again = LineReader::new(false).read(&game.to_string());
        assert_eq!(
            again.and_then(Result::ok).map(|again| again.game),
            Some(game)
        );
    }
});
