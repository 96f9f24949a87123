use std::fmt;

use quatre_engine::{Player, rules::AnyGame};

use super::{analysis::AnalysisPage, moves::Moves, preamble::Preamble};

/// `#/review/<moves>/<side>`, and what follows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReviewPage {
    /// The game under review.
    pub moves: Moves,
    /// Where its known moves begin.
    pub start: Preamble,
    /// The side that its player had: `red`, `yellow`, or else `both`.
    pub side: Option<Player>,
    /// Where the reader is.
    pub place: ReviewPlace,
}

/// Where the reader is in a review.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ReviewPlace {
    /// `/story/<page>`: a step of what the review opens on, counted from 0 here and from 1 in the address. The
    /// first has no suffix, and is also where nonsense leads.
    Story(usize),
    /// `/more/<page>`: a step of its second part, counted likewise.
    More(usize),
    /// `/won/<page>`: a step of the part that tells how the game was won. `/plan/<ply>` is its first.
    Won(usize),
    /// `/<ply>`: a step of the game.
    Step(usize),
    /// `/<ply>/<moves>`: a step of another game, which leaves the one under review.
    Variation(usize, AnyGame),
    /// `/best/<moves>`: the best line from this game is being looked for.
    PlayOut(AnyGame),
    /// `/retry/<ply>`: another go at the move played from this ply.
    Retry(usize),
}

impl ReviewPage {
    /// The analysis of `game`, which is the one under review.
    pub fn analysis(&self, game: AnyGame) -> AnalysisPage {
        AnalysisPage {
            start: self.start,
            side: self.side,
            ..AnalysisPage::of(game)
        }
    }

    pub(super) fn read([moves, side, first, second]: [&str; 4]) -> Self {
        let (start, moves) = Preamble::read(moves);
        let line = second.parse::<AnyGame>().ok();
        let page = second
            .parse()
            .ok()
            .map(|page: usize| page.saturating_sub(1));
        let place = match (first, first.parse()) {
            ("best", _) => line.map(ReviewPlace::PlayOut),
            ("story", _) => page.map(ReviewPlace::Story),
            ("more", _) => page.map(ReviewPlace::More),
            ("won", _) => page.map(ReviewPlace::Won),
            ("plan", _) => Some(ReviewPlace::Won(0)),
            ("retry", _) => second.parse().ok().map(ReviewPlace::Retry),
            (_, Ok(ply)) => Some(match line.filter(|line| line.ply() > 0) {
                Some(line) => ReviewPlace::Variation(ply, line),
                None => ReviewPlace::Step(ply),
            }),
            (_, Err(_)) => None,
        };
        Self {
            moves: Moves::read(moves),
            start,
            side: Player::BOTH
                .into_iter()
                .find(|player| player.name() == side),
            place: place.unwrap_or(ReviewPlace::Story(0)),
        }
    }
}

/// What follows `#/review`.
impl fmt::Display for ReviewPage {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let side = self.side.map_or("both", Player::name);
        write!(formatter, "/{}{}/{side}", self.start, self.moves)?;
        match &self.place {
            ReviewPlace::Story(0) => Ok(()),
            ReviewPlace::Story(page) => write!(formatter, "/story/{}", page + 1),
            ReviewPlace::More(page) => write!(formatter, "/more/{}", page + 1),
            ReviewPlace::Won(page) => write!(formatter, "/won/{}", page + 1),
            ReviewPlace::Step(ply) => write!(formatter, "/{ply}"),
            ReviewPlace::Variation(ply, line) => write!(formatter, "/{ply}/{line}"),
            ReviewPlace::PlayOut(game) => write!(formatter, "/best/{game}"),
            ReviewPlace::Retry(ply) => write!(formatter, "/retry/{ply}"),
        }
    }
}
