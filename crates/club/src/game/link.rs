//! Which game a link stands for. A game by link is one game on each device, however many links
//! it takes, so that it is listed once and counts once.

use std::fmt;

use quatre_engine::Player;
use quatre_engine::rules::AnyGame;

use super::{origin::Origin, round::Round};
use crate::{GameId, Mode, Name, Opponent, Seat, Seats, Setup, people::Who};

/// With fewer moves than this, an old link of a known game cannot be told from a new game that
/// opens the same way, unless it carries the game's id.
const TELLING_PLY: usize = 6;

/// Whom the visitor plays in a link's game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Versus {
    /// A second person.
    Person,
    /// The computer.
    Computer(Opponent),
}

impl Versus {
    const PERSON: &str = "human";

    /// The one that `name` stands for in a link.
    pub fn named(name: &str) -> Option<Self> {
        match name {
            Self::PERSON => Some(Self::Person),
            _ => Opponent::named(name).map(Self::Computer),
        }
    }
}

impl fmt::Display for Versus {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Person => formatter.write_str(Self::PERSON),
            Self::Computer(opponent) => opponent.fmt(formatter),
        }
    }
}

/// The game that a link opens.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Arrival {
    /// The game to put on the board.
    pub round: Round,
    /// Whether the game has gone further here than the link says.
    pub outdated: bool,
}

/// The game that a link with these `moves`, `versus` and `id` stands for, among the `known` ones
/// stored on this device, latest first. If it is none of them it is a new one, numbered `fresh_id`.
pub fn receive(
    moves: &AnyGame,
    versus: Option<Versus>,
    id: Option<GameId>,
    known: &[Round],
    setup: &Setup,
    fresh_id: GameId,
) -> Arrival {
    let versus = versus.unwrap_or(match setup.mode {
        Mode::Computer => Versus::Computer(setup.opponent),
        Mode::TwoPlayers | Mode::Watch => Versus::Person,
    });
    let named = known.iter().find(|round| Some(round.id) == id);
    let recognised = match (named, id, versus) {
        (Some(round), ..) => continue_named(round, moves),
        (None, None, Versus::Person) => known.iter().find_map(|round| recognise(round, moves)),
        (None, ..) => None,
    };
    recognised.unwrap_or_else(|| {
        let mut round = match (id, versus) {
            (Some(id), Versus::Person) if named.is_none() => join(id, moves, &setup.player),
            _ => Round::from_position(fresh_id, &facing(setup, versus, moves), moves.clone()),
        };
        round.give_link();
        Arrival {
            round,
            outdated: false,
        }
    })
}

/// `round` as a link with its id has it, unless the link has left it for another line of play.
fn continue_named(round: &Round, moves: &AnyGame) -> Option<Arrival> {
    let (mut round, here) = (round.clone(), round.game());
    let outdated = moves.ply() < here.ply() && round.passes_through(moves);
    if !outdated && *moves != here {
        // A friend may change their last move, but a game played on here is never overwritten.
        let is_second_thought = round.seats.is_remote()
            && moves.ply() == here.ply()
            && !round.seats[moves.turn().opponent()].is_here()
            && round.passes_through(&moves.prefix(moves.ply().saturating_sub(1)));
        // A game that has gone on for several moves without this device is someone else's.
        let is_reply = moves.starts_with(&here)
            && moves.ply() <= round.line.ply() + 1
            && round.forfeit.is_none();
        if !is_reply && !is_second_thought {
            return None;
        }
        if round.seats.are_both_here() && !round.passes_through(moves) {
            let friend = here.turn();
            let name = round.seats[friend].name().cloned().unwrap_or_default();
            round.seats[friend] = Seat::Elsewhere(name);
            (round.series, round.clock, round.people[friend as usize]) = (None, None, None);
        }
        round.show(moves.clone());
    }
    Some(Arrival { round, outdated })
}

/// `round` at `moves`, if a link with no id belongs to it: it is one move on, or it is a link of
/// this game opened again. Such links never say who sits where, so the seats stay.
fn recognise(round: &Round, moves: &AnyGame) -> Option<Arrival> {
    if round.origin != Origin::Link || round.seats.against().is_some() || round.is_blank() {
        return None;
    }
    let (mut round, here) = (round.clone(), round.game());
    if moves.ply() == here.ply() + 1 && moves.starts_with(&here) {
        round.show(moves.clone());
    } else if round.passes_through(moves) && (*moves == here || moves.ply() >= TELLING_PLY) {
        round.ply = moves.ply();
    } else {
        return None;
    }
    Some(Arrival {
        round,
        outdated: false,
    })
}

/// A friend's game, in which this device takes the side to move.
fn join(id: GameId, moves: &AnyGame, player: &Who) -> Round {
    let (here, friend) = (
        Seat::Here(player.name.clone()),
        Seat::Elsewhere(Name::default()),
    );
    let mut seats = Seats::new(moves.turn(), here, friend.clone());
    let counts = moves.outcome().is_none();
    if !counts {
        seats[moves.turn()] = friend;
    }
    Round {
        people: Player::BOTH.map(|side| seats[side].is_here().then_some(player.id)),
        origin: if counts {
            Origin::Link
        } else {
            Origin::AlreadyOver
        },
        ..Round::between(id, seats, moves.clone())
    }
}

/// The person takes the side to move, so that the board stays as the link gave it.
fn facing(setup: &Setup, versus: Versus, moves: &AnyGame) -> Setup {
    let mut setup = Setup {
        rules: moves.rules(),
        ..setup.clone()
    };
    match versus {
        Versus::Person => setup.mode = Mode::TwoPlayers,
        Versus::Computer(opponent) => (setup.mode, setup.opponent) = (Mode::Computer, opponent),
    }
    if moves.outcome().is_none() {
        setup.side = moves.turn();
    }
    setup
}
