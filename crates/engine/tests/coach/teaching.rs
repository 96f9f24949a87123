//! Every claim of a lesson and of a tip, against raw scores and a plain grid.

use std::collections::BTreeSet;

use quatre_engine::{
    Column, Game, Outcome, Player,
    coach::{
        Gain, Ground, Habit, Known, Review, Rule, Teaching, Tip, objection, teaching,
        teaching_from, tip,
    },
};

use crate::{
    claims::{Referee, place, places},
    minimax::{is_gain, landings, wins_now, with},
    story::{referee, seeded_game},
    support::grid::{Grid, Place, lines},
};

fn taught(game: &Game, side: Player, referee: &mut Referee) -> Option<Teaching> {
    Known::default().complete(&mut referee.0, |known| teaching(game, side, known))
}

/// The lines through `place` that `owner` can still complete, and has at least `discs` in.
fn open_through(grid: &Grid, place: Place, owner: Player, discs: usize) -> Vec<[Place; 4]> {
    let count =
        |line: &[Place; 4], player| line.iter().filter(|&&p| grid.at(p) == Some(player)).count();
    let fits = |line: &[Place; 4]| {
        line.contains(&place) && count(line, owner.opponent()) == 0 && count(line, owner) >= discs
    };
    lines().into_iter().filter(fits).collect()
}

fn follows(game: &Game, habit: Habit, place: Place) -> bool {
    let grid = Grid::of(game);
    let own = |place, discs| open_through(&grid, place, grid.turn(), discs);
    match habit {
        Habit::Centre => place.0 == 3,
        Habit::OnTop => game
            .moves()
            .last()
            .is_some_and(|last| last.index() == place.0),
        Habit::OpenLines => landings(&grid)
            .into_iter()
            .all(|other| own(other, 0).len() <= own(place, 0).len()),
        Habit::Cut => !open_through(&grid, place, grid.turn().opponent(), 2).is_empty(),
        Habit::Build => !own(place, 2).is_empty(),
        Habit::SideBySide => {
            let is_beside = |&other: &Place| {
                other.1 == place.1 && other.0.abs_diff(place.0) == 1 && grid.at(other).is_some()
            };
            own(place, 1).iter().flatten().any(is_beside)
        }
        Habit::GoodRow => {
            let after = with(&grid, place, grid.turn());
            let new = &after.threats(grid.turn()) - &grid.threats(grid.turn());
            new.into_iter()
                .any(|threat| is_gain(&after, threat, grid.turn(), Gain::OwnRowThreat))
        }
    }
}

/// The better move scores more and keeps the result, and the rule tells it from the move played.
fn check_teaching(found: &Teaching, referee: &mut Referee) {
    let (game, grid) = (&found.game, Grid::of(&found.game));
    let (played, better) = (place(found.played), place(found.better));
    let (mover, opponent) = (grid.turn(), grid.turn().opponent());
    assert!(
        found.good.contains(found.better) && places(found.good).is_subset(&places(found.sound))
    );
    for cell in found.good.iter() {
        let score = referee.score_of(game, cell.column());
        assert!(
            score > referee.score_of(game, found.played.column()),
            "{game}"
        );
        assert_eq!(score.signum(), referee.score(game).signum(), "{game}");
    }
    if let Some(fault) = &found.fault {
        referee.check_fault(game, found.played.column(), fault);
    }
    let above = (played.0, played.1 + 1);
    let is_cut = found.lines.iter().any(|line| line.contains(found.better));
    let holds = match found.rule {
        Rule::TakeFour => wins_now(&grid, mover).contains(&better),
        Rule::Block => wins_now(&grid, opponent).contains(&better),
        Rule::NotUnder => grid.threats(opponent).contains(&above),
        Rule::KeepThreat => grid.threats(mover).contains(&above),
        Rule::KeepClosed => !open_through(&grid, above, opponent, 0).is_empty(),
        Rule::UseOpenTwo => wins_now(&with(&grid, better, mover), mover).len() > 1,
        Rule::TakeCrossing => open_through(&grid, better, opponent, 2).len() > 1,
        Rule::CloseOpenTwo | Rule::CutStacked | Rule::CutChain | Rule::CutGoodRow => is_cut,
        Rule::Habit(Habit::Cut) if found.fault.is_some() => is_cut,
        Rule::Habit(habit) => follows(game, habit, better) && !follows(game, habit, played),
        Rule::MakeTwoThreats | Rule::ChainThreats | Rule::KeepSafeMove => found.fault.is_some(),
        Rule::LookAhead => better != played,
    };
    assert!(holds, "{:?} after {game}", found.rule);
}

#[test]
fn every_lesson_of_a_seeded_loss_is_true() {
    let (mut referee, mut rules) = (referee(), BTreeSet::new());
    for game in (0..80).map(seeded_game) {
        let Some(Outcome::Win(winner)) = game.outcome() else {
            continue;
        };
        let found = taught(&game, winner.opponent(), &mut referee).unwrap();
        assert_eq!(found.game, game.prefix(found.game.ply()));
        assert_eq!(found.played.column(), game.moves()[found.game.ply()]);
        assert_eq!(found.game.position().turn(), winner.opponent());
        check_teaching(&found, &mut referee);
        rules.insert(format!("{:?}", found.rule));
    }
    assert!(rules.len() >= 8, "{rules:?}");
}

#[test]
fn a_missed_block_is_taught_before_the_opening_that_lost_in_theory() {
    let found = taught(&"14241474".parse().unwrap(), Player::Red, &mut referee()).unwrap();
    assert_eq!(
        (found.rule, found.game.ply(), found.better.column()),
        (Rule::Block, 6, Column::CENTRE)
    );
}

fn check_tip(game: &Game, tip: &Tip, referee: &mut Referee) {
    let (grid, score) = (Grid::of(game), referee.score(game));
    assert_eq!(i32::from(tip.outlook.sign()), i32::from(score.signum()));
    assert!(tip.sound.contains(tip.cell));
    if score >= 0 {
        assert_eq!(
            Vec::from_iter(tip.sound.iter().map(|cell| cell.column())),
            referee.keeping_result(game)
        );
    } else {
        assert_eq!(referee.score_of(game, tip.cell.column()), score);
    }
    match &tip.ground {
        Some(Ground::Proof(merit)) => referee.check_merit(game, tip.cell, merit),
        Some(Ground::Habit(habit)) => assert!(
            follows(game, *habit, place(tip.cell)),
            "{habit:?} after {game}"
        ),
        Some(Ground::Aim(line)) => {
            let after = with(&grid, place(tip.cell), grid.turn());
            let open = open_through(&after, place(line.iter().next().unwrap()), grid.turn(), 2);
            assert!(
                score > 0
                    && open
                        .into_iter()
                        .any(|open| BTreeSet::from(open) == places(*line))
            );
        }
        None => {}
    }
}

#[test]
fn a_tip_is_true_and_practice_stops_exactly_the_moves_that_it_calls_unsound() {
    let (mut referee, mut kinds) = (referee(), BTreeSet::new());
    for whole in (0..24).map(seeded_game) {
        for game in (13..whole.ply()).step_by(3).map(|ply| whole.prefix(ply)) {
            let mut known = Known::default();
            let found = known
                .complete(&mut referee.0, |known| tip(&game, known))
                .unwrap();
            check_tip(&game, &found, &mut referee);
            kinds.extend(found.ground.as_ref().map(Ground::name));
            for cell in game.position().playable().iter() {
                let stop = known.complete(&mut referee.0, |known| {
                    objection(&game, cell.column(), known)
                });
                assert_eq!(
                    stop.is_none(),
                    found.sound.contains(cell),
                    "{game}, {cell:?}"
                );
                stop.iter()
                    .for_each(|stop| check_teaching(stop, &mut referee));
            }
        }
    }
    assert!(
        ["aim", "four", "habit-centre"]
            .iter()
            .all(|kind| kinds.contains(*kind)),
        "{kinds:?}"
    );
}

#[test]
fn nothing_is_said_of_the_moves_that_only_lead_to_a_position() {
    let (game, mut referee): (Game, _) = ("14241474".parse().unwrap(), referee());
    let mut lesson = |given| {
        Known::default().complete(&mut referee.0, |known| {
            teaching_from(&game, given, Player::Red, known)
        })
    };
    assert_eq!(
        (lesson(6).map(|found| found.game.ply()), lesson(7)),
        (Some(6), None)
    );
    let mut review = Review::new(game.clone()).after(6);
    while let Some(ply) = review.next_unsolved() {
        assert!(ply >= 6);
        review.record(
            ply,
            Known::default().complete(&mut referee.0, |known| {
                known.outlook(game.prefix(ply).position())
            }),
        );
    }
    assert_eq!(
        (review.moments(Player::Red), review.judgement(5)),
        (vec![6], None)
    );
}
