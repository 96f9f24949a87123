//! Prints `data/lesson-puzzles.txt`: positions where a lesson's rule gives every right move, and no other.

use std::collections::HashSet;

use quatre_engine::{
    Column, Game, Player, Position,
    coach::{Outlook, Plan},
    course::Topic,
    puzzles,
    search::{Search, Strength},
    solver::{Book, Solver},
};
use rand::{Rng, SeedableRng, rngs::SmallRng, seq::IndexedRandom};

const PUZZLES_A_TOPIC: usize = 12;
const LONGEST_WIN: u8 = 3;
/// Earlier positions are slow to solve, unless the book has them.
const FIRST_PLY: usize = 16;
const LAST_OPENING_PLY: usize = 7;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut solver = Solver::new(64)?;
    solver.set_book(Book::embedded());
    let (mut taken, mut beginnings) = (positions_asked_elsewhere()?, HashSet::new());
    for topic in Topic::WITH_PUZZLES {
        let (mut rng, mut found) = (SmallRng::seed_from_u64(1), Vec::new());
        while found.len() < PUZZLES_A_TOPIC {
            // Two puzzles from one game would look alike.
            let whole = plausible_game(&mut rng);
            found.extend(
                (1..whole.ply())
                    .map(|ply| whole.prefix(ply))
                    .find_map(|game| {
                        let line = puzzle_line(topic, &game, &mut solver)?;
                        // So would two from games that began alike.
                        let beginning = game
                            .prefix(game.ply().min(FIRST_PLY - 1))
                            .position()
                            .symmetric_key();
                        (beginnings.insert(beginning)
                            && taken.insert(game.position().symmetric_key()))
                        .then_some(line)
                    }),
            );
        }
        found.sort_by_key(|line| (line.ends_with('3'), line.len()));
        println!("{}", found.join("\n"));
    }
    Ok(())
}

fn positions_asked_elsewhere() -> Result<HashSet<u64>, puzzles::FileError> {
    let drills = Topic::ALL
        .into_iter()
        .flat_map(Topic::drills)
        .map(|drill| drill.game);
    let finales = Topic::ALL.map(|topic| topic.finale().game);
    let themed = puzzles::read(puzzles::COLLECTION)?
        .into_iter()
        .map(|puzzle| puzzle.game);
    let games = drills.chain(finales).chain(themed);
    Ok(games.map(|game| game.position().symmetric_key()).collect())
}

fn plausible_game(rng: &mut impl Rng) -> Game {
    let mut game = Game::new();
    loop {
        let column = if game.ply() < 5 {
            Column::ALL[1..6].choose(rng).copied()
        } else {
            let search = Search::new(game.position(), Strength::plies(4), rng).ok();
            search.map(|search| search.finish().column)
        };
        if column.is_none_or(|column| game.play(column).is_err()) {
            return game;
        }
    }
}

/// The file's line for `game`, if it makes a fair puzzle on `topic`.
fn puzzle_line(topic: Topic, game: &Game, solver: &mut Solver) -> Option<String> {
    let (position, answers) = (game.position(), topic.points_to(game)?);
    let after = position.play(*answers.first()?).ok()?;
    let is_quiet = Player::BOTH
        .iter()
        .all(|&side| position.winning_moves(side).is_empty());
    let suits = match topic {
        Topic::YellowOpening => position.turn() == Player::Yellow && game.ply() <= LAST_OPENING_PLY,
        Topic::FollowUp => game.ply() >= FIRST_PLY && wins_by_following(after),
        _ => game.ply() >= FIRST_PLY,
    };
    if !is_quiet || !suits || position.legal_columns().count() < answers.len() + 2 {
        return None;
    }
    let outlooks = solver.analyze(position).into_iter();
    let outlooks = Vec::from_iter(outlooks.map(|score| Some(Outlook::of(score?, position))));
    let best = outlooks.iter().copied().flatten().max()?;
    let (goal, least) = match (topic, best) {
        (Topic::StackedThreats, Outlook::Win(moves @ ..=LONGEST_WIN)) => {
            (format!(" {moves}"), best)
        }
        // A quick win would hide a slow idea.
        (Topic::StackedThreats, _)
        | (_, Outlook::Loss(_) | Outlook::Unproved(_) | Outlook::Win(..=LONGEST_WIN)) => {
            return None;
        }
        (_, Outlook::Win(_)) => (String::new(), Outlook::Win(u8::MAX)),
        (_, Outlook::Draw) => (String::new(), best),
    };
    let right = Column::ALL
        .into_iter()
        .filter(|column| outlooks[column.index()] >= Some(least));
    right
        .eq(answers)
        .then(|| format!("{game} {}{goal}", topic.name()))
}

fn wins_by_following(position: Position) -> bool {
    Column::ALL
        .iter()
        .all(|&column| position.height(column).is_multiple_of(2))
        && Plan::of(position).is_some()
}
