//! Several moves against a rung, as a state machine with no browser calls: a lesson's finale, or a practice game.

use quatre_engine::{
    Column, Game, IllegalMove, Outcome, Player,
    coach::{Judgement, Outlook, Teaching},
    ladder::Rung,
};
use serde::{Deserialize, Serialize};

/// What a bout asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Aim {
    /// Beat this rung, in any way.
    Beat(Rung),
    /// Play this rung with no move that gives way. The coach stops any that does.
    Practise(Rung),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stage {
    /// The player is to move.
    Asking,
    /// The move that made this game is being judged.
    Checking(Game),
    /// It gave way, for this reason.
    Wrong(Game, Teaching),
    /// The rung is to move.
    Replying,
    Over,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bout {
    pub aim: Aim,
    pub side: Player,
    /// The moves that it began with.
    pub start: Game,
    /// The moves that stand.
    pub game: Game,
    pub stage: Stage,
    /// In practice, what the player's last move that stands was worth.
    pub judgement: Option<Judgement>,
    /// In practice, what the rung's last move has left the player.
    pub outlook: Option<Outlook>,
    /// The moves that stood when the player first had help: a stop, a hint or an undo.
    pub unaided: Option<Game>,
}

impl Bout {
    pub fn new(aim: Aim, side: Player, game: Game) -> Self {
        let mut bout = Self {
            aim,
            side,
            start: game.clone(),
            game,
            stage: Stage::Asking,
            judgement: None,
            outlook: None,
            unaided: None,
        };
        bout.go_on();
        bout
    }

    pub const fn rung(&self) -> Rung {
        let (Aim::Beat(rung) | Aim::Practise(rung)) = self.aim;
        rung
    }

    /// The game on the board.
    pub fn shown(&self) -> &Game {
        match &self.stage {
            Stage::Checking(game) | Stage::Wrong(game, ..) => game,
            Stage::Asking | Stage::Replying | Stage::Over => &self.game,
        }
    }

    pub fn takes_a_move(&self) -> bool {
        matches!(self.stage, Stage::Asking | Stage::Wrong(..))
    }

    pub fn is_achieved(&self) -> bool {
        self.game.outcome() == Some(Outcome::Win(self.side))
    }

    /// Whether the rung's last move has given the player a better result than they had.
    pub fn has_an_opening(&self) -> bool {
        self.judgement
            .zip(self.outlook)
            .is_some_and(|(before, now)| now.sign() > before.played.sign())
    }

    /// Plays `column`, in place of a wrong move if one is on the board.
    pub fn press(&mut self, column: Column) -> Result<(), IllegalMove> {
        if self.takes_a_move() {
            let mut game = self.game.clone();
            game.play(column)?;
            match self.aim {
                Aim::Practise(_) => self.stage = Stage::Checking(game),
                Aim::Beat(_) => self.accept(game, None),
            }
        }
        Ok(())
    }

    /// Lets the move that is being judged stand, unless there is an `objection` to it.
    pub fn judge(&mut self, judgement: Judgement, objection: Option<Teaching>) {
        match (self.stage.clone(), objection) {
            (Stage::Checking(game), None) => self.accept(game, Some(judgement)),
            (Stage::Checking(game), Some(objection)) => {
                self.help();
                self.stage = Stage::Wrong(game, objection);
            }
            _ => {}
        }
    }

    /// Notes that the player has had help, and takes back a wrong move.
    pub fn help(&mut self) {
        self.unaided.get_or_insert_with(|| self.game.clone());
        self.go_on();
    }

    /// Plays the rung's move, which leaves the player this `outlook` if it is known.
    pub fn reply(&mut self, column: Column, outlook: Option<Outlook>) {
        if self.stage == Stage::Replying && self.game.play(column).is_ok() {
            self.outlook = outlook;
            self.go_on();
        }
    }

    /// Where undo would go: before the player's last move on the board.
    pub fn undo_target(&self) -> Option<usize> {
        (self.start.ply()..self.shown().ply()).rfind(|&ply| Player::at_ply(ply) == self.side)
    }

    pub fn undo(&mut self) {
        if let Some(ply) = self.undo_target() {
            self.help();
            if ply < self.game.ply() {
                self.accept(self.game.prefix(ply), None);
            }
        }
    }

    fn accept(&mut self, game: Game, judgement: Option<Judgement>) {
        (self.game, self.judgement, self.outlook) = (game, judgement, None);
        self.go_on();
    }

    fn go_on(&mut self) {
        self.stage = match self.game.position().turn() == self.side {
            _ if self.game.outcome().is_some() => Stage::Over,
            true => Stage::Asking,
            false => Stage::Replying,
        };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn undo_goes_back_to_the_players_turn_but_not_before_the_start() {
        let mut bout = Bout::new(Aim::Beat(Rung::FIRST), Player::Red, "4147".parse().unwrap());
        assert_eq!(bout.undo_target(), None);
        bout.press(Column::CENTRE).unwrap();
        bout.press(Column::CENTRE).unwrap();
        bout.reply(Column::ALL[0], None);
        bout.press(Column::CENTRE).unwrap();
        assert!(bout.is_achieved());
        bout.undo();
        assert_eq!(bout.game.to_string(), "414741");
        (0..3).for_each(|_| bout.undo());
        assert_eq!(
            (bout.game.to_string(), bout.stage),
            ("4147".into(), Stage::Asking)
        );
    }

    #[test]
    fn practice_notices_the_rungs_error_and_where_the_first_help_came() {
        let mut bout = Bout::new(
            Aim::Practise(Rung::HARD),
            Player::Yellow,
            "4".parse().unwrap(),
        );
        bout.press(Column::CENTRE).unwrap();
        let (played, best) = (Outlook::Loss(20), Outlook::Loss(20));
        bout.judge(Judgement { played, best }, None);
        bout.reply(Column::ALL[0], Some(Outlook::Win(19)));
        assert!(bout.has_an_opening() && bout.unaided.is_none());
        bout.help();
        bout.undo();
        assert_eq!(bout.unaided.unwrap().to_string(), "441");
    }
}
