//! Medium and Hard against their selves in the first release, which plays through its `quatre move`.

use std::{
    io::{BufRead, BufReader, Write},
    process::{Command, Stdio},
};

use quatre_engine::{Column, Game, Level, Player, ladder::Rung};

use crate::players::{Arena, Tally};

pub fn report(arena: &mut Arena, games: u32) {
    println!("== Against their selves at 3819354, {games} games; target 48% of the points");
    let program = std::env::var("FIRST_RELEASE").expect("FIRST_RELEASE names that `quatre`");
    for level in [Level::Medium, Level::Hard] {
        println!(
            "{}: {}",
            level.name(),
            series(arena, &program, level, games)
        );
    }
}

fn series(arena: &mut Arena, program: &str, level: Level, games: u32) -> Tally {
    let mut release = Command::new(program)
        .args(["move", "--level", level.name(), "--seed", "2"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .expect("the first release starts");
    let mut questions = release.stdin.take().expect("its input is piped");
    let mut answers = BufReader::new(release.stdout.take().expect("its output is piped")).lines();
    let mut ask = |game: &Game| {
        writeln!(questions, "{game}").ok()?;
        let answer = answers.next()?.ok()?;
        Column::from_number(answer.rsplit(' ').next()?.parse().ok()?)
    };
    let rung = Rung::of(level).expect("the level is a rung");
    let mut tally = Tally::default();
    for side in Player::BOTH.into_iter().cycle().take(games as usize) {
        let mut game = Game::new();
        while game.outcome().is_none() {
            let column = if game.position().turn() == side {
                arena.choose(rung, game.position())
            } else {
                ask(&game).expect("the first release answers with a column")
            };
            game.play(column).expect("a player's move is legal");
        }
        tally.add(game.outcome(), side);
    }
    drop(questions);
    release.wait().expect("the first release ends");
    tally
}
