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

/// Before this many plies, only a forced loss shows that a game was going badly.
const OPENING_PLIES: usize = 8;
/// How far ahead a game that is left is judged.
const JUDGED_PLIES: u8 = 6;

/// How far a person has climbed the ladder, by their games from the empty board.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Climb {
    /// Their rating now.
    pub rating: Rating,
    /// Their rating's points after each game, oldest first.
    pub curve: Vec<u16>,
    /// What the latest of those games did.
    pub last: Option<Step>,
    beaten: [bool; Rung::COUNT],
}

/// What one game did to a [`Climb`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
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
    /// As a loss, until it is finished: it was left while going badly.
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
        self.last = Some(Step {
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
    /// The fact that leaving it now would be, if it is a game against a rung that is going badly.
    pub fn giving_up(&self) -> Option<Fact> {
        let (Opponent::Rung(rung), side) = self.seats.against()? else {
            return None;
        };
        let (game, turn) = (
            self.game().classic()?,
            self.turn().filter(|_| self.began == 0)?,
        );
        // A search flatters whoever moves last in it, so an odd and an even one are added up.
        let for_mover =
            glance(game.position(), JUDGED_PLIES - 1)? + glance(game.position(), JUDGED_PLIES)?;
        let value = if turn == side { for_mover } else { -for_mover };
        let is_behind = value < -WIN / 2 || (value < 0 && game.ply() >= OPENING_PLIES);
        is_behind.then_some(Fact::GaveUp {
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
