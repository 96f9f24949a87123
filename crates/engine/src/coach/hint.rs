//! The best move, with a reason that is proved, or none.

use serde::{Deserialize, Serialize};

use super::{
    Attack, Gain, Known, Outlook, Plan, SIGHT, Tactic, Unsolved, forcing::forcing_attack,
    known::most_natural_first,
};
use crate::{Cell, Cells, Column, Position};

/// Why a move is the best.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Merit {
    /// It starts this attack. If its gain is not a win, no move that fails to win forces as much.
    Plays(Attack),
    /// After it, the player has this plan.
    Follows(Plan),
    /// The opponent would have this attack if it were to move, and has it no longer.
    Stops(Attack),
    /// Every other column lands right under one of these winning cells of the opponent.
    OnlySafeMove(Cells),
    /// Every move that gives up the result lets the opponent force a gain, and this one does not.
    /// The most natural of them lands on this cell, and allows this attack.
    Avoids(Cell, Attack),
    /// Every move loses within [`SIGHT`]. This attack follows the one that lasts longest.
    Delays(Attack),
    /// The other columns are full.
    OnlyColumn,
    /// It is in the centre, on more lines still open than any other playable cell.
    #[deprecated = "the coach no longer produces it"]
    Centre,
}

impl Merit {
    /// The merit's name in commands, such as `stops-open-two`.
    pub fn name(&self) -> String {
        match self {
            Self::Plays(attack) => attack.name().to_owned(),
            Self::Follows(_) => "plan".to_owned(),
            Self::Stops(attack) => format!("stops-{}", attack.name()),
            Self::OnlySafeMove(_) => "only-safe-move".to_owned(),
            Self::Avoids(_, attack) => format!("avoids-{}", attack.name()),
            Self::Delays(_) => "longest-defence".to_owned(),
            Self::OnlyColumn => "only-column".to_owned(),
            #[allow(deprecated)]
            Self::Centre => "centre".to_owned(),
        }
    }
}

/// A best move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hint {
    /// Where its disc lands.
    pub cell: Cell,
    /// What it leads to.
    pub outlook: Outlook,
    /// Why; `None` if the reason is too deep to show.
    pub merit: Option<Merit>,
    /// Where the other moves land that lose within [`SIGHT`].
    pub losing: Cells,
}

/// The best move in `position`; `None` once the game is over.
///
/// ```
/// use quatre_engine::{Game, coach::{Known, hint}, solver::Solver};
///
/// let position = "121212".parse::<Game>()?.position();
/// let best = Known::default().complete(&mut Solver::new(1)?, |known| hint(position, known));
/// assert_eq!(best.and_then(|best| best.merit).unwrap().name(), "four");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn hint(position: Position, known: &Known) -> Result<Option<Hint>, Unsolved> {
    let Some(cell) = best_cell(position, known)? else {
        return Ok(None);
    };
    let choice = Choice {
        position,
        cell,
        outlook: known.outlook(position)?,
        known,
    };
    let losing = position.playable().iter();
    let losing = losing.filter(|&other| other != cell && choice.allows(other.column(), Gain::Win));
    let losing: Cells = losing.collect();
    Ok(Some(Hint {
        cell,
        outlook: choice.outlook,
        merit: choice.merit(losing)?,
        losing,
    }))
}

/// Among the best moves, one that starts a win in sight is the easiest to follow.
pub(super) fn best_cell(position: Position, known: &Known) -> Result<Option<Cell>, Unsolved> {
    let column = match Attack::winning(position, known)? {
        Some(attack) => attack.first_column(),
        None => known.best_move(position)?,
    };
    Ok(column.and_then(|column| position.landing(column)))
}

/// A best move whose reason is being looked for.
struct Choice<'a> {
    position: Position,
    cell: Cell,
    outlook: Outlook,
    known: &'a Known,
}

type Finding = Result<Option<Merit>, Unsolved>;

impl Choice<'_> {
    /// The first reason that applies, from the most pressing to the most distant.
    fn merit(&self, losing: Cells) -> Finding {
        if let Some(attack) = Attack::winning(self.position, self.known)? {
            return Ok(Some(Merit::Plays(attack)));
        }
        if self.position.playable().len() == 1 {
            return Ok(Some(Merit::OnlyColumn));
        }
        let stopped = stopped_attack(self.position, self.cell).filter(|_| !losing.is_empty());
        let is_block = stopped
            .as_ref()
            .is_some_and(|attack| attack.tactic == Tactic::Four);
        if !is_block && self.allows(self.cell.column(), Gain::Win) {
            let attack = Attack::winning(self.after(self.cell.column()), self.known)?;
            return Ok(attack.map(Merit::Delays));
        }
        let stops = stopped.map(Merit::Stops);
        if let Some(danger) = self.avoids(Gain::Win)? {
            return Ok(stops.or_else(|| self.traps_elsewhere()).or(Some(danger)));
        }
        if let Some(plan) = Plan::of(self.after(self.cell.column())) {
            return Ok(Some(Merit::Follows(plan)));
        }
        for gain in [Gain::StackedThreats, Gain::OwnRowThreat, Gain::Plan] {
            if let Some(merit) = self.forces(gain)? {
                return Ok(Some(merit));
            }
        }
        for gain in [Gain::StackedThreats, Gain::OwnRowThreat] {
            if let (None, Some(merit)) = (&stops, self.avoids(gain)?) {
                return Ok(Some(merit));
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
                return Ok(Some(Merit::Avoids(tried, attack)));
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
        Ok(attack.filter(starts_here).map(Merit::Plays))
    }

    /// The cells above the other columns' landings, if all of those win for the opponent.
    fn traps_elsewhere(&self) -> Option<Merit> {
        let playable = u64::from(self.position.playable());
        let threats = self.position.threats(self.position.turn().opponent());
        let traps = (playable << 1) & u64::from(threats);
        (playable & !(traps >> 1) == self.cell.bit()).then(|| Merit::OnlySafeMove(traps.into()))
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
