//! Pasted games.

#![cfg(not(target_arch = "wasm32"))]

use quatre_engine::NotationError;
use quatre_study::pasted::{self, PasteError};

#[test]
fn lists_and_links_open_the_same_game() {
    for text in [
        "4453",
        "\u{feff}4 4\r\n\r\n5 3\r\n",
        "https://connect4.gamesolver.org/en/?pos=4453",
        " https://example.org/jeu/?lang=fr&pos=4%2C4+5%203&vs=human#/ ",
        "https://example.org/jeu/?pos=1#/review/4453/red",
    ] {
        assert_eq!(
            pasted::parse(text).map(String::from),
            Ok("4453".to_owned()),
            "{text}"
        );
    }
}

#[test]
fn a_bad_paste_is_refused_with_its_cause() {
    assert_eq!(pasted::parse(" "), Err(PasteError::NoMoves));
    assert_eq!(
        pasted::parse("https://example.org/44"),
        Err(PasteError::LinkWithoutGame)
    );
    assert_eq!(
        pasted::parse("?pos=49"),
        Err(PasteError::Notation(NotationError::NotAColumn {
            number: 2,
            found: '9'
        }))
    );
    assert_eq!(
        pasted::parse(&"?".repeat(5000)),
        Err(PasteError::Notation(NotationError::TooLong))
    );
}
