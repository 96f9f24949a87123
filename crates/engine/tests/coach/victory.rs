//! How a game was won, against raw scores and a plain grid.

use std::collections::BTreeSet;

use quatre_engine::{
    Game, Outcome, Player,
    coach::{Means, Victory, victory},
};

use crate::{
    claims::{Referee, check_plan, check_sure_win, place, places},
    rules::seeded_game,
    support::grid::Grid,
};

fn check_victory(game: &Game, victory: &Victory, referee: &mut Referee) {
    let winner = Player::at_ply(victory.ply);
    assert_eq!(game.outcome(), Some(Outcome::Win(winner)));
    for ply in (victory.ply..game.ply()).step_by(2) {
        assert!(referee.score(&game.prefix(ply + 1)) < 0);
    }
    match &victory.means {
        Means::Plan(plan) => {
            assert_eq!(plan.winner, winner);
            check_plan(&Grid::of(&game.prefix(victory.ply + 1)), plan);
        }
        Means::Attack(attack) => {
            check_sure_win(&Grid::of(&game.prefix(victory.ply)), attack);
            let columns: Vec<_> = attack.moves.iter().map(|cell| cell.column()).collect();
            assert!(game.moves()[victory.ply..].starts_with(&columns));
            assert!(places(attack.threats).contains(&place(game.last_cell().unwrap())));
        }
    }
}

#[test]
fn every_claim_about_a_victory_is_true() {
    let (mut referee, mut seen) = (Referee::new(), BTreeSet::new());
    for game in (0..40).map(seeded_game) {
        println!("checking {game}");
        let found = referee.ask(|known| victory(&game, 0, known));
        assert_eq!(found.is_some(), game.outcome() != Some(Outcome::Draw));
        if let Some(found) = found {
            check_victory(&game, &found, &mut referee);
            seen.insert(found.name());
        }
    }
    for kind in ["plan", "four", "double-threat", "forced-sequence"] {
        assert!(seen.contains(kind), "no {kind} among {seen:?}");
    }
}

#[test]
fn a_victory_among_the_given_moves_is_not_told() {
    let (game, mut referee) = ("6644537".parse::<Game>().unwrap(), Referee::new());
    let mut told = |given| referee.ask(|known| victory(&game, given, known));
    assert_eq!(
        told(4).map(|won| (won.ply, won.name())),
        Some((4, "open-two"))
    );
    assert_eq!(told(5), None);
}
