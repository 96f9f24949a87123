use super::Help;
use crate::{
    Column, Outcome, Position, WIDTH,
    coach::Outlook,
    search::{WIN, glance},
};

/// How many of the opponent's moves a warning of a trap looks ahead.
const MOVES_AHEAD: u8 = 3;
/// Rescues start with the seventh move. Earlier ones would be spent on a win that is too far away to keep.
const FIRST_RESCUE_PLY: usize = 6;

/// What help tells a player. Each names the column to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Warning {
    /// It makes a four.
    Four(Column),
    /// It stops the opponent's four.
    Block(Column),
    /// It is safe, whereas the column chosen loses in so many moves.
    Trap(Column, u8),
    /// It keeps a win that the column chosen throws away.
    Rescue(Column),
}

impl Warning {
    /// The column to play.
    pub const fn column(self) -> Column {
        let (Self::Four(column)
        | Self::Block(column)
        | Self::Trap(column, _)
        | Self::Rescue(column)) = self;
        column
    }
}

impl Help {
    /// What the side to move is told before choosing.
    pub fn forewarning(self, position: Position) -> Option<Warning> {
        let four_of = |side| Some(position.winning_moves(side).iter().next()?.column());
        let (own, theirs) = (position.turn(), position.turn().opponent());
        let warning = (four_of(own).map(Warning::Four)).or(four_of(theirs).map(Warning::Block));
        warning.filter(|_| self >= Self::Fours && position.outcome().is_none())
    }

    /// Whether a player who has `used` so many rescues can have one in `position`.
    pub const fn may_rescue(self, position: Position, used: usize) -> bool {
        used < self.rescues() && position.ply() >= FIRST_RESCUE_PLY
    }

    /// Why the side to move is stopped on choosing `column`, if they are. `outlooks` are the solver's for
    /// each column, and are given only if the player [may be rescued](Self::may_rescue).
    ///
    /// ```
    /// use quatre_engine::{Column, Game, help::{Help, Warning}};
    ///
    /// let open_two = "445".parse::<Game>()?.position();
    /// let objection = |column: usize| Help::Traps.objection(open_two, Column::ALL[column], None);
    /// assert!(matches!(objection(0), Some(Warning::Trap(_, 2))));
    /// assert_eq!(objection(2), None);
    /// # Ok::<(), quatre_engine::NotationError>(())
    /// ```
    pub fn objection(
        self,
        position: Position,
        column: Column,
        outlooks: Option<[Option<Outlook>; WIDTH]>,
    ) -> Option<Warning> {
        if self < Self::Traps
            || matches!(position.play(column).ok()?.outcome(), Some(Outcome::Win(_)))
        {
            return None;
        }
        if let Some(told) = self.forewarning(position) {
            // Against two fours at once, blocking either is all that can be done.
            let blocks = position.winning_moves(position.turn().opponent());
            let is_block = blocks.iter().any(|cell| cell.column() == column);
            return (matches!(told, Warning::Four(_)) || !is_block).then_some(told);
        }
        // A warning that costs no rescue comes first, unless its own column would need one.
        let trap = trap(position, column);
        let played = trap.map_or(column, Warning::column);
        let rescue = outlooks.and_then(|outlooks| {
            let is_win = |column: Column| matches!(outlooks[column.index()], Some(Outlook::Win(_)));
            let best = (position.legal_columns()).max_by_key(|column| outlooks[column.index()])?;
            (is_win(best) && !is_win(played)).then_some(Warning::Rescue(best))
        });
        rescue.or(trap)
    }
}

/// The warning against `column`, if it loses by force within a few moves and another column does not.
fn trap(position: Position, column: Column) -> Option<Warning> {
    let for_opponent = |column| glance(position.play(column).ok()?, 2 * MOVES_AHEAD - 1);
    let is_loss = |value: i32| value > WIN / 2;
    let value = for_opponent(column).filter(|&value| is_loss(value))?;
    let moves = ((WIN - value) as usize - position.ply() - 1).div_ceil(2) as u8;
    let values = (position.legal_columns()).map(|other| (for_opponent(other).unwrap_or(0), other));
    let (least, safest) = values.min_by_key(|&(value, _)| value)?;
    (!is_loss(least)).then_some(Warning::Trap(safest, moves))
}
