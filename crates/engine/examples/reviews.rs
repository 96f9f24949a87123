//! What the reviews of the lost games on standard input open on.
//!
//! `cargo run --release -p quatre-engine --example reviews < losses.txt`

use std::{error::Error, io};

use quatre_engine::{
    Game,
    coach::{Known, review},
    solver::{Book, Solver},
};

fn main() -> Result<(), Box<dyn Error>> {
    let mut solver = Solver::new(64)?;
    solver.set_book(Book::embedded());
    let [mut all, mut shown, mut long, mut early] = [0; 4];
    for line in io::stdin().lines() {
        let game: Game = line?.parse()?;
        let loser = game.position().turn();
        let found = Known::default().complete(&mut solver, |known| review(&game, 0, loser, known));
        let first = found
            .chance
            .or(found.mistake)
            .ok_or("a loss has nothing to teach")?
            .critique;
        all += 1;
        shown += usize::from(first.is_proved || first.came_to_pass(&game));
        if game.ply() >= 25 {
            long += 1;
            early += usize::from(!first.is_proved && first.ply() < 6);
        }
    }
    println!("Reviews that open on a proof, or on a line that won: {shown} of {all}");
    println!("Losses of 25 moves or more put down to a habit in the first six: {early} of {long}");
    Ok(())
}
