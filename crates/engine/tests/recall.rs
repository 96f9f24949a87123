//! The memory of lost games. `bench/levels.sh` measures it against every rung that has one.

mod support;

use quatre_engine::{
    Column, Game, Outcome, Player, Position,
    search::{Recall, Recalled, Search, Strength, WIN},
    solver::{Book, Solver},
};
use support::{negamax, ongoing_game, rng};

fn recall(position: Position, strength: Strength, lost: &[Game], seed: u64) -> Recalled {
    Recall::new(position, strength, lost, &mut rng(seed))
        .unwrap()
        .finish()
}

/// Plays `game` on until it ends, or until `person`, who has `side`, has no legal move to offer.
fn play_out(
    mut game: Game,
    side: Player,
    mut person: impl FnMut(&Game) -> Option<Column>,
    computer: impl Fn(&Game) -> Column,
) -> Game {
    while game.outcome().is_none() {
        let is_persons_turn = game.position().turn() == side;
        let column = if is_persons_turn {
            person(&game)
        } else {
            Some(computer(&game))
        };
        if column.is_none_or(|column| game.play(column).is_err()) {
            break;
        }
    }
    game
}

fn player(strength: Strength, lost: &[Game], seed: u64) -> impl Fn(&Game) -> Column {
    move |game| {
        let seed = seed * 64 + game.ply() as u64;
        recall(game.position(), strength, lost, seed).choice.column
    }
}

/// Games that Medium lost to a deeper search, as either colour, each with its winner. The first
/// two moves are random.
fn losses_of_medium() -> impl Iterator<Item = (Game, Player)> {
    (0..).filter_map(|seed| {
        let (side, deeper) = (
            Player::BOTH[seed as usize % 2],
            player(Strength::plies(6), &[], seed),
        );
        let medium = player(Strength::MEDIUM, &[], seed);
        let game = play_out(
            ongoing_game(seed, 2),
            side,
            |game| Some(deeper(game)),
            medium,
        );
        (game.outcome() == Some(Outcome::Win(side))).then_some((game, side))
    })
}

/// What Medium gives up by not playing `column` or its mirror image, unless a result is in sight.
fn cost_of_leaving(position: Position, column: Column) -> Option<i32> {
    let after = |column| position.play(column).unwrap();
    let value = |column| -negamax(after(column), 3);
    let is_new = |&other: &Column| after(other).symmetric_key() != after(column).symmetric_key();
    let values = [
        value(column),
        position.legal_columns().filter(is_new).map(value).max()?,
    ];
    let is_open = values.iter().all(|value| value.abs() < WIN / 2);
    is_open.then(|| values[0] - values[1])
}

#[test]
fn it_leaves_a_lost_game_and_its_mirror_image_where_that_first_costs_least() {
    for (game, winner) in losses_of_medium().take(40) {
        let own_moves = game.steps().skip(2).filter(|step| step.0.turn() != winner);
        let (_, cheapest) = own_moves
            .filter_map(|(position, column)| {
                Some((cost_of_leaving(position, column)?, position.ply()))
            })
            .min()
            .unwrap();
        for lost in [[game.clone()], [game.mirrored()]] {
            let own_moves = game.steps().take(cheapest + 1).skip(2);
            for (position, column) in own_moves.filter(|step| step.0.turn() != winner) {
                let Recalled {
                    choice,
                    leaves_line,
                    ..
                } = recall(position, Strength::MEDIUM, &lost, 1);
                let [chosen, before] =
                    [choice.column, column].map(|column| position.play(column).unwrap());
                let is_time = position.ply() == cheapest;
                let has_left = chosen.symmetric_key() != before.symmetric_key();
                assert_eq!(
                    (has_left, leaves_line),
                    (is_time, is_time),
                    "{game} at {}",
                    position.ply()
                );
                assert_eq!(choice.value, Some(-negamax(chosen, 3)));
            }
        }
    }
}

#[test]
fn lists_that_win_by_rote_fail_once_they_are_remembered() {
    for (list, strength) in [
        ("44425357677", Strength::MEDIUM),
        ("2572444553623136", Strength::MEDIUM),
        ("22533325166144677711", Strength::HARD),
        ("2253532355177711164", Strength::HARD),
        ("46743474755713266112", Strength::HARD),
        ("42145414331175622776", Strength::HARD),
    ] {
        let by_rote =
            |game: &Game| Column::try_from(list.as_bytes().get(game.ply() / 2)? - b'0').ok();
        let win = |lost: &[Game], seed| {
            let game = play_out(
                Game::new(),
                Player::Red,
                by_rote,
                player(strength, lost, seed),
            );
            (game.outcome() == Some(Outcome::Win(Player::Red))).then_some(game)
        };
        let lost = [(0..100).find_map(|seed| win(&[], seed)).expect(list)];
        let wins = (100..140).filter_map(|seed| win(&lost, seed)).count();
        assert!(wins <= 4, "{list} won {wins} of 40");
    }
}

#[test]
fn it_never_loses_the_same_game_twice_as_losses_pile_up() {
    let (mut solver, mut lost) = (Solver::new(16).unwrap(), Vec::new());
    solver.set_book(Book::embedded());
    for seed in 0..40 {
        // With one seed, the winner always answers a position alike.
        let perfect = |game: &Game| Some(solver.choose(game.position(), &mut rng(0)).ok()?.column);
        let medium = player(Strength::MEDIUM, &lost, seed);
        let game = play_out(Game::new(), Player::Red, perfect, medium);
        assert_eq!(game.outcome(), Some(Outcome::Win(Player::Red)));
        assert!(
            !lost.contains(&game) && !lost.contains(&game.mirrored()),
            "{game}"
        );
        lost.push(game);
    }
}

#[test]
fn away_from_its_own_losses_it_is_the_plain_search() {
    for (seed, (game, winner)) in (0..10).zip(losses_of_medium()) {
        let lost = [game.clone()];
        let of_winner = game
            .steps()
            .map(|step| step.0)
            .filter(|position| position.turn() == winner);
        for position in of_winner.chain([ongoing_game(seed + 1000, 12).position()]) {
            let plain = Search::new(position, Strength::MEDIUM, &mut rng(seed)).unwrap();
            let recalled = recall(position, Strength::MEDIUM, &lost, seed);
            assert_eq!(
                (recalled.choice, recalled.leaves_line),
                (plain.finish(), false)
            );
        }
    }
}

#[test]
fn no_loss_moves_hard_off_the_centre_or_off_a_block() {
    let lost = ["41214121".parse::<Game>().unwrap()];
    assert_eq!(lost[0].outcome(), Some(Outcome::Win(Player::Yellow)));
    let opening = recall(Position::EMPTY, Strength::HARD, &lost, 1);
    assert_eq!(opening.choice.column, Column::CENTRE);

    let blocked_in_vain: Game = "1212114455667".parse().unwrap();
    assert_eq!(blocked_in_vain.outcome(), Some(Outcome::Win(Player::Red)));
    let position = blocked_in_vain.prefix(5).position();
    let block = recall(position, Strength::HARD, &[blocked_in_vain], 1);
    assert_eq!(
        (block.choice.column.number(), block.leaves_line),
        (1, false)
    );
}

#[test]
fn it_pauses_within_its_budget_and_the_slices_change_nothing() {
    for (budget, (game, _)) in (1..).step_by(7).zip(losses_of_medium().take(10)) {
        let lost = [game.clone()];
        for (position, _) in game.steps() {
            let mut sliced = Recall::new(position, Strength::MEDIUM, &lost, &mut rng(1)).unwrap();
            let (slices, recalled) = (1..)
                .find_map(|slices| Some((slices, sliced.step(budget)?)))
                .unwrap();
            assert_eq!(recalled, recall(position, Strength::MEDIUM, &lost, 1));
            assert!(recalled.choice.nodes <= slices * 2 * u64::from(budget + 1) + 2);
        }
    }
}
