//! What a [`Match`](super::Match) is told, and what it asks for in return.

use quatre_engine::ladder::Rung;
use quatre_engine::rules::{AnyGame, BadMove, Move};

use super::round::Round;
use crate::{
    Opponent, Series, Setup,
    people::{PersonId, Who},
};

/// Ties a computer's reply to the request it answers. Any change to the board voids it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ticket(pub(super) u32);

/// Something that happens to a match.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// A person here makes a move.
    Play(Move),
    /// The computer has chosen.
    Reply(Ticket, Move),
    /// Clears the board. After a finished game this is a rematch, and colours may swap.
    NewGame,
    /// This is the series that the next game between two people joins.
    Series(Series),
    /// Each of these ids now stands for this person, who may have been renamed, or merged with another.
    Named(Vec<(PersonId, Who)>),
    /// Stops the clock, or starts it again.
    Pause(bool),
    /// Takes new choices. If they change who plays, a new game starts.
    Configure(Setup),
    /// Takes those of these choices that leave the game as it is.
    Adopt(Setup),
    /// This rung is at the level of the person who faces the computer.
    Level(Rung),
    /// A rematch, but against this rung.
    Challenge(Rung),
    /// Takes back the last move of a person.
    Undo,
    /// Plays again what undo took back.
    Redo,
    /// Puts this game on the board: one from a link, one resumed, or one told from elsewhere.
    Open(Round),
    /// Another tab has changed the game on the board to this.
    Follow(Round),
    /// A link to the game was made, on which a friend may reply.
    LinkSent,
    /// The player had help, such as a hint.
    Assisted,
    /// Help has given the side to move a rescue.
    Rescued,
    /// So many milliseconds have passed on the clock of the side to move.
    Elapsed(u32),
    /// Starts or pauses a watched game.
    Run(bool),
    /// Plays one move of a watched game.
    Step,
    /// Asks the computer again, if it is its turn: at start-up, and after a failure.
    Wake,
}

/// What the player should hear about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum News {
    /// A move was played.
    Moved,
    /// A move was tried in vain.
    Refused(BadMove),
    /// A move was tried while someone else was to move.
    NotYourTurn,
    /// A new game began.
    Started,
    /// Another game, or another state of this one, is on the board.
    Opened,
    /// Moves were taken back from this game, which is the board as it stood before.
    Undone(AnyGame),
    /// Moves were played again.
    Redone,
    /// A side resigned or ran out of time.
    Forfeited,
    /// A watched game was paused.
    Paused,
}

/// A move that a computer is asked for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Request {
    /// To be given back with the reply.
    pub ticket: Ticket,
    /// Who is asked.
    pub opponent: Opponent,
    /// The game so far.
    pub game: AnyGame,
    /// Whether another tab has asked too. This one should answer only if that one does not.
    pub standby: bool,
}

/// What a match asks its driver to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    /// Drop the request under way, and work on this one if there is one.
    Think(Option<Request>),
    /// Tell the player.
    Tell(News),
    /// The game has reached an ending. After an undo it may reach others; the journal keeps the first.
    Ended(Round),
    /// This game has left the board.
    Left(Round),
}
