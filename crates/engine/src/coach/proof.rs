//! The best move, with a reason that is proved, or none.

use super::{
    Attack, Gain, Known, Outlook, Plan, Reason, SIGHT, Tactic, Unsolved, forcing::forcing_attack,
    known::most_natural_first,
};
use crate::{Cell, Cells, rules::AnyPosition};

/// Where a best move lands, and its reason if one is proved; `None` once the game is over, or if no
/// move is proved best.
/// A [`hint`](super::hint) starts from this.
///
/// ```
/// use quatre_engine::{Game, coach::{Known, proof}, solver::Solver};
///
/// let position = "121212".parse::<Game>()?.position();
/// let best = Known::default().complete(&mut Solver::new(1)?, |known| proof(position, known));
/// assert_eq!(best.and_then(|(_, reason)| reason).unwrap().name(), "four");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn proof(
    position: impl Into<AnyPosition>,
    known: &Known,
) -> Result<Option<(Cell, Option<Reason>)>, Unsolved> {
    let position = position.into();
    // Among the best moves, one that starts a win in sight is the easiest to follow.
    let win = Attack::winning(position, known)?;
    let best = match &win {
        Some(attack) => attack.first_cell(),
        None => known.best_move(position)?,
    };
    let Some(cell) = best else {
        return Ok(None);
    };
    let choice = Choice {
        position,
        cell,
        outlook: known.outlook(position)?,
        known,
    };
    Ok(Some(match win {
        Some(attack) => (cell, Some(Reason::Plays(attack))),
        None if position.wins().contains(cell) => (cell, pop_reason(position, cell)),
        None => (
            cell,
            choice.reason()?.or_else(|| pop_reason(position, cell)),
        ),
    }))
}

/// A best move whose reason is being looked for.
struct Choice<'a> {
    position: AnyPosition,
    cell: Cell,
    outlook: Outlook,
    known: &'a Known,
}

type Finding = Result<Option<Reason>, Unsolved>;

impl Choice<'_> {
    /// The first reason that applies, from the most pressing to the most distant.
    fn reason(&self) -> Finding {
        if self.position.moves().len() == 1 {
            return Ok(Some(Reason::OnlyColumn));
        }
        let mut others = self.position.moves().iter();
        let is_needed = others.any(|other| other != self.cell && self.allows(other, Gain::Win));
        let stopped = stopped_attack(self.position, self.cell).filter(|_| is_needed);
        let is_block = stopped
            .as_ref()
            .is_some_and(|attack| attack.tactic == Tactic::Four);
        if !is_block && self.allows(self.cell, Gain::Win) {
            let attack = Attack::winning(self.after(self.cell), self.known)?;
            return Ok(attack.map(Reason::Delays));
        }
        let stops = stopped.map(Reason::Stops);
        if let Some(danger) = self.avoids(Gain::Win)? {
            return Ok(stops.or_else(|| self.only_safe_move()).or(Some(danger)));
        }
        if let Some(plan) = Plan::of(self.after(self.cell)) {
            return Ok(Some(Reason::Follows(plan)));
        }
        for gain in [Gain::StackedThreats, Gain::OwnRowThreat, Gain::Plan] {
            if let Some(reason) = self.forces(gain)? {
                return Ok(Some(reason));
            }
        }
        for gain in [Gain::StackedThreats, Gain::OwnRowThreat] {
            if let (None, Some(reason)) = (&stops, self.avoids(gain)?) {
                return Ok(Some(reason));
            }
        }
        Ok(stops)
    }

    fn after(&self, cell: Cell) -> AnyPosition {
        self.position.play_at(cell)
    }

    fn allows(&self, cell: Cell, gain: Gain) -> bool {
        self.known.moves_to_force(self.after(cell), gain).is_some()
    }

    /// The moves that are proved to give up the result, or in a lost game to lose sooner, the most natural first.
    fn worse_moves(&self) -> Result<Vec<Cell>, Unsolved> {
        let mut worse = Vec::new();
        let least = match self.outlook {
            Outlook::Win(_) => Outlook::Win(u8::MAX),
            other => other,
        };
        for cell in most_natural_first(self.position) {
            let is_as_good = self.known.gets(self.position, cell, least)?;
            worse.extend((is_as_good == Some(false)).then_some(cell));
        }
        Ok(worse)
    }

    fn avoids(&self, gain: Gain) -> Finding {
        // The searches come first: they are quicker than the solver, and mostly settle it.
        let mut moves = self.position.moves().iter();
        if self.allows(self.cell, gain) || !moves.any(|other| self.allows(other, gain)) {
            return Ok(None);
        }
        let worse = self.worse_moves()?;
        if !worse.iter().all(|&cell| self.allows(cell, gain)) {
            return Ok(None);
        }
        for cell in worse {
            let attack = match gain {
                Gain::Win => Attack::winning(self.after(cell), self.known)?,
                _ => Attack::gaining(self.after(cell), gain, self.known)?,
            };
            if let Some(attack) = attack {
                return Ok(Some(Reason::Avoids(cell, attack)));
            }
        }
        Ok(None)
    }

    fn forces(&self, gain: Gain) -> Finding {
        let forces = |cell| self.known.is_unstoppable(self.after(cell), gain, SIGHT - 1);
        if self.outlook.sign() <= 0 || !forces(self.cell) {
            return Ok(None);
        }
        let worse = self.worse_moves()?;
        if worse.is_empty() || worse.into_iter().any(forces) {
            return Ok(None);
        }
        let attack = Attack::gaining(self.position, gain, self.known)?;
        let starts_here = |attack: &Attack| attack.moves.first() == Some(&self.cell);
        Ok(attack.filter(starts_here).map(Reason::Plays))
    }

    /// The cells above the other columns' landings, if all of those win for the opponent.
    fn only_safe_move(&self) -> Option<Reason> {
        let threats = self.position.threats(self.position.turn().opponent());
        let is_safe = |&cell: &Cell| (Cells::from(cell).above() & threats).is_empty();
        let safe = (self.position.playable().iter().filter(is_safe)).collect::<Cells>();
        let traps = self.position.playable().above() & threats;
        (safe | self.position.pops() == self.cell.into()).then_some(Reason::OnlySafeMove(traps))
    }
}

/// Whether the move to `cell` is a pop that wins, or leaves the opponent no such pop where another move would.
pub(super) fn pop_reason(position: AnyPosition, cell: Cell) -> Option<Reason> {
    let allows_pop = |cell| {
        let next = position.play_at(cell);
        next.outcome().is_none() && !next.winning_pops().is_empty()
    };
    if position.winning_pops().contains(cell) {
        return Some(Reason::WinningPop);
    }
    (!allows_pop(cell) && position.moves().iter().any(allows_pop)).then_some(Reason::AvoidsPop)
}

/// The forcing attack that the opponent would have if it were to move, and that `cell` removes.
pub(crate) fn stopped_attack(position: AnyPosition, cell: Cell) -> Option<Attack> {
    let (mover, opponent) = (position.turn(), position.turn().opponent());
    let attack = forcing_attack(position, opponent, SIGHT)?;
    if attack.tactic == Tactic::Four {
        return attack.threats.contains(cell).then_some(attack);
    }
    let next = position.play_at(cell);
    // A threat of one's own may only put the attack off by a move: the disc must be in its way.
    let only_delays = !next.winning_moves(mover).is_empty()
        && !attack.moves.contains(&cell)
        && !attack.threats.contains(cell);
    let gone = forcing_attack(next, opponent, SIGHT).is_none();
    (gone && !only_delays).then_some(attack)
}
