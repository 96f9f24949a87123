//! Every claim about a rule or a habit, against raw scores and a plain grid.

use std::collections::BTreeSet;

use quatre_engine::{
    Column, Game, Outcome, Player,
    coach::{Critique, Fault, Gain, Habit, Rule, SIGHT, bad_moves, critique},
    search::{Search, Strength},
};

use crate::{
    claims::{Referee, extended, place},
    minimax::{forces, is_gain, landings, wins_now, with},
    support::{
        grid::{Grid, Place, lines},
        ongoing_game, rng,
    },
};

/// A game between a player who looks one to five plies ahead and one who looks six.
pub fn seeded_game(seed: u64) -> Game {
    let mut strengths = [Strength::plies(1 + (seed % 5) as u8), Strength::plies(6)];
    strengths.rotate_left(seed as usize % 2);
    let (mut game, mut rng) = (ongoing_game(seed, 2), rng(seed));
    while let Ok(search) = Search::new(game.position(), strengths[game.ply() % 2], &mut rng) {
        game.play(search.finish().column).unwrap();
    }
    game
}

/// The lines through `place` that `owner` can still complete, and has at least `discs` in.
pub fn open_through(grid: &Grid, place: Place, owner: Player, discs: usize) -> Vec<[Place; 4]> {
    let count =
        |line: &[Place; 4], player| line.iter().filter(|&&p| grid.at(p) == Some(player)).count();
    let fits = |line: &[Place; 4]| {
        line.contains(&place) && count(line, owner.opponent()) == 0 && count(line, owner) >= discs
    };
    lines().into_iter().filter(fits).collect()
}

pub fn follows(game: &Game, habit: Habit, place: Place) -> bool {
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

/// The better moves are sound and prevent the fault, and the rule tells them from the bad move.
pub fn check_bad_move(found: &Critique, referee: &mut Referee) {
    let game = &found.game.classic().unwrap();
    let (grid, cell) = (Grid::of(game), found.better.unwrap());
    let (played, better) = (place(found.played), place(cell));
    let (mover, opponent) = (grid.turn(), grid.turn().opponent());
    assert!(found.by_rule.contains(cell));
    for column in found.by_rule.iter().map(|cell| cell.column()) {
        assert!(!referee.is_bad(game, column), "{game}");
        assert!(referee.score_of(game, column) > referee.score_of(game, found.played.column()));
        if let Some(Fault::Allows(attack) | Fault::PlaysUnder(attack)) = &found.fault {
            let after = Grid::of(&extended(game, column));
            let discs = attack.length().min(SIGHT);
            assert!(!forces(&after, opponent, attack.gain(), discs), "{game}");
        }
    }
    if let Some(fault) = &found.fault {
        referee.check_fault(game, found.played.column(), fault);
    }
    if let Some(Fault::Misses(attack)) = &found.fault {
        assert_eq!(attack.first_cell(), Some(cell));
    }
    let above = (played.0, played.1 + 1);
    let is_cut = found.lines.iter().any(|line| line.contains(cell));
    let holds = match found.rule {
        Rule::TakeFour => wins_now(&grid, mover).contains(&better),
        Rule::Block => wins_now(&grid, opponent).contains(&better),
        Rule::NotUnder => grid.threats(opponent).contains(&above),
        Rule::KeepThreat => grid.threats(mover).contains(&above),
        Rule::KeepClosed => !open_through(&grid, above, opponent, 0).is_empty(),
        Rule::UseOpenTwo => wins_now(&with(&grid, better, mover), mover).len() > 1,
        Rule::TakeCrossing => open_through(&grid, better, opponent, 2).len() > 1,
        Rule::CloseOpenTwo | Rule::CutStacked | Rule::CutChain | Rule::CutGoodRow => is_cut,
        // Only a whole game gives these.
        Rule::CutWaiting | Rule::EvenRow | Rule::NearMiddle => false,
        Rule::Habit(Habit::Cut) if found.is_proved => is_cut,
        Rule::Habit(habit) => follows(game, habit, better) && !follows(game, habit, played),
        Rule::MakeTwoThreats | Rule::ChainThreats | Rule::KeepSafeMove => found.is_proved,
        Rule::StayOut => grid
            .threats(opponent)
            .iter()
            .any(|threat| threat.0 == played.0),
        Rule::MindThePops => false,
        Rule::LookAhead => better != played,
    };
    assert!(holds, "{:?} after {game}", found.rule);
}

#[test]
fn the_bad_moves_of_a_seeded_loss_are_all_found_and_truly_explained() {
    let (mut referee, mut rules) = (Referee::new(), BTreeSet::new());
    for game in (0..80).map(seeded_game) {
        let Some(Outcome::Win(winner)) = game.outcome() else {
            continue;
        };
        let loser = winner.opponent();
        let found = referee.ask(|known| bad_moves(&game, 0, &[loser], known));
        let expected = (0..game.ply()).filter(|&ply| {
            Player::at_ply(ply) == loser && referee.is_bad(&game.prefix(ply), game.moves()[ply])
        });
        let expected = BTreeSet::from_iter(expected);
        assert_eq!(
            BTreeSet::from_iter(found.iter().map(Critique::ply)),
            expected
        );
        for one in &found {
            assert_eq!(
                extended(&one.game.classic().unwrap(), one.played.column()),
                game.prefix(one.ply() + 1)
            );
            check_bad_move(one, &mut referee);
        }
        rules.insert(format!("{:?}", found[0].rule));
    }
    assert!(rules.len() >= 8, "{rules:?}");
}

#[test]
fn a_missed_block_comes_before_the_opening_that_lost_in_theory() {
    let game: Game = "14241474".parse().unwrap();
    let found = Referee::new().ask(|known| bad_moves(&game, 0, &[Player::Red], known));
    assert_eq!(
        (
            found[0].rule,
            found[0].ply(),
            found[0].better.unwrap().column()
        ),
        (Rule::Block, 6, Column::CENTRE)
    );
    assert!(found.iter().any(|other| other.ply() == 0));
}

#[test]
fn nothing_is_said_of_the_moves_that_only_lead_to_a_position() {
    let (game, mut referee): (Game, _) = ("14241474".parse().unwrap(), Referee::new());
    for (given, plies) in [(6, vec![6]), (7, vec![])] {
        let found = referee.ask(|known| bad_moves(&game, given, &[Player::Red], known));
        assert_eq!(Vec::from_iter(found.iter().map(Critique::ply)), plies);
    }
    assert_eq!(referee.ask(|known| critique(&game, 8, known)), None);
}
