//! A pasted link is refused, or gives a game whose own link opens it again.

#![no_main]

use quatre_study::pasted;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(game) = pasted::parse(text) {
        assert_eq!(
            pasted::parse(&format!("https://example.org/?pos={game}&vs=human")),
            Ok(game)
        );
    }
});
