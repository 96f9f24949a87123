//! Looks for the list of columns that, played blindly, beats a rung most often.
//!
//! A beam search lengthens lists a column at a time. Each list is followed through several games at
//! once, and the lists that keep most of them on one promising path survive.

use std::collections::HashMap;

use quatre_engine::{
    Column, Outcome, Player, Position, SeededRng,
    ladder::Rung,
    search::{Search, Strength},
};
use rand::SeedableRng;

use crate::players::Arena;

const GAMES_FOLLOWED: usize = 16;
const FINALISTS: usize = 12;
const REPLAYS: u32 = 200;

#[derive(Clone)]
struct List {
    columns: Vec<Column>,
    /// The games still going, by number, with the list to move.
    games: Vec<(usize, Position)>,
    wins: usize,
}

struct Hunt<'a> {
    arena: &'a mut Arena,
    rung: Rung,
    /// The rung's answer in a position, by game number. Lists that meet there share it.
    answers: HashMap<(usize, Position), Column>,
}

pub fn report(arena: &mut Arena, rung: Rung, side: Player, width: Option<u32>) {
    let width = width.unwrap_or(if rung < Rung::HARD { 800 } else { 40 });
    let mut hunt = Hunt {
        arena,
        rung,
        answers: HashMap::new(),
    };
    let finalists = hunt.winning_lists(side, width as usize);
    let best = finalists
        .iter()
        .max_by_key(|list| wins_of(arena, &list.columns, side, rung));
    let Some(List { columns, .. }) = best else {
        return println!("{} against {rung}: no list won", side.name());
    };
    // The best of several samples flatters itself, so it is replayed afresh.
    let wins = wins_of(arena, columns, side, rung);
    let digits: String = columns.iter().map(Column::to_string).collect();
    println!(
        "{} against {rung}: {digits} wins {wins} of {REPLAYS}",
        side.name()
    );
}

impl Hunt<'_> {
    fn winning_lists(&mut self, side: Player, width: usize) -> Vec<List> {
        let start = |game| match side {
            Player::Red => (game, Position::EMPTY),
            Player::Yellow => (game, self.answer(game, Position::EMPTY)),
        };
        let games = (0..GAMES_FOLLOWED).map(start).collect();
        let mut beam = vec![List {
            columns: Vec::new(),
            games,
            wins: 0,
        }];
        let mut winners = Vec::new();
        while !beam.is_empty() {
            let mut longer = Vec::new();
            for list in &beam {
                for column in Column::ALL {
                    let next = self.lengthen(list, column);
                    if next.wins > list.wins {
                        winners.push(next.clone());
                    }
                    if !next.games.is_empty() {
                        longer.push((self.promise(&next), next));
                    }
                }
            }
            longer.sort_by(|a, b| b.0.total_cmp(&a.0));
            beam = longer
                .into_iter()
                .take(width)
                .map(|(_, list)| list)
                .collect();
        }
        winners.sort_by_key(|list| std::cmp::Reverse(list.wins));
        winners.truncate(FINALISTS);
        winners
    }

    fn lengthen(&mut self, list: &List, column: Column) -> List {
        let mut next = List {
            columns: [&list.columns[..], &[column]].concat(),
            games: Vec::new(),
            wins: list.wins,
        };
        for &(game, position) in &list.games {
            let Ok(position) = position.play(column) else {
                continue;
            };
            match position.outcome() {
                Some(Outcome::Win(_)) => next.wins += 1,
                Some(Outcome::Draw) => {}
                None => next.games.push((game, self.answer(game, position))),
            }
        }
        next.games
            .retain(|(_, position)| position.outcome().is_none());
        next
    }

    fn answer(&mut self, game: usize, position: Position) -> Position {
        let column = self
            .answers
            .entry((game, position))
            .or_insert_with(|| self.arena.choose(self.rung, position));
        position.play(*column).expect("a rung's move is legal")
    }

    /// A guess at how many of its games `list` can win: those already won, and the largest group of
    /// games that stand in the same position, since one list can seldom serve two positions.
    fn promise(&mut self, list: &List) -> f64 {
        let alike = |position| list.games.iter().filter(|game| game.1 == position).count();
        let positions = list.games.iter().map(|&(_, position)| position);
        let Some(position) = positions.max_by_key(|&position| alike(position)) else {
            return list.wins as f64;
        };
        let search = Search::new(
            position,
            Strength::plies(5),
            &mut SeededRng::seed_from_u64(0),
        );
        let value = search.ok().and_then(|search| search.finish().value);
        let mut hope = 1.0 / (1.0 + (-f64::from(value.unwrap_or(0)) / 80.0).exp());
        // A shallow search is no guide to beating a deeper one.
        if self.rung >= Rung::HARD && alike(position) > 1 && self.arena.is_won(position) {
            hope += 1.0;
        }
        list.wins as f64 + hope * alike(position) as f64
    }
}

fn wins_of(arena: &mut Arena, columns: &[Column], side: Player, rung: Rung) -> u32 {
    let mut replay = || {
        let (mut position, mut columns) = (Position::EMPTY, columns.iter());
        while position.outcome().is_none() {
            let column = if position.turn() == side {
                *columns.next()?
            } else {
                arena.choose(rung, position)
            };
            position = position.play(column).ok()?;
        }
        position.outcome()
    };
    (0..REPLAYS)
        .map(|_| u32::from(replay() == Some(Outcome::Win(side))))
        .sum()
}
