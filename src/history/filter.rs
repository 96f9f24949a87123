use quatre_club::{Opponent, journal::Played};
use quatre_engine::{Outcome, Player};

/// Whom a game was against.
#[derive(Clone, Copy, PartialEq)]
pub enum Against {
    Computer(Opponent),
    Person,
}

impl Against {
    /// `None` for an opponent that only a later release knows.
    pub fn of(game: &Played) -> Option<Self> {
        let computer = game
            .seats
            .against()
            .map(|(opponent, _)| Self::Computer(opponent));
        computer.or(game.seats.are_known().then_some(Self::Person))
    }
}

/// How a game went for one side.
#[derive(Clone, Copy, PartialEq)]
pub enum GameResult {
    Won,
    Lost,
    Drawn,
}

impl GameResult {
    fn of(game: &Played, side: Option<Player>) -> Option<Self> {
        match game.outcome()? {
            Outcome::Draw => Some(Self::Drawn),
            Outcome::Win(winner) if side? == winner => Some(Self::Won),
            Outcome::Win(_) => Some(Self::Lost),
        }
    }
}

/// Which games the list shows. `None` lets all through.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Filter {
    pub against: Option<Against>,
    pub result: Option<GameResult>,
}

impl Filter {
    /// `side` is the colour of the person whose list it is.
    pub fn keeps(self, game: &Played, side: Option<Player>) -> bool {
        (self.against.is_none() || self.against == Against::of(game))
            && (self.result.is_none() || self.result == GameResult::of(game, side))
    }
}
