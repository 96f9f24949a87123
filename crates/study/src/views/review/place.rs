//! Where the reader is in a review, as the address says it.
//!
//! `#/review/<moves>/<side>`, then nothing for the summary, `/<ply>` for a step of the game,
//! `/<ply>/<moves>` for a step of a variation, `/best/<moves>` to play a game out, or `/retry/<ply>`.

use quatre_engine::{Column, Game, IllegalMove, NotationError, Player};
use quatre_web::route;

/// The game under review, and the side its player had.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Subject {
    pub game: Game,
    pub side: Option<Player>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Place {
    Summary,
    Step(usize),
    /// A step of another game, past the point where it leaves the one under review.
    Variation(usize, Game),
    /// The best line from this game is being looked for.
    PlayOut(Game),
    /// Another go at the move played from this ply.
    Retry(usize),
}

impl Subject {
    pub fn read(moves: &str, side: &str) -> Result<Self, NotationError> {
        Ok(Self {
            game: moves.parse()?,
            side: Player::BOTH
                .into_iter()
                .find(|player| player.name() == side),
        })
    }

    /// The place that the two segments after the side name. Nonsense leads to the summary.
    pub fn place(&self, first: &str, second: &str) -> Place {
        match (first.parse::<usize>(), second) {
            _ if first == "best" => second.parse().map_or(Place::Summary, Place::PlayOut),
            (Ok(ply), moves) => self.along(
                &moves
                    .parse()
                    .ok()
                    .filter(|line: &Game| line.ply() > 0)
                    .unwrap_or_else(|| self.game.clone()),
                ply,
            ),
            _ => second
                .parse()
                .ok()
                .filter(|&ply| first == "retry" && ply < self.game.ply())
                .map_or(Place::Summary, Place::Retry),
        }
    }

    pub fn href(&self, place: &Place) -> String {
        let review = route::review_href(&self.game, self.side);
        match place {
            Place::Summary => review,
            Place::Step(ply) => format!("{review}/{ply}"),
            Place::Variation(ply, line) => format!("{review}/{ply}/{line}"),
            Place::PlayOut(game) => format!("{review}/best/{game}"),
            Place::Retry(ply) => format!("{review}/retry/{ply}"),
        }
    }

    /// The step `ply` of `line`, which is a step of the game itself as long as the two agree.
    pub fn along(&self, line: &Game, ply: usize) -> Place {
        let ply = ply.min(line.ply());
        if ply <= self.fork(line) {
            Place::Step(ply)
        } else {
            Place::Variation(ply, line.clone())
        }
    }

    /// How many moves `line` shares with the game.
    pub fn fork(&self, line: &Game) -> usize {
        self.game
            .moves()
            .iter()
            .zip(line.moves())
            .take_while(|(played, other)| played == other)
            .count()
    }

    /// The moves being stepped through at `place`, and how many of them are on the board.
    pub fn line<'a>(&'a self, place: &'a Place) -> (&'a Game, usize) {
        match place {
            Place::Summary => (&self.game, self.game.ply()),
            Place::Step(ply) | Place::Retry(ply) => (&self.game, *ply),
            Place::PlayOut(game) => (game, game.ply()),
            Place::Variation(ply, line) => (line, *ply),
        }
    }

    /// Where dropping a disc in `column` leads from `place`.
    pub fn after(&self, place: &Place, column: Column) -> Result<Place, IllegalMove> {
        let (line, ply) = self.line(place);
        let mut tried = line.prefix(ply);
        tried.play(column)?;
        Ok(self.along(
            if line.moves().get(ply) == Some(&column) {
                line
            } else {
                &tried
            },
            ply + 1,
        ))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn subject() -> Subject {
        Subject::read("4453", "yellow").unwrap()
    }

    fn variation(ply: usize, moves: &str) -> Place {
        Place::Variation(ply, moves.parse().unwrap())
    }

    #[test]
    fn every_place_survives_its_address() {
        for place in [
            Place::Summary,
            Place::Step(0),
            variation(3, "44111"),
            Place::PlayOut(Game::new()),
            Place::Retry(3),
        ] {
            let href = subject().href(&place);
            let segment = |index| href.split('/').nth(index).unwrap_or_default();
            assert_eq!(Subject::read(segment(2), segment(3)), Ok(subject()));
            assert_eq!(subject().place(segment(4), segment(5)), place);
        }
    }

    #[test]
    fn an_address_out_of_range_leads_somewhere_sensible() {
        assert_eq!(subject().place("99", ""), Place::Step(4));
        assert_eq!(subject().place("2", "448"), Place::Step(2));
        assert_eq!(subject().place("retry", "4"), Place::Summary);
        assert_eq!(subject().place("-1", ""), Place::Summary);
    }

    #[test]
    fn only_a_new_move_leaves_the_line() {
        let press = |place, number| {
            subject()
                .after(&place, Column::from_number(number).unwrap())
                .unwrap()
        };
        assert_eq!(press(Place::Step(2), 5), Place::Step(3));
        assert_eq!(press(Place::Step(2), 1), variation(3, "441"));
        assert_eq!(press(variation(3, "44127"), 2), variation(4, "44127"));
        assert_eq!(press(Place::Summary, 7), variation(5, "44537"));
    }
}
