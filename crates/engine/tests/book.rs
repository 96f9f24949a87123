//! The committed opening book, and its parser.

mod support;

use std::convert::Infallible;

use quatre_engine::{
    Position,
    solver::{Book, BookError, Score, Solver},
};
use rand::RngExt;
use support::{ongoing_game, rng};

const FILE: &[u8] = include_bytes!("../book/opening-book.bin");
const VERSION_AT: usize = "QUATRE-BOOK".len();

fn solver_with_book() -> Solver {
    let mut solver = Solver::new(16).unwrap();
    solver.set_book(Book::embedded());
    solver
}

#[test]
fn the_empty_board_has_its_known_scores_without_any_search() {
    let mut solver = solver_with_book();
    let scores = solver.analyze(Position::EMPTY);
    assert_eq!(scores, [-2, -1, 0, 1, 0, -1, -2].map(Score::new));
    assert_eq!(solver.nodes(), 0);
}

#[test]
fn each_score_is_the_best_of_the_next_ply_and_the_same_in_a_mirror() {
    let book = Book::embedded();
    for seed in 0..20_000 {
        let position = ongoing_game(seed, seed as usize % Book::PLIES).position();
        let best = position
            .legal_columns()
            .map(|column| -book.score(position.play(column).unwrap()).unwrap())
            .max();
        assert_eq!(book.score(position), best, "{position:?}");
        assert_eq!(book.score(position.mirrored()), best, "{position:?}");
    }
}

#[test]
fn the_deepest_scores_match_the_search() {
    let (book, mut solver) = (Book::embedded(), Solver::new(64).unwrap());
    for seed in 0..40 {
        let position = ongoing_game(seed, Book::PLIES).position();
        assert_eq!(book.score(position), Some(solver.solve(position)));
    }
}

#[test]
fn the_book_ends_at_its_last_ply() {
    let [last, beyond] = [0, 1].map(|more| ongoing_game(1, Book::PLIES + more).position());
    assert_eq!(Book::embedded().score(beyond), None);
    let bare = Solver::new(1).unwrap();
    assert!(bare.needs_book(last.into()) && !bare.needs_book(beyond.into()));
    assert!(!solver_with_book().needs_book(last.into()));
}

#[test]
fn building_from_the_same_scores_gives_the_same_book() {
    let book = Book::from_bytes(FILE).unwrap();
    let Ok(rebuilt) = Book::build(|position| Ok::<_, Infallible>(book.score(position).unwrap()));
    assert!(rebuilt.to_bytes() == book.to_bytes());
}

#[test]
fn other_files_are_refused_by_cause() {
    let error = |bytes: &[u8]| Book::from_bytes(bytes).unwrap_err();
    assert_eq!(error(b""), BookError::NotABook);
    assert_eq!(error(b"<!doctype html>"), BookError::NotABook);
    assert_eq!(error(&vec![0; Book::MAX_BYTES + 1]), BookError::TooLarge);
    let mut newer = FILE.to_vec();
    newer[VERSION_AT] = 2;
    assert_eq!(error(&newer), BookError::UnknownVersion(2));
}

#[test]
fn a_cut_or_altered_file_is_refused() {
    let mut rng = rng(1);
    let places = (0..30).map(|_| rng.random_range(VERSION_AT + 1..FILE.len()));
    for place in places.chain([VERSION_AT + 1, FILE.len() - 1]) {
        let mut altered = FILE.to_vec();
        altered[place] ^= 0x10;
        for bytes in [&altered[..], &FILE[..place]] {
            assert_eq!(Book::from_bytes(bytes).unwrap_err(), BookError::Damaged);
        }
    }
}

#[test]
fn a_sound_stream_of_the_wrong_content_is_refused() {
    let (header, stream) = FILE.split_at(VERSION_AT + 1);
    let scores = miniz_oxide::inflate::decompress_to_vec_zlib(stream).unwrap();
    for content in [
        vec![0; 10],
        vec![0; 10 * scores.len()],
        vec![19; scores.len()],
    ] {
        let bytes = [
            header,
            &miniz_oxide::deflate::compress_to_vec_zlib(&content, 1),
        ]
        .concat();
        assert_eq!(Book::from_bytes(&bytes).unwrap_err(), BookError::Damaged);
    }
}
