//! On other boards the coach runs out of budget. Whatever it then claims must still be true.

use quatre_engine::{
    Cell, Outcome, Player,
    coach::{
        Attack, Budget, Critique, Fault, Judgement, Known, Outlook, Rule, critique, hint, review,
    },
    rules::{
        AnyGame, Move,
        search::{Level, Thinking},
    },
    solver::{Solver, Task},
};

use crate::support::{minimax, quiet_game, rng};

const BUDGETS: [Budget; 3] = [Budget(3_000), Budget(40_000), Budget(600_000)];
/// As far as the referee of PopOut looks.
const POPOUT_PLIES: usize = 6;

fn played_out(rules: &str, seed: u64, solver: &mut Solver) -> AnyGame {
    let (mut game, mut rng) = (quiet_game(rules, 2, seed), rng(seed));
    let levels = [
        [Level::Easy, Level::Medium],
        [Level::Hard, Level::Medium],
        [Level::Medium, Level::Bunny],
    ][seed as usize % 3];
    while let Ok(thinking) = Thinking::new(levels[game.ply() % 2], &game, &mut rng) {
        game.play(thinking.finish(solver).play).unwrap();
    }
    game
}

fn after(game: &AnyGame, cell: Cell) -> AnyGame {
    game.after(game.position().move_at(cell)).unwrap()
}

/// The exact solver, with a table of its own. In PopOut, a plain minimax that sees only so far.
struct Referee(Solver);

impl Referee {
    fn outlook(&mut self, game: &AnyGame) -> Outlook {
        if !game.rules().has_pops() {
            return Outlook::of(self.0.solve(game.position()), game.position());
        }
        match minimax(game, POPOUT_PLIES) {
            0 if game.outcome().is_some() => Outlook::Draw,
            0 => Outlook::Unproved(POPOUT_PLIES as u8 / 2),
            value @ 1.. => Outlook::Win(((100 - value) as u8).div_ceil(2)),
            value => Outlook::Loss((100 + value) as u8 / 2),
        }
    }

    fn of_move(&mut self, game: &AnyGame, cell: Cell) -> Outlook {
        self.outlook(&after(game, cell)).one_move_earlier()
    }

    fn check_critique(&mut self, found: &Critique) {
        let (game, played) = (&found.game, self.of_move(&found.game, found.played));
        assert!(
            agree(found.judgement.played, played),
            "{game}: {found:?}, not {played:?}"
        );
        for better in found.better.into_iter().chain(found.by_rule.iter()) {
            let better = self.of_move(game, better);
            assert!(better.at_best() > played.at_worst(), "{game}: {found:?}");
            assert!(
                better.at_best() >= found.judgement.best.at_worst()
                    || better.sign() >= found.judgement.best.sign(),
                "{game}: {found:?}"
            );
        }
        if found.is_bad() {
            let best = self.outlook(game).at_best();
            assert!(
                Judgement {
                    played: played.at_worst(),
                    best
                }
                .is_bad(),
                "{game}: {found:?}"
            );
        }
        match &found.fault {
            Some(Fault::Misses(attack)) => self.check_attack(game, attack),
            Some(fault) => self.check_attack(&after(game, found.played), fault.attack()),
            None => {}
        }
    }

    fn check_attack(&mut self, start: &AnyGame, attack: &Attack) {
        let end = (attack.moves.iter()).fold(start.clone(), |game, &cell| after(&game, cell));
        let expected = if attack.moves.is_empty() {
            Outlook::Win(1)
        } else {
            Outlook::Loss(1)
        };
        assert_eq!(self.outlook(&end), expected, "{start}: {attack:?}");
        assert_eq!(
            end.position().threats(attack.attacker) & attack.threats,
            attack.threats
        );
    }
}

/// Whether both can be true of one position.
fn agree(one: Outlook, other: Outlook) -> bool {
    !one.beats(other) && !other.beats(one)
}

/// Checks the hint and the critique at each move of some games, and counts the blames, the
/// estimates, and the reviews that had to say where the game is known to be lost.
fn check(all_rules: &[&str], first_ply: usize, games: u64) -> [usize; 3] {
    let (mut referee, mut solver) = (Referee(Solver::new(32).unwrap()), Solver::new(1).unwrap());
    let mut counts = [0; 3];
    for (rules, seed) in all_rules
        .iter()
        .flat_map(|rules| (0..games).map(move |seed| (rules, seed)))
    {
        let (whole, budget) = (
            played_out(rules, seed, &mut solver).prefix(40),
            BUDGETS[seed as usize / 3 % 3],
        );
        solver.clear();
        for ply in first_ply..whole.ply() {
            let (game, next) = (whole.prefix(ply), whole.prefix(ply + 1));
            let found = Known::about(&next, budget)
                .complete(&mut solver, |known| critique(&next, 0, known))
                .unwrap();
            referee.check_critique(&found);
            counts[0] += usize::from(found.is_bad() && found.better.is_some());

            let advice = Known::about(&game, budget)
                .complete(&mut solver, |known| hint(&game, 0, known))
                .unwrap();
            let best = referee.outlook(&game);
            assert!(
                agree(advice.outlook, best) || advice.outlook.sign() > 0 && best.sign() > 0,
                "{game}: {advice:?}"
            );
            assert!(
                advice.sound.contains(advice.cell) != advice.is_estimate(),
                "{game}: {advice:?}"
            );
            for cell in game
                .position()
                .moves()
                .iter()
                .filter(|&cell| !advice.unproved.contains(cell))
            {
                let played = referee.of_move(&game, cell);
                match (advice.sound.contains(cell), advice.outlook) {
                    (true, _) => {
                        assert!(!Judgement { played, best }.is_bad(), "{game}: {advice:?}");
                    }
                    (false, Outlook::Unproved(_)) => {
                        assert!(played.at_worst() <= Outlook::Draw, "{game}: {advice:?}");
                    }
                    (false, _) => assert!(best.at_best() > played.at_worst(), "{game}: {advice:?}"),
                }
            }
            counts[1] += usize::from(advice.is_estimate());
        }
        if let Some(Outcome::Win(winner)) = whole.outcome() {
            solver.clear();
            let found = Known::about(&whole, budget).complete(&mut solver, |known| {
                review(&whole, first_ply, winner.opponent(), known)
            });
            found
                .mistake
                .iter()
                .for_each(|mistake| referee.check_critique(&mistake.critique));
            for ply in found.lost_from.unwrap_or(usize::MAX)..whole.ply() {
                let outlook = referee.outlook(&whole.prefix(ply));
                assert!(
                    outlook.winner(Player::at_ply(ply)) == Some(winner) || !outlook.is_proved(),
                    "{whole} at {ply}"
                );
            }
            counts[2] += usize::from(found.lost_from.is_some());
        }
    }
    counts
}

#[test]
fn under_small_budgets_every_claim_holds_against_the_exact_solver() {
    let counts = check(&["6x5", "5x7", "8x4", "6x5c5"], 6, 18);
    assert!(
        counts[0] > 100 && counts[1] > 100 && counts[2] > 3,
        "{counts:?}"
    );
}

#[test]
fn in_popout_every_claim_holds_against_a_plain_minimax() {
    let counts = check(&["4x4p"], 6, 18);
    assert!(counts[0] > 10 && counts[1] > 10, "{counts:?}");
}

fn lesson_of(text: &str) -> (Critique, Option<Move>) {
    let game: AnyGame = text.parse().unwrap();
    let Some(Outcome::Win(winner)) = game.outcome() else {
        panic!("{text} is not won");
    };
    let mut known = Known::about(&game, Budget::GAME);
    let found = known.complete(&mut Solver::new(16).unwrap(), |known| {
        review(&game, 0, winner.opponent(), known)
    });
    let critique = found.mistake.unwrap().critique;
    let better = critique
        .better
        .map(|cell| critique.game.position().move_at(cell));
    (critique, better)
}

#[test]
fn tactics_are_named_on_every_board() {
    for (game, ply, rule, better) in [
        ("9x7:4455673", 3, Rule::CloseOpenTwo, &[2, 5][..]),
        ("9x8:9192939", 5, Rule::Block, &[8]),
        ("9x7c5:334455627", 5, Rule::CloseOpenTwo, &[1, 5]),
        ("7x6p:1212131", 5, Rule::Block, &[0]),
    ] {
        let (found, play) = lesson_of(game);
        assert_eq!((found.ply(), found.rule), (ply, rule), "{game}");
        assert!(
            better
                .iter()
                .any(|&column| play == Some(Move::Drop(column))),
            "{game}"
        );
    }
    let (found, _) = lesson_of("7x6p:11727364p1");
    assert_eq!((found.ply(), found.rule), (8, Rule::MindThePops));
}

#[test]
fn a_wide_game_is_given_the_move_that_wins() {
    let game: AnyGame = "9x7:88566665556556658884432774444224".parse().unwrap();
    let mut known = Known::about(&game, Budget::MOVE);
    let advice = known
        .complete(&mut Solver::new(32).unwrap(), |known| hint(&game, 0, known))
        .unwrap();
    assert_eq!(
        (advice.cell.column().number(), advice.outlook.sign()),
        (2, 1)
    );
}
