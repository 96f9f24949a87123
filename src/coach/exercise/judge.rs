use quatre_engine::{
    Cells,
    coach::{Critique, Hint, Reason},
    puzzles::Goal,
};
use serde::{Deserialize, Serialize};

/// What an exercise asks of each move. A bad move is never right, so judges differ only in which
/// sound moves they take.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Judge {
    /// Any sound move.
    Coach,
    /// One that keeps to this goal.
    Goal(Goal),
    /// One that follows a rule, by landing on one of these cells.
    Rule(Cells),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Right,
    /// The move is sound, but another was asked for.
    NotAsked,
    Bad,
}

impl Judge {
    /// The verdict on the move of `critique`, which follows `played` right moves.
    pub fn verdict(self, critique: &Critique, played: u8) -> Verdict {
        match self {
            _ if critique.is_bad() => Verdict::Bad,
            Self::Goal(goal) if !goal.accepts(played, critique.judgement.played) => {
                Verdict::NotAsked
            }
            Self::Rule(cells) if !cells.contains(critique.played) => Verdict::NotAsked,
            _ => Verdict::Right,
        }
    }

    /// The coach's `hint`, kept to what is asked: the move of a rule, and no plan of attack where
    /// the point is to survive.
    pub fn focus(self, hint: Hint) -> Hint {
        let cell = match (self, &hint.reason) {
            (Self::Rule(cells), _) if !cells.contains(hint.cell) => cells.iter().next(),
            (Self::Rule(_), _) => Some(hint.cell),
            (Self::Goal(Goal::Defend(_)), Some(Reason::Plays(_) | Reason::Follows(_))) => {
                Some(hint.cell)
            }
            _ => None,
        };
        match cell {
            Some(cell) => Hint {
                cell,
                reason: None,
                ..hint
            },
            None => hint,
        }
    }
}
