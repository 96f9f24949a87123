use quatre_engine::{
    Column, Game, Player,
    coach::{Critique, Fault, Gain, Judgement, Plan, Slip},
    course::Topic,
    ladder::Rung,
    puzzles::Goal,
};

use super::{Exercise, Judge, Opponent};

/// What an exercise is for. That settles its judge, its opponent and the coach's words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    Puzzle(Goal),
    /// Apply the idea of a lesson: reach this goal or, with none, play a move that its rule points to.
    Drill(Topic, Option<Goal>),
    /// Do better than the move of a game that was played in this column.
    Retry(Column, Judgement),
    /// Avoid a past mistake of this kind.
    Mistake(Slip),
    /// Win with the plan of the side that has just moved.
    Plan,
    /// Beat this rung, in any way.
    Finale(Rung),
    /// Play this side against this rung, with no bad move.
    Practice(Player, Rung),
}

impl Task {
    /// A first go at it, from `start`.
    pub fn exercise(self, start: Game) -> Exercise {
        let position = start.position();
        let (judge, opponent) = match self {
            Self::Puzzle(goal) | Self::Drill(_, Some(goal)) => match goal {
                Goal::Win(_) => (Some(Judge::Goal(goal)), Opponent::BestDefence),
                Goal::Defend(_) => (Some(Judge::Goal(goal)), Opponent::Nobody),
            },
            Self::Drill(topic, None) => {
                let columns = topic.points_to(&start).into_iter().flatten();
                let cells = columns.filter_map(|column| position.landing(column));
                (Some(Judge::Rule(cells.collect())), Opponent::Nobody)
            }
            Self::Retry(..) | Self::Mistake(_) => (Some(Judge::Coach), Opponent::Nobody),
            Self::Plan => (Some(Judge::Coach), Opponent::BestDefence),
            Self::Finale(rung) => (None, Opponent::Rung(rung)),
            Self::Practice(_, rung) => (Some(Judge::Coach), Opponent::Rung(rung)),
        };
        let side = match self {
            Self::Practice(side, _) => side,
            Self::Plan => position.turn().opponent(),
            _ => position.turn(),
        };
        Exercise::new(start, side, judge, opponent)
    }

    /// The goal that the solver checks, if there is one.
    pub const fn goal(self) -> Option<Goal> {
        match self {
            Self::Puzzle(goal) | Self::Drill(_, Some(goal)) => Some(goal),
            _ => None,
        }
    }

    /// The rung that it is a game against, if it is one.
    pub const fn rung(self) -> Option<Rung> {
        match self {
            Self::Finale(rung) | Self::Practice(_, rung) => Some(rung),
            _ => None,
        }
    }

    /// The plan that is being followed, if it still stood before the defence's last move.
    pub fn plan(self, exercise: &Exercise) -> Option<Plan> {
        let before = exercise.game.prefix(exercise.game.ply().checked_sub(1)?);
        Plan::of(before.position()).filter(|_| self == Self::Plan)
    }

    /// The fault that a refused move is told of. A drill keeps to its idea, short of a quick loss.
    pub fn fault(self, critique: &Critique) -> Option<&Fault> {
        critique.fault.as_ref().filter(|fault| match (self, fault) {
            (Self::Drill(Topic::Four, _), _) | (Self::Drill(..), Fault::Misses(_)) => false,
            (Self::Drill(..), _) => fault.attack().gain() == Gain::Win,
            // Practice gives the rule, so it draws only what proves that.
            (Self::Practice(..), _) => critique.is_proved,
            _ => true,
        })
    }
}
