use quatre_engine::rules::{AnyGame, BadMove, Move, Rules};
use quatre_engine::{Outcome, Player, course::Start};
use serde::{Deserialize, Serialize};

use super::{clock::Clock, ending::Forfeit, origin::Origin, stored::StoredRound};
use crate::{
    GameId, Mode, Seats, Series, Setup,
    people::{PersonId, Who},
};

/// A game's place in a series between two people.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeriesEntry {
    /// The series.
    pub id: u64,
    /// The colour that player 1 has in this game.
    pub first: Player,
}

/// One game, with the moves that undo has taken back.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "StoredRound", into = "StoredRound")]
pub struct Round {
    /// Its id.
    pub id: GameId,
    /// Who plays.
    pub seats: Seats,
    /// The person who has each colour, unless it is a computer, a guest or a friend elsewhere.
    pub people: [Option<PersonId>; 2],
    /// Every move, undone or not.
    pub(crate) line: AnyGame,
    /// How many of them are on the board.
    pub(crate) ply: usize,
    /// How many of them were given, by a link or a review, rather than played.
    pub began: usize,
    /// Whether a player had help: undo, a hint, or given moves. It then sets no record.
    pub assisted: bool,
    /// How it came to the board.
    pub origin: Origin,
    /// The loss that ended it early, if one did.
    pub forfeit: Option<Forfeit>,
    /// The series that it belongs to, between two people.
    pub series: Option<SeriesEntry>,
    /// Its clock, if it has one.
    pub clock: Option<Clock>,
    /// The ply of each move for which help gave a rescue. Undo does not give them back.
    pub(crate) rescues: Vec<usize>,
}

impl Round {
    /// A game between `seats`, in which they have played `moves`.
    pub fn between(id: GameId, seats: Seats, moves: AnyGame) -> Self {
        Self {
            id,
            seats,
            people: [None, None],
            ply: moves.ply(),
            line: moves,
            began: 0,
            assisted: false,
            origin: Origin::Usual,
            forfeit: None,
            series: None,
            clock: None,
            rescues: Vec::new(),
        }
    }

    /// An empty board, as `setup` asks.
    pub fn new(id: GameId, setup: &Setup) -> Self {
        let series = Some(&setup.series).filter(|_| setup.mode == Mode::TwoPlayers);
        let clock = |series: &Series| {
            let mut rules = series.clocks?;
            rules.rotate_left(series.first as usize);
            Some(Clock::new(rules))
        };
        Self {
            people: setup.people(),
            series: series.map(|series| SeriesEntry {
                id: series.id,
                first: series.first,
            }),
            clock: series.and_then(clock),
            ..Self::between(id, setup.seats(), AnyGame::new(setup.rules))
        }
    }

    /// A game that goes on from `given` moves. Between two people it is a game of guests, which
    /// joins no series and no pair's record.
    pub fn from_position(id: GameId, setup: &Setup, given: AnyGame) -> Self {
        let among_guests = Setup {
            series: Series::default(),
            ..setup.clone()
        };
        Self {
            ply: given.ply(),
            began: given.ply(),
            // One of the eight starts is no head start.
            assisted: given.ply() > Start::LONGEST,
            origin: given
                .outcome()
                .map_or(Origin::Usual, |_| Origin::AlreadyOver),
            line: given,
            series: None,
            ..Self::new(id, &among_guests)
        }
    }

    /// The person who has `side`, if one does.
    pub fn who(&self, side: Player) -> Option<Who> {
        let name = self.seats[side].name().cloned().unwrap_or_default();
        Some(Who {
            id: self.people[side as usize]?,
            name,
        })
    }

    /// The same game, in no series.
    #[must_use]
    pub fn without_series(self) -> Self {
        Self {
            series: None,
            ..self
        }
    }

    /// Whether its result is to be counted.
    pub fn counts(&self) -> bool {
        self.origin != Origin::AlreadyOver
    }

    /// Whether a link may stand for it.
    pub fn has_link(&self) -> bool {
        matches!(self.origin, Origin::Link | Origin::AlreadyOver)
    }

    /// Notes that a link stands for it.
    pub fn give_link(&mut self) {
        if matches!(self.origin, Origin::Usual | Origin::Requested) {
            self.origin = Origin::Link;
        }
    }

    /// The invitation to its room, if it is played live.
    pub fn room(&self) -> Option<&str> {
        match &self.origin {
            Origin::Room(invitation) => Some(invitation),
            _ => None,
        }
    }

    /// The rules that it is played under.
    pub const fn rules(&self) -> Rules {
        self.line.rules()
    }

    /// The moves on the board.
    pub fn game(&self) -> AnyGame {
        self.line.prefix(self.ply)
    }

    /// How it ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        Forfeit::outcome(&self.game(), self.forfeit)
    }

    /// The side to move, unless the game is over.
    pub fn turn(&self) -> Option<Player> {
        let game = self.game();
        Forfeit::outcome(&game, self.forfeit)
            .is_none()
            .then(|| game.turn())
    }

    /// Whether leaving it loses nothing: it has at most the computer's opening move, and no
    /// friend has been invited to it.
    pub fn is_blank(&self) -> bool {
        self.line.ply() <= usize::from(!self.seats.is_stop(Player::Red))
            && self.forfeit.is_none()
            && self.room().is_none()
    }

    /// Whether someone may want to come back and finish it.
    pub fn is_resumable(&self) -> bool {
        !self.is_blank() && self.outcome().is_none() && self.seats.count_here()
    }

    /// Whether it must stay stored when it leaves the board: to be resumed, or so that an old
    /// link to a game between people is recognised and not counted again.
    pub fn is_worth_keeping(&self) -> bool {
        let by_link = self.origin == Origin::Link && self.seats.against().is_none();
        self.is_resumable() || (by_link && !self.is_blank())
    }

    /// How many rescues `side` has had.
    pub fn rescues_of(&self, side: Player) -> usize {
        let sides = self.rescues.iter().map(|&ply| Player::at_ply(ply));
        sides.filter(|&rescued| rescued == side).count()
    }

    /// Whether a rescue has been given for the move that is due. Seeing it again costs no other.
    pub fn is_rescued(&self) -> bool {
        self.rescues.contains(&self.ply)
    }

    /// Whether the clock is counting down. It waits for the first move, and during a pause.
    pub fn is_clock_running(&self) -> bool {
        self.clock.as_ref().is_some_and(|clock| !clock.paused)
            && self.ply > self.began
            && self.outcome().is_none()
    }

    /// Whether its moves, undone or not, begin with all of `moves`.
    pub fn passes_through(&self, moves: &AnyGame) -> bool {
        self.line.starts_with(moves)
    }

    pub(super) fn play(&mut self, play: Move) -> Result<(), BadMove> {
        if self.forfeit.is_some() {
            return Err(BadMove::GameOver);
        }
        let mut game = self.game();
        game.play(play)?;
        self.began = self.began.min(self.ply);
        if let Some(clock) = &mut self.clock {
            // Playing undone moves by hand is redoing them, or it would refill the time that they took.
            if self.line.moves().get(self.ply) == Some(&play) {
                clock.redo(self.ply);
                self.ply += 1;
                return Ok(());
            }
            clock.play(self.ply);
        }
        self.show(game);
        Ok(())
    }

    pub(super) fn show(&mut self, game: AnyGame) {
        (self.ply, self.line) = (game.ply(), game);
    }

    /// The ply that undo leads to. A forfeit stands, and against a person elsewhere one can take
    /// back only one's own move, before it is answered.
    pub(super) fn undo_target(&self) -> Option<usize> {
        let mut earlier = (0..self.ply.min(self.line.ply())).rev();
        let target = earlier.find(|&ply| self.seats.is_stop(Player::at_ply(ply)))?;
        let is_own = self.seats[Player::at_ply(target)].is_here() && self.outcome().is_none();
        (self.forfeit.is_none() && self.room().is_none() && (is_own || !self.seats.is_remote()))
            .then_some(target)
    }

    /// The ply that redo leads to.
    pub(super) fn redo_target(&self) -> Option<usize> {
        let end = self.line.ply();
        (self.ply.min(end) + 1..=end)
            .find(|&ply| ply == end || self.seats.is_stop(Player::at_ply(ply)))
            .filter(|_| self.forfeit.is_none())
    }

    pub(super) fn go_to(&mut self, ply: usize) {
        if let Some(clock) = &mut self.clock {
            (ply..self.ply).rev().for_each(|undone| clock.undo(undone));
            (self.ply..ply).for_each(|redone| clock.redo(redone));
        }
        self.ply = ply;
        self.assisted = true;
    }
}
