//! Games that measure the Apprentice, and from which it learns nothing.

use rand::SeedableRng;

use super::{
    approach::Style,
    curve::{CurvePoint, PERFECT_TEST_GAMES, TEST_GAMES, TEST_LEVELS},
    memory::Memory,
    rules::{play_out, situation},
};
use crate::{
    Game, Outcome, Player, SeededRng,
    search::{Search, Strength},
    solver::{Choosing, Score, Solver, Solving, Task},
};

/// As in `quatre match`.
const RANDOM_PLIES: usize = 2;
/// The positions that Perfect may visit in one step: a few milliseconds' worth.
const NODES_PER_STEP: u32 = 20_000;
const SEARCH_GAMES: usize = TEST_LEVELS.len() * TEST_GAMES as usize;

/// A test for the learning curve, under way.
#[derive(Debug)]
pub(super) struct Exam {
    pub point: CurvePoint,
    /// One of the games that it won against Perfect.
    pub victory: Option<Game>,
    played: usize,
    duel: Duel,
    rng: SeededRng,
}

impl Exam {
    pub fn new(memory: &Memory, style: Style) -> Self {
        Self {
            point: CurvePoint {
                games: memory.games(),
                style,
                half_points: [0; 3],
                wins_against_perfect: None,
            },
            victory: None,
            played: 0,
            duel: Duel::default(),
            rng: SeededRng::seed_from_u64(memory.games()),
        }
    }

    /// Plays a little, and says whether the test is over. With no solver, Perfect is left out.
    pub fn step(&mut self, memory: &Memory, solver: Option<&mut Solver>) -> bool {
        if self.played < SEARCH_GAMES {
            self.play_search(memory);
            self.played += 1;
            return false;
        }
        let Some(solver) = solver else {
            return true;
        };
        if let Some(won) = self
            .duel
            .step(memory, self.point.style, solver, &mut self.rng)
        {
            let game = std::mem::take(&mut self.duel).game;
            *self.point.wins_against_perfect.get_or_insert(0) += u8::from(won);
            self.victory = won.then_some(game).or(self.victory.take());
            self.played += 1;
        }
        self.played == SEARCH_GAMES + usize::from(PERFECT_TEST_GAMES)
    }

    fn play_search(&mut self, memory: &Memory) {
        let opponent = self.played / usize::from(TEST_GAMES);
        let side = Player::BOTH[self.played % 2];
        let strength = Strength::of(TEST_LEVELS[opponent]).expect("test levels are search levels");
        let outcome = play_out(|position| {
            if position.ply() < RANDOM_PLIES {
                situation(position).1.pick(&mut self.rng)
            } else if position.turn() == side {
                let (_, columns) = memory.shortlist(position, self.point.style);
                columns.pick(&mut self.rng)
            } else {
                let search = Search::new(position, strength, &mut self.rng);
                search.expect("the game is not over").finish().column
            }
        });
        self.point.half_points[opponent] += match outcome {
            Outcome::Win(winner) if winner == side => 2,
            Outcome::Win(_) => 0,
            Outcome::Draw => 1,
        };
    }
}

/// A game as Red against Perfect from the empty board, which only a flawless player wins.
#[derive(Debug, Default)]
pub(super) struct Duel {
    pub game: Game,
    thinking: Option<Thinking>,
}

#[derive(Debug)]
enum Thinking {
    /// Whether Red is still winning. If not, the rest of the game would tell nothing.
    Checking(Box<Solving>),
    Choosing(Box<Choosing>),
}

impl Duel {
    /// Plays a little, and says whether the Apprentice won once that is known.
    pub fn step(
        &mut self,
        memory: &Memory,
        style: Style,
        solver: &mut Solver,
        rng: &mut SeededRng,
    ) -> Option<bool> {
        let position = self.game.position();
        let yellow_loses = Score::new(-1).expect("the slowest loss is a score");
        let column = match &mut self.thinking {
            None => memory.shortlist(position, style).1.pick(rng),
            Some(Thinking::Checking(check)) => {
                if check.step(solver, NODES_PER_STEP)? != yellow_loses {
                    return Some(false);
                }
                let choice = Choosing::new(position, rng).expect("the game is not over");
                self.thinking = Some(Thinking::Choosing(choice.into()));
                return None;
            }
            Some(Thinking::Choosing(choice)) => choice.step(solver, NODES_PER_STEP)?.column,
        };
        self.game.play(column).expect("both play legal moves");
        let position = self.game.position();
        self.thinking = (position.turn() == Player::Yellow)
            .then(|| Thinking::Checking(Solving::at_most(position, yellow_loses).into()));
        Some(position.outcome()? == Outcome::Win(Player::Red))
    }
}
