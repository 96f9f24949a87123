//! Games from the empty board between the rungs and a simulated child.

use std::fmt;

use quatre_engine::{
    Cell, Column, Game, Outcome, Player, Position, SeededRng,
    coach::{Known, Outlook},
    ladder::{Method, Rung},
    search::Recall,
    solver::{Book, Score, Solver},
};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};

#[derive(Clone, Copy)]
pub enum Contestant {
    Rung(Rung),
    /// Takes a win 9 times in 10, blocks 7 in 10, else plays near its own discs and the centre.
    Child,
}

#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

impl Tally {
    /// Counts a finished game for the player of `side`.
    pub fn add(&mut self, outcome: Option<Outcome>, side: Player) {
        match outcome {
            Some(Outcome::Win(winner)) if winner == side => self.wins += 1,
            Some(Outcome::Win(_)) => self.losses += 1,
            _ => self.draws += 1,
        }
    }

    pub fn games(self) -> u32 {
        self.wins + self.draws + self.losses
    }

    pub fn points(self) -> f64 {
        f64::from(self.wins) + f64::from(self.draws) / 2.0
    }

    /// The same games as the opponent counts them.
    pub fn reversed(self) -> Self {
        Self {
            wins: self.losses,
            losses: self.wins,
            ..self
        }
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let share = 100.0 * self.points() / f64::from(self.games());
        let Self {
            wins,
            draws,
            losses,
        } = self;
        write!(
            formatter,
            "{share:.1}% of the points ({wins}-{draws}-{losses})"
        )
    }
}

pub struct Arena {
    solver: Solver,
    rng: SeededRng,
}

impl Arena {
    pub fn new() -> Self {
        let mut solver = Solver::new(Solver::DEFAULT_TABLE_MB).expect("there is room for a table");
        solver.set_book(Book::embedded());
        Self {
            solver,
            rng: SeededRng::seed_from_u64(1),
        }
    }

    /// The results of `contestant`, who is Red in every other game.
    pub fn series(&mut self, contestant: Contestant, opponent: Rung, games: u32) -> Tally {
        let mut tally = Tally::default();
        for side in Player::BOTH.into_iter().cycle().take(games as usize) {
            let mut position = Position::EMPTY;
            while position.outcome().is_none() {
                let column = match contestant {
                    _ if position.turn() != side => self.choose(opponent, position),
                    Contestant::Rung(rung) => self.choose(rung, position),
                    Contestant::Child => self.choose_as_child(position),
                };
                position = position.play(column).expect("a player's move is legal");
            }
            tally.add(position.outcome(), side);
        }
        tally
    }

    /// The outlook of each column. They are slow to work out, and matter only in a position that is won.
    pub fn outlooks_if_won(&mut self, position: Position) -> Vec<(Cell, Outlook)> {
        match self.solver.solve(position) > Score::DRAW {
            true => Known::default().complete(&mut self.solver, |known| known.moves(position)),
            false => Vec::new(),
        }
    }

    pub fn choose(&mut self, rung: Rung, position: Position) -> Column {
        self.choose_after(&[], rung, position)
    }

    /// The move of a rung that has `lost` these games.
    pub fn choose_after(&mut self, lost: &[Game], rung: Rung, position: Position) -> Column {
        let rng = &mut self.rng;
        match rung.method(rng) {
            Method::Search(strength) => Recall::new(position, strength, lost, rng)
                .map(|recall| recall.finish().choice.column),
            Method::Solve => self.solver.choose(position, rng).map(|best| best.column),
        }
        .expect("the game is not over")
    }

    fn choose_as_child(&mut self, position: Position) -> Column {
        let side = position.turn();
        for (player, chance) in [(side, 0.9), (side.opponent(), 0.7)] {
            let fours = position.threats(player) & position.playable();
            if let Some(cell) = fours.iter().next()
                && self.rng.random_bool(chance)
            {
                return cell.column();
            }
        }
        let cells: Vec<_> = position.playable().iter().collect();
        let liked = cells.choose_weighted(&mut self.rng, |cell| {
            let column = cell.column().index();
            let own = position.discs(side).iter();
            let neighbours = own.filter(|own| {
                own.column().index().abs_diff(column) <= 1 && own.row().abs_diff(cell.row()) <= 1
            });
            (4 - column.abs_diff(Column::CENTRE.index()) + 2 * neighbours.count()).pow(3)
        });
        liked.expect("the board is not full").column()
    }
}
