use std::{
    cmp::Reverse,
    collections::HashMap,
    sync::{Mutex, MutexGuard, PoisonError},
};

use super::{Budget, Found, Gain, Judgement, Outlook, Proving, SIGHT, proving::Proved};
use crate::{
    Cell, Cells, Outcome,
    rules::{AnyGame, AnyPosition},
    solver::{Score, Solver, Solving, Task},
    sorted::sorted,
};

/// What the coach must learn to go on: a position's score, clamped to a range. The narrower the
/// range, the quicker the proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Unsolved {
    position: AnyPosition,
    lowest: Score,
    highest: Score,
}

impl Unsolved {
    /// The position to solve.
    pub const fn position(self) -> AnyPosition {
        self.position
    }
}

/// The scores found so far, and what follows from them.
///
/// Each question fails with the first score it lacks. Moves are [named by their cells](AnyPosition).
#[derive(Clone, Debug)]
pub struct Known {
    scores: HashMap<Unsolved, Proved>,
    /// A question starts over after each score that it lacked, so its own searches are kept.
    unstoppable: Searches,
    /// The game that the questions are about, whose repetitions matter in PopOut.
    game: AnyGame,
    budget: Budget,
    spent: u64,
}

type Verdicts = HashMap<(AnyPosition, Gain, u8), bool>;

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

/// For questions about any classic games.
impl Default for Known {
    fn default() -> Self {
        Self::about(AnyGame::default(), Budget::MOVE)
    }
}

impl Known {
    /// For questions about `game`, which share one `budget`.
    pub fn about(game: impl Into<AnyGame>, budget: Budget) -> Self {
        Self {
            scores: HashMap::new(),
            unstoppable: Searches::default(),
            game: game.into(),
            budget,
            spent: 0,
        }
    }

    /// The work that finds out what is `unsolved`.
    pub fn task(&self, unsolved: Unsolved) -> Proving {
        let Unsolved {
            position,
            lowest,
            highest,
        } = unsolved;
        let allowed = self.budget.share(self.spent, position);
        match position.rules().has_pops() {
            true => Proving::by_depth(self.game_to(position), allowed),
            false => Proving::by_solver(Solving::within(position, lowest, highest), allowed),
        }
    }

    /// Records the result of a [`task`](Self::task).
    pub fn insert(&mut self, solved: Unsolved, found: Found) {
        self.scores.insert(solved, found.proved);
        self.spent += found.nodes;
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
                Err(unsolved) => self.insert(unsolved, self.task(unsolved).finish(solver)),
            }
        }
    }

    /// The outlook of the side to move.
    pub fn outlook(&self, position: impl Into<AnyPosition>) -> Result<Outlook, Unsolved> {
        let position = position.into();
        if let Some(outlook) = Outlook::evident(position).filter(|_| !position.rules().has_pops()) {
            return Ok(outlook);
        }
        Ok(match self.clamped(position, Score::MIN, Score::MAX)? {
            Proved::Between(lowest, highest) => Outlook::between(lowest, highest, position),
            Proved::Outlook(outlook) => outlook,
        })
    }

    /// Each move from the left, with its outlook for the side to move.
    pub fn moves(
        &self,
        position: impl Into<AnyPosition>,
    ) -> Result<Vec<(Cell, Outlook)>, Unsolved> {
        let (position, mut moves) = (position.into(), Vec::new());
        // The likeliest moves get the most of the budget.
        for cell in most_natural_first(position) {
            moves.push((
                cell,
                self.outlook(position.play_at(cell))?.one_move_earlier(),
            ));
        }
        Ok(sorted(moves, |&(cell, _)| cell))
    }

    /// The move from `before` to `after`, beside the best one.
    pub fn judge(
        &self,
        before: impl Into<AnyPosition>,
        after: impl Into<AnyPosition>,
    ) -> Result<Judgement, Unsolved> {
        Ok(Judgement {
            played: self.outlook(after)?.one_move_earlier(),
            best: self.outlook(before)?,
        })
    }

    /// The fastest win, else a draw, else the longest defence; `None` once the game is over, or if none is proved.
    pub fn best_move(&self, position: impl Into<AnyPosition>) -> Result<Option<Cell>, Unsolved> {
        let position = position.into();
        self.move_worth(position, self.outlook(position)?)
    }

    /// Each side's [`best_move`](Self::best_move) in turn, for as long as there is one.
    pub fn best_line(&self, position: impl Into<AnyPosition>) -> Result<Vec<Cell>, Unsolved> {
        let mut position = position.into();
        let (mut line, mut outlook) = (Vec::new(), self.outlook(position)?);
        while let Some(cell) = self.move_worth(position, outlook)? {
            line.push(cell);
            position = position.play_at(cell);
            outlook = match outlook {
                Outlook::Win(moves) => Outlook::Loss(moves - 1),
                Outlook::Loss(moves) => Outlook::Win(moves),
                other => other,
            };
        }
        Ok(line)
    }

    /// Whether the side to move is proved to win with at most `moves` discs: much quicker than its outlook.
    pub(crate) fn wins_within(
        &self,
        position: impl Into<AnyPosition>,
        moves: u8,
    ) -> Result<bool, Unsolved> {
        let position = position.into();
        Ok(self.is_below(position, Outlook::Win(moves).least_score(position))? == Some(false))
    }

    /// Whether it is proved that no move is better than that to `cell`.
    pub(super) fn is_best(&self, position: AnyPosition, cell: Cell) -> Result<bool, Unsolved> {
        let best = self.outlook(position)?;
        Ok(best.is_proved() && self.gets(position, cell, best)? == Some(true))
    }

    /// Whether the move to `cell` is proved to get at least `result`, an [`Outlook::sign`].
    pub(crate) fn keeps(
        &self,
        position: AnyPosition,
        cell: Cell,
        result: i8,
    ) -> Result<bool, Unsolved> {
        let least = match result {
            1.. => Outlook::Win(u8::MAX),
            0 => Outlook::Draw,
            _ => return Ok(true),
        };
        Ok(self.gets(position, cell, least)? == Some(true))
    }

    /// The first of `moves` that [`keeps`](Self::keeps) `result`.
    pub(super) fn first_keeping(
        &self,
        position: AnyPosition,
        moves: impl IntoIterator<Item = Cell>,
        result: i8,
    ) -> Result<Option<Cell>, Unsolved> {
        for cell in moves {
            if self.keeps(position, cell, result)? {
                return Ok(Some(cell));
            }
        }
        Ok(None)
    }

    /// The moves that are proved not to be [bad](Judgement::is_bad).
    pub fn sound_moves(&self, position: impl Into<AnyPosition>) -> Result<Cells, Unsolved> {
        self.moves_that(position.into(), Some(true))
    }

    /// The moves of which it is proved neither that they are bad, nor that they are not.
    pub(super) fn unproved_moves(&self, position: AnyPosition) -> Result<Cells, Unsolved> {
        self.moves_that(position, None)
    }

    fn moves_that(
        &self,
        position: AnyPosition,
        are_sound: Option<bool>,
    ) -> Result<Cells, Unsolved> {
        let (best, mut found) = (self.outlook(position)?, Cells::NONE);
        for cell in position.moves().iter() {
            let is_sound = match best {
                // Only the result matters here, and it is much quicker to find than its distance.
                Outlook::Win(2..) => self.gets(position, cell, Outlook::Win(u8::MAX))?,
                Outlook::Draw => self.gets(position, cell, best)?,
                Outlook::Win(_) => Some(position.wins().contains(cell)),
                Outlook::Loss(_) | Outlook::Unproved(_) => {
                    let judgement = self.judge(position, position.play_at(cell))?;
                    let is_known =
                        judgement.is_bad() || (best.is_proved() && judgement.played.is_proved());
                    is_known.then_some(!judgement.is_bad())
                }
            };
            if is_sound == are_sound {
                found = found | cell.into();
            }
        }
        Ok(found)
    }

    /// The fewest discs with which the side to move forces `gain`, if that is within [`SIGHT`].
    pub(super) fn moves_to_force(&self, position: AnyPosition, gain: Gain) -> Option<u8> {
        let is_forced = |&moves: &u8| {
            let mut next = position.moves().iter().map(|cell| position.play_at(cell));
            next.any(|next| self.is_unstoppable(next, gain, moves - 1))
        };
        (1..=SIGHT).find(is_forced)
    }

    /// Whether the side that has just moved has `gain`, or gets it with at most `moves` more discs.
    pub(super) fn is_unstoppable(&self, position: AnyPosition, gain: Gain, moves: u8) -> bool {
        let search = || match position.outcome() {
            Some(Outcome::Win(winner)) => winner != position.turn(),
            _ => gain.is_unstoppable(position, moves),
        };
        match moves {
            0 => search(),
            _ => {
                *(self.unstoppable.verdicts().entry((position, gain, moves))).or_insert_with(search)
            }
        }
    }

    fn move_worth(&self, position: AnyPosition, best: Outlook) -> Result<Option<Cell>, Unsolved> {
        for cell in most_natural_first(position) {
            if best.is_proved() && self.gets(position, cell, best)? == Some(true) {
                return Ok(Some(cell));
            }
        }
        Ok(None)
    }

    /// Whether the move to `cell` gets at least `least`, unless that is unproved.
    pub(super) fn gets(
        &self,
        position: AnyPosition,
        cell: Cell,
        least: Outlook,
    ) -> Result<Option<bool>, Unsolved> {
        if !position.rules().has_pops() {
            return self.is_below(position.play_at(cell), 1 - least.least_score(position));
        }
        let outlook = self.outlook(position.play_at(cell))?.one_move_earlier();
        let does = outlook.at_worst() >= least;
        Ok((does || least.beats(outlook)).then_some(does))
    }

    /// Whether the score of `position` is below `limit`, unless that is unproved.
    fn is_below(&self, position: AnyPosition, limit: i8) -> Result<Option<bool>, Unsolved> {
        let (Some(less), Some(limit)) = (Score::new(limit - 1), Score::new(limit)) else {
            return Ok(Some(limit > 0));
        };
        Ok(match self.clamped(position, less, limit)? {
            Proved::Between(lowest, highest) if lowest == highest => Some(highest < limit),
            _ => None,
        })
    }

    fn clamped(
        &self,
        position: AnyPosition,
        lowest: Score,
        highest: Score,
    ) -> Result<Proved, Unsolved> {
        let wanted = Unsolved {
            position,
            lowest,
            highest,
        };
        self.scores.get(&wanted).copied().ok_or(wanted)
    }

    /// The moves that lead to `position`, if it is in the game or one move off it.
    fn game_to(&self, position: AnyPosition) -> Option<AnyGame> {
        let before = self.game.prefix(position.ply().saturating_sub(1));
        let next = Vec::from_iter(before.legal_moves().filter_map(|play| before.after(play)));
        next.into_iter()
            .chain([before])
            .find(|game| game.position() == position)
    }
}

/// Every move. Ties are settled as a player would: win, block, make threats, keep to the centre.
pub(super) fn most_natural_first(position: AnyPosition) -> Vec<Cell> {
    let (mover, wins) = (position.turn(), position.wins());
    sorted(position.moves().iter(), |&cell| {
        Reverse((
            wins.contains(cell),
            position.threats(mover.opponent()).contains(cell),
            position.playable().contains(cell),
            position.play_at(cell).threats(mover).len(),
            Reverse(position.rules().off_centre(cell)),
        ))
    })
}

/// Those of `cells` that are moves, the [most natural first](most_natural_first).
pub(super) fn landings_in_order(position: AnyPosition, cells: Cells) -> impl Iterator<Item = Cell> {
    let moves = most_natural_first(position).into_iter();
    moves.filter(move |&cell| cells.contains(cell))
}
