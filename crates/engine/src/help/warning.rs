use super::Help;
use crate::{
    Cell, Outcome,
    coach::Outlook,
    rules::{
        AnyGame, AnyPosition, Move,
        search::{Scope, Search, Verdict},
    },
};

/// How many of the opponent's moves a warning of a trap looks ahead.
const MOVES_AHEAD: usize = 3;
/// Rescues start with the seventh move. Earlier ones would be spent on a win that is too far away to keep.
const FIRST_RESCUE_PLY: usize = 6;

/// What help tells a player. Each names the move to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Warning {
    /// It wins.
    Four(Move),
    /// It stops the opponent's line.
    Block(Move),
    /// It is safe, whereas the move chosen loses in so many moves.
    Trap(Move, u8),
    /// It keeps a win that the move chosen throws away.
    Rescue(Move),
}

impl Warning {
    /// The move to play.
    pub const fn advice(self) -> Move {
        let (Self::Four(play) | Self::Block(play) | Self::Trap(play, _) | Self::Rescue(play)) =
            self;
        play
    }
}

impl Help {
    /// What the side to move is told before choosing.
    pub fn forewarning(self, position: AnyPosition) -> Option<Warning> {
        let blocks = position.winning_moves(position.turn().opponent());
        let [win, block] =
            [position.wins(), blocks].map(|cells| Some(position.move_at(cells.iter().next()?)));
        let warning = win.map(Warning::Four).or(block.map(Warning::Block));
        warning.filter(|_| self >= Self::Fours && position.outcome().is_none())
    }

    /// Whether a player who has `used` so many rescues can have one after `ply` moves.
    pub const fn may_rescue(self, ply: usize, used: usize) -> bool {
        used < self.rescues() && ply >= FIRST_RESCUE_PLY
    }

    /// Why the side to move is stopped on choosing `play`, if they are. `outlooks` are the coach's for
    /// each move, and are given only if the player [may be rescued](Self::may_rescue).
    ///
    /// ```
    /// use quatre_engine::{help::{Help, Warning}, rules::Move};
    ///
    /// let open_two = "8x7:445".parse()?;
    /// let objection = |column| Help::Traps.objection(&open_two, Move::Drop(column), &[]);
    /// assert!(matches!(objection(0), Some(Warning::Trap(_, 2))));
    /// assert_eq!(objection(2), None);
    /// # Ok::<(), quatre_engine::rules::BadNotation>(())
    /// ```
    pub fn objection(
        self,
        game: &AnyGame,
        play: Move,
        outlooks: &[(Cell, Outlook)],
    ) -> Option<Warning> {
        let (position, next) = (game.position(), game.after(play)?);
        if self < Self::Traps || next.outcome() == Some(Outcome::Win(game.turn())) {
            return None;
        }
        if let Some(told) = self.forewarning(position) {
            // Against two fours at once, blocking either is all that can be done. A pop may also do.
            let blocks = position.winning_moves(game.turn().opponent());
            let is_defence = blocks.contains(position.cell_of(play)?)
                || (next.outcome().is_none() && next.position().wins().is_empty());
            return (matches!(told, Warning::Four(_)) || !is_defence).then_some(told);
        }
        // A warning that costs no rescue comes first, unless its own move would need one.
        let trap = trap(game, play);
        let played = position.cell_of(trap.map_or(play, Warning::advice));
        let is_thrown_away = (outlooks.iter())
            .any(|&(cell, outlook)| Some(cell) == played && outlook.at_best().sign() <= 0);
        let best = outlooks.iter().max_by_key(|&&(_, outlook)| outlook);
        let rescue = best.filter(|(_, outlook)| outlook.sign() > 0 && is_thrown_away);
        rescue
            .map(|&(cell, _)| Warning::Rescue(position.move_at(cell)))
            .or(trap)
    }
}

/// The warning against `play`, if it loses by force within a few moves and another move does not.
fn trap(game: &AnyGame, play: Move) -> Option<Warning> {
    let search = |game, scope, plies| {
        Some(
            Search::new(game, scope, plies, 1)
                .ok()?
                .finish(u64::MAX)
                .moves[0],
        )
    };
    let next = game.after(play)?;
    let moves = match search(&next, Scope::Best, 2 * MOVES_AHEAD - 1) {
        Some((_, Verdict::Win(moves))) => moves,
        None if next.outcome() == Some(Outcome::Win(next.turn())) => 0,
        _ => return None,
    };
    let (safest, verdict) = search(game, Scope::Best, 2 * MOVES_AHEAD)?;
    (!verdict.is_loss()).then_some(Warning::Trap(safest, moves as u8))
}
