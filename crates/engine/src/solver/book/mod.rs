//! The opening book: the exact score of every position up to ply 10.
//!
//! The file is [`MAGIC`], a version byte, then a zlib stream (which ends in a checksum) of one
//! byte per place of the [`Index`]. Odd plies are not stored: they look one move ahead.

mod index;

use std::{fmt, sync::Arc};

use miniz_oxide::{deflate, inflate};

use self::index::Index;
use super::{
    Score,
    layout::Classic,
    node::{Bounds, Node},
};
use crate::Position;

const MAGIC: &[u8] = b"QUATRE-BOOK";
const VERSION: u8 = 1;

/// Why some bytes are not a book.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BookError {
    /// The file is over [`Book::MAX_BYTES`].
    #[error("too large for an opening book (over {} bytes)", Book::MAX_BYTES)]
    TooLarge,
    /// The file is something else, such as a host's error page.
    #[error("not an opening book")]
    NotABook,
    /// The file comes from another version of the program.
    #[error("the opening book has version {0}, and this program reads version {VERSION}")]
    UnknownVersion(u8),
    /// The file is cut short or altered.
    #[error("the opening book is damaged")]
    Damaged,
}

/// The exact score of every position of at most [`PLIES`](Self::PLIES) discs. Clones share memory.
#[derive(Clone)]
pub struct Book(Arc<(Index, Vec<u8>)>);

impl Book {
    /// The most discs a position of the book has.
    // A fuzzer gets through a few real books a second, and thousands of small ones.
    #[allow(unexpected_cfgs, reason = "cargo-fuzz sets `fuzzing`")]
    pub const PLIES: usize = if cfg!(fuzzing) { 4 } else { 10 };
    /// The largest file read as a book.
    pub const MAX_BYTES: usize = 700_000;

    /// The book that comes with the project. WebAssembly fetches the file instead.
    #[cfg(not(target_family = "wasm"))]
    pub fn embedded() -> Self {
        static BOOK: std::sync::LazyLock<Book> = std::sync::LazyLock::new(|| {
            Book::from_bytes(include_bytes!("../../../book/opening-book.bin"))
                .expect("the tests open the committed book")
        });
        BOOK.clone()
    }

    /// Reads a book file.
    ///
    /// # Errors
    ///
    /// If the bytes are anything but a whole book of this version.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, BookError> {
        if bytes.len() > Self::MAX_BYTES {
            return Err(BookError::TooLarge);
        }
        let stream = match bytes.strip_prefix(MAGIC).ok_or(BookError::NotABook)? {
            [VERSION, stream @ ..] => stream,
            [version, ..] => return Err(BookError::UnknownVersion(*version)),
            [] => return Err(BookError::Damaged),
        };
        let index = Index::new();
        let scores = inflate::decompress_to_vec_zlib_with_limit(stream, index.len())
            .map_err(|_| BookError::Damaged)?;
        let is_score = |&byte: &u8| (byte as i8).unsigned_abs() <= QUICKEST_WIN;
        if scores.len() != index.len() || !scores.iter().all(is_score) {
            return Err(BookError::Damaged);
        }
        Ok(Self(Arc::new((index, scores))))
    }

    /// Makes a book by asking `score_of` about each position to store, once per mirror pair.
    ///
    /// # Errors
    ///
    /// The first error of `score_of`.
    pub fn build<E>(mut score_of: impl FnMut(Position) -> Result<Score, E>) -> Result<Self, E> {
        let index = Index::new();
        let mut scores = vec![None; index.len()];
        let mut pending = vec![Position::EMPTY];
        while let Some(position) = pending.pop() {
            match index.place(position).map(|place| &mut scores[place]) {
                Some(Some(_)) => continue,
                Some(slot) if Self::stores(position) => *slot = Some(score_of(position)?),
                Some(slot) => *slot = Some(Score::DRAW),
                None => {}
            }
            if position.ply() < Self::PLIES {
                pending.extend(children(position));
            }
        }
        let bytes = scores
            .into_iter()
            .map(|score| score.map_or(0, |score| score.0 as u8));
        Ok(Self(Arc::new((index, bytes.collect()))))
    }

    /// The book as a file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let (_, scores) = &*self.0;
        [
            MAGIC,
            &[VERSION],
            &deflate::compress_to_vec_zlib(scores, 10),
        ]
        .concat()
    }

    /// Whether the file holds the score of `position`, rather than what it takes to derive it.
    pub fn stores(position: Position) -> bool {
        let ply = position.ply();
        ply <= Self::PLIES && ply.is_multiple_of(2) && obvious_score(position).is_none()
    }

    /// The score of `position`, unless it has more than [`PLIES`](Self::PLIES) discs.
    pub fn score(&self, position: Position) -> Option<Score> {
        if position.ply() > Self::PLIES {
            return None;
        }
        let (index, scores) = &*self.0;
        obvious_score(position).or_else(|| match index.place(position) {
            Some(place) => Some(Score(scores[place] as i8)),
            None => children(position)
                .filter_map(|child| Some(-self.score(child)?))
                .max(),
        })
    }
}

/// The score of a win with the fourth disc.
const QUICKEST_WIN: u8 = 18;

/// The score of a game that is over, or will be within two plies. The book does not store these.
fn obvious_score(position: Position) -> Option<Score> {
    let Bounds { lower, upper } = Node::classic(position).bounds_at_a_glance(&Classic);
    (lower == upper).then_some(Score(lower))
}

fn children(position: Position) -> impl Iterator<Item = Position> {
    position
        .legal_columns()
        .map(move |column| position.play_unchecked(column))
}

impl fmt::Debug for Book {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("Book")
    }
}
