//! Every claim of a game's story, against raw scores and a plain grid.

use std::collections::BTreeSet;

use quatre_engine::{
    Column, Game, Outcome, Player,
    coach::{
        Cause, Chance, Fault, Gain, Known, Means, Moment, Remedy, SIGHT, Slip, Story, Tactic, Turn,
        Victory, story,
    },
    search::{Search, Strength},
    solver::{Book, Solver},
};

use crate::{
    claims::{Referee, check_plan, check_sure_win, extended, place, places},
    minimax::{forces, wins_now, with},
    support::{
        grid::{Grid, lines},
        ongoing_game, rng,
    },
};

pub fn referee() -> Referee {
    let mut solver = Solver::new(16).unwrap();
    solver.set_book(Book::embedded());
    Referee(solver)
}

fn told(game: &Game, side: Option<Player>, referee: &mut Referee) -> Story {
    Known::default().complete(&mut referee.0, |known| story(game, side, known))
}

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

fn check_turn(game: &Game, turn: Option<&Turn>, referee: &mut Referee) {
    let mut changes_result = |&ply: &usize| {
        let before = game.prefix(ply);
        referee.score_of(&before, game.moves()[ply]).signum() != referee.score(&before).signum()
    };
    assert_eq!(
        turn.map(|turn| turn.ply),
        (0..game.ply()).rfind(&mut changes_result)
    );
    let Some(turn) = turn else { return };
    let before = game.prefix(turn.ply);
    assert_eq!(turn.good, referee.keeping_result(&before));
    match &turn.cause {
        Cause::Seen(moment) => check_moment(moment, referee),
        cause => assert_eq!(*cause == Cause::Opening, turn.ply < 10),
    }
}

fn check_moment(moment: &Moment, referee: &mut Referee) {
    let (game, side, attack) = (&moment.game, moment.side(), moment.fault.attack());
    let (grid, played) = (Grid::of(game), moment.played.column());
    referee.check_fault(game, played, &moment.fault);
    assert!(moment.good.contains(&moment.better.column()));
    for &column in &moment.good {
        let score = referee.score_of(game, column);
        assert!(score > referee.score_of(game, played));
        assert_eq!(score.signum(), referee.score(game).signum());
        if !matches!(moment.fault, Fault::Misses(_)) {
            let after = |column| Grid::of(&extended(game, column));
            let allows = |column| {
                forces(
                    &after(column),
                    side.opponent(),
                    attack.gain(),
                    moment.safe_for,
                )
            };
            if moment.safe_for <= SIGHT {
                assert_eq!(
                    (allows(played), allows(column)),
                    (true, false),
                    "{column}: {moment:?}"
                );
            }
        }
    }
    check_better_line(moment, referee);
    let (better, needs) = (moment.better, attack.needs());
    match moment.remedy {
        Remedy::Attacks => assert_eq!(attack.first_column(), Some(better.column())),
        Remedy::Blocks => assert!(needs.contains(better) && attack.fours().contains(better)),
        Remedy::Forestalls => assert!(attack.moves.iter().step_by(2).any(|&cell| cell == better)),
        Remedy::Undercuts(cell) => {
            let end = moment
                .better_line
                .iter()
                .fold(game.clone(), |game, cell| extended(&game, cell.column()));
            assert!(Grid::of(&end).threats(side).contains(&place(cell)));
            let is_above = |&(column, row): &_| column == place(cell).0 && row > cell.row();
            assert!(places(attack.threats).iter().any(is_above));
        }
        Remedy::KeepsClosed(cell) => {
            assert_eq!(place(cell), (played.index(), moment.played.row() + 1));
            assert!(needs.contains(cell));
        }
        Remedy::BlocksLater(cell) => {
            assert!(needs.contains(cell) && moment.better_line.len() % 2 == 1);
            assert_eq!(moment.better_line.last(), Some(&cell));
        }
        Remedy::Threatens => assert_ne!(wins_now(&with(&grid, place(better), side), side), []),
        Remedy::Holds => {}
    }
}

/// The line is legal, and the player never throws the result away in it.
fn check_better_line(moment: &Moment, referee: &mut Referee) {
    assert_eq!(moment.better_line[0], moment.better);
    let result = referee.score(&moment.game).signum();
    let mut game = moment.game.clone();
    for (nth, &cell) in moment.better_line.iter().enumerate() {
        assert!(nth % 2 == 1 || referee.score_of(&game, cell.column()).signum() >= result);
        game = extended(&game, cell.column());
        assert_eq!(game.last_cell(), Some(cell));
    }
}

fn check_chance(game: &Game, chance: &Chance, victory: &Victory, referee: &mut Referee) {
    let before = game.prefix(chance.ply);
    let is_the_four = |line: &[_; 4]| places(chance.four) == BTreeSet::from(*line);
    assert!(lines().iter().any(is_the_four) && chance.ply < victory.ply);
    assert!(places(chance.four).is_subset(&places(victory.fours())));
    assert!(chance.four.contains(chance.needed));
    let winners = before.position().discs(before.position().turn().opponent());
    assert!(!places(winners).is_disjoint(&places(chance.four)));
    assert_eq!(game.prefix(chance.ply + 1).last_cell(), Some(chance.played));
    assert_eq!(
        extended(&before, chance.better.column()).last_cell(),
        Some(chance.better)
    );
    let on_top = (chance.played.column().index(), chance.played.row() + 1);
    assert!(chance.needed == chance.better || place(chance.needed) == on_top);
    let [played, better] =
        [chance.played, chance.better].map(|cell| referee.score_of(&before, cell.column()));
    assert_eq!(better.signum(), chance.judgement.best.sign());
    if better < played {
        assert!(played < 0 && chance.needed == chance.better);
        let after = Grid::of(&extended(&before, chance.better.column()));
        let winner = before.position().turn().opponent();
        assert!(!forces(&after, winner, Gain::Win, SIGHT));
    }
}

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
fn every_claim_of_a_story_is_true() {
    let (mut referee, mut seen) = (referee(), BTreeSet::new());
    for game in (0..40).map(seeded_game) {
        println!("checking {game}");
        for side in Player::BOTH {
            let story = told(&game, Some(side), &mut referee);
            let has_won = game.outcome() == Some(Outcome::Win(side));
            assert!(if has_won { &story.moment } else { &story.feat }.is_none());
            if let Some(moment) = &story.moment {
                assert_eq!(
                    extended(&moment.game, moment.played.column()),
                    game.prefix(moment.game.ply() + 1)
                );
                check_moment(moment, &mut referee);
                if let Some(Victory {
                    ply,
                    means: Means::Plan(_),
                }) = story.victory
                {
                    assert!(moment.game.ply() < ply, "the story goes backwards");
                }
                seen.insert(format!("{:?}", moment.fault.attack().gain()));
            }
            if let Some(feat) = &story.feat {
                assert_eq!(
                    extended(&feat.game, feat.better.column()),
                    game.prefix(feat.game.ply() + 1)
                );
                check_moment(feat, &mut referee);
                seen.insert("feat".to_owned());
            }
            if let Some(chance) = &story.chance {
                check_chance(&game, chance, story.victory.as_ref().unwrap(), &mut referee);
                if let Some(turn) = story.turn.as_ref().filter(|turn| turn.ply == chance.ply) {
                    assert!(turn.good.contains(&chance.better.column()));
                }
                assert!(
                    story
                        .moment
                        .iter()
                        .all(|told| told.game.ply() != chance.ply)
                );
                seen.insert("chance".to_owned());
            }
            if side == Player::Red {
                check_turn(&game, story.turn.as_ref(), &mut referee);
                assert_eq!(
                    story.victory.is_some(),
                    game.outcome() != Some(Outcome::Draw)
                );
                if let Some(victory) = &story.victory {
                    check_victory(&game, victory, &mut referee);
                    seen.insert(victory.name().to_owned());
                }
            }
        }
    }
    let gains = [
        "Win",
        "StackedThreats",
        "OwnRowThreat",
        "Plan",
        "feat",
        "chance",
    ];
    for kind in gains
        .iter()
        .chain(&["plan", "four", "double-threat", "forced-sequence"])
    {
        assert!(seen.contains(*kind), "no {kind} among {seen:?}");
    }
}

#[test]
fn an_open_two_left_alone_is_the_whole_story() {
    let story = told(&"6644537".parse().unwrap(), None, &mut referee());
    let moment = story.moment.unwrap();
    assert_eq!((moment.game.ply(), moment.slip()), (3, Slip::OpenTwo));
    assert_eq!(
        (moment.remedy, moment.fault.attack().gain()),
        (Remedy::Blocks, Gain::Win)
    );
    assert_eq!(story.turn.unwrap().cause, Cause::Seen(Box::new(moment)));
    let Victory { ply, means } = story.victory.unwrap();
    assert!(ply == 4 && matches!(means, Means::Attack(attack) if attack.tactic == Tactic::OpenTwo));
}

#[test]
fn a_first_move_on_the_edge_is_a_matter_of_opening() {
    let game = "724456553535532426644332".parse().unwrap();
    let turn = told(&game, None, &mut referee()).turn.unwrap();
    assert_eq!(
        (turn.ply, turn.cause, turn.good),
        (0, Cause::Opening, vec![Column::CENTRE])
    );
}
