use crate::{Cell, Game, Outcome, Player};
use serde::{Deserialize, Serialize};

use crate::rules::{AnyPosition, BadMove, Move, Rules};

/// A game of PopOut that reaches this many moves is a draw. It then still fits in a link.
pub const LONGEST_GAME: usize = 400;

/// Rules, and a legal list of moves under them. It is shown and stored as text, such as `7x6p:44p4`;
/// the classic game has no prefix.
///
/// ```
/// use quatre_engine::rules::AnyGame;
///
/// assert!("7x6:4453".parse::<AnyGame>()?.classic().is_some());
/// assert!("7x6p:44p4".parse::<AnyGame>()?.classic().is_none());
/// # Ok::<(), quatre_engine::rules::BadNotation>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct AnyGame {
    moves: Vec<Move>,
    position: AnyPosition,
    outcome: Option<Outcome>,
}

impl AnyGame {
    /// A game with no move yet.
    pub const fn new(rules: Rules) -> Self {
        Self {
            moves: Vec::new(),
            position: AnyPosition::new(rules),
            outcome: None,
        }
    }

    /// Its rules.
    pub const fn rules(&self) -> Rules {
        self.position.rules()
    }

    /// The same game for the engine, if it is classic.
    pub fn classic(&self) -> Option<Game> {
        let mut game = self.rules().is_classic().then(Game::new)?;
        for play in &self.moves {
            game.play(play.classic()?).ok()?;
        }
        Some(game)
    }

    /// The moves played, in order.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The number of moves played.
    pub fn ply(&self) -> usize {
        self.moves.len()
    }

    /// The board as it stands.
    pub const fn position(&self) -> AnyPosition {
        self.position
    }

    /// The side whose turn it is, or would be if the game went on.
    pub fn turn(&self) -> Player {
        Player::at_ply(self.ply())
    }

    /// How the game ended, if it has.
    pub const fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Where the last move's disc landed, if it was a drop.
    pub fn last_cell(&self) -> Option<Cell> {
        match *self.moves.last()? {
            Move::Drop(column) => {
                let column = usize::from(column);
                self.rules()
                    .cell((column, self.position.height(column) - 1))
            }
            Move::Pop(_) | Move::Draw => None,
        }
    }

    /// Each move by its cell, with the position that it was played from.
    pub fn steps(&self) -> impl Iterator<Item = (AnyPosition, Cell)> {
        let step = |(position, &play): (AnyPosition, _)| Some((position, position.cell_of(play)?));
        self.positions().zip(&self.moves).filter_map(step)
    }

    /// The same game flipped left to right.
    #[must_use]
    pub fn mirrored(&self) -> Self {
        let last = self.rules().width() as u8 - 1;
        let flip = |&play: &Move| match play {
            Move::Drop(column) => Move::Drop(last - column),
            Move::Pop(column) => Move::Pop(last - column),
            Move::Draw => play,
        };
        Self {
            moves: self.moves.iter().map(flip).collect(),
            position: self.position.mirrored(),
            outcome: self.outcome,
        }
    }

    /// The game after `play`, if that is legal.
    pub fn after(&self, play: Move) -> Option<Self> {
        let mut next = self.clone();
        next.play(play).ok().map(|()| next)
    }

    /// Checks that `play` can be played now.
    ///
    /// # Errors
    ///
    /// If it cannot.
    pub fn check(&self, play: Move) -> Result<(), BadMove> {
        self.outcome
            .map_or_else(|| self.position.check(play), |_| Err(BadMove::GameOver))
    }

    /// Every move that can be played now: the drops from the left, the pops, then the draw.
    pub fn legal_moves(&self) -> impl Iterator<Item = Move> {
        let columns = 0..self.rules().width() as u8;
        let all = columns
            .clone()
            .map(Move::Drop)
            .chain(columns.map(Move::Pop))
            .chain([Move::Draw]);
        all.filter(|&play| self.check(play).is_ok())
    }

    /// Plays the next move.
    ///
    /// # Errors
    ///
    /// If it is illegal. The game is then unchanged.
    pub fn play(&mut self, play: Move) -> Result<(), BadMove> {
        self.check(play)?;
        self.moves.push(play);
        self.position = self.position.after(play);
        let is_drawn = || {
            let occurrences = self
                .positions()
                .filter(|earlier| earlier.is_like(self.position))
                .count();
            occurrences >= 3 || self.ply() >= LONGEST_GAME
        };
        self.outcome = self
            .position
            .outcome()
            .or_else(|| (self.rules().has_pops() && is_drawn()).then_some(Outcome::Draw));
        Ok(())
    }

    /// The board before each move, and as it stands.
    pub fn positions(&self) -> impl Iterator<Item = AnyPosition> {
        let empty = AnyPosition::new(self.rules());
        let later = self.moves.iter().scan(empty, |position, &play| {
            *position = position.after(play);
            Some(*position)
        });
        [empty].into_iter().chain(later)
    }

    /// The game cut after its first `ply` moves.
    #[must_use]
    pub fn prefix(&self, ply: usize) -> Self {
        match self.positions().nth(ply).filter(|_| ply < self.ply()) {
            Some(position) => Self {
                moves: self.moves[..ply].to_vec(),
                position,
                outcome: None,
            },
            None => self.clone(),
        }
    }

    /// Whether it has the rules of `start`, and begins with all its moves.
    pub fn starts_with(&self, start: &Self) -> bool {
        self.rules() == start.rules() && self.moves.starts_with(&start.moves)
    }
}

impl Default for AnyGame {
    fn default() -> Self {
        Self::new(Rules::CLASSIC)
    }
}

impl From<Game> for AnyGame {
    fn from(game: Game) -> Self {
        (&game).into()
    }
}

impl From<&Self> for AnyGame {
    fn from(game: &Self) -> Self {
        game.clone()
    }
}

impl From<&Game> for AnyGame {
    fn from(game: &Game) -> Self {
        Self {
            moves: game.moves().iter().map(|&column| column.into()).collect(),
            position: game.position().into(),
            outcome: game.outcome(),
        }
    }
}
