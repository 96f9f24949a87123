use std::collections::BTreeSet;

use quatre_engine::{
    Column, Game,
    coach::{Gain, Known, Mark, Outlook, SIGHT, critique, hint, proof},
    puzzles::{self, Puzzle, Theme},
    search::{Search, Strength},
};

use crate::{
    claims::{Referee, extended},
    minimax::forces,
    rules::{self, check_bad_move},
    support::{grid::Grid, ongoing_game, rng},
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

fn check_proof(game: &Game, known: &mut Known, referee: &mut Referee) -> Option<String> {
    let found = known.complete(&mut referee.0, |known| proof(game.position(), known));
    let (cell, reason) = found.unwrap();
    assert_eq!(referee.score_of(game, cell.column()), referee.score(game));
    let Some(reason) = reason else {
        let opponent = game.position().turn().opponent();
        let loses = |column| {
            forces(
                &Grid::of(&extended(game, column)),
                opponent,
                Gain::Win,
                SIGHT,
            )
        };
        let mut others = game
            .position()
            .legal_columns()
            .filter(|&other| other != cell.column());
        assert!(!others.all(loses), "the only move that lasts has no reason");
        return None;
    };
    referee.check_reason(game, cell, &reason);
    Some(reason.name())
}

fn check_critique(
    game: &Game,
    column: Column,
    known: &mut Known,
    referee: &mut Referee,
) -> Option<String> {
    let after = extended(game, column);
    let found = known
        .complete(&mut referee.0, |known| critique(&after, 0, known))
        .unwrap();
    let (best, played) = (referee.score(game), referee.score_of(game, column));
    assert_eq!(found.judgement.played, expected_outlook(played, game.ply()));
    assert_eq!(found.judgement.mark(), expected_mark(best, played));
    assert_eq!(found.is_bad(), referee.is_bad(game, column));
    let better = found
        .better
        .map(|cell| referee.score_of(game, cell.column()));
    assert_eq!(better.is_some(), played < best);
    assert!(better.is_none_or(|better| better > played && better.signum() == best.signum()));
    match found.is_bad() {
        true => check_bad_move(&found, referee),
        false => assert_eq!(found.fault, None),
    }
    found.fault.map(|fault| fault.name())
}

#[test]
fn proofs_are_of_best_moves_marks_match_the_scores_and_reasons_are_true() {
    let (mut referee, mut seen) = (Referee::new(), BTreeSet::new());
    for (whole, first_ply) in games() {
        let mut known = Known::default();
        for game in (first_ply..whole.ply()).rev().map(|ply| whole.prefix(ply)) {
            println!("checking {game}");
            seen.extend(check_proof(&game, &mut known, &mut referee));
            for column in game.position().legal_columns() {
                seen.extend(check_critique(&game, column, &mut known, &mut referee));
            }
        }
    }
    // Nine attacks played and allowed, seven avoided, six missed, four stopped, and four other reasons.
    assert_eq!(seen.len(), 2 * 9 + 7 + 6 + 4 + 4, "only met {seen:?}");
}

#[test]
fn a_hint_is_true_and_calls_sound_exactly_the_moves_that_are_not_bad() {
    let (mut referee, mut kinds) = (Referee::new(), BTreeSet::new());
    for whole in (0..24).map(rules::seeded_game) {
        for game in (13..whole.ply()).step_by(3).map(|ply| whole.prefix(ply)) {
            println!("checking {game}");
            let found = referee.ask(|known| hint(&game, 0, known)).unwrap();
            let best = referee.score(&game);
            assert_eq!(found.outlook, expected_outlook(best, game.ply()));
            for cell in game.position().playable().iter() {
                assert_ne!(
                    found.sound.contains(cell),
                    referee.is_bad(&game, cell.column())
                );
            }
            assert!(found.sound.contains(found.cell));
            if matches!(found.outlook, Outlook::Loss(_) | Outlook::Win(..=6)) {
                assert_eq!(referee.score_of(&game, found.cell.column()), best);
            }
            if let Some(reason) = found.reason {
                referee.check_reason(&game, found.cell, &reason);
                kinds.insert(reason.name());
            }
        }
    }
    for kind in ["aim", "four", "habit-centre"] {
        assert!(kinds.contains(kind), "no {kind} among {kinds:?}");
    }
}
