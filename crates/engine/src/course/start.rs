//! The eight ways in which a game against Hard can start, up to mirror images.

use std::fmt;

use rand::SeedableRng;

use super::positions::game;
use crate::{
    Column, Game, Player, Position, SeededRng,
    search::{Search, Strength},
};

/// The moves before the player's first real choice: as Red, the centre and a reply; as Yellow, Red's
/// first move.
///
/// ```
/// use quatre_engine::{Player, course::Start};
///
/// assert_eq!(Start::of(&"46123".parse()?, Player::Red), Start::named("42"));
/// assert_eq!(Start::of(&"46123".parse()?, Player::Yellow), Start::named("4"));
/// assert_eq!(Start::of(&"36".parse()?, Player::Red), None);
/// # Ok::<(), quatre_engine::NotationError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Start(&'static str);

impl Start {
    /// All eight. The two with the most to learn come last.
    pub const ALL: [Self; 8] = [
        Self("41"),
        Self("1"),
        Self("42"),
        Self("2"),
        Self("44"),
        Self("3"),
        Self("43"),
        Self("4"),
    ];

    /// The most moves that one has.
    pub const LONGEST: usize = 2;

    /// The start with these moves.
    pub fn named(moves: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|start| start.0 == moves)
    }

    /// The start that the player of `side` had in `game`, or in its mirror image.
    pub fn of(game: &Game, side: Player) -> Option<Self> {
        let ply = Self::LONGEST - side as usize;
        let begun = (game.ply() >= ply).then(|| game.prefix(ply))?;
        [begun.mirrored(), begun]
            .iter()
            .find_map(|moves| Self::named(&moves.to_string()))
    }

    /// Its moves.
    pub fn game(self) -> Game {
        game(self.0)
    }

    /// Hard's move in the practice of a start, unless the game is over. Of moves that look equal it
    /// always takes the same, so that a line can be rehearsed.
    pub fn reply(position: Position) -> Option<Column> {
        let search = Search::new(position, Strength::HARD, &mut SeededRng::seed_from_u64(0));
        Some(search.ok()?.finish().column)
    }

    /// The player's colour.
    pub const fn side(self) -> Player {
        Player::at_ply(self.0.len())
    }
}

impl fmt::Display for Start {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.0)
    }
}
