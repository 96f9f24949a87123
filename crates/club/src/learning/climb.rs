use quatre_engine::{
    Outcome,
    ladder::{Rating, Rung},
    solver::Verdict,
};

use crate::{Opponent, journal::Played, people::Person};

/// How far a person has climbed the ladder. Only games played with no help count.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Climb {
    /// Their rating now.
    pub rating: Rating,
    /// Their rating's points after each game, oldest first.
    pub curve: Vec<u16>,
    beaten: [bool; Rung::COUNT],
}

impl Climb {
    /// The climb of `person`.
    pub fn of(person: &Person) -> Self {
        let mut climb = Self::default();
        for (rung, result) in person.games().filter_map(|(game, _)| rated(game)) {
            climb.rating = climb.rating.after(rung, result);
            climb.curve.push(climb.rating.points());
            climb.beaten[rung.index()] |= result == Verdict::Win;
        }
        climb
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

fn rated(game: &Played) -> Option<(Rung, Verdict)> {
    let (Opponent::Rung(rung), side) = game.seats.against()? else {
        return None;
    };
    let result = match game.outcome()? {
        Outcome::Win(winner) if winner == side => Verdict::Win,
        Outcome::Win(_) => Verdict::Loss,
        Outcome::Draw => Verdict::Draw,
    };
    (!game.assisted).then_some((rung, result))
}
