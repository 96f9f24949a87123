use std::fmt;

use quatre_engine::Player;
use quatre_rules::AnyGame;

use super::moves::{AnyMoves, Moves};

/// The analysis of a game that is not classic, `#/analysis/<moves>/<side>/<game>`, or its review, `#/review/<moves>/<side>`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OtherPage {
    /// The game on the board.
    pub moves: AnyMoves,
    /// The side that its player had.
    pub side: Option<Player>,
    /// The game that was opened, which the board may have left for another line.
    pub game: AnyGame,
    /// Whether it is the review.
    pub is_review: bool,
}

impl OtherPage {
    /// The analysis of `game`, at its end.
    pub fn of(game: AnyGame, side: Option<Player>) -> Self {
        Self {
            moves: game.clone().into(),
            side,
            game,
            is_review: false,
        }
    }

    /// The same analysis with `shown` on the board. Playing on from the game's end makes the game longer.
    #[must_use]
    pub fn at(self, shown: AnyGame) -> Self {
        let game = if shown.starts_with(&self.game) {
            shown.clone()
        } else {
            self.game
        };
        Self {
            moves: shown.into(),
            game,
            is_review: false,
            ..self
        }
    }

    pub(super) fn read(is_review: bool, [moves, side, game]: [&str; 3]) -> Self {
        let moves: AnyMoves = Moves::read(moves);
        let shown = moves.0.clone().unwrap_or_default();
        let game = game
            .parse()
            .ok()
            .filter(|game: &AnyGame| game.rules() == shown.rules());
        let side = Player::BOTH
            .into_iter()
            .find(|player| player.name() == side);
        Self {
            moves,
            side,
            game: game.unwrap_or(shown),
            is_review,
        }
    }
}

impl fmt::Display for OtherPage {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let view = if self.is_review { "review" } else { "analysis" };
        write!(
            formatter,
            "#/{view}/{}/{}",
            self.moves,
            self.side.map_or("both", Player::name)
        )?;
        if self.moves.0.as_ref() == Ok(&self.game) {
            Ok(())
        } else {
            write!(formatter, "/{}", self.game)
        }
    }
}
