use std::collections::BTreeSet;

use quatre_engine::{
    Column, Game,
    coach::{Known, Mark, Outlook, hint, lesson},
    puzzles::{self, Puzzle, Theme},
    search::{Search, Strength},
    solver::Solver,
};

use crate::{
    claims::{Referee, extended},
    support::{ongoing_game, rng},
};

const GAMES: u64 = 80;
/// Earlier positions take the solver too long for a test.
const FIRST_PLY: usize = 15;

fn seeded_game(seed: u64) -> Game {
    let strength = [Strength::EASY, Strength::MEDIUM, Strength::plies(6)][seed as usize % 3];
    let (mut game, mut rng) = (ongoing_game(seed, 4), rng(seed));
    while let Ok(search) = Search::new(game.position(), strength, &mut rng) {
        game.play(search.finish().column).unwrap();
    }
    game
}

/// Games, each with the first ply to check. Open twos seldom last to `FIRST_PLY`, so the puzzles
/// supply some.
fn games() -> impl Iterator<Item = (Game, usize)> {
    let puzzles = puzzles::read(puzzles::COLLECTION).unwrap().into_iter();
    let open_twos = puzzles
        .filter(|puzzle| puzzle.theme == Theme::OpenTwo && puzzle.game.ply() >= FIRST_PLY - 3)
        .map(|Puzzle { game, .. }| {
            let column = game.position().legal_columns().next().unwrap();
            (extended(&game, column), game.ply())
        });
    let seeded = (0..GAMES).map(|seed| (seeded_game(seed), FIRST_PLY));
    seeded.chain(open_twos)
}

fn expected_mark(best: i8, played: i8) -> Mark {
    match (best, played) {
        _ if played == best => Mark::Best,
        (1.., ..0) => Mark::Blunder,
        (1.., 0) | (0, ..0) => Mark::Mistake,
        _ => Mark::Good,
    }
}

fn expected_outlook(score: i8, ply: usize) -> Outlook {
    let discs_at_the_end = 22 - score.unsigned_abs();
    match score {
        0 => Outlook::Draw,
        1.. => Outlook::Win(discs_at_the_end - ply as u8 / 2),
        _ => Outlook::Loss(discs_at_the_end - ply.div_ceil(2) as u8),
    }
}

fn check_hint(game: &Game, known: &mut Known, referee: &mut Referee) -> Option<String> {
    let hint = known
        .complete(&mut referee.0, |known| hint(game.position(), known))
        .unwrap();
    let best = referee.score(game);
    assert_eq!(referee.score_of(game, hint.cell.column()), best);
    assert_eq!(hint.outlook, expected_outlook(best, game.ply()));
    // The opponent's score if it wins with its fourth disc from now.
    let in_sight = (18 - game.ply().div_ceil(2) as i8).max(1);
    let others = game
        .position()
        .playable()
        .iter()
        .filter(|&other| other != hint.cell);
    let losing = others.filter(|other| -referee.score_of(game, other.column()) >= in_sight);
    assert_eq!(hint.losing, losing.collect());
    let others_all_lose = hint.losing.len() + 1 == game.position().playable().len();
    assert!(hint.merit.is_some() || !others_all_lose);
    let merit = hint.merit?;
    referee.check_merit(game, hint.cell, &merit);
    Some(merit.name())
}

fn check_lesson(
    game: &Game,
    column: Column,
    known: &mut Known,
    referee: &mut Referee,
) -> Option<String> {
    let lesson = known
        .complete(&mut referee.0, |known| {
            lesson(game.position(), column, known)
        })
        .unwrap();
    let (best, played) = (referee.score(game), referee.score_of(game, column));
    assert_eq!(
        lesson.judgement.played,
        expected_outlook(played, game.ply())
    );
    assert_eq!(lesson.judgement.mark(), expected_mark(best, played));
    let better = lesson
        .better
        .map(|cell| referee.score_of(game, cell.column()));
    assert_eq!(better.is_some(), played < best);
    assert!(better.is_none_or(|better| better > played && better.signum() == best.signum()));
    let fault = lesson.fault?;
    referee.check_fault(game, column, &fault);
    Some(fault.name())
}

#[test]
fn hints_are_optimal_marks_match_the_scores_and_reasons_are_true() {
    let mut referee = Referee(Solver::new(16).unwrap());
    let mut seen = BTreeSet::new();
    for (whole, first_ply) in games() {
        let mut known = Known::default();
        for game in (first_ply..whole.ply()).rev().map(|ply| whole.prefix(ply)) {
            println!("checking {game}");
            seen.extend(check_hint(&game, &mut known, &mut referee));
            for column in game.position().legal_columns() {
                seen.extend(check_lesson(&game, column, &mut known, &mut referee));
            }
        }
    }
    // Nine attacks played and allowed, seven avoided, six missed, four stopped, and four other reasons.
    assert_eq!(seen.len(), 2 * 9 + 7 + 6 + 4 + 4, "only met {seen:?}");
}
