use serde::{Deserialize, Serialize};

use super::{
    Attack, Judgement, Known, Mark, Tactic, Unsolved,
    hint::{best_cell, is_busiest_centre, open_lines},
};
use crate::{Cell, Cells, Column, Position, board::bits};

/// Why a move is worse than the best.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fault {
    /// The player had this attack instead. It starts from the position before the move.
    Misses(Attack),
    /// The opponent now has this attack.
    Allows(Attack),
    /// It lands right under the opponent's winning cell: this attack.
    PlaysUnder(Attack),
    /// It lands right under the player's own winning cell, which the opponent's best reply fills.
    SpoilsThreat(Cell),
    /// It opens this cell right above it, the only reply that punishes it.
    OpensCell(Cell),
    /// It leaves this cell, which kept the result, and is the only reply that punishes it.
    LeavesCell(Cell),
    /// It leaves the centre, which kept the result and is on most open lines. Every other move that
    /// kept the result is also on more open lines than this one.
    LeavesCentre(Cell),
    /// It is in an outer column, on fewer open lines than every move that kept the result.
    HugsEdge,
    /// A reply that punishes it makes this three, on a line that every good move would have cut.
    AllowsThree(Three),
    /// The only move that kept the result made this three.
    MissesThree(Three),
}

/// A move that makes three discs of a line whose fourth cell is free.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Three {
    /// Where the move lands.
    pub cell: Cell,
    /// The other discs of the line.
    pub discs: Cells,
    /// The free cell, which was no threat before.
    pub threat: Cell,
}

impl Three {
    fn made_by(position: Position, cell: Cell) -> impl Iterator<Item = Self> {
        let (mover, own) = (position.turn(), position.discs(position.turn()));
        let threats = position.play_unchecked(cell.column()).threats(mover).iter();
        threats
            .filter(move |&threat| !position.threats(mover).contains(threat))
            .map(move |threat| Self {
                cell,
                discs: own & bits::in_fours(u64::from(own) | cell.bit() | threat.bit()).into(),
                threat,
            })
    }
}

/// What there is to say about one move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lesson {
    /// What it was worth, beside the best.
    pub judgement: Judgement,
    /// The move to play instead, if there is a better one.
    pub better: Option<Cell>,
    /// What is wrong with it, where a reason applies. A move that keeps a win or a draw has none.
    pub fault: Option<Fault>,
}

/// The lesson of playing `column` in `position`; `None` if the move is illegal.
pub fn lesson(
    position: Position,
    column: Column,
    known: &Known,
) -> Result<Option<Lesson>, Unsolved> {
    let (Ok(after), Some(cell)) = (position.play(column), position.landing(column)) else {
        return Ok(None);
    };
    let judgement = known.judge(position, after)?;
    let played = Played {
        before: position,
        cell,
        after,
        known,
    };
    let fault = if judgement.mark().is_error() {
        played.fault()?
    } else if judgement.defence_lost() > 0 {
        played.forcing_reply()?
    } else {
        None
    };
    let better = match fault {
        _ if judgement.mark() == Mark::Best => None,
        Some(Fault::LeavesCell(cell) | Fault::LeavesCentre(cell)) => Some(cell),
        _ => best_cell(position, known)?,
    };
    Ok(Some(Lesson {
        judgement,
        better,
        fault,
    }))
}

struct Played<'a> {
    before: Position,
    cell: Cell,
    after: Position,
    known: &'a Known,
}

type Finding = Result<Option<Fault>, Unsolved>;

impl Played<'_> {
    /// The first reason that applies, from the easiest to see to the hardest.
    fn fault(&self) -> Finding {
        let tests: [fn(&Self) -> Finding; 12] = [
            Self::missed_four,
            Self::forcing_reply,
            Self::missed_forcing_win,
            Self::spoiled_threat,
            Self::allowed_plan,
            Self::missed_plan,
            Self::allowed_three,
            Self::missed_three,
            Self::opened_cell,
            Self::left_centre,
            Self::left_cell,
            Self::hugged_edge,
        ];
        tests
            .iter()
            .find_map(|test| test(self).transpose())
            .transpose()
    }

    fn above(&self) -> Option<Cell> {
        self.after.landing(self.cell.column())
    }

    fn missed_four(&self) -> Finding {
        let is_four = |fault: &Fault| matches!(fault, Fault::Misses(a) if a.tactic == Tactic::Four);
        Ok(self.missed_forcing_win()?.filter(is_four))
    }

    fn missed_forcing_win(&self) -> Finding {
        Ok(Attack::forcing(self.before, self.known.outlook(self.before)?).map(Fault::Misses))
    }

    fn forcing_reply(&self) -> Finding {
        let attack = Attack::forcing(self.after, self.known.outlook(self.after)?);
        Ok(attack.map(|attack| {
            if attack.tactic == Tactic::Four && Some(attack.threats) == self.above().map(Into::into)
            {
                Fault::PlaysUnder(attack)
            } else {
                Fault::Allows(attack)
            }
        }))
    }

    fn spoiled_threat(&self) -> Finding {
        let threats = self.before.threats(self.before.turn());
        let Some(threat) = self.above().filter(|&above| threats.contains(above)) else {
            return Ok(None);
        };
        let blocked = self.known.best_move(self.after)? == Some(threat.column());
        Ok(blocked.then_some(Fault::SpoilsThreat(threat)))
    }

    fn allowed_plan(&self) -> Finding {
        Ok(Attack::along_best_line(self.after, self.known)?.map(Fault::Allows))
    }

    fn missed_plan(&self) -> Finding {
        Ok(Attack::along_best_line(self.before, self.known)?.map(Fault::Misses))
    }

    fn good_cells(&self, position: Position) -> Result<Vec<Cell>, Unsolved> {
        let columns = self.known.good_moves(position)?.into_iter();
        Ok(columns.filter_map(|c| position.landing(c)).collect())
    }

    fn only_reply(&self) -> Result<Option<Cell>, Unsolved> {
        let replies = self.good_cells(self.after)?;
        Ok(replies.first().copied().filter(|_| replies.len() == 1))
    }

    fn allowed_three(&self) -> Finding {
        let good = self.good_cells(self.before)?;
        let is_cut = |three: &Three| good.iter().all(|&c| c == three.cell || c == three.threat);
        let replies = self.good_cells(self.after)?.into_iter();
        let mut threes = replies.flat_map(|reply| Three::made_by(self.after, reply));
        Ok(threes.find(is_cut).map(Fault::AllowsThree))
    }

    fn missed_three(&self) -> Finding {
        let [only] = self.good_cells(self.before)?[..] else {
            return Ok(None);
        };
        let made_anyway = self.after.threats(self.before.turn()) | self.cell.into();
        let mut threes = Three::made_by(self.before, only);
        Ok(threes
            .find(|three| !made_anyway.contains(three.threat))
            .map(Fault::MissesThree))
    }

    fn opened_cell(&self) -> Finding {
        let opened = self.only_reply()?.filter(|&c| Some(c) == self.above());
        Ok(opened.map(Fault::OpensCell))
    }

    fn left_centre(&self) -> Finding {
        let centre = self.before.landing(Column::CENTRE);
        let Some(centre) = centre.filter(|&cell| is_busiest_centre(self.before, cell)) else {
            return Ok(None);
        };
        let explains = self.good_cells(self.before)?.contains(&centre) && self.lacks_lines()?;
        Ok(explains.then_some(Fault::LeavesCentre(centre)))
    }

    fn hugged_edge(&self) -> Finding {
        let is_outer = matches!(self.cell.column().number(), 1 | 7);
        Ok((is_outer && self.lacks_lines()?).then_some(Fault::HugsEdge))
    }

    /// Open lines explain nothing if a move with no more of them would have done.
    fn lacks_lines(&self) -> Result<bool, Unsolved> {
        let lines = |cell| open_lines(self.before, cell);
        let good = self.good_cells(self.before)?;
        Ok(good.into_iter().all(|cell| lines(cell) > lines(self.cell)))
    }

    fn left_cell(&self) -> Finding {
        let Some(cell) = self.only_reply()? else {
            return Ok(None);
        };
        let was_good = self.good_cells(self.before)?.contains(&cell);
        Ok(was_good.then_some(Fault::LeavesCell(cell)))
    }
}
