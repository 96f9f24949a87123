//! One go at an exercise, as a state machine with no browser calls.

use quatre_engine::{
    Column, Game, Outcome, Player,
    coach::{Critique, Judgement, Outlook},
    ladder::Rung,
};
use serde::{Deserialize, Serialize};

use super::{Judge, Verdict};

/// Who answers the player's moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Opponent {
    /// One right move ends the exercise.
    Nobody,
    /// The solver, which holds out for as long as it can.
    BestDefence,
    Rung(Rung),
    /// Hard, giving the same answer to a position every time.
    RepeatableHard,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    /// The player is to move.
    Asking,
    /// The move that made this game is being judged.
    Checking(Game),
    /// It was not right. It stays on the board until the next try.
    Refused(Game, Box<Critique>),
    /// The opponent is to move.
    Replying,
    Over,
}

/// How much the player has asked to be told about the move to find.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Help {
    None,
    Nudge,
    Answer,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Exercise {
    /// With none, every move stands.
    pub judge: Option<Judge>,
    pub opponent: Opponent,
    /// The player's side.
    pub side: Player,
    /// The moves that it began with.
    pub start: Game,
    /// The moves that stand.
    pub game: Game,
    pub phase: Phase,
    pub help: Help,
    pub saw_an_answer: bool,
    /// The moves that stood when the player first had help: a refusal, a hint or an undo.
    pub unaided: Option<Game>,
    /// What the player's last move that stands was worth, if it was judged.
    pub judgement: Option<Judgement>,
    /// What the opponent's last move has left the player, if that is known.
    pub outlook: Option<Outlook>,
}

impl Exercise {
    pub fn new(start: Game, side: Player, judge: Option<Judge>, opponent: Opponent) -> Self {
        let mut exercise = Self {
            judge,
            opponent,
            side,
            game: start.clone(),
            start: start.clone(),
            phase: Phase::Asking,
            help: Help::None,
            saw_an_answer: false,
            unaided: None,
            judgement: None,
            outlook: None,
        };
        exercise.go_to(start, None);
        exercise
    }

    pub fn start_over(&mut self) {
        *self = Self::new(self.start.clone(), self.side, self.judge, self.opponent);
    }

    /// The game on the board.
    pub const fn shown(&self) -> &Game {
        match &self.phase {
            Phase::Checking(game) | Phase::Refused(game, _) => game,
            Phase::Asking | Phase::Replying | Phase::Over => &self.game,
        }
    }

    pub const fn takes_a_move(&self) -> bool {
        matches!(self.phase, Phase::Asking | Phase::Refused(..))
    }

    /// How many of the player's moves stand.
    pub fn played(&self) -> u8 {
        let plies = self.start.ply()..self.game.ply();
        plies
            .filter(|&ply| Player::at_ply(ply) == self.side)
            .count() as u8
    }

    pub fn is_solved(&self) -> bool {
        let has_won = self.game.outcome() == Some(Outcome::Win(self.side));
        self.phase == Phase::Over && (has_won || self.opponent == Opponent::Nobody)
    }

    /// Whether it was solved with no wrong move and without the answer; `None` while that is open.
    pub fn first_try(&self) -> Option<bool> {
        let is_wrong = self.saw_an_answer || matches!(self.phase, Phase::Refused(..));
        (is_wrong || self.is_solved()).then_some(!is_wrong)
    }

    /// Whether the opponent's last move has given the player a better result than they had.
    pub fn has_opponent_erred(&self) -> bool {
        self.judgement
            .zip(self.outlook)
            .is_some_and(|(before, now)| now.sign() > before.played.sign())
    }

    /// Tries `column`, in place of a refused move if one is on the board.
    pub fn play(&mut self, column: Column) {
        let mut game = self.game.clone();
        if self.takes_a_move() && game.play(column).is_ok() {
            match self.judge {
                Some(_) => self.phase = Phase::Checking(game),
                None => self.go_to(game, None),
            }
        }
    }

    /// Accepts or refuses the move that is being judged, given its `critique`.
    pub fn decide(&mut self, critique: Critique) {
        let (Phase::Checking(game), Some(judge)) = (self.phase.clone(), self.judge) else {
            return;
        };
        if judge.verdict(&critique, self.played()) == Verdict::Right {
            self.go_to(game, Some(critique.judgement));
        } else {
            self.note_help();
            self.phase = Phase::Refused(game, Box::new(critique));
        }
    }

    /// Plays the opponent's move, which leaves the player this `outlook` if it is known.
    pub fn reply(&mut self, column: Column, outlook: Option<Outlook>) {
        let mut game = self.game.clone();
        if self.phase == Phase::Replying && game.play(column).is_ok() {
            self.go_to(game, self.judgement);
            self.outlook = outlook;
        }
    }

    /// Takes back a refused move, and sets how much `help` is shown.
    pub fn ask(&mut self, help: Help) {
        if self.takes_a_move() {
            (self.phase, self.help) = (Phase::Asking, help);
            self.saw_an_answer |= help == Help::Answer;
            if help != Help::None {
                self.note_help();
            }
        }
    }

    /// Where undo would go: before the player's last move on the board.
    pub fn undo_target(&self) -> Option<usize> {
        (self.start.ply()..self.shown().ply()).rfind(|&ply| Player::at_ply(ply) == self.side)
    }

    pub fn undo(&mut self) {
        if let Some(ply) = self.undo_target() {
            self.note_help();
            if ply < self.game.ply() {
                self.go_to(self.game.prefix(ply), None);
            } else {
                self.phase = Phase::Asking;
            }
        }
    }

    fn note_help(&mut self) {
        self.unaided.get_or_insert_with(|| self.game.clone());
    }

    fn go_to(&mut self, game: Game, judgement: Option<Judgement>) {
        self.phase = match self.opponent {
            _ if game.outcome().is_some() => Phase::Over,
            _ if game.position().turn() == self.side => Phase::Asking,
            Opponent::Nobody => Phase::Over,
            _ => Phase::Replying,
        };
        (self.game, self.judgement, self.outlook) = (game, judgement, None);
        self.help = Help::None;
    }
}
