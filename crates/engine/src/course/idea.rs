//! The moves that a lesson's rule points to, found by looking at the board and without the solver.

use super::Topic;
use crate::{
    Cell, Column, Game, Player, Position,
    coach::{Tactic, forcing_attack},
};

impl Topic {
    /// The columns that someone who applies the lesson's rule would play after `game`, from left to
    /// right. `None` if the rule takes a calculation, or speaks of what not to play.
    ///
    /// ```
    /// use quatre_engine::{Column, Game, course::Topic};
    ///
    /// assert_eq!(Topic::RedOpening.points_to(&Game::new()), Some(vec![Column::CENTRE]));
    /// ```
    pub fn points_to(self, game: &Game) -> Option<Vec<Column>> {
        let before = game.position();
        let (me, them) = (before.turn(), before.turn().opponent());
        let after = |column| before.play_unchecked(column);
        let those = |test: &dyn Fn(Column) -> bool| {
            Some(
                before
                    .legal_columns()
                    .filter(|&column| test(column))
                    .collect(),
            )
        };
        match self {
            Self::OpenTwo | Self::YellowOpening if has_open_two(before, them) => {
                those(&|column| !has_open_two(after(column), them))
            }
            Self::RedOpening | Self::YellowOpening => those(&|column| column == Column::CENTRE),
            Self::StackedThreats => {
                those(&|column| !has_stack(before, me) && has_stack(after(column), me))
            }
            Self::FollowUp => those(&|column| game.moves().last() == Some(&column)),
            Self::GoodThreat => {
                those(&|column| !has_good_threat(before, me) && has_good_threat(after(column), me))
            }
            Self::Spoil => those(&|column| {
                let mut others = before.legal_columns().filter(|&other| other != column);
                !has_good_threat(before, them)
                    && others.all(|other| {
                        let reply = after(other).play(column);
                        reply.is_ok_and(|reply| has_good_threat(reply, them))
                    })
            }),
            _ => None,
        }
    }
}

fn has_open_two(position: Position, player: Player) -> bool {
    forcing_attack(position.into(), player, 2)
        .is_some_and(|attack| attack.tactic == Tactic::OpenTwo)
}

fn has_stack(position: Position, player: Player) -> bool {
    let threats = position.threats(player);
    let above = |cell: Cell| Cell::new(cell.column(), cell.row() + 1);
    threats
        .iter()
        .filter_map(above)
        .any(|cell| threats.contains(cell))
}

/// Whether a threat of `player` waits on one of its own rows, with none of the opponent's on or below it.
fn has_good_threat(position: Position, player: Player) -> bool {
    position.threats(player).iter().any(|cell| {
        let theirs = position.threats(player.opponent()) & cell.column().cells();
        Player::at_ply(cell.row()) == player
            && position.landing(cell.column()) != Some(cell)
            && theirs.iter().all(|other| other.row() > cell.row())
    })
}
