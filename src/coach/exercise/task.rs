use quatre_engine::{
    Column, Game, Player,
    coach::{Critique, Fault, Gain},
    course::{Start, Topic},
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
    /// Do better than the move that was played in this column, if it is known.
    Mistake(Option<Column>),
    /// Find the one move that Hard answers badly, in place of the one that was `played`.
    Trap {
        played: Column,
        trap: Column,
    },
    /// Beat this rung, in any way.
    Finale(Rung),
    /// Play this side against this rung with no bad move, perhaps from one of the eight starts.
    Practice(Player, Rung, Option<Start>),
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
            Self::Mistake(_) => (Some(Judge::Coach), Opponent::Nobody),
            Self::Trap { trap, .. } => {
                let cell = position.playable() & trap.cells();
                (Some(Judge::Rule(cell)), Opponent::Nobody)
            }
            Self::Finale(rung) => (None, Opponent::Rung(rung)),
            Self::Practice(_, rung, None) => (Some(Judge::Coach), Opponent::Rung(rung)),
            Self::Practice(.., Some(_)) => (Some(Judge::Coach), Opponent::RepeatableHard),
        };
        let side = match self {
            Self::Practice(side, ..) => side,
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
            Self::Finale(rung) | Self::Practice(_, rung, _) => Some(rung),
            _ => None,
        }
    }

    /// The column that the player chose when they met its position in a game.
    pub const fn played(self) -> Option<Column> {
        match self {
            Self::Mistake(played) => played,
            Self::Trap { played, .. } => Some(played),
            _ => None,
        }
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
