use std::fmt;

use quatre_engine::{Player, rules::AnyGame};

/// Where the known moves of a game begin, and who began it. In an address it comes before the
/// moves, as the first letter of that colour and the number of moves given: `r6-335264`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Preamble {
    /// How many of the first moves only lead to a position. Their order may be made up, so nobody is judged on them.
    pub given: usize,
    /// The colour of the side that began. The engine calls that side Red, whatever its colour.
    pub first: Player,
}

impl Default for Preamble {
    fn default() -> Self {
        Self::after(0)
    }
}

impl Preamble {
    /// That of a game which Red began, and whose first `given` moves were not played by its players.
    pub const fn after(given: usize) -> Self {
        Self {
            given,
            first: Player::Red,
        }
    }

    /// That of the position which `game` leads to, where `first` began.
    pub fn at_end_of(game: &AnyGame, first: Player) -> Self {
        Self {
            given: game.ply(),
            first,
        }
    }

    /// The colour of the engine's `side`, which is also the side of that colour.
    pub const fn colour(self, side: Player) -> Player {
        match self.first {
            Player::Red => side,
            Player::Yellow => side.opponent(),
        }
    }

    /// Splits a segment of a path into its start and its moves.
    pub(super) fn read(segment: &str) -> (Self, &str) {
        let read = || {
            let (start, moves) = segment.split_once('-')?;
            let first = Player::BOTH
                .into_iter()
                .find(|colour| start.get(..1) == colour.name().get(..1))?;
            let played = moves.parse::<AnyGame>().map_or(0, |game| game.ply());
            Some((
                Self {
                    given: played.min(start[1..].parse().ok()?),
                    first,
                },
                moves,
            ))
        };
        read().unwrap_or((Self::default(), segment))
    }
}

impl fmt::Display for Preamble {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        if *self == Self::default() {
            return Ok(());
        }
        write!(formatter, "{}{}-", &self.first.name()[..1], self.given)
    }
}
