//! The few games that the Apprentice remembers whole.

use bytes::Buf;
use serde::{Deserialize, Serialize};

use super::{
    encoding::{Malformed, read_column, read_count, read_game, write_game},
    record::Address,
};
use crate::{Column, Game, Outcome, Player, Position};

/// Older traps leave the album, though the moves that they refuted stay refuted.
const MAX_TRAPS: usize = 50;

/// A game that the Apprentice lost, and the move that it means to change.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trap {
    /// The whole game.
    pub game: Game,
    /// How many moves came before the one that it blames.
    pub ply: usize,
    /// What it plays there instead.
    pub instead: Column,
}

impl Trap {
    /// The board on which it went wrong.
    pub fn position(&self) -> Position {
        self.game.prefix(self.ply).position()
    }

    /// The move that it blames.
    pub fn mistake(&self) -> Column {
        self.game.moves()[self.ply]
    }
}

/// A game that the Apprentice won as Red against Perfect, from the empty board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Victory {
    /// The whole game.
    pub game: Game,
    /// The games that it had learned by then.
    pub games: u64,
}

/// A trap, and the way back to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Plan {
    pub trap: Trap,
    /// From this ply up to the mistake, the loser's moves were the Apprentice's own choices.
    pub own_from: usize,
    /// The self-play games at the time. More of them outdate the plan: it may know better now.
    pub self_play_games: u64,
}

impl Plan {
    /// The planned move, if `address` is on the way to the trap or is the trap itself.
    fn advice(&self, address: Address, ply: usize) -> Option<Column> {
        let trap = &self.trap;
        if !(self.own_from..=trap.ply).contains(&ply) || ply % 2 != trap.ply % 2 {
            return None;
        }
        let (position, played) = trap.game.steps().nth(ply)?;
        let planned = if ply == trap.ply {
            trap.instead
        } else {
            played
        };
        address.same_move(Address::of(position), planned)
    }

    fn read(reader: &mut &[u8]) -> Result<Self, Malformed> {
        let trap = Trap {
            game: read_game(reader)?,
            ply: reader.try_get_u8()?.into(),
            instead: read_column(reader)?,
        };
        let (own_from, self_play_games) = (reader.try_get_u8()?.into(), read_count(reader)?);
        let sound = (own_from..trap.game.ply()).contains(&trap.ply)
            && trap.position().has_room(trap.instead);
        let plan = Self {
            trap,
            own_from,
            self_play_games,
        };
        sound.then_some(plan).ok_or(Malformed)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Album {
    /// The latest first.
    plans: Vec<Plan>,
    pub victory: Option<Victory>,
}

impl Album {
    /// The latest first.
    pub fn traps(&self) -> impl Iterator<Item = &Trap> {
        self.plans.iter().map(|plan| &plan.trap)
    }

    pub fn add(&mut self, plan: Plan) {
        let same = |old: &Trap| (&old.game, old.ply) == (&plan.trap.game, plan.trap.ply);
        self.plans.retain(|old| !same(&old.trap));
        self.plans.insert(0, plan);
        self.plans.truncate(MAX_TRAPS);
    }

    /// The moves planned in `position` since the last self-play, the latest first.
    pub fn advice(&self, position: Position, self_play_games: u64) -> impl Iterator<Item = Column> {
        let address = Address::of(position);
        self.plans
            .iter()
            .filter(move |plan| plan.self_play_games == self_play_games)
            .filter_map(move |plan| plan.advice(address, position.ply()))
    }

    pub fn encode(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        if *self == Self::default() {
            return bytes;
        }
        bytes.push(self.victory.is_some().into());
        if let Some(victory) = &self.victory {
            write_game(&victory.game, &mut bytes);
            bytes.extend(victory.games.to_le_bytes());
        }
        for plan in &self.plans {
            let trap = &plan.trap;
            write_game(&trap.game, &mut bytes);
            bytes.extend([trap.ply, trap.instead.index(), plan.own_from].map(|byte| byte as u8));
            bytes.extend(plan.self_play_games.to_le_bytes());
        }
        bytes
    }

    pub fn decode(bytes: &[u8]) -> Result<Self, Malformed> {
        let (mut album, mut reader) = (Self::default(), bytes);
        if !reader.is_empty() && reader.try_get_u8()? != 0 {
            let (game, games) = (read_game(&mut reader)?, read_count(&mut reader)?);
            if game.outcome() != Some(Outcome::Win(Player::Red)) {
                return Err(Malformed);
            }
            album.victory = Some(Victory { game, games });
        }
        while !reader.is_empty() {
            if album.plans.len() == MAX_TRAPS {
                return Err(Malformed);
            }
            album.plans.push(Plan::read(&mut reader)?);
        }
        Ok(album)
    }
}
