use fnv::FnvHashSet;
use quatre_engine::{
    Outcome,
    ladder::{Rating, Rung},
    search::{WIN, glance},
    solver::Verdict,
};

use crate::{
    GameId, Opponent,
    game::Round,
    journal::{Fact, Played},
    people::Person,
};

/// A game that is left counts as lost if the opponent wins by force within this many moves.
const NEAR_LOSS: u8 = 3;

/// How far a person has climbed the ladder, by their games from the empty board.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Climb {
    /// Their rating now.
    pub rating: Rating,
    /// Their rating's points after each game, oldest first.
    pub curve: Vec<u16>,
    /// What the latest of those games did.
    pub last: Option<RatedGame>,
    beaten: [bool; Rung::COUNT],
}

/// What one game did to a [`Climb`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RatedGame {
    /// The game.
    pub game: GameId,
    /// Its opponent.
    pub rung: Rung,
    /// How it was counted.
    pub counted: Counted,
    /// The rating's points before it.
    pub before: u16,
    /// The rating's points after it.
    pub after: u16,
    /// Whether it earned that rung's star.
    pub is_first_win: bool,
}

/// How a game counts towards the rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Counted {
    /// As it ended. Only such a win earns a star.
    InFull,
    /// With a third of any gain, since the player had help.
    Helped,
    /// As a win with help: its first ending was undone, and it was then won.
    Recovered,
    /// As a loss, until it is finished: it was left a few moves from a forced loss.
    GivenUp,
}

impl Climb {
    /// The climb of `person`.
    pub fn of(person: &Person) -> Self {
        let (mut recovered, mut unfinished) = (FnvHashSet::default(), FnvHashSet::default());
        for fact in person.facts() {
            match *fact {
                Fact::Recovered(game) => _ = recovered.insert(game),
                Fact::GaveUp { game, .. } => _ = unfinished.insert(game),
                _ => {}
            }
        }
        for (game, _) in person.games() {
            unfinished.remove(&game.id);
        }
        let mut climb = Self::default();
        for fact in person.facts() {
            match *fact {
                Fact::Game(ref game) => match rated(game) {
                    Some((rung, _)) if recovered.contains(&game.id) => {
                        climb.add(game.id, rung, Verdict::Win, Counted::Recovered);
                    }
                    Some((rung, result)) if game.assisted => {
                        climb.add(game.id, rung, result, Counted::Helped);
                    }
                    Some((rung, result)) => climb.add(game.id, rung, result, Counted::InFull),
                    None => {}
                },
                Fact::GaveUp { game, rung } if unfinished.contains(&game) => {
                    climb.add(game, rung, Verdict::Loss, Counted::GivenUp);
                }
                _ => {}
            }
        }
        climb
    }

    fn add(&mut self, game: GameId, rung: Rung, result: Verdict, counted: Counted) {
        let before = self.rating.points();
        self.rating = match counted {
            Counted::InFull | Counted::GivenUp => self.rating.after(rung, result),
            Counted::Helped | Counted::Recovered => self.rating.after_help(rung, result),
        };
        let is_first_win =
            result == Verdict::Win && counted == Counted::InFull && !self.has_beaten(rung);
        self.beaten[rung.index()] |= is_first_win;
        let after = self.rating.points();
        self.curve.push(after);
        self.last = Some(RatedGame {
            game,
            rung,
            counted,
            before,
            after,
            is_first_win,
        });
    }

    /// Whether they have ever beaten `rung`.
    pub fn has_beaten(&self, rung: Rung) -> bool {
        self.beaten[rung.index()]
    }

    /// The rung above the highest that they have beaten, or the top one.
    pub fn next_rung(&self) -> Rung {
        let highest = Rung::ALL.into_iter().rfind(|&rung| self.has_beaten(rung));
        highest.map_or(Rung::FIRST, |rung| rung.above().unwrap_or(rung))
    }
}

impl Round {
    /// The fact that leaving it now would be, if it is a game against a rung whose loss is proved and near.
    pub fn giving_up(&self) -> Option<Fact> {
        let (Opponent::Rung(rung), side) = self.seats.against()? else {
            return None;
        };
        let is_own_turn = self.turn().filter(|_| self.began == 0)? == side;
        let plies = 2 * NEAR_LOSS - u8::from(!is_own_turn);
        let for_mover = glance(self.game().classic()?.position(), plies)?;
        let value = if is_own_turn { for_mover } else { -for_mover };
        (value < -WIN / 2).then_some(Fact::GaveUp {
            game: self.id,
            rung,
        })
    }
}

impl Played {
    /// The fact that this ending is, if it is a win over a rung and the game's `first` ending was not.
    pub fn recovery_from(&self, first: &Self) -> Option<Fact> {
        let is_won = |game| Some(rated(game)?.1 == Verdict::Win);
        (is_won(self)? && !is_won(first)?).then_some(Fact::Recovered(self.id))
    }

    /// The fact by which a rung remembers this ending, if it lost it and the game's `first` was another.
    pub fn later_win(&self, first: &Self) -> Option<Fact> {
        let (Opponent::Rung(rung), side) = self.seats.against()? else {
            return None;
        };
        let is_new_win = self.moves.outcome()? == Outcome::Win(side) && self.moves != first.moves;
        (is_new_win && rung.remembers()).then_some(Fact::LaterWin(rung, self.moves.classic()?))
    }
}

fn rated(game: &Played) -> Option<(Rung, Verdict)> {
    let (Opponent::Rung(rung), side) = game.seats.against()? else {
        return None;
    };
    let result = match game.outcome()? {
        Outcome::Win(winner) if winner == side => Verdict::Win,
        Outcome::Win(_) => Verdict::Loss,
        Outcome::Draw => Verdict::Draw,
    };
    (game.began == 0 && game.moves.rules().is_classic()).then_some((rung, result))
}
