use quatre_club::Seats;
use quatre_engine::{Outcome, Player, coach::Review, rules::AnyGame};
use quatre_messages::coach::ReviewOf;
use quatre_page::route::{Preamble, ReviewPage, ReviewPlace, View};

use crate::{coach::Coach, prelude::*, state::reviewed};

/// What every part of a review reads.
#[derive(Clone, Copy)]
pub struct ReviewState {
    pub game: Signal<AnyGame>,
    pub start: Preamble,
    /// The side that the reader had, if it is known.
    pub side: Option<Player>,
    /// The side that is called "you": that one, or else the loser, or else the last to move.
    pub reader: Player,
    /// Who played, if that is known.
    pub seats: StoredValue<Option<Seats>>,
    /// What the game has to teach the reader, once the coach has found it.
    pub findings: Signal<Option<Review>>,
    pub coach: Coach,
}

impl ReviewState {
    pub fn new(game: AnyGame, start: Preamble, side: Option<Player>) -> Self {
        let reader = side.unwrap_or(match game.outcome() {
            Some(Outcome::Win(winner)) => winner.opponent(),
            _ => game.position().turn().opponent(),
        });
        let seats = StoredValue::new(reviewed::seats_of(&game));
        let (game, coach) = (Signal::stored(game), Coach::provide());
        Self {
            game,
            start,
            side,
            reader,
            seats,
            findings: coach.watch(move || Some(ReviewOf(game.get(), (start.given, reader)))),
            coach,
        }
    }

    pub fn page(self, place: ReviewPlace) -> ReviewPage {
        ReviewPage {
            moves: self.game.get_untracked().into(),
            start: self.start,
            side: self.side,
            place,
        }
    }

    pub fn view(self, place: ReviewPlace) -> View {
        View::Review(self.page(place))
    }

    pub fn href(self, place: ReviewPlace) -> String {
        self.view(place).to_string()
    }

    /// The other side's review, unless that side is known to be a computer or a friend elsewhere.
    pub fn others_review(self) -> Option<(Player, View)> {
        let is_here =
            (self.seats.read_value().as_ref()).map_or(self.side.is_none(), Seats::are_both_here);
        let other = self.reader.opponent();
        let page = ReviewPage {
            side: Some(other),
            ..self.page(ReviewPlace::Story(0))
        };
        is_here.then_some((other, View::Review(page)))
    }
}
