//! Whether a list of columns that has beaten a rung once beats it again, played blindly.

use quatre_engine::{Game, Outcome, Player, ladder::Rung};

use crate::players::Arena;

/// Each list is played again this often, always against the memory of its first win alone.
const REPLAYS: u32 = 2;

pub fn report(arena: &mut Arena, games: u32) {
    println!("== A list of columns that has won once, played again");
    for rung in Rung::ALL.into_iter().filter(|&rung| rung >= Rung::MEDIUM) {
        let lists = games.div_ceil(REPLAYS);
        let (mut remembered, mut forgotten) = (0, 0);
        for number in 0..lists as usize {
            // Nothing beats Perfect as Yellow, and the rungs that ask the solver seldom lose so.
            let side = Player::BOTH[if rung.uses_solver() { 0 } else { number % 2 }];
            let won = [first_win(arena, rung, side)];
            for _ in 0..REPLAYS {
                remembered += u32::from(wins_again(arena, rung, side, &won[0], &won));
                forgotten += u32::from(wins_again(arena, rung, side, &won[0], &[]));
            }
        }
        let replays = lists * REPLAYS;
        println!("against {rung}: {remembered} of {replays}; with no memory, {forgotten}");
    }
}

/// A game that the player of `side` wins, as strong as the rung two above, or as Perfect.
fn first_win(arena: &mut Arena, rung: Rung, side: Player) -> Game {
    let winner = Rung::from_number(rung.number() + 2).unwrap_or(Rung::PERFECT);
    loop {
        let mut game = Game::new();
        while game.outcome().is_none() {
            let position = game.position();
            let mover = if position.turn() == side {
                winner
            } else {
                rung
            };
            game.play(arena.choose(mover, position))
                .expect("a rung's move is legal");
        }
        if game.outcome() == Some(Outcome::Win(side)) {
            return game;
        }
    }
}

fn wins_again(arena: &mut Arena, rung: Rung, side: Player, won: &Game, lost: &[Game]) -> bool {
    let mut game = Game::new();
    while game.outcome().is_none() {
        let column = if game.position().turn() == side {
            won.moves().get(game.ply()).copied()
        } else {
            Some(arena.choose_after(lost, rung, game.position()))
        };
        if column.is_none_or(|column| game.play(column).is_err()) {
            return false;
        }
    }
    game.outcome() == Some(Outcome::Win(side))
}
