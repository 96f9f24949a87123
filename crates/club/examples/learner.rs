//! How many practice games a learner needs for the eight medals. It plays like Medium, but for the
//! positions that it has gone over in its queue.
//!
//! `cargo run --release -p quatre-club --example learner -- LEARNERS`

use std::{collections::HashMap, env, error::Error};

use quatre_club::{
    Name,
    journal::{Entry, Fact, Journal, Revision, Run, Stop},
    learning::{Path, PathStep, Queue, is_worth_asking},
    people::{DeviceOwners, People, Person, PersonId},
};
use quatre_engine::{
    Column, Game, Outcome, Position, SeededRng,
    coach::{Critique, Fault, Known, critique, hint},
    course::{Start, trap},
    ladder::Rung,
    puzzles::Day,
    search::{Search, Strength},
    solver::{Book, Solver},
};
use rand::SeedableRng;

const LEARNER: PersonId = PersonId(1);
/// A learner who has not finished by then is taken never to.
const MOST_GAMES: Day = 100;

struct Learner<'a> {
    solver: &'a mut Solver,
    known: Known,
    rng: SeededRng,
    journal: Journal,
    remembered: HashMap<Position, Column>,
    /// It plays one game a day.
    day: Day,
}

fn main() -> Result<(), Box<dyn Error>> {
    let learners: u64 = env::args().nth(1).map_or(Ok(5), |count| count.parse())?;
    let mut solver = Solver::new(64)?;
    solver.set_book(Book::embedded());
    println!("== Practice games for the eight medals, for a learner who plays like Medium");
    for seed in 1..=learners {
        let mut learner = Learner {
            solver: &mut solver,
            known: Known::default(),
            rng: SeededRng::seed_from_u64(seed),
            journal: Journal::default(),
            remembered: HashMap::new(),
            day: 0,
        };
        let games = Start::ALL.map(|start| format!("{start}: {}", learner.earn(start)));
        let (medals, games) = (Path::of(&learner.person()).medals(), games.join(", "));
        let (total, positions) = (learner.day, learner.remembered.len().div_ceil(2));
        println!("seed {seed}: {medals} medals in {total} games ({games}), {positions} positions");
    }
    Ok(())
}

impl Learner<'_> {
    fn person(&self) -> Person {
        let owners = DeviceOwners {
            first: LEARNER,
            named: None,
        };
        let people = People::of(&self.journal, owners, &[]);
        people.get(LEARNER).cloned().unwrap_or_default()
    }

    fn record(&mut self, fact: Fact) {
        let order = self.journal.next_order();
        self.journal
            .merge([Entry::by(Some(LEARNER), fact, 0, order)]);
    }

    /// Practises until it has the medal of `start`, and returns how many games that took.
    fn earn(&mut self, start: Start) -> Day {
        let first_day = self.day;
        while self.day < MOST_GAMES && !Path::of(&self.person()).is_done(PathStep::Start(start)) {
            self.practise(start);
            self.go_over_queue();
            self.day += 1;
        }
        self.day - first_day
    }

    fn practise(&mut self, start: Start) {
        let (mut game, mut unaided) = (start.game(), None);
        while game.outcome().is_none() {
            let is_own_turn = game.position().turn() == start.side();
            let mut next = game.clone();
            next.play(self.choose(game.position(), is_own_turn))
                .expect("it is legal");
            let judge = |known: &Known| critique(&next, 0, known);
            let found = is_own_turn.then(|| self.known.complete(self.solver, judge));
            if let Some(found) = found.flatten().filter(Critique::is_bad) {
                unaided.get_or_insert(game.clone());
                if is_worth_asking(&found, true) {
                    let (slip, day) = (found.fault.as_ref().map(Fault::slip), self.day);
                    self.record(Fact::Stop(Stop {
                        moves: next,
                        slip,
                        trap: None,
                        day,
                    }));
                }
                next = game.clone();
                next.play(self.answer(&game)).expect("it is legal");
            }
            game = next;
        }
        let (side, began) = (start.side(), start.game().ply());
        if game.outcome() == Some(Outcome::Draw)
            && let Some((ply, column)) = self
                .known
                .complete(self.solver, |known| trap(&game, began, side, known))
        {
            self.record(Fact::Stop(Stop {
                moves: game.prefix(ply + 1),
                slip: None,
                trap: Some(column),
                day: self.day,
            }));
        }
        self.record(Fact::Run(Run::new(
            Rung::HARD,
            side,
            unaided.unwrap_or(game),
            began,
        )));
    }

    fn choose(&mut self, position: Position, is_own_turn: bool) -> Column {
        if !is_own_turn {
            return Start::reply(position).expect("the game is not over");
        }
        self.remembered.get(&position).copied().unwrap_or_else(|| {
            let search = Search::new(position, Strength::MEDIUM, &mut self.rng);
            search.expect("the game is not over").finish().column
        })
    }

    fn answer(&mut self, game: &Game) -> Column {
        let found = self
            .known
            .complete(self.solver, |known| hint(game, 0, known));
        found.expect("the game is not over").cell.column()
    }

    fn go_over_queue(&mut self) {
        for mistake in Queue::of(&self.journal, &self.person(), self.day).due {
            let position = mistake.game.position();
            let column = mistake.trap.unwrap_or_else(|| self.answer(&mistake.game));
            let right = self.remembered.contains_key(&position);
            self.remembered
                .insert(position.mirrored(), column.mirrored());
            self.remembered.insert(position, column);
            self.record(Fact::Revision(Revision {
                who: Name::default(),
                key: mistake.key(),
                day: self.day,
                right,
            }));
        }
    }
}
