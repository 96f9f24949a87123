use std::fmt;

use quatre_engine::{Player, rules::AnyGame};

use super::{
    moves::Moves,
    preamble::Preamble,
    review::{ReviewPage, ReviewPlace},
};
use crate::Variations;

/// `#/analysis/<moves>/<side>/<lines>`, whose parts can be left out from the end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AnalysisPage {
    /// The game on the board.
    pub moves: Moves,
    /// Where its known moves begin.
    pub start: Preamble,
    /// The side whose mistakes are marked: `red`, `yellow`, or else `both`.
    pub side: Option<Player>,
    /// Every line tried, the game on the board among them.
    pub lines: Variations,
}

impl AnalysisPage {
    /// The end of `game`, with no other line.
    pub fn of(game: impl Into<AnyGame>) -> Self {
        let game = game.into();
        Self {
            lines: Variations::of(game.clone()),
            moves: game.into(),
            start: Preamble::default(),
            side: None,
        }
    }

    /// The position that `game` leads to, in which `first` began.
    pub fn of_position(game: AnyGame, first: Player) -> Self {
        Self {
            start: Preamble::at_end_of(&game, first),
            ..Self::of(game)
        }
    }

    /// The review of `line`, one of its own.
    pub fn review(&self, line: AnyGame) -> ReviewPage {
        ReviewPage {
            moves: line.into(),
            start: self.start,
            side: self.side,
            place: ReviewPlace::Story(0),
        }
    }

    /// The same analysis, with `game` on the board.
    #[must_use]
    pub fn at(mut self, game: AnyGame) -> Self {
        self.lines.add(&game);
        self.moves = game.into();
        self
    }

    pub(super) fn read([moves, side, lines]: [&str; 3]) -> Self {
        let (start, moves) = Preamble::read(moves);
        let moves = Moves::read(moves);
        let shown = moves.0.clone().unwrap_or_default();
        let mut lines = Variations::read(shown.rules(), lines);
        lines.add(&shown);
        let side = Player::BOTH
            .into_iter()
            .find(|player| player.name() == side);
        Self {
            moves,
            start,
            side,
            lines,
        }
    }
}

/// What follows `#/analysis`.
impl fmt::Display for AnalysisPage {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            moves,
            start,
            side,
            lines,
        } = self;
        let name = side.map_or("both", Player::name);
        if lines.to_string() != moves.digits() {
            write!(formatter, "/{start}{moves}/{name}/{lines}")
        } else if side.is_some() {
            write!(formatter, "/{start}{moves}/{name}")
        } else if moves.digits().is_empty() && *start == Preamble::default() {
            Ok(())
        } else {
            write!(formatter, "/{start}{moves}")
        }
    }
}
