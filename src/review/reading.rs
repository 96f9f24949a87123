use quatre_engine::{
    Game, Outcome, Player,
    coach::{Review, Teaching, Victory},
};
use quatre_messages::coach::ReviewFor;
use quatre_page::route::{ReviewPage, ReviewPlace, Start, View};

use crate::{coach::Coach, prelude::*};

/// What every part of a review reads.
#[derive(Clone, Copy)]
pub struct Reading {
    pub game: Signal<Game>,
    pub start: Start,
    /// The side that the reader had, if it is known.
    pub side: Option<Player>,
    /// The side that is called "you": that one, or else the loser, or else the last to move.
    pub reader: Player,
    pub findings: Signal<Option<(Option<Teaching>, Option<Victory>)>>,
    /// It fills in from the last move backwards.
    pub review: Memo<Review>,
    pub coach: Coach,
}

impl Reading {
    pub fn new(game: Game, start: Start, side: Option<Player>) -> Self {
        let reader = side.unwrap_or(match game.outcome() {
            Some(Outcome::Win(winner)) => winner.opponent(),
            _ => game.position().turn().opponent(),
        });
        let (game, coach) = (Signal::stored(game), Coach::provide());
        Self {
            game,
            start,
            side,
            reader,
            findings: coach.watch(move || Some(ReviewFor(game.get(), (reader, start.given)))),
            review: coach.review(game),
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

    pub fn is_complete(self) -> bool {
        self.review.read().next_unsolved().is_none() && self.findings.read().is_some()
    }

    /// The plies worth another go: the reader's, or both sides' if it is not known who played.
    pub fn retries(self) -> Vec<usize> {
        let sides = Player::BOTH
            .into_iter()
            .filter(|&side| self.side.is_none_or(|own| own == side));
        let mut plies: Vec<_> = sides
            .flat_map(|side| self.review.read().moments(side))
            .collect();
        plies.sort_unstable();
        plies
    }
}
