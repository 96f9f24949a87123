//! The work that finds out what the coach lacks.

use serde::{Deserialize, Serialize};

use super::Outlook;
use crate::{
    rules::{
        AnyGame, AnyPosition, LONGEST_GAME, Rules,
        search::{Scope, Search, Verdict},
    },
    solver::{Score, Solver, Solving, Task},
};

/// The search by depth starts a move again after each pause, so its slices cannot be tiny.
const NODES_IN_A_SLICE: u64 = 20_000;
const TABLE_MB: usize = 2;
/// With more free cells than this, a search proves only short wins, however long it takes.
const FREE_CELLS_IN_REACH: usize = 44;

/// About how many positions one question may visit, on any board but the classic one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Budget(pub u32);

impl Budget {
    /// For one of many early positions, when a later one was out of reach.
    pub const GLANCE: Self = Self(400_000);
    /// For a question about one move.
    pub const MOVE: Self = Self(2_400_000);
    /// For a question about a whole game.
    pub const GAME: Self = Self(9_000_000);

    /// How many nodes `position` may take, when so many are `spent`. The first positions get the most,
    /// and the last still get enough for a short win.
    pub(super) fn share(self, spent: u64, position: AnyPosition) -> u64 {
        let (rules, whole) = (position.rules(), u64::from(self.0));
        let parts = match rules {
            Rules::CLASSIC => return u64::MAX,
            _ if rules.has_pops() => 12,
            _ if rules.cells() - position.ply() > FREE_CELLS_IN_REACH => 32,
            _ => 3,
        };
        (whole.saturating_sub(spent) / parts).max(whole / 256)
    }
}

/// What a [`Proving`] has found.
#[derive(Clone, Copy, Debug)]
pub struct Found {
    pub(super) proved: Proved,
    pub(super) nodes: u64,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Proved {
    /// The solver's least and greatest possible answers.
    Between(Score, Score),
    Outlook(Outlook),
}

/// A search that ends with its answer, or with its share of the budget.
pub struct Proving {
    method: Method,
    allowed: u64,
    nodes: u64,
}

enum Method {
    Solver(Solving),
    /// PopOut has no end to search to.
    ByDepth(Box<Search>),
    Evident(Outlook),
}

impl Proving {
    pub(super) const fn by_solver(solving: Solving, allowed: u64) -> Self {
        Self {
            method: Method::Solver(solving),
            allowed,
            nodes: 0,
        }
    }

    /// Nothing is proved without the `game`, since a repetition may draw it.
    pub(super) fn by_depth(game: Option<AnyGame>, allowed: u64) -> Self {
        let method = game.map_or(Method::Evident(Outlook::Unproved(0)), |game| {
            let known = (game.outcome()).map(|outcome| Outlook::of_outcome(outcome, game.turn()));
            let search = || Search::new(&game, Scope::Best, LONGEST_GAME, TABLE_MB);
            match known.or(Outlook::evident(game.position())) {
                Some(outlook) => Method::Evident(outlook),
                None => Method::ByDepth(search().expect("the game is not over").into()),
            }
        });
        Self {
            method,
            allowed,
            nodes: 0,
        }
    }
}

impl Task for Proving {
    type Output = Found;

    fn run(&mut self, solver: &mut Solver, stop_at: u64) -> Option<Found> {
        let (before, left) = (solver.nodes(), self.allowed.saturating_sub(self.nodes));
        let stop_at = stop_at.min(before.saturating_add(left));
        let (is_finished, proved) = match &mut self.method {
            Method::Solver(solving) => match solving.run(solver, stop_at) {
                Some(score) => (true, Proved::Between(score, score)),
                None => (
                    false,
                    Proved::Between(solving.bounds().0, solving.bounds().1),
                ),
            },
            Method::ByDepth(search) => {
                let nodes = search.nodes();
                let is_finished = search.step((stop_at - before).max(NODES_IN_A_SLICE).min(left));
                solver.count(search.nodes() - nodes);
                (is_finished, Proved::Outlook(outlook_of(search)))
            }
            Method::Evident(outlook) => (true, Proved::Outlook(*outlook)),
        };
        self.nodes += solver.nodes() - before;
        let nodes = self.nodes;
        (is_finished || nodes >= self.allowed).then_some(Found { proved, nodes })
    }

    fn progress(&self) -> f32 {
        (self.nodes as f32 / self.allowed as f32).min(1.0)
    }
}

fn outlook_of(search: &Search) -> Outlook {
    let survey = search.survey();
    match survey.moves[0].1 {
        Verdict::Win(moves) if 2 * moves <= survey.plies + 1 => Outlook::Win(moves as u8),
        Verdict::Loss(moves) if 2 * moves <= survey.plies => Outlook::Loss(moves as u8),
        _ => Outlook::Unproved((survey.plies / 2) as u8),
    }
}
