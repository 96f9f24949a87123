//! Against Hard, sound moves can draw for ever. To win, one of them must be a move that it answers badly.

use super::Start;
use crate::{
    Column, Game, Player,
    coach::{Known, Unsolved},
};

/// The first place in `game`, after its `given` moves, where `side` had another sound move to which
/// Hard's [reply](Start::reply) loses: the number of moves before it, and its column.
pub fn trap(
    game: &Game,
    given: usize,
    side: Player,
    known: &Known,
) -> Result<Option<(usize, Column)>, Unsolved> {
    for (position, played) in game.steps().skip(given) {
        if position.turn() != side {
            continue;
        }
        for column in known
            .sound_moves(position)?
            .iter()
            .map(|cell| cell.column())
        {
            let next = position.play_unchecked(column);
            if let Some(reply) = Start::reply(next).filter(|_| column != played)
                && let Some(reply) = next.landing(reply)
                && !known.keeps(next.into(), reply, 0)?
            {
                return Ok(Some((position.ply(), column)));
            }
        }
    }
    Ok(None)
}
