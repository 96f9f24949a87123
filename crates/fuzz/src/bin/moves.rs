//! A move list is refused, or reads back the same.

#![no_main]

use quatre_engine::Game;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(game) = text.parse::<quatre_engine::rules::AnyGame>() {
        assert_eq!(game.to_string().parse(), Ok(game));
    }
    if let Ok(game) = text.parse::<Game>() {
        assert_eq!(game.to_string().parse(), Ok(game));
    }
});
