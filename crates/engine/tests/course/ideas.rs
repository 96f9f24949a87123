//! What each lesson claims of its positions, checked move by move against the solver.

use quatre_engine::{
    Cell, Cells, Column, Game, Player, Position, coach::Outlook, course::Topic, puzzles::Goal,
    solver::Solver,
};

/// A position with the exact outlook of each of its moves.
pub struct Solved {
    pub game: Game,
    pub moves: Vec<(Column, Outlook)>,
}

impl Solved {
    pub fn new(game: Game, solver: &mut Solver) -> Self {
        let position = game.position();
        let scores = Column::ALL.into_iter().zip(solver.analyze(position));
        let moves =
            scores.filter_map(|(column, score)| Some((column, Outlook::of(score?, position))));
        Self {
            game,
            moves: moves.collect(),
        }
    }

    pub fn best(&self) -> Outlook {
        self.moves
            .iter()
            .map(|&(_, outlook)| outlook)
            .max()
            .unwrap()
    }

    /// The moves that reach `goal`, or with no goal those that keep the result.
    pub fn right(&self, goal: Option<Goal>) -> Vec<Column> {
        let is_right = |outlook: Outlook| match goal {
            Some(goal) => goal.accepts(0, outlook),
            None => outlook.sign() == self.best().sign(),
        };
        self.moves
            .iter()
            .filter(|pair| is_right(pair.1))
            .map(|pair| pair.0)
            .collect()
    }

    /// Whether playing `column` is an instance of what `topic` teaches.
    pub fn shows(&self, topic: Topic, column: Column) -> bool {
        let before = self.game.position();
        let (me, them) = (before.turn(), before.turn().opponent());
        let after = before.play(column).unwrap();
        let cell = before.landing(column).unwrap();
        let wrong = || self.moves.iter().filter(move |pair| pair.0 != column);
        match topic {
            Topic::Four => after.outcome().is_some(),
            Topic::Block => pressing(before, them) == cell.into(),
            Topic::OpenTwo => {
                has_open_three(after, me)
                    || (opens_three(after).is_none()
                        && wrong().any(|pair| opens_three(before.play(pair.0).unwrap()).is_some()))
            }
            Topic::DoubleThreat => pressing(after, me).len() > 1,
            Topic::StackedThreats => !is_stacked(before, me) && is_stacked(after, me),
            Topic::UnderThreat => {
                pressing(before, them).is_empty()
                    && wrong().filter(|pair| pair.1 == Outlook::Loss(1)).count() >= 2
            }
            Topic::ForcedSequence => {
                let length = self.best().moves().unwrap_or(0);
                length > 2 && forces(before, column, length)
            }
            Topic::Rows => {
                !good_threats(before, me).is_empty()
                    && !before.threats(them).is_empty()
                    && good_threats(before, them).is_empty()
                    && pressing(before, them).is_empty()
                    && pressing(after, me).is_empty()
                    && !good_threats(after, me).is_empty()
            }
            Topic::FollowUp => self.game.moves().last() == Some(&column) && following_wins(after),
            Topic::GoodThreat => {
                good_threats(before, me).is_empty() && !good_threats(after, me).is_empty()
            }
            Topic::Spoil => {
                let allows = |other: Column| {
                    let reply = before.play(other).unwrap().play(column);
                    reply.is_ok_and(|reply| !good_threats(reply, them).is_empty())
                };
                good_threats(before, them).is_empty() && wrong().all(|pair| allows(pair.0))
            }
            Topic::YellowOpening => {
                let leaves_two = |column| opens_three(before.play(column).unwrap()).is_some();
                let answers = match before.legal_columns().any(leaves_two) {
                    true => !leaves_two(column),
                    false => column == Column::CENTRE,
                };
                me == Player::Yellow && before.ply() < 10 && answers
            }
            Topic::RedOpening => me == Player::Red && column == Column::CENTRE,
        }
    }
}

/// The cells where `player` could make four at once.
pub fn pressing(position: Position, player: Player) -> Cells {
    position.threats(player) & position.playable()
}

fn has_open_three(position: Position, player: Player) -> bool {
    let ends = pressing(position, player);
    ends.iter().any(|left| {
        let along = |steps| {
            Cell::new(
                Column::from_index(left.column().index() + steps)?,
                left.row(),
            )
        };
        along(4).is_some_and(|right| ends.contains(right))
            && (1..4).all(|steps| position.disc(along(steps).unwrap()) == Some(player))
    })
}

/// The move by which the side to move makes three in a row with both ends open.
fn opens_three(position: Position) -> Option<Column> {
    position
        .legal_columns()
        .find(|&column| has_open_three(position.play(column).unwrap(), position.turn()))
}

pub fn is_stacked(position: Position, player: Player) -> bool {
    let threats = position.threats(player);
    threats.iter().any(|cell| {
        Cell::new(cell.column(), cell.row() + 1).is_some_and(|above| threats.contains(above))
    })
}

/// Whether `column` starts a win in `length` discs of which each is a threat to win at once.
fn forces(position: Position, column: Column, length: u8) -> bool {
    let (me, after) = (position.turn(), position.play(column).unwrap());
    if after.outcome().is_some() {
        return true;
    }
    let block = pressing(after, me).iter().next();
    block.is_some_and(|block| {
        let blocked = after.play(block.column()).unwrap();
        length > 1
            && pressing(after, me.opponent()).is_empty()
            && blocked
                .legal_columns()
                .any(|next| forces(blocked, next, length - 1))
    })
}

/// The threats of `player` on its own rows that cannot be blocked yet, with none of the opponent's below.
pub fn good_threats(position: Position, player: Player) -> Cells {
    let is_good = |cell: &Cell| {
        let theirs = position.threats(player.opponent()) & cell.column().cells();
        Player::at_ply(cell.row()) == player
            && !position.playable().contains(*cell)
            && theirs.iter().all(|other| other.row() > cell.row())
    };
    position.threats(player).iter().filter(is_good).collect()
}

/// Whether Yellow, who has just moved, beats every defence by always answering in the same column.
pub fn following_wins(position: Position) -> bool {
    fn wins(position: Position, seen: &mut std::collections::HashSet<Position>) -> bool {
        if let Some(outcome) = position.outcome() {
            return outcome == quatre_engine::Outcome::Win(Player::Yellow);
        }
        !seen.insert(position)
            || position.legal_columns().all(|column| {
                let answered = position.play(column).unwrap().play(column);
                answered.is_ok_and(|answered| wins(answered, seen))
            })
    }
    position.turn() == Player::Red && wins(position, &mut Default::default())
}
