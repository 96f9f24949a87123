//! The way in which a person loses most often.

use quatre_engine::{Outcome, coach::downfall, course::Topic};

use crate::people::Person;

/// A way of losing, and how often it has happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Weakness {
    /// The lesson that teaches it.
    pub topic: Topic,
    /// Of their last games: how many were lost that way, and how many there were.
    pub recent: (usize, usize),
    /// The same for the games before those.
    pub earlier: (usize, usize),
}

impl Weakness {
    /// How many games are looked at together.
    pub const GAMES: usize = 5;

    /// The weakness of `person`, if they have lost two of their last games in one way.
    pub fn of(person: &Person) -> Option<Self> {
        let endings = person.games().rev().filter_map(|(game, side)| {
            let moves = game.moves.classic()?;
            let is_lost = moves.outcome() == Some(Outcome::Win(side.opponent()));
            Some(downfall(&moves).filter(|_| is_lost).map(Topic::mending))
        });
        let endings = Vec::from_iter(endings.take(2 * Self::GAMES));
        let (recent, earlier) = endings.split_at(endings.len().min(Self::GAMES));
        let weakness = |topic| {
            let count = |games: &[_]| {
                let lost = games.iter().filter(|&&ending| ending == Some(topic));
                (lost.count(), games.len())
            };
            Self {
                topic,
                recent: count(recent),
                earlier: count(earlier),
            }
        };
        // Of two as frequent, the earlier lesson comes first.
        let all = Topic::ALL.into_iter().rev().map(weakness);
        all.filter(|one| one.recent.0 + one.earlier.0 >= 2)
            .max_by_key(|one| (one.recent.0 >= 2, one.recent.0 + one.earlier.0))
    }
}
