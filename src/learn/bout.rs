//! Several moves against a rung, as a state machine with no browser calls: a lesson's finale, or an opening.

use quatre_engine::{
    Column, Game, IllegalMove, Outcome, Player, WIDTH,
    coach::{Lesson, Outlook},
    ladder::Rung,
    solver::Book,
};

/// A loss within this many moves is one that a player can learn to see.
const SHORT_LOSS: u8 = 4;

/// What a bout asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// Beat this rung, in any way.
    Beat(Rung),
    /// Play Hard for as long as the book lasts, with no move that gives the result away.
    Open,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stage {
    /// The player is to move.
    Asking,
    /// The move that made this game is being looked up.
    Checking(Game),
    /// It gave the result away, which these columns kept.
    Wrong(Game, Lesson, Vec<Column>),
    /// The rung is to move.
    Replying,
    Over,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bout {
    pub aim: Aim,
    pub side: Player,
    start: usize,
    /// The moves that stand.
    pub game: Game,
    pub stage: Stage,
    /// What the player's last accepted move leads to, in an opening.
    pub outlook: Option<Outlook>,
}

impl Bout {
    pub fn new(aim: Aim, side: Player, game: Game) -> Self {
        let mut bout = Self {
            aim,
            side,
            start: game.ply(),
            game,
            stage: Stage::Asking,
            outlook: None,
        };
        bout.go_on();
        bout
    }

    pub fn rung(&self) -> Rung {
        match self.aim {
            Aim::Beat(rung) => rung,
            Aim::Open => Rung::HARD,
        }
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
        self.stage == Stage::Over
            && (self.aim == Aim::Open || self.game.outcome() == Some(Outcome::Win(self.side)))
    }

    /// Plays `column`, in place of a wrong move if one is on the board.
    pub fn press(&mut self, column: Column) -> Result<(), IllegalMove> {
        if self.takes_a_move() {
            let mut game = self.game.clone();
            game.play(column)?;
            match self.aim {
                Aim::Open => self.stage = Stage::Checking(game),
                Aim::Beat(_) => self.accept(game, None),
            }
        }
        Ok(())
    }

    /// Lets the move that made `game` stand.
    pub fn accept(&mut self, game: Game, outlook: Option<Outlook>) {
        (self.game, self.outlook) = (game, outlook);
        self.go_on();
    }

    pub fn reply(&mut self, column: Column) {
        if self.stage == Stage::Replying && self.game.play(column).is_ok() {
            self.go_on();
        }
    }

    /// Where undo would go: before the player's last move on the board.
    pub fn undo_target(&self) -> Option<usize> {
        (self.start..self.shown().ply()).rfind(|&ply| Player::at_ply(ply) == self.side)
    }

    pub fn undo(&mut self) {
        if let Some(ply) = self.undo_target() {
            self.accept(self.game.prefix(ply), None);
        }
    }

    fn go_on(&mut self) {
        let is_own_turn = self.game.position().turn() == self.side;
        let next_own_ply = self.game.ply() + usize::from(!is_own_turn);
        let has_left_book = self.aim == Aim::Open && next_own_ply >= Book::PLIES;
        self.stage = match is_own_turn {
            _ if has_left_book || self.game.outcome().is_some() => Stage::Over,
            true => Stage::Asking,
            false => Stage::Replying,
        };
    }
}

/// The moves that keep the result. Where all of them lose, those that do not lose at short range.
pub fn good_opening_moves(outlooks: [Option<Outlook>; WIDTH]) -> Vec<Column> {
    let Some(best) = outlooks.into_iter().flatten().max() else {
        return Vec::new();
    };
    let is_good = |outlook: Outlook| {
        outlook == best || (outlook.sign() == best.sign() && outlook > Outlook::Loss(SHORT_LOSS))
    };
    Column::ALL
        .into_iter()
        .filter(|column| outlooks[column.index()].is_some_and(is_good))
        .collect()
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
        bout.reply(Column::ALL[0]);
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
    fn an_opening_asks_five_moves_of_either_colour() {
        for side in Player::BOTH {
            let (mut bout, mut asked) = (Bout::new(Aim::Open, side, Game::new()), 0);
            loop {
                let column = Column::ALL[bout.game.ply() / 4];
                match bout.stage.clone() {
                    Stage::Asking => bout.press(column).unwrap(),
                    Stage::Checking(game) => {
                        bout.accept(game, None);
                        asked += 1;
                    }
                    Stage::Replying => bout.reply(column),
                    _ => break,
                }
            }
            assert_eq!((asked, bout.is_achieved()), (5, true));
        }
    }

    #[test]
    fn any_move_that_keeps_the_result_is_good_unless_it_loses_at_short_range() {
        use Outlook::{Draw, Loss, Win};
        let good = |first: [Outlook; 3]| {
            let columns =
                good_opening_moves(std::array::from_fn(|index| first.get(index).copied()));
            columns.iter().map(Column::to_string).collect::<String>()
        };
        assert_eq!(good([Win(19), Draw, Win(3)]), "13");
        assert_eq!(good([Loss(19), Draw, Draw]), "23");
        assert_eq!(good([Loss(19), Loss(2), Loss(15)]), "13");
        assert_eq!(good([Loss(1), Loss(2), Loss(1)]), "2");
    }
}
