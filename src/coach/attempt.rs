//! One go at a puzzle or a retry, as a state machine with no browser calls.

use quatre_engine::{
    Cells, Column, Game, IllegalMove,
    coach::{Fault, Gain, Hint, Judgement, Lesson, Merit, Outlook, Plan, Slip},
    course::Topic,
    puzzles::Goal,
};

/// What an exercise asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Challenge {
    Puzzle(Goal),
    /// Do better than the move played in this column.
    Mend(Column, Judgement),
    /// Apply the idea of a lesson: reach this goal or, with none, play a move that its rule points to.
    Drill(Topic, Option<Goal>),
    /// Avoid a past mistake of this kind, by landing on one of these cells or by a best move.
    Avoid(Slip, Cells),
    /// Win, move by move, with the help of a plan. The defence has made its first move.
    Follow,
}

impl Challenge {
    /// The goal that the solver checks, if there is one.
    pub const fn goal(self) -> Option<Goal> {
        match self {
            Self::Puzzle(goal) | Self::Drill(_, Some(goal)) => Some(goal),
            _ => None,
        }
    }

    /// How many right moves it takes, unless the game ends first.
    pub fn moves(self) -> u8 {
        match self {
            Self::Follow => u8::MAX,
            _ => self.goal().map_or(1, Goal::moves),
        }
    }

    /// Whether a wrong move is told of `fault`. A drill keeps to its idea, short of a quick loss.
    fn tells(self, fault: &Fault) -> bool {
        match (self, fault) {
            (Self::Drill(Topic::Four, _), _) | (Self::Drill(..), Fault::Misses(_)) => false,
            (Self::Drill(..), _) => fault.attack().gain() == Gain::Win,
            _ => true,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The player is to move.
    Asking,
    /// The move that made this game is being judged.
    Checking(Game),
    /// It was wrong. The lesson has no better move, which would give the answer away.
    Wrong(Game, Lesson),
    /// It was right, and the defence is awaited.
    Replying(Game),
    /// It was right, and the last one needed.
    Solved(Game, Outlook),
}

/// How much the player has asked to be told about the move to find.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Help {
    None,
    Nudge,
    Answer,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    challenge: Challenge,
    /// The game up to the move to find.
    pub base: Game,
    /// The right moves so far.
    pub played: u8,
    pub phase: Phase,
    pub help: Help,
    pub saw_an_answer: bool,
}

impl Attempt {
    pub fn new(start: Game, challenge: Challenge) -> Self {
        Self {
            challenge,
            base: start,
            played: 0,
            phase: Phase::Asking,
            help: Help::None,
            saw_an_answer: false,
        }
    }

    /// The game on the board.
    pub fn game(&self) -> &Game {
        match &self.phase {
            Phase::Asking => &self.base,
            Phase::Checking(game)
            | Phase::Wrong(game, _)
            | Phase::Replying(game)
            | Phase::Solved(game, _) => game,
        }
    }

    pub fn takes_a_move(&self) -> bool {
        matches!(self.phase, Phase::Asking | Phase::Wrong(..))
    }

    /// The plan being followed, if it still stands with the defence's last move taken back.
    pub fn plan(&self) -> Option<Plan> {
        let before = self.base.prefix(self.base.ply().checked_sub(1)?);
        Plan::of(before.position()).filter(|_| matches!(self.challenge, Challenge::Follow))
    }

    pub fn moves_left(&self) -> u8 {
        self.challenge.moves() - self.played
    }

    /// The solver's `hint`, kept to what is asked: the move of a drill's rule, and no plan of attack
    /// where the point is to survive.
    pub fn focus(&self, hint: Hint) -> Hint {
        let by_rule = self.by_rule();
        let cell = by_rule
            .iter()
            .find(|&cell| cell == hint.cell)
            .or(by_rule.iter().next());
        match (cell, self.challenge.goal(), &hint.merit) {
            (Some(cell), ..) => Hint {
                cell,
                merit: None,
                ..hint
            },
            (_, Some(Goal::Defend(_)), Some(Merit::Plays(_) | Merit::Follows(_))) => Hint {
                merit: None,
                ..hint
            },
            _ => hint,
        }
    }

    /// Where the right moves land, in a drill that is judged by its lesson's rule alone.
    fn by_rule(&self) -> Cells {
        let Challenge::Drill(topic, None) = self.challenge else {
            return Cells::NONE;
        };
        let columns = topic.points_to(&self.base).into_iter().flatten();
        columns
            .filter_map(|column| self.base.position().landing(column))
            .collect()
    }

    /// Whether the last move of `game`, so judged, is right.
    fn accepts(&self, game: &Game, judgement: Judgement) -> bool {
        let lands_on = |cells: Cells| game.last_cell().is_some_and(|cell| cells.contains(cell));
        match self.challenge {
            Challenge::Puzzle(goal) | Challenge::Drill(_, Some(goal)) => {
                goal.accepts(self.played, judgement.played)
            }
            Challenge::Drill(_, None) => lands_on(self.by_rule()),
            Challenge::Mend(_, original) => original.is_mended_by(judgement.played),
            Challenge::Follow => !judgement.mark().is_error(),
            Challenge::Avoid(_, cells) => judgement.played == judgement.best || lands_on(cells),
        }
    }

    /// Tries `column`, in place of a wrong move if one is on the board.
    pub fn press(&mut self, column: Column) -> Result<(), IllegalMove> {
        if self.takes_a_move() {
            let mut game = self.base.clone();
            game.play(column)?;
            self.phase = Phase::Checking(game);
        }
        Ok(())
    }

    pub fn judge(&mut self, lesson: Lesson) {
        let Phase::Checking(game) = self.phase.clone() else {
            return;
        };
        let outlook = lesson.judgement.played;
        self.phase = if !self.accepts(&game, lesson.judgement) {
            let fault = lesson.fault.filter(|fault| self.challenge.tells(fault));
            Phase::Wrong(
                game,
                Lesson {
                    better: None,
                    fault,
                    ..lesson
                },
            )
        } else if self.moves_left() == 1 || game.outcome().is_some() {
            Phase::Solved(game, outlook)
        } else {
            Phase::Replying(game)
        };
    }

    pub fn reply(&mut self, column: Column) {
        if let Phase::Replying(mut game) = self.phase.clone()
            && game.play(column).is_ok()
        {
            (self.base, self.phase, self.help) = (game, Phase::Asking, Help::None);
            self.played += 1;
        }
    }

    /// Takes back a wrong move, and sets how much help is shown.
    pub fn ask_again(&mut self, help: Help) {
        if self.takes_a_move() {
            (self.phase, self.help) = (Phase::Asking, help);
            self.saw_an_answer |= help == Help::Answer;
        }
    }
}

#[cfg(test)]
mod tests {
    use quatre_engine::{
        coach::{Known, lesson},
        solver::Solver,
    };

    use super::*;

    fn open_two() -> Attempt {
        Attempt::new("4455".parse().unwrap(), Challenge::Puzzle(Goal::Win(2)))
    }

    fn play(attempt: &mut Attempt, number: usize) {
        let (position, column) = (
            attempt.base.position(),
            Column::from_number(number).unwrap(),
        );
        attempt.press(column).unwrap();
        let lesson = Known::default().complete(&mut Solver::new(1).unwrap(), |known| {
            lesson(position, column, known)
        });
        attempt.judge(lesson.unwrap());
    }

    #[test]
    fn either_solution_is_accepted() {
        for (first, last) in [(3, 2), (3, 6), (6, 3), (6, 7)] {
            let mut attempt = open_two();
            play(&mut attempt, first);
            attempt.reply(Column::CENTRE);
            play(&mut attempt, last);
            assert!(matches!(attempt.phase, Phase::Solved(..)));
        }
    }

    #[test]
    fn a_wrong_move_is_told_what_it_missed_and_gives_way_to_the_next_try() {
        let mut attempt = Attempt::new("121212".parse().unwrap(), Challenge::Puzzle(Goal::Win(1)));
        play(&mut attempt, 7);
        assert!(matches!(
            attempt.phase,
            Phase::Wrong(
                _,
                Lesson {
                    better: None,
                    fault: Some(Fault::Misses(_)),
                    ..
                }
            )
        ));
        play(&mut attempt, 1);
        assert_eq!(attempt.game().to_string(), "1212121");
    }

    #[test]
    fn a_past_mistake_is_mended_by_a_best_move_too() {
        let mut attempt = Attempt::new(
            "121212".parse().unwrap(),
            Challenge::Avoid(Slip::MissedFour, Cells::NONE),
        );
        play(&mut attempt, 7);
        assert!(matches!(attempt.phase, Phase::Wrong(..)));
        play(&mut attempt, 1);
        assert!(matches!(attempt.phase, Phase::Solved(..)));
    }

    #[test]
    fn a_press_is_ignored_until_the_defence_has_moved() {
        let mut attempt = open_two();
        play(&mut attempt, 3);
        attempt.press(Column::CENTRE).unwrap();
        assert_eq!(attempt.game().to_string(), "44553");
    }
}
