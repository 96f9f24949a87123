//! The one cell that a critique is about, and what became of it in the game.

use super::{
    Critique, Fault, Finish, Gain, Habit, Rule,
    lines::{above, waiting_threes},
};
use crate::{Cell, Cells, Outcome, rules::AnyGame};

impl Critique {
    /// The one cell that its rule is about, which the move left to the opponent or brought within reach.
    pub fn key_cell(&self) -> Option<Cell> {
        let position = self.game.position();
        let is_on_a_line = |cell: &Cell| self.lines.iter().any(|line| line.contains(*cell));
        match self.rule {
            _ if self.is_about_own_lines() => None,
            Rule::NotUnder | Rule::KeepClosed => above(self.played),
            Rule::EvenRow => (self.better.filter(is_on_a_line)).or(above(self.played)),
            Rule::StayOut => {
                let threats = position.threats(position.turn().opponent());
                (threats & self.played.column().cells())
                    .iter()
                    .find(is_on_a_line)
            }
            Rule::KeepSafeMove | Rule::LookAhead | Rule::MindThePops => None,
            rule if rule.is_about_a_cell() => self.better,
            _ => self.better.filter(is_on_a_line),
        }
    }

    /// Whether the move brought its [key cell](Self::key_cell) within the opponent's reach.
    pub fn opens_key_cell(&self) -> bool {
        self.key_cell().is_some() && self.key_cell() == above(self.played)
    }

    /// Whether a disc on its [key cell](Self::key_cell) would leave one of its lines a disc short.
    pub fn key_cell_makes_three(&self) -> bool {
        let position = self.game.position();
        let theirs = position.discs(position.turn().opponent());
        let is_made = |key| {
            let mut lines = self.lines.iter().filter(|line| line.contains(key));
            lines.any(|&line| (line & theirs).len() + 2 == line.len())
        };
        self.key_cell().is_some_and(is_made)
    }

    /// The first threat of the attack that the move allows: where the attacker plays, and where the
    /// player must then block.
    pub fn forced_block(&self) -> Option<[Cell; 2]> {
        let (Fault::Allows(attack) | Fault::PlaysUnder(attack)) = self.proof()? else {
            return None;
        };
        let &[threat, block] = attack.moves.first_chunk()?;
        let pressed = self.game.position().play_at(self.played).play_at(threat);
        (pressed.winning_moves(attack.attacker).contains(block)).then_some([threat, block])
    }

    /// Whether that [block](Self::forced_block) opens a cell that the attack needs.
    pub fn is_opened_by_block(&self) -> bool {
        (self.proof().zip(self.forced_block()))
            .is_some_and(|(fault, [_, block])| fault.attack().is_opened_by(block))
    }

    /// Whether the move played stopped a three of the opponent that could not have been blocked at once.
    pub fn cuts_another_three(&self) -> bool {
        waiting_threes(self.game.position(), self.played)
            .next()
            .is_some()
    }

    /// Whether its [key cell](Self::key_cell) is nearer the middle than the move played.
    pub fn is_key_cell_more_central(&self) -> bool {
        let distance = |cell: Cell| self.game.rules().off_centre(cell);
        (self.key_cell()).is_some_and(|key| distance(key) < distance(self.played))
    }

    /// Whether its lines are the player's, and not the opponent's.
    pub const fn is_about_own_lines(&self) -> bool {
        matches!(self.fault, Some(Fault::Misses(_)))
            || matches!(
                self.rule,
                Rule::KeepThreat | Rule::Habit(Habit::GoodRow | Habit::Build | Habit::SideBySide)
            )
    }

    /// Whether `game` ended by the very win that the move is proved to allow.
    pub fn was_punished(&self, game: impl Into<AnyGame>) -> bool {
        let game = game.into();
        let Some(Fault::Allows(attack) | Fault::PlaysUnder(attack)) = self.proof() else {
            return false;
        };
        let rest = Vec::from_iter(game.steps().skip(self.ply() + 1).map(|(_, cell)| cell));
        attack.gain() == Gain::Win
            && game.outcome() == Some(Outcome::Win(attack.attacker))
            && game.last_cell().is_some()
            && rest.len() == 2 * usize::from(attack.length()) - 1
            && rest.starts_with(&attack.moves)
    }

    /// Whether the move [was punished](Self::was_punished), or the [`Finish`] of `game` ran through its
    /// [key cell](Self::key_cell), on a line that the rule is about.
    pub fn came_to_pass(&self, game: impl Into<AnyGame>) -> bool {
        let game = &game.into();
        let has_lost = game.position().turn() == self.game.position().turn();
        let is_borne_out = |(finish, key): (Finish, Cell)| {
            let is_its = |line: &Cells| {
                line.contains(key) && (self.rule.is_about_a_cell() || self.lines.contains(line))
            };
            finish.lines.iter().any(is_its)
        };
        self.was_punished(game)
            || has_lost
                && Finish::of(game)
                    .zip(self.key_cell())
                    .is_some_and(is_borne_out)
    }
}
