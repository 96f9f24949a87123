use std::{
    cmp::Reverse,
    collections::HashMap,
    sync::{Mutex, MutexGuard, PoisonError},
};

use super::{Gain, Judgement, Outlook, SIGHT};
use crate::{
    Cell, Cells, Column, Outcome, Position, WIDTH,
    board::CELL_COUNT,
    solver::{Score, Solver, Solving, Task},
};

/// What the coach must learn to go on: a position's score, clamped to a range. The narrower the
/// range, the quicker the proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Unsolved {
    position: Position,
    lowest: Score,
    highest: Score,
}

impl Unsolved {
    /// The position to solve.
    pub const fn position(self) -> Position {
        self.position
    }

    /// The work that finds it out.
    pub fn task(self) -> Solving {
        Solving::within(self.position, self.lowest, self.highest)
    }
}

/// The scores found so far, and what follows from them.
///
/// Each question fails with the first score it lacks.
#[derive(Clone, Debug, Default)]
pub struct Known {
    scores: HashMap<Unsolved, Score>,
    /// A question starts over after each score that it lacked, so its own searches are kept.
    unstoppable: Searches,
}

type Verdicts = HashMap<(Position, Gain, u8), bool>;

/// The results of [`Known::is_unstoppable`]. They are behind a lock so that threads can share a
/// [`Known`].
#[derive(Debug, Default)]
struct Searches(Mutex<Verdicts>);

impl Searches {
    fn verdicts(&self) -> MutexGuard<'_, Verdicts> {
        // A verdict is stored whole or not at all, so a panic leaves the others sound.
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Clone for Searches {
    fn clone(&self) -> Self {
        Self(Mutex::new(self.verdicts().clone()))
    }
}

impl Known {
    /// Records the result of an [`Unsolved::task`].
    pub fn insert(&mut self, solved: Unsolved, score: Score) {
        self.scores.insert(solved, score);
    }

    /// Puts `question` until it is answered, solving all that it lacks.
    pub fn complete<T>(
        &mut self,
        solver: &mut Solver,
        question: impl Fn(&Self) -> Result<T, Unsolved>,
    ) -> T {
        loop {
            match question(self) {
                Ok(answer) => return answer,
                Err(unsolved) => self.insert(unsolved, unsolved.task().finish(solver)),
            }
        }
    }

    /// The outlook of the side to move.
    pub fn outlook(&self, position: Position) -> Result<Outlook, Unsolved> {
        match Outlook::evident(position) {
            Some(outlook) => Ok(outlook),
            None => Ok(Outlook::of(self.score(position)?, position)),
        }
    }

    /// The outlook of each column for the side to move; `None` where it cannot play.
    pub fn columns(&self, position: Position) -> Result<[Option<Outlook>; WIDTH], Unsolved> {
        let mut outlooks = [None; WIDTH];
        for column in position.legal_columns() {
            let reached = self.outlook(position.play_unchecked(column))?;
            outlooks[column.index()] = Some(reached.one_move_earlier());
        }
        Ok(outlooks)
    }

    /// The move from `before` to `after`, beside the best one.
    pub fn judge(&self, before: Position, after: Position) -> Result<Judgement, Unsolved> {
        Ok(Judgement {
            played: self.outlook(after)?.one_move_earlier(),
            best: self.outlook(before)?,
        })
    }

    /// The fastest win, else a draw, else the longest defence; `None` once the game is over.
    pub fn best_move(&self, position: Position) -> Result<Option<Column>, Unsolved> {
        self.move_worth(position, self.score(position)?)
    }

    /// Each side's [`best_move`](Self::best_move) in turn, to the end of the game.
    pub fn best_line(&self, mut position: Position) -> Result<Vec<Column>, Unsolved> {
        let (mut line, mut score) = (Vec::new(), self.score(position)?);
        while let Some(column) = self.move_worth(position, score)? {
            line.push(column);
            (position, score) = (position.play_unchecked(column), -score);
        }
        Ok(line)
    }

    /// Whether the side to move wins with at most `moves` discs: much quicker than its outlook.
    pub(crate) fn wins_within(&self, position: Position, moves: u8) -> Result<bool, Unsolved> {
        let discs = (position.ply() / 2) as i8 + moves as i8;
        let least = (CELL_COUNT as i8 / 2 + 1 - discs).max(1);
        match (Score::new(least - 1), Score::new(least)) {
            (Some(less), Some(least)) => Ok(self.clamped(position, less, least)? == least),
            _ => Ok(false),
        }
    }

    /// Whether no move is better than `column`.
    pub(super) fn is_best(&self, position: Position, column: Column) -> Result<bool, Unsolved> {
        self.is_worth(position, column, self.score(position)?)
    }

    /// Whether playing `column` gets at least `result`, an [`Outlook::sign`].
    pub(crate) fn keeps(
        &self,
        position: Position,
        column: Column,
        result: i8,
    ) -> Result<bool, Unsolved> {
        match Score::new(result).filter(|_| result >= 0) {
            Some(least) => self.is_worth(position, column, least),
            None => Ok(true),
        }
    }

    /// The first of `columns` that [`keeps`](Self::keeps) `result`.
    pub(super) fn first_keeping(
        &self,
        position: Position,
        columns: impl IntoIterator<Item = Column>,
        result: i8,
    ) -> Result<Option<Column>, Unsolved> {
        for column in columns {
            if self.keeps(position, column, result)? {
                return Ok(Some(column));
            }
        }
        Ok(None)
    }

    /// Where the moves land that are not [bad](Judgement::is_bad).
    pub fn sound_moves(&self, position: Position) -> Result<Cells, Unsolved> {
        let (best, mut sound) = (self.outlook(position)?, Cells::NONE);
        for cell in position.playable().iter() {
            let is_sound = match best {
                // Only the result matters here, and it is much quicker to find than its distance.
                Outlook::Win(2..) | Outlook::Draw => {
                    self.keeps(position, cell.column(), best.sign())?
                }
                Outlook::Win(_) => position.winning_moves(position.turn()).contains(cell),
                Outlook::Loss(_) => !self
                    .judge(position, position.play_unchecked(cell.column()))?
                    .is_bad(),
            };
            if is_sound {
                sound = sound | cell.into();
            }
        }
        Ok(sound)
    }

    /// The fewest discs with which the side to move forces `gain`, if that is within [`SIGHT`].
    pub(super) fn moves_to_force(&self, position: Position, gain: Gain) -> Option<u8> {
        let is_forced = |&moves: &u8| {
            let mut next = position.legal_columns().map(|c| position.play_unchecked(c));
            next.any(|next| self.is_unstoppable(next, gain, moves - 1))
        };
        (1..=SIGHT).find(is_forced)
    }

    /// Whether the side that has just moved has `gain`, or gets it with at most `moves` more discs.
    pub(super) fn is_unstoppable(&self, position: Position, gain: Gain, moves: u8) -> bool {
        let search = || {
            matches!(position.outcome(), Some(Outcome::Win(_)))
                || gain.is_unstoppable(position, moves)
        };
        match moves {
            0 => search(),
            _ => {
                *(self.unstoppable.verdicts().entry((position, gain, moves))).or_insert_with(search)
            }
        }
    }

    fn move_worth(&self, position: Position, least: Score) -> Result<Option<Column>, Unsolved> {
        for column in most_natural_first(position) {
            if self.is_worth(position, column, least)? {
                return Ok(Some(column));
            }
        }
        Ok(None)
    }

    fn is_worth(&self, position: Position, column: Column, least: Score) -> Result<bool, Unsolved> {
        let Some(too_good_a_reply) = Score::new(1 - least.get()) else {
            return Ok(true);
        };
        let reply = self.clamped(position.play_unchecked(column), -least, too_good_a_reply)?;
        Ok(reply < too_good_a_reply)
    }

    fn score(&self, position: Position) -> Result<Score, Unsolved> {
        self.clamped(position, Score::MIN, Score::MAX)
    }

    fn clamped(
        &self,
        position: Position,
        lowest: Score,
        highest: Score,
    ) -> Result<Score, Unsolved> {
        let wanted = Unsolved {
            position,
            lowest,
            highest,
        };
        self.scores.get(&wanted).copied().ok_or(wanted)
    }
}

/// Settles ties as a player would: win, block, make threats, keep to the centre.
pub(super) fn most_natural_first(position: Position) -> Vec<Column> {
    let mover = position.turn();
    let mut columns: Vec<_> = position.legal_columns().collect();
    columns.sort_by_key(|&column| {
        let landing = position.playable() & column.cells();
        let fills_threat_of = |player| !(position.threats(player) & landing).is_empty();
        Reverse((
            fills_threat_of(mover),
            fills_threat_of(mover.opponent()),
            position.play_unchecked(column).threats(mover).len(),
            Reverse(column.index().abs_diff(Column::CENTRE.index())),
        ))
    });
    columns
}

/// Those of `cells` that can be played, the [most natural first](most_natural_first).
pub(super) fn landings_in_order(position: Position, cells: Cells) -> impl Iterator<Item = Cell> {
    let columns = most_natural_first(position).into_iter();
    let landings = columns.filter_map(move |column| position.landing(column));
    landings.filter(move |&cell| cells.contains(cell))
}
