//! A game in three parts: where it turned, the moment to learn from, and how it was won.

use serde::{Deserialize, Serialize};

use super::{
    Chance, Gain, Judgement, Known, Moment, Unsolved, Victory,
    contrast::Contrast,
    known::most_natural_first,
    moment::{moment, moments},
};
use crate::{Cell, Column, Game, Outcome, Player};

/// Up to this many discs, a move whose reason is out of sight is a matter of knowing the opening.
pub const OPENING_PLIES: usize = 10;

/// What there is to tell a player about a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Story {
    /// The last move that changed the result. In a won game it is the one that lost it; there is
    /// none if Red kept its win from the first move on.
    pub turn: Option<Turn>,
    /// The move to learn from, unless the player won.
    pub moment: Option<Moment>,
    /// If the player won, a danger that it saw. The move it played is the moment's better one.
    pub feat: Option<Moment>,
    /// How the game was won, if it was.
    pub victory: Option<Victory>,
    /// Where the player, if it lost, could have stopped the four that won.
    pub chance: Option<Chance>,
}

/// A move that changed the result.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Turn {
    /// The ply that it was played from.
    pub ply: usize,
    /// Where it landed.
    pub played: Cell,
    /// What it was worth, beside the best.
    pub judgement: Judgement,
    /// The moves that kept the result, from left to right.
    pub good: Vec<Column>,
    /// Why it was wrong.
    pub cause: Cause,
}

/// Why a move changed the result.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cause {
    /// The reason can be shown.
    Seen(Box<Moment>),
    /// The reason is out of sight, and the move is early enough to be learned by heart.
    Opening,
    /// The reason is out of sight.
    Deep,
}

impl Cause {
    /// The cause's name in commands.
    pub fn name(&self) -> String {
        match self {
            Self::Seen(moment) => moment.fault.name(),
            Self::Opening => "opening".to_owned(),
            Self::Deep => "deep".to_owned(),
        }
    }
}

/// The story of `game` for the player of `side`. With no side it is told for the loser, or for
/// both sides if there is none.
pub fn story(game: &Game, side: Option<Player>, known: &Known) -> Result<Story, Unsolved> {
    let winner = match game.outcome() {
        Some(Outcome::Win(winner)) => Some(winner),
        _ => None,
    };
    let side = side.or(winner.map(Player::opponent));
    let victory = Victory::of(game, 0, known)?;
    let turn = turn(game, known)?;
    let (mut candidates, mut feat) = (Vec::new(), None);
    for player in Player::BOTH {
        match side {
            Some(side) if side != player => {}
            _ if winner == Some(player) => feat = best_feat(game, player, known)?,
            _ => candidates.extend(moments(game, player, known)?),
        }
    }
    // A moment that comes once the game is settled had little at stake.
    let is_in_time = |moment: &Moment| {
        victory
            .as_ref()
            .is_none_or(|won| moment.game.ply() < won.ply)
    };
    let rank = |moment: &Moment| moment.merit(game) + 6 * i32::from(is_in_time(moment));
    let moment = candidates.into_iter().max_by_key(rank);
    let victory = match &moment {
        // The story never goes backwards.
        Some(late) if !is_in_time(late) => Victory::of(game, late.game.ply(), known)?,
        _ => victory,
    };
    let taken = moment.as_ref().map(|moment| moment.game.ply());
    let chance = match victory.as_ref().filter(|_| side != winner) {
        Some(victory) => Chance::of(game, victory, turn.as_ref(), taken, known)?,
        None => None,
    };
    Ok(Story {
        turn,
        moment,
        feat,
        victory,
        chance,
    })
}

fn turn(game: &Game, known: &Known) -> Result<Option<Turn>, Unsolved> {
    let steps: Vec<_> = game.steps().collect();
    for (ply, &(before, column)) in steps.iter().enumerate().rev() {
        let judgement = known.judge(before, before.play_unchecked(column))?;
        let Some(played) = before
            .landing(column)
            .filter(|_| judgement.mark().is_error())
        else {
            continue;
        };
        let cause = match moment(&game.prefix(ply), column, known)? {
            Some(moment) => Cause::Seen(Box::new(moment)),
            None if ply < OPENING_PLIES => Cause::Opening,
            None => Cause::Deep,
        };
        return Ok(Some(Turn {
            ply,
            played,
            judgement,
            good: known.good_moves(before)?,
            cause,
        }));
    }
    Ok(None)
}

/// The move of `side` that kept a win or a draw where the most others lost within sight. Blocking
/// three in a row comes last: anyone sees that.
fn best_feat(game: &Game, side: Player, known: &Known) -> Result<Option<Moment>, Unsolved> {
    let mut best: Option<((bool, usize), Moment)> = None;
    for (before, column) in game.steps().filter(|(before, _)| before.turn() == side) {
        let loses = |&other: &Column| {
            let after = before.play_unchecked(other);
            known.moves_to_force(after, Gain::Win).is_some()
        };
        let losing: Vec<_> = most_natural_first(before)
            .into_iter()
            .filter(loses)
            .collect();
        let rank = (
            before.winning_moves(side.opponent()).is_empty(),
            losing.len(),
        );
        let is_a_choice = 2 * losing.len() >= before.legal_columns().count();
        if !is_a_choice || best.as_ref().is_some_and(|(best, _)| *best >= rank) {
            continue;
        }
        let was_finishing = known.moves_to_force(before, Gain::Win).is_some();
        if was_finishing || known.outlook(before.play_unchecked(column))?.sign() > 0 {
            continue;
        }
        if let Some(mut contrast) = Contrast::of(before, losing[0], known)?
            && contrast.remedies.contains(&column)
        {
            contrast.remedies = vec![column];
            let found = Moment::allowing(&game.prefix(before.ply()), losing[0], contrast, known)?;
            best = found.map(|moment| (rank, moment)).or(best);
        }
    }
    Ok(best.map(|(_, moment)| moment))
}
