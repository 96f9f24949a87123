//! Where the reader is in a review, and where each step leads.

pub use quatre_club::route::ReviewPlace as Place;
use quatre_club::route::{ReviewPage, View};
use quatre_engine::{Column, Game, IllegalMove, NotationError, Player};

/// The game under review, and the side its player had.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Subject {
    pub game: Game,
    pub side: Option<Player>,
}

impl Subject {
    pub fn of(page: &ReviewPage) -> Result<Self, NotationError> {
        Ok(Self {
            game: page.moves.0.clone()?,
            side: page.side,
        })
    }

    /// The nearest place to `asked` that this game has.
    pub fn place(&self, asked: Place) -> Place {
        match asked {
            Place::Step(ply) => self.along(&self.game, ply),
            Place::Variation(ply, line) => self.along(&line, ply),
            Place::Retry(ply) if ply >= self.game.ply() => Place::Summary,
            place => place,
        }
    }

    pub fn view(&self, place: &Place) -> View {
        View::Review(ReviewPage {
            moves: self.game.clone().into(),
            side: self.side,
            place: place.clone(),
        })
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
        Subject {
            game: "4453".parse().unwrap(),
            side: Some(Player::Yellow),
        }
    }

    fn variation(ply: usize, moves: &str) -> Place {
        Place::Variation(ply, moves.parse().unwrap())
    }

    #[test]
    fn an_address_out_of_range_leads_somewhere_sensible() {
        assert_eq!(subject().place(Place::Step(99)), Place::Step(4));
        assert_eq!(subject().place(variation(2, "441")), Place::Step(2));
        assert_eq!(subject().place(Place::Retry(4)), Place::Summary);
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
