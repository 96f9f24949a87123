//! Measures a memory of the Apprentice where `quatre match` cannot, for `bench/apprentice.sh`.
//!
//! `cargo run --release -p quatre-engine --example assess_apprentice -- FILE [--losses]`

use std::{
    error::Error,
    fs,
    io::{self, Write},
};

use quatre_engine::{
    Column, Game, Outcome, Player, Position, SeededRng,
    apprentice::{Memory, Style, format},
    search::{Search, Strength},
    solver::{Book, Score, Solver},
};
use rand::SeedableRng;

const GAMES_FROM_THE_START: usize = 100;
const GAMES_PER_OPENING: usize = 10;
const ROUNDS_AGAINST_HARD: usize = 4;
const LOSSES: usize = 10;

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args().nth(1).ok_or("give a memory's path")?;
    let bytes = fs::read(path)?;
    let (mut memory, _) = format::read(&bytes[..], bytes.len() as u64)?;
    let mut perfect = Solver::new(Solver::DEFAULT_TABLE_MB)?;
    perfect.set_book(Book::embedded());
    let (mut output, mut rng) = (io::stdout(), SeededRng::seed_from_u64(1));

    let mut wins = |starts: &[Game]| {
        let converts = |start: &&Game| converts(&memory, start, &mut perfect, &mut rng);
        100.0 * starts.iter().filter(converts).count() as f64 / starts.len() as f64
    };
    let as_red = wins(&vec![Game::new(); GAMES_FROM_THE_START]);
    let book = Book::embedded();
    let won_openings: Vec<_> = openings()
        .filter(|opening| book.score(opening.position()) != Some(Score::DRAW))
        .flat_map(|opening| vec![opening; GAMES_PER_OPENING])
        .collect();
    let from_openings = wins(&won_openings);
    writeln!(
        output,
        "wins against perfect: {as_red:.0}% as red, {from_openings:.1}% from won openings"
    )?;

    if std::env::args()
        .nth(2)
        .is_some_and(|flag| flag == "--losses")
    {
        let before = points_against_hard(&memory);
        lose_games(&mut memory, &mut perfect, &mut rng);
        let after = points_against_hard(&memory);
        let kept = 100.0 * after / before;
        writeln!(
            output,
            "points from hard: {before:.1}%, then {after:.1}% after {LOSSES} losses ({kept:.1}% kept)"
        )?;
    }
    Ok(())
}

/// The 49 games of two moves.
fn openings() -> impl Iterator<Item = Game> {
    let pairs = Column::ALL.map(|red| Column::ALL.map(|yellow| format!("{red}{yellow}")));
    pairs
        .into_iter()
        .flatten()
        .filter_map(|moves| moves.parse().ok())
}

/// Plays on from `start`, with the Apprentice as `side`.
fn play(
    memory: &Memory,
    side: Player,
    start: &Game,
    rng: &mut SeededRng,
    mut opponent: impl FnMut(Position, &mut SeededRng) -> Column,
) -> Game {
    let mut game = start.clone();
    while game.outcome().is_none() {
        let position = game.position();
        let column = if position.turn() == side {
            memory
                .choose(position, Style::Intuition, rng)
                .expect("the game goes on")
                .column
        } else {
            opponent(position, rng)
        };
        game.play(column).expect("both play legal moves");
    }
    game
}

fn play_perfect(
    memory: &Memory,
    side: Player,
    start: &Game,
    perfect: &mut Solver,
    rng: &mut SeededRng,
) -> Game {
    play(memory, side, start, rng, |position, rng| {
        perfect
            .choose(position, rng)
            .expect("the game goes on")
            .column
    })
}

/// Whether it beats Perfect from `start`, playing the side that should win.
fn converts(memory: &Memory, start: &Game, perfect: &mut Solver, rng: &mut SeededRng) -> bool {
    let red_wins = perfect.solve(start.position()) > Score::DRAW;
    let side = if red_wins {
        Player::Red
    } else {
        Player::Yellow
    };
    play_perfect(memory, side, start, perfect, rng).outcome() == Some(Outcome::Win(side))
}

/// Teaches it games lost from the empty board, as either colour, to a flawless person.
fn lose_games(memory: &mut Memory, perfect: &mut Solver, rng: &mut SeededRng) {
    let sides = Player::BOTH.into_iter().cycle();
    let mut losses = 0;
    for side in sides {
        let game = play_perfect(memory, side, &Game::new(), perfect, rng);
        if game.outcome() == Some(Outcome::Win(side.opponent())) {
            memory.learn_as(side, &game, 0);
            losses += 1;
        }
        if losses == LOSSES {
            return;
        }
    }
}

/// Its share of the points, in percent, with each colour from every opening. Each game has its own
/// seed, so two memories meet the same moves for as long as they play alike.
fn points_against_hard(memory: &Memory) -> f64 {
    let starts: Vec<_> = openings()
        .flat_map(|opening| vec![opening; 2 * ROUNDS_AGAINST_HARD])
        .collect();
    let points = |(number, start)| {
        let (side, mut rng) = (
            Player::BOTH[number % 2],
            SeededRng::seed_from_u64(number as u64),
        );
        let game = play(memory, side, start, &mut rng, |position, rng| {
            let search = Search::new(position, Strength::HARD, rng);
            search.expect("the game goes on").finish().column
        });
        match game.outcome() {
            Some(Outcome::Win(winner)) => f64::from(u8::from(winner == side)),
            _ => 0.5,
        }
    };
    100.0 * starts.iter().enumerate().map(points).sum::<f64>() / starts.len() as f64
}
