//! The four to play for, in a won classic game whose proof is too long to show.

use rand::{SeedableRng, seq::IndexedRandom};

use super::{Known, Unsolved, known::most_natural_first, lines::lines_under_way};
use crate::{Cell, Cells, SeededRng, rules::AnyPosition};

const PLAYOUTS: u64 = 8;
/// Before this many discs the games go too many ways, and take too long to solve.
const FIRST_PLY: usize = 13;

/// A line that the side which has just moved has under way, and that ends at least half of eight
/// games won from `position` against varied defences. The side to move must be lost.
pub fn aim(position: AnyPosition, known: &Known) -> Result<Option<Cells>, Unsolved> {
    if position.ply() < FIRST_PLY || !position.rules().is_classic() {
        return Ok(None);
    }
    let endings = (0..PLAYOUTS).map(|seed| playout(position, seed, known));
    let endings = endings.collect::<Result<Vec<_>, _>>()?;
    let wins = |line: &Cells| {
        endings
            .iter()
            .filter(|&&four| four & *line == *line)
            .count()
    };
    let likeliest = lines_under_way(position, position.turn().opponent()).max_by_key(wins);
    Ok(likeliest.filter(|line| 2 * wins(line) >= endings.len()))
}

/// The winning discs of a game in which the winner always keeps its win, and the loser plays any
/// move that does not lose at once.
fn playout(mut position: AnyPosition, seed: u64, known: &Known) -> Result<Cells, Unsolved> {
    let (loser, mut rng) = (position.turn(), SeededRng::seed_from_u64(seed));
    loop {
        let natural = most_natural_first(position);
        let chosen = if position.turn() == loser {
            let holds = |&cell: &Cell| {
                position
                    .play_at(cell)
                    .winning_moves(loser.opponent())
                    .is_empty()
            };
            let safe: Vec<_> = natural.iter().copied().filter(holds).collect();
            safe.choose(&mut rng).or(natural.first()).copied()
        } else {
            known.first_keeping(position, natural, 1)?
        };
        match chosen {
            Some(cell) => position = position.play_at(cell),
            None => return Ok(position.winning_cells()),
        }
    }
}
