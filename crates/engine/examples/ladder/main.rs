//! Measures the ladder, for `bench/levels.sh`.
//!
//! `ladder [opening|lists|steps|child|fairness|ratings] [GAMES]` runs one measure; with no name it
//! runs them all.

mod fairness;
mod lists;
mod players;
mod round_robin;
mod settling;

use quatre_engine::{Column, Position, ladder::Rung};

use crate::players::{Arena, Contestant};

fn main() {
    let mut arguments = std::env::args().skip(1);
    let measure = arguments.next();
    let games = arguments
        .next()
        .map(|games| games.parse().expect("GAMES is a number"));
    let wanted = |name| measure.as_deref().is_none_or(|measure| measure == name);
    let mut arena = Arena::new();
    if wanted("opening") {
        opening(&mut arena, games.unwrap_or(1000));
    }
    if wanted("lists") {
        lists::report(&mut arena, games.unwrap_or(200));
    }
    if wanted("steps") {
        steps(&mut arena, games.unwrap_or(400));
    }
    if wanted("child") {
        child(&mut arena, games.unwrap_or(2000));
    }
    if wanted("fairness") {
        fairness::report(&mut arena, games.unwrap_or(20));
    }
    if wanted("ratings") {
        let table = round_robin::play(&mut arena, games.unwrap_or(400));
        round_robin::report(&table);
        settling::report(&table);
    }
}

fn opening(arena: &mut Arena, games: u32) {
    println!("== Hard's first move as Red");
    let central = (0..games)
        .filter(|_| arena.choose(Rung::HARD, Position::EMPTY) == Column::CENTRE)
        .count();
    println!("the centre in {central} of {games} games");
}

fn steps(arena: &mut Arena, games: u32) {
    println!("== Each rung against the one below, {games} games");
    for (lower, upper) in Rung::ALL.into_iter().zip(Rung::ALL.into_iter().skip(1)) {
        let tally = arena.series(Contestant::Rung(upper), lower, games);
        println!("{upper} against {lower}: {tally}");
    }
}

fn child(arena: &mut Arena, games: u32) {
    println!("== The simulated child, {games} games");
    for rung in Rung::ALL.into_iter().filter(|&rung| rung <= Rung::MEDIUM) {
        let tally = arena.series(Contestant::Child, rung, games);
        let won = 100.0 * f64::from(tally.wins) / f64::from(games);
        println!("against {rung}: wins {won:.1}%; {tally}");
    }
}
