//! The best move, with a reason that is proved, or none.

use super::{
    Attack, Gain, Known, Outlook, Plan, Reason, SIGHT, Tactic, Unsolved, forcing::forcing_attack,
    known::most_natural_first,
};
use crate::{Cell, Column, Position};

/// Where a best move lands, and its reason if one is proved; `None` once the game is over.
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
    position: Position,
    known: &Known,
) -> Result<Option<(Cell, Option<Reason>)>, Unsolved> {
    // Among the best moves, one that starts a win in sight is the easiest to follow.
    let win = Attack::winning(position, known)?;
    let column = match &win {
        Some(attack) => attack.first_column(),
        None => known.best_move(position)?,
    };
    let Some(cell) = column.and_then(|column| position.landing(column)) else {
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
        None => (cell, choice.reason()?),
    }))
}

/// A best move whose reason is being looked for.
struct Choice<'a> {
    position: Position,
    cell: Cell,
    outlook: Outlook,
    known: &'a Known,
}

type Finding = Result<Option<Reason>, Unsolved>;

impl Choice<'_> {
    /// The first reason that applies, from the most pressing to the most distant.
    fn reason(&self) -> Finding {
        if self.position.playable().len() == 1 {
            return Ok(Some(Reason::OnlyColumn));
        }
        let mut others = self.position.legal_columns();
        let is_needed =
            others.any(|other| other != self.cell.column() && self.allows(other, Gain::Win));
        let stopped = stopped_attack(self.position, self.cell).filter(|_| is_needed);
        let is_block = stopped
            .as_ref()
            .is_some_and(|attack| attack.tactic == Tactic::Four);
        if !is_block && self.allows(self.cell.column(), Gain::Win) {
            let attack = Attack::winning(self.after(self.cell.column()), self.known)?;
            return Ok(attack.map(Reason::Delays));
        }
        let stops = stopped.map(Reason::Stops);
        if let Some(danger) = self.avoids(Gain::Win)? {
            return Ok(stops.or_else(|| self.only_safe_move()).or(Some(danger)));
        }
        if let Some(plan) = Plan::of(self.after(self.cell.column())) {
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

    fn after(&self, column: Column) -> Position {
        self.position.play_unchecked(column)
    }

    fn allows(&self, column: Column, gain: Gain) -> bool {
        self.known
            .moves_to_force(self.after(column), gain)
            .is_some()
    }

    /// The moves that give up the result, or in a lost game lose sooner, the most natural first.
    fn worse_moves(&self) -> Result<Vec<Column>, Unsolved> {
        let mut worse = Vec::new();
        for column in most_natural_first(self.position) {
            let is_as_good = match self.outlook {
                Outlook::Loss(_) => self.known.is_best(self.position, column)?,
                result => self.known.keeps(self.position, column, result.sign())?,
            };
            worse.extend((!is_as_good).then_some(column));
        }
        Ok(worse)
    }

    fn avoids(&self, gain: Gain) -> Finding {
        // The searches come first: they are quicker than the solver, and mostly settle it.
        let mut columns = self.position.legal_columns();
        if self.allows(self.cell.column(), gain) || !columns.any(|other| self.allows(other, gain)) {
            return Ok(None);
        }
        let worse = self.worse_moves()?;
        if !worse.iter().all(|&column| self.allows(column, gain)) {
            return Ok(None);
        }
        for column in worse {
            let attack = match gain {
                Gain::Win => Attack::winning(self.after(column), self.known)?,
                _ => Attack::gaining(self.after(column), gain, self.known)?,
            };
            if let (Some(tried), Some(attack)) = (self.position.landing(column), attack) {
                return Ok(Some(Reason::Avoids(tried, attack)));
            }
        }
        Ok(None)
    }

    fn forces(&self, gain: Gain) -> Finding {
        let forces = |column| {
            self.known
                .is_unstoppable(self.after(column), gain, SIGHT - 1)
        };
        if self.outlook.sign() <= 0 || !forces(self.cell.column()) {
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
        let playable = u64::from(self.position.playable());
        let threats = self.position.threats(self.position.turn().opponent());
        let traps = (playable << 1) & u64::from(threats);
        (playable & !(traps >> 1) == self.cell.bit()).then(|| Reason::OnlySafeMove(traps.into()))
    }
}

/// The forcing attack that the opponent would have if it were to move, and that `cell` removes.
pub(crate) fn stopped_attack(position: Position, cell: Cell) -> Option<Attack> {
    let (mover, opponent) = (position.turn(), position.turn().opponent());
    let attack = forcing_attack(position, opponent, SIGHT)?;
    if attack.tactic == Tactic::Four {
        return attack.threats.contains(cell).then_some(attack);
    }
    let next = position.play_unchecked(cell.column());
    // A threat of one's own may only put the attack off by a move: the disc must be in its way.
    let only_delays = !next.winning_moves(mover).is_empty()
        && !attack.moves.contains(&cell)
        && !attack.threats.contains(cell);
    let gone = forcing_attack(next, opponent, SIGHT).is_none();
    (gone && !only_delays).then_some(attack)
}
