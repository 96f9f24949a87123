//! Finds puzzles in games between the search levels.

use std::ops::RangeInclusive;

use rand::{Rng, seq::IndexedRandom};

use super::{Goal, Puzzle, Theme, idea};
use crate::{
    Column, Game, Player, Position,
    coach::{Known, Outlook, Tactic, Unsolved, forcing_attack},
    search::{Search, Strength},
    solver::Solver,
};

/// Each kind of puzzle, and how many of it a batch holds: fewer of those that games seldom give.
const KINDS: [(Theme, RangeInclusive<Goal>, usize); 22] = {
    use {Goal::*, Theme::*};
    [
        (Four, Win(1)..=Win(1), 4),
        (Four, Defend(1)..=Defend(1), 4),
        (OpenTwo, Win(2)..=Win(2), 5),
        (OpenTwo, Defend(2)..=Defend(4), 1),
        (DoubleThreat, Win(2)..=Win(2), 5),
        (DoubleThreat, Win(3)..=Win(3), 4),
        (DoubleThreat, Win(4)..=Win(4), 3),
        (DoubleThreat, Defend(2)..=Defend(4), 4),
        (UnderThreat, Defend(1)..=Defend(1), 4),
        (UnderThreat, Defend(2)..=Defend(4), 4),
        (Centre, Win(2)..=Win(3), 3),
        (Centre, Win(4)..=Win(6), 2),
        (Centre, Defend(2)..=Defend(4), 3),
        (ForcedSequence, Win(3)..=Win(3), 4),
        (ForcedSequence, Win(4)..=Win(4), 3),
        (ForcedSequence, Win(5)..=Win(6), 2),
        (ForcedSequence, Defend(3)..=Defend(4), 3),
        (Zugzwang, Win(2)..=Win(2), 3),
        (Zugzwang, Win(3)..=Win(3), 3),
        (Zugzwang, Win(4)..=Win(4), 3),
        (Zugzwang, Win(5)..=Win(5), 3),
        (Zugzwang, Win(6)..=Win(6), 3),
    ]
};
const LONGEST_WIN: u8 = 6;
const LONGEST_REFUTATION: u8 = 4;
/// Earlier positions are slow to solve and seldom hold a puzzle, open twos aside.
const FIRST_PLY: usize = 14;
const RANDOM_PLIES: usize = 3;
const PLAYERS: [Strength; 4] = [
    Strength::EASY,
    Strength::plies(4),
    Strength::plies(4),
    Strength::plies(6),
];

/// Fills a collection, one game at a time.
#[derive(Debug)]
pub struct Composer {
    batches: usize,
    found: [Vec<Puzzle>; KINDS.len()],
}

impl Composer {
    /// A composer that wants `batches` of 73 puzzles, each with the same mix of kinds.
    pub fn new(batches: usize) -> Self {
        let found = Default::default();
        Self { batches, found }
    }

    /// How many puzzles are still to find.
    pub fn missing(&self) -> usize {
        (0..KINDS.len()).map(|kind| self.room(kind)).sum()
    }

    /// Plays a game and keeps its most wanted puzzle. Two from one game would look alike.
    pub fn try_game(&mut self, solver: &mut Solver, rng: &mut impl Rng) {
        let game = plausible_game(rng);
        let mut known = Known::default();
        let wanted = game
            .steps()
            .filter(|&(position, _)| is_worth_solving(position))
            .filter_map(|(position, _)| {
                let (theme, goal) = known.complete(solver, |known| classify(position, known))?;
                let game = game.prefix(position.ply());
                let puzzle = Puzzle { game, theme, goal };
                Some((self.kind_of(&puzzle)?, puzzle))
            })
            .min_by_key(|&(kind, _)| self.found[kind].len());
        if let Some((kind, puzzle)) = wanted {
            self.found[kind].push(puzzle);
        }
    }

    /// The puzzles found, by theme, then from the easiest to the hardest.
    pub fn finish(self) -> Vec<Puzzle> {
        let mut puzzles = self.found.concat();
        puzzles.sort_by_key(|puzzle| (puzzle.theme, puzzle.goal.plies(), puzzle.game.ply()));
        puzzles
    }

    fn room(&self, kind: usize) -> usize {
        self.batches * KINDS[kind].2 - self.found[kind].len()
    }

    fn kind_of(&self, puzzle: &Puzzle) -> Option<usize> {
        let kind = KINDS
            .iter()
            .position(|(theme, goals, _)| *theme == puzzle.theme && goals.contains(&puzzle.goal))?;
        let mut kept = self.found.iter().flatten();
        let is_new = kept.all(|other| other.key() != puzzle.key());
        (is_new && self.room(kind) > 0).then_some(kind)
    }
}

fn plausible_game(rng: &mut impl Rng) -> Game {
    let strengths = Player::BOTH.map(|_| PLAYERS.choose(rng).copied());
    let mut game = Game::new();
    loop {
        let column = if game.ply() < RANDOM_PLIES {
            Column::CENTRE_FIRST[..5].choose(rng).copied()
        } else {
            strengths[game.ply() % 2]
                .and_then(|strength| Search::new(game.position(), strength, rng).ok())
                .map(|search| search.finish().column)
        };
        if column.is_none_or(|column| game.play(column).is_err()) {
            return game;
        }
    }
}

fn is_worth_solving(position: Position) -> bool {
    let has_open_two = |player| {
        forcing_attack(position.into(), player, 2)
            .is_some_and(|attack| attack.tactic == Tactic::OpenTwo)
    };
    position.ply() >= FIRST_PLY || Player::BOTH.into_iter().any(has_open_two)
}

/// The puzzle that `position` makes, if it makes a fair one.
pub fn classify(position: Position, known: &Known) -> Result<Option<(Theme, Goal)>, Unsolved> {
    if !is_sharp(position, known)? {
        return Ok(None);
    }
    let best = known.outlook(position)?;
    if best < Outlook::Draw {
        return Ok(None);
    }
    let outlooks: Vec<_> = known
        .moves(position)?
        .into_iter()
        .map(|(_, outlook)| outlook)
        .collect();
    let Some(goal) = fair_goal(position, best, &outlooks) else {
        return Ok(None);
    };
    let Some(cell) = known.best_move(position)? else {
        return Ok(None);
    };
    let tactic = idea::tactic(position, goal, cell, known)?;
    let is_central = idea::is_busiest_centre(position, cell);
    Ok(theme(goal, tactic, is_central, &outlooks).map(|theme| (theme, goal)))
}

/// A quick sieve: there is a short win, or all moves but one lose soon.
fn is_sharp(position: Position, known: &Known) -> Result<bool, Unsolved> {
    let mut lasting = 0;
    for column in position.legal_columns() {
        let after = position.play_unchecked(column);
        lasting += usize::from(!known.wins_within(after, LONGEST_REFUTATION)?);
    }
    Ok(lasting == 1 || known.wins_within(position, LONGEST_WIN)?)
}

fn fair_goal(position: Position, best: Outlook, outlooks: &[Outlook]) -> Option<Goal> {
    let wrong = || outlooks.iter().copied().filter(|&outlook| outlook < best);
    let (right, best_wrong) = (outlooks.len() - wrong().count(), wrong().max()?);
    match (best, best_wrong) {
        (Outlook::Win(moves @ ..=LONGEST_WIN), _) => {
            let is_forced = moves > 1 && must_block(position);
            // Past two moves, being refused a move that also wins would feel unjust.
            let has_slower_win = moves > 2 && best_wrong > Outlook::Draw;
            let is_fair = 2 * right <= outlooks.len() && !is_forced && !has_slower_win;
            is_fair.then_some(Goal::Win(moves))
        }
        (_, Outlook::Loss(moves @ ..=LONGEST_REFUTATION)) if right == 1 && outlooks.len() > 2 => {
            Some(Goal::Defend(moves))
        }
        _ => None,
    }
}

fn must_block(position: Position) -> bool {
    !position
        .winning_moves(position.turn().opponent())
        .is_empty()
}

fn theme(
    goal: Goal,
    tactic: Option<Tactic>,
    is_central: bool,
    outlooks: &[Outlook],
) -> Option<Theme> {
    let count = |test: &dyn Fn(Outlook) -> bool| outlooks.iter().filter(|&&o| test(o)).count();
    let is_defence = matches!(goal, Goal::Defend(_));
    let traps = count(&|outlook| outlook == Outlook::Loss(1));
    let is_only_answer = count(&|outlook| goal.accepts(0, outlook)) == 1;
    match tactic {
        Some(Tactic::Four) => Some(Theme::Four),
        Some(Tactic::OpenTwo) => Some(Theme::OpenTwo),
        Some(Tactic::Zugzwang) => Some(Theme::Zugzwang),
        _ if is_defence && 2 * traps >= outlooks.len() - 1 => Some(Theme::UnderThreat),
        _ if is_only_answer && is_central => Some(Theme::Centre),
        Some(Tactic::DoubleThreat | Tactic::Trap) => Some(Theme::DoubleThreat),
        Some(Tactic::ForcedSequence) => Some(Theme::ForcedSequence),
        Some(Tactic::LastingThreat) | None => None,
    }
}
