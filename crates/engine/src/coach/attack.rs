use std::{cmp::Reverse, ops::RangeInclusive};

use serde::{Deserialize, Serialize};

use super::{
    Gain, Known, Outlook, Plan, SIGHT, Unsolved,
    forcing::{forcing_attack, pressing_threats},
    known::most_natural_first,
};
use crate::{
    Cell, Cells, Player,
    rules::{AnyPosition, Rules},
};

/// A way to win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tactic {
    /// The next disc makes four in a row.
    Four,
    /// The next disc turns two in a row into three, with both ends playable.
    OpenTwo,
    /// The next disc makes two threats at once, or one right on top of another.
    DoubleThreat,
    /// Threat after threat, each blocked by force, up to a double threat.
    ForcedSequence,
    /// With a quiet move on the way, it comes to a double threat.
    Trap,
    /// The defence runs out of safe moves and has to play under a threat.
    Zugzwang,
    /// The attacker gets a threat that will win later: see [`Attack::gain`].
    LastingThreat,
}

/// What one side can force from a position where it is to move, in a form that can be drawn.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attack {
    /// The idea behind it.
    pub tactic: Tactic,
    /// The rules of its game. With five in a row, a "four" is five discs, and an open two is three.
    pub rules: Rules,
    /// The winner.
    pub attacker: Player,
    /// The discs that set it up, the attacker's first and last. None for a [`Tactic::Four`].
    pub moves: Vec<Cell>,
    /// The cells that give the attacker four in a row once `moves` are down.
    pub threats: Cells,
    /// The discs already on the board that those fours use.
    pub discs: Cells,
    /// The plan that it comes to, if that is its gain. `threats` are then the cells its four lacks.
    pub plan: Option<Plan>,
}

impl Attack {
    pub(super) fn new(
        tactic: Tactic,
        position: AnyPosition,
        attacker: Player,
        moves: Vec<Cell>,
        threats: Cells,
    ) -> Self {
        let present = position.discs(attacker);
        let own = present | moves.iter().copied().step_by(2).collect();
        let fours = lines_through(position.rules(), own, threats);
        Self {
            tactic,
            rules: position.rules(),
            attacker,
            moves,
            threats,
            discs: present & fours,
            plan: None,
        }
    }

    /// The fastest win of the side to move, if it is nothing but threats.
    pub(crate) fn forcing(position: AnyPosition, outlook: Outlook) -> Option<Self> {
        let Outlook::Win(moves @ 1..) = outlook else {
            return None;
        };
        forcing_attack(position, position.turn(), moves)
    }

    /// The fastest win of the side to move, if it is nothing but threats or is within [`SIGHT`].
    pub(super) fn winning(position: AnyPosition, known: &Known) -> Result<Option<Self>, Unsolved> {
        match Self::forcing(position, known.outlook(position)?) {
            Some(attack) => Ok(Some(attack)),
            None => Self::gaining(position, Gain::Win, known),
        }
    }

    /// How the side to move forces `gain` within [`SIGHT`], against the most stubborn defence.
    ///
    /// A threat that leads nowhere explains nothing, so each of its moves must also keep a win.
    pub(super) fn gaining(
        start: AnyPosition,
        gain: Gain,
        known: &Known,
    ) -> Result<Option<Self>, Unsolved> {
        let (attacker, mut position, mut moves) = (start.turn(), start, Vec::new());
        // A line with pops could not be drawn on one board.
        while !start.rules().has_pops()
            && let Some(left) = known.moves_to_force(position, gain)
        {
            if !position.winning_moves(attacker).is_empty() {
                return Ok(forcing_attack(start, attacker, 1).filter(|_| gain == Gain::Win));
            }
            let most = SIGHT - moves.len() as u8 / 2;
            let Some(cell) = advance(position, gain, left..=most, known)? else {
                break;
            };
            moves.push(cell);
            position = position.play_at(cell);
            let (tactic, threats) = match gain.threats(position) {
                Cells::NONE => last_stand(position),
                threats => (Tactic::LastingThreat, threats),
            };
            if !threats.is_empty() {
                let mut attack = Self::new(tactic, start, attacker, moves, threats);
                if let Some(plan) = Plan::of(position).filter(|_| gain == Gain::Plan) {
                    attack.discs = plan.fours & start.discs(attacker);
                    attack.plan = Some(plan);
                }
                return Ok(Some(attack).filter(|attack| attack.gain() == gain));
            }
            let Some(cell) = resist(position, gain, known) else {
                break;
            };
            moves.push(cell);
            position = position.play_at(cell);
        }
        Ok(None)
    }

    /// What the attacker is sure to get.
    pub fn gain(&self) -> Gain {
        match self.tactic {
            _ if self.plan.is_some() => Gain::Plan,
            Tactic::LastingThreat if !(self.threats & self.threats.above()).is_empty() => {
                Gain::StackedThreats
            }
            Tactic::LastingThreat => Gain::OwnRowThreat,
            _ => Gain::Win,
        }
    }

    /// How many discs the attacker plays to get its [`gain`](Self::gain).
    pub fn length(&self) -> u8 {
        self.moves.len().div_ceil(2) as u8 + u8::from(self.gain() == Gain::Win)
    }

    /// The cells that the attacker needs: those it plays, and those it then threatens.
    pub(super) fn needs(&self) -> Cells {
        self.threats | self.moves.iter().copied().step_by(2).collect()
    }

    /// Whether the defender's move to `cell` brings within reach a cell that the attacker needs.
    pub fn is_opened_by(&self, cell: Cell) -> bool {
        !(Cells::from(cell).above() & self.needs()).is_empty()
    }

    /// Every cell of the fours that it threatens in the end.
    pub fn fours(&self) -> Cells {
        let own = self.discs | self.moves.iter().copied().step_by(2).collect();
        match self.plan {
            Some(plan) => plan.fours,
            None => lines_through(self.rules, own, self.threats),
        }
    }

    /// Each of those fours.
    pub fn lines(&self) -> Vec<Cells> {
        let lines = self.rules.lines_in(self.fours());
        let own = self.discs | self.moves.iter().copied().step_by(2).collect();
        // Cells of several fours may line up by chance.
        let is_meant = |&line: &Cells| match self.plan {
            Some(_) => !(line & self.threats).is_empty(),
            None => (line & own).len() + 1 == line.len() && !(line & self.threats).is_empty(),
        };
        lines.filter(is_meant).collect()
    }

    /// The lines of the threats that it makes on its way from `start`, then its [`lines`](Self::lines).
    /// A second line to a threat that already stood is left out, since it changes nothing.
    pub fn all_lines(&self, start: AnyPosition) -> Vec<Cells> {
        let (mut position, mut lines) = (start, Vec::new());
        for &cell in &self.moves {
            if position.turn() != self.attacker {
                let blocked = position.lines_with(self.attacker, cell);
                lines.extend(self.rules.lines_in(blocked));
            }
            position = position.play_at(cell);
        }
        let (discs, standing) = (start.discs(self.attacker), start.threats(self.attacker));
        lines.extend(self.lines());
        lines
            .retain(|&line| (line & standing).is_empty() || (line & discs).len() + 1 == line.len());
        lines
    }

    /// Those of [all its lines](Self::all_lines) that run through the cell above the defender's `block`.
    pub fn lines_opened_by(&self, block: Cell, start: AnyPosition) -> Vec<Cells> {
        let mut lines = self.all_lines(start);
        lines.retain(|&line| !(line & Cells::from(block).above()).is_empty());
        lines
    }

    /// The attack's name in commands.
    pub fn name(&self) -> &'static str {
        match (self.tactic, self.gain()) {
            (_, Gain::Plan) => "plan",
            (Tactic::Four, _) => "four",
            (Tactic::OpenTwo, _) => "open-two",
            (Tactic::DoubleThreat, _) => "double-threat",
            (Tactic::ForcedSequence, _) => "forced-sequence",
            (Tactic::Trap, _) => "trap",
            (Tactic::Zugzwang, _) => "zugzwang",
            (Tactic::LastingThreat, Gain::StackedThreats) => "stacked-threats",
            (Tactic::LastingThreat, _) => "own-row-threat",
        }
    }

    /// The cell that it starts on.
    pub fn first_cell(&self) -> Option<Cell> {
        match self.tactic {
            Tactic::Four => self.threats.iter().next(),
            _ => self.moves.first().copied(),
        }
    }
}

/// Every cell of the lines that one of `threats` would complete among the `own` discs.
fn lines_through(rules: Rules, own: Cells, threats: Cells) -> Cells {
    let lines = threats.iter().map(|cell| rules.in_lines(own | cell.into()));
    lines.fold(Cells::NONE, |all, line| all | line)
}

/// A move that keeps a win, and forces `gain` with the fewest of `discs`.
fn advance(
    position: AnyPosition,
    gain: Gain,
    discs: RangeInclusive<u8>,
    known: &Known,
) -> Result<Option<Cell>, Unsolved> {
    for discs in discs {
        for cell in most_natural_first(position) {
            if known.is_unstoppable(position.play_at(cell), gain, discs - 1)
                && (gain == Gain::Win || known.keeps(position, cell, 1)?)
            {
                return Ok(Some(cell));
            }
        }
    }
    Ok(None)
}

/// The defence that puts off the worst for longest, then `gain`.
fn resist(position: AnyPosition, gain: Gain, known: &Known) -> Option<Cell> {
    most_natural_first(position)
        .into_iter()
        .min_by_key(|&cell| {
            let next = position.play_at(cell);
            let delay = |worse| {
                gain.is_met_by(worse)
                    .then(|| known.moves_to_force(next, worse).unwrap_or(u8::MAX))
            };
            Reverse(Gain::ALL.map(delay))
        })
}

/// If the side to move loses to the next disc whatever it plays, how, and on which cells.
pub(super) fn last_stand(position: AnyPosition) -> (Tactic, Cells) {
    let attacker = position.turn().opponent();
    let pressing = pressing_threats(position, attacker);
    if !Gain::Win.is_unstoppable(position, 1) {
        (Tactic::Trap, Cells::NONE)
    } else if pressing.is_empty() {
        (
            Tactic::Zugzwang,
            position.threats(attacker) & position.playable().above(),
        )
    } else {
        (Tactic::Trap, pressing)
    }
}
