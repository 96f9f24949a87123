//! Any text is read without a panic, and each game found in it reads back the same.

#![no_main]

use quatre_engine::reader::{read, read_line};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let readings = read(text).into_iter().map(|entry| entry.reading);
    for reading in readings.chain([read_line(text)]).flatten() {
        for game in [Some(reading.game), reading.alternative]
            .into_iter()
            .flatten()
        {
            assert_eq!(
                read_line(&game.to_string()).map(|again| again.game),
                Ok(game)
            );
        }
    }
});
