//! Whether two unequal players get an even game by taking every offer of help.

use quatre_engine::{
    Outcome, Player,
    help::{Help, Warning, WinningRun},
    ladder::Rung,
    rules::AnyGame,
};

use crate::players::{Arena, Tally};

/// The rungs that stand in for the weaker player and the stronger.
const PAIRS: [[u8; 2]; 4] = [[1, 5], [2, 6], [1, 7], [4, 7]];
const GAMES: usize = 40;
/// The games that the help takes to settle, which are not counted.
const SETTLING: usize = 10;

pub fn report(arena: &mut Arena, evenings: u32) {
    println!(
        "== The weaker player in games 11 to {GAMES}, taking every offer of help, {evenings} times over"
    );
    for pair in PAIRS {
        let rungs = pair.map(|number| Rung::from_number(number).expect("it is on the ladder"));
        let mut tally = Tally::default();
        for _ in 0..evenings {
            let (mut help, mut run) = ([Help::None; 2], WinningRun::default());
            for game in 0..GAMES {
                let weaker = Player::BOTH[game % 2];
                let outcome = play(arena, rungs, help, weaker);
                if game >= SETTLING {
                    tally.add(outcome, weaker);
                }
                run.add(match outcome {
                    Some(Outcome::Win(winner)) => Some(usize::from(winner != weaker)),
                    _ => None,
                });
                if let Some((player, step)) = run.offer(help) {
                    (help[player], run) = (step, WinningRun::default());
                }
            }
        }
        println!("{} against {}: {tally}", rungs[0], rungs[1]);
    }
}

/// One game, in which each player plays whatever column their help shows them.
fn play(arena: &mut Arena, rungs: [Rung; 2], help: [Help; 2], weaker: Player) -> Option<Outcome> {
    let (mut game, mut rescues) = (AnyGame::default(), [0; 2]);
    while let (None, Some(position)) = (game.outcome(), game.position().classic()) {
        let player = usize::from(position.turn() != weaker);
        let (help, chosen) = (help[player], arena.choose(rungs[player], position));
        let warning = help.forewarning(game.position()).or_else(|| {
            let may_rescue = help.may_rescue(game.ply(), rescues[player]);
            let outlooks = may_rescue.then(|| arena.outlooks_if_won(position));
            help.objection(&game, chosen.into(), &outlooks.unwrap_or_default())
        });
        rescues[player] += usize::from(matches!(warning, Some(Warning::Rescue(_))));
        game.play(warning.map_or(chosen.into(), Warning::advice))
            .expect("a player's move is legal");
    }
    game.outcome()
}
