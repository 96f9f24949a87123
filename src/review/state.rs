use quatre_club::Seats;
use quatre_engine::{
    Game, Outcome, Player,
    coach::{Critique, Judgement, Timeline, Victory},
};
use quatre_messages::coach::{BadMovesOf, VictoryOf};
use quatre_page::route::{ReviewPage, ReviewPlace, Start, View};

use crate::{coach::Coach, prelude::*, state::reviewed};

/// What every part of a review reads.
#[derive(Clone, Copy)]
pub struct ReviewState {
    pub game: Signal<Game>,
    pub start: Start,
    /// The side that the reader had, if it is known.
    pub side: Option<Player>,
    /// The side that is called "you": that one, or else the loser, or else the last to move.
    pub reader: Player,
    /// Who played, if that is known.
    pub seats: StoredValue<Option<Seats>>,
    /// The reader's most instructive bad move, and how the game was won.
    pub findings: Signal<Option<(Option<Critique>, Option<Victory>)>>,
    /// It fills in from the last move backwards.
    pub timeline: Memo<Timeline>,
    pub coach: Coach,
}

impl ReviewState {
    pub fn new(game: Game, start: Start, side: Option<Player>) -> Self {
        let reader = side.unwrap_or(match game.outcome() {
            Some(Outcome::Win(winner)) => winner.opponent(),
            _ => game.position().turn().opponent(),
        });
        let seats = StoredValue::new(reviewed::seats_of(&game.clone().into()));
        let (game, coach) = (Signal::stored(game), Coach::provide());
        let given = start.given;
        let bad_moves = coach.watch(move || Some(BadMovesOf(game.get(), (given, vec![reader]))));
        let victory = coach.watch(move || Some(VictoryOf(game.get(), given)));
        Self {
            game,
            start,
            side,
            reader,
            seats,
            findings: Signal::derive(move || {
                Some((bad_moves.get()?.into_iter().next(), victory.get()?))
            }),
            timeline: coach.timeline(game),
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

    pub fn is_complete(self) -> bool {
        self.timeline.read().next_unsolved().is_none() && self.findings.read().is_some()
    }

    /// The plies of the bad moves: the reader's, or both sides' if it is not known who played.
    pub fn retries(self) -> Vec<usize> {
        let timeline = self.timeline.read();
        let is_own = |&ply: &usize| self.side.is_none_or(|own| own == Player::at_ply(ply));
        let is_bad = |&ply: &usize| timeline.judgement(ply).is_some_and(Judgement::is_bad);
        (0..timeline.game().ply())
            .filter(is_own)
            .filter(is_bad)
            .collect()
    }
}
