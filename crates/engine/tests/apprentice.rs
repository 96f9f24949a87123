//! How the Apprentice chooses and what it learns.

mod support;

use std::collections::BTreeSet;

use quatre_engine::{
    Cell, Column, Game, Outcome, Player, Position,
    apprentice::{
        Approach, Choice, MAX_VALUE, Memory, Reason, Style, Training,
        format::{Entry, Part},
        openness,
    },
    search::{Search, Strength},
    solver::{Book, Score, Solver},
};
use support::{ongoing_game, position, random_game, rng};

const STYLES: [Style; 2] = [Style::Classic, Style::Intuition];
const RED_WINS_IN_1: &str = "1212121";
const RED_WINS_IN_2: &str = "2323232";
const RED_LOSES_FROM_4: &str = "41212131";

fn taught(games: &[&str]) -> Memory {
    let mut memory = Memory::new();
    for game in games {
        memory.learn(&game.parse().unwrap());
    }
    memory
}

fn train(memory: &mut Memory, games: u64, style: Style, random_plies: Option<u8>) {
    let approach = Approach {
        style,
        random_plies,
    };
    let mut training = Training::new(memory, games, approach, 1);
    while training.step(memory) {}
}

fn choose(memory: &Memory, moves: &str, style: Style) -> Choice {
    memory.choose(position(moves), style, &mut rng(0)).unwrap()
}

/// The reason, and every column that chance may pick.
fn options(memory: &Memory, moves: &str, style: Style) -> (Reason, Vec<u8>) {
    let play = |seed| {
        memory
            .choose(position(moves), style, &mut rng(seed))
            .unwrap()
    };
    let columns: BTreeSet<_> = (0..60).map(|seed| play(seed).column.number()).collect();
    (play(0).reason, columns.into_iter().collect())
}

fn values(memory: &Memory, moves: &str) -> Vec<i32> {
    let assessments = choose(memory, moves, Style::Classic).assessments;
    assessments.iter().map(|column| column.value).collect()
}

fn drawn_game() -> Game {
    let mut games = (0..).map(random_game);
    games
        .find(|game| game.outcome() == Some(Outcome::Draw))
        .unwrap()
}

#[test]
fn rule_1_wins_even_when_it_could_block() {
    for style in STYLES {
        assert_eq!(
            options(&Memory::new(), "121212", style),
            (Reason::Wins, vec![1])
        );
    }
}

#[test]
fn rule_2_blocks_whatever_it_has_learned() {
    let memory = taught(&[RED_WINS_IN_1, "12121232"]);
    for style in STYLES {
        assert_eq!(options(&memory, "12121", style), (Reason::Blocks, vec![1]));
    }
}

#[test]
fn rules_3_and_4_play_the_best_value_over_the_most_open() {
    let memory = taught(&[RED_WINS_IN_1]);
    assert_eq!(
        options(&memory, "12", Style::Classic),
        (Reason::BestValue, vec![1])
    );
}

#[test]
fn rule_5_plays_the_most_open_move_when_nothing_is_recorded() {
    let memory = taught(&[RED_WINS_IN_1]);
    assert_eq!(
        options(&memory, "7755", Style::Classic),
        (Reason::MostOpen, vec![5])
    );
}

#[test]
fn rule_6_plays_the_most_open_of_the_best_values_and_then_at_random() {
    let memory = taught(&[RED_WINS_IN_1, RED_WINS_IN_2]);
    assert_eq!(values(&memory, ""), [1, 1, 0, 0, 0, 1, 1]);
    assert_eq!(
        options(&memory, "", Style::Classic),
        (Reason::MostOpenOfBest, vec![2, 6])
    );
}

#[test]
fn an_unrecorded_move_beats_one_that_lost() {
    let memory = taught(&[RED_LOSES_FROM_4]);
    assert_eq!(values(&memory, ""), [0, 0, 0, -1, 0, 0, 0]);
    assert_eq!(options(&memory, "", Style::Classic).1, [3, 5]);
}

#[test]
fn openness_counts_the_lines_free_of_the_opponent() {
    let cell =
        |x: i32, y: i32| Cell::new(Column::from_index(x.try_into().ok()?)?, y.try_into().ok()?);
    for seed in 0..300 {
        let position = ongoing_game(seed, seed as usize % 30).position();
        let opponent = Some(position.turn().opponent());
        for column in position.legal_columns() {
            let (x, y) = (column.index() as i32, position.height(column) as i32);
            let mut lines = 0;
            for (dx, dy) in [(1, 0), (0, 1), (1, 1), (1, -1)] {
                for first in -3..=0 {
                    let mut cells = (first..first + 4).map(|at| cell(x + at * dx, y + at * dy));
                    let open = |cell: Cell| position.disc(cell) != opponent;
                    lines += u8::from(cells.all(|cell| cell.is_some_and(open)));
                }
            }
            assert_eq!(openness(position, column), lines);
        }
    }
}

#[test]
fn the_winner_gains_and_the_loser_loses_once_per_game() {
    let memory = taught(&[RED_WINS_IN_1; 3]);
    assert_eq!(values(&memory, "12"), [3, 0, 0, 0, 0, 0, 0]);
    assert_eq!(values(&memory, "121"), [0, -3, 0, 0, 0, 0, 0]);
    assert_eq!(memory.games(), 3);
}

#[test]
fn a_draw_records_nothing_and_an_unfinished_game_is_ignored() {
    let figures = taught(&[&drawn_game().to_string()]).figures();
    assert_eq!((figures.games, figures.positions), (1, 0));
    assert!(taught(&["4453"]) == Memory::new());
}

#[test]
fn a_position_with_a_win_or_a_block_is_not_recorded() {
    let memory = taught(&[RED_WINS_IN_1]);
    assert_eq!(values(&memory, "12121"), [0; 7]);
    assert_eq!(values(&memory, "121212"), [0; 7]);
    assert_eq!(memory.figures().positions, 5);
}

#[test]
fn a_position_with_one_playable_column_is_not_recorded() {
    let blank = Memory::new();
    let only_move = |position: Position| {
        position.legal_columns().count() == 1
            && blank
                .choose(position, Style::Classic, &mut rng(0))
                .unwrap()
                .reason
                == Reason::OnlyMove
    };
    let (game, ply) = (0..)
        .map(random_game)
        .filter(|game| game.outcome() != Some(Outcome::Draw))
        .find_map(|game| {
            let ply = game.steps().position(|(position, _)| only_move(position))?;
            Some((game, ply))
        })
        .unwrap();
    let memory = taught(&[&game.to_string()]);
    assert_eq!(values(&memory, &game.prefix(ply).to_string()), [0]);
}

#[test]
fn a_position_and_its_mirror_image_share_their_record_and_their_intuition() {
    let memory = taught(&[RED_WINS_IN_1, "7676767"]);
    assert_eq!(memory.figures().positions, 5);
    assert_eq!(values(&memory, "12"), [2, 0, 0, 0, 0, 0, 0]);
    assert_eq!(values(&memory, "76"), [0, 0, 0, 0, 0, 0, 2]);

    let intuition = |moves| -> Vec<_> {
        let assessments = choose(&memory, moves, Style::Intuition).assessments;
        assessments.iter().map(|column| column.intuition).collect()
    };
    let mut mirrored = intuition("7675");
    mirrored.reverse();
    assert_eq!(intuition("1213"), mirrored);
    assert_ne!(mirrored, [0.0; 7]);
}

#[test]
fn values_saturate() {
    let mut memory = taught(&[RED_WINS_IN_1]);
    let mut bytes = memory.encode(Part::Experience);
    for record in bytes.chunks_mut(12) {
        let sign = i32::from_le_bytes(record[8..].try_into().unwrap());
        record[8..].copy_from_slice(&(sign * (MAX_VALUE - 1)).to_le_bytes());
    }
    memory
        .load(Entry::new(Part::Experience, &bytes), &bytes)
        .unwrap();
    for _ in 0..3 {
        memory.learn(&RED_WINS_IN_1.parse().unwrap());
    }
    assert_eq!(values(&memory, "12")[0], 2_000_000_000);
    assert_eq!(values(&memory, "121")[1], -2_000_000_000);

    // One loss takes one off: nothing was stored beyond the limit.
    memory.learn(&"12123242".parse().unwrap());
    assert_eq!(values(&memory, "12")[0], 1_999_999_999);
}

#[test]
fn with_an_empty_memory_both_styles_play_alike() {
    let memory = Memory::new();
    for seed in 0..500 {
        let position = ongoing_game(seed, seed as usize % 36).position();
        let [classic, intuition] =
            STYLES.map(|style| memory.choose(position, style, &mut rng(seed)));
        assert_eq!(classic, intuition);
    }
}

/// A game against a player who looks six plies ahead. The same seed repeats both sides' choices.
fn game_against_search(memory: &Memory, style: Style, side: Player, seed: u64) -> Game {
    let (mut game, mut own_rng, mut other_rng) = (Game::new(), rng(seed), rng(seed));
    while game.outcome().is_none() {
        let position = game.position();
        let column = if position.turn() == side {
            memory.choose(position, style, &mut own_rng).unwrap().column
        } else {
            let search = Search::new(position, Strength::plies(6), &mut other_rng);
            search.unwrap().finish().column
        };
        game.play(column).unwrap();
    }
    game
}

fn assert_never_loses_the_same_way_twice_running(memory: &Memory, style: Style) {
    let mut losses = 0;
    for seed in 0..20 {
        let side = Player::BOTH[seed as usize % 2];
        let game = game_against_search(memory, style, side, seed);
        if game.outcome() == Some(Outcome::Win(side.opponent())) {
            losses += 1;
            let mut wiser = memory.clone();
            wiser.learn(&game);
            assert_ne!(game_against_search(&wiser, style, side, seed), game);
        }
    }
    assert!(losses >= 3);
}

#[test]
fn repeating_a_win_meets_a_different_reply() {
    let mut memory = Memory::new();
    for style in STYLES {
        assert_never_loses_the_same_way_twice_running(&memory, style);
    }
    train(&mut memory, 2000, Style::Intuition, None);
    assert_never_loses_the_same_way_twice_running(&memory, Style::Intuition);
}

#[test]
fn one_loss_changes_a_line_that_had_always_won() {
    // Red wins five times. Then, from the same free choices, it loses.
    let mut memory = taught(&["1213141"; 5]);
    assert_eq!(
        options(&memory, "1213", Style::Intuition),
        (Reason::RepeatsWin, vec![1])
    );
    memory.learn(&"12131475".parse().unwrap());
    assert_eq!(values(&memory, "1213")[0], 4);
    assert!(!options(&memory, "1213", Style::Intuition).1.contains(&1));
}

#[test]
fn self_play_overrules_the_network_and_experience_overrules_both() {
    let mut memory = Memory::new();
    // The estimate of column 1 on the empty board: 0.95, after 40 tries.
    let record = [
        &((1_u64 << 11) + 1024 + 950).to_le_bytes()[..],
        &40_i32.to_le_bytes(),
    ]
    .concat();
    let page = Part::for_position(Position::EMPTY);
    memory.load(Entry::new(page, &record), &record).unwrap();
    assert_eq!(options(&memory, "", Style::Intuition).1, [1, 7]);
    assert_eq!(
        options(&memory, "", Style::Classic),
        (Reason::MostOpen, vec![4])
    );

    let trap = memory
        .learn_as(Player::Red, &"14243454".parse().unwrap(), 0)
        .unwrap();
    let before = trap.game.prefix(trap.ply).to_string();
    let expected = (Reason::AvoidsLoss, vec![trap.instead.number()]);
    assert_eq!(options(&memory, &before, Style::Intuition), expected);
}

#[test]
fn classic_self_play_records_what_version_1_did_and_leaves_the_network_blank() {
    let mut memory = Memory::new();
    train(&mut memory, 300, Style::Classic, None);
    let pages: Vec<_> = (0..=u8::MAX)
        .flat_map(|page| memory.encode(Part::SelfPlay(page)))
        .collect();
    assert_eq!(
        Entry::new(Part::SelfPlay(0), &pages).checksum,
        2_251_593_573
    );
    assert!(memory.encode(Part::Network).is_empty());
}

#[test]
fn with_intuition_only_familiar_positions_are_recorded() {
    let mut memory = Memory::new();
    train(&mut memory, 2000, Style::Intuition, None);
    assert!((100..1000).contains(&memory.figures().positions));
    assert_eq!(values(&memory, ""), [0; 7]);
}

#[test]
fn after_a_loss_it_keeps_its_moves_up_to_the_one_it_blames() {
    let mut trained = Memory::new();
    train(&mut trained, 2000, Style::Intuition, None);
    for memory in [Memory::new(), trained] {
        let (mut losses, mut reached) = (0, 0);
        for seed in 0..20 {
            let side = Player::BOTH[seed as usize % 2];
            let game = game_against_search(&memory, Style::Intuition, side, seed);
            let mut wiser = memory.clone();
            let Some(trap) = wiser.learn_as(side, &game, 0) else {
                assert_ne!(game.outcome(), Some(Outcome::Win(side.opponent())));
                continue;
            };
            let reply = |ply| choose(&wiser, &game.prefix(ply).to_string(), Style::Intuition);
            assert_eq!(reply(trap.ply).reason, Reason::AvoidsLoss);
            assert_eq!(reply(trap.ply).column, trap.instead);
            assert_ne!(trap.instead, trap.mistake());
            let is_kept = |ply| {
                let (position, played) = game.steps().nth(ply).unwrap();
                let [now, then] =
                    [reply(ply).column, played].map(|column| position.play(column).unwrap());
                now == then || now == then.mirrored()
            };
            losses += 1;
            reached += usize::from((trap.ply % 2..trap.ply).step_by(2).all(is_kept));
        }
        assert!(
            losses >= 3 && 10 * reached >= 8 * losses,
            "{reached} of {losses}"
        );
    }
}

#[test]
fn a_trap_is_known_in_the_mirror_and_every_refuted_move_stays_refuted() {
    let mut memory = Memory::new();
    let trap = memory
        .learn_as(Player::Yellow, &"4433526".parse().unwrap(), 0)
        .unwrap();
    assert_eq!(
        choose(&memory, "445", Style::Intuition).column,
        trap.instead.mirrored()
    );

    // Red has an open three as soon as Yellow fails to play beside it, in column 2 or 5.
    let mut memory = Memory::new();
    for reply in [7, 1, 3, 4] {
        let game = format!("443{reply}526").parse().unwrap();
        memory.learn_as(Player::Yellow, &game, 3).unwrap();
    }
    let columns = choose(&memory, "443", Style::Intuition).assessments;
    let refuted = columns.iter().filter(|column| column.is_refuted);
    assert!(
        refuted
            .map(|column| column.column.number())
            .eq([1, 3, 4, 7])
    );
}

#[test]
fn it_blames_no_move_that_was_given_and_no_game_that_it_won() {
    let game: Game = "4433526".parse().unwrap();
    let mut memory = Memory::new();
    assert_eq!(memory.learn_as(Player::Yellow, &game, 5), None);
    assert_eq!(memory.learn_as(Player::Red, &game, 0), None);
    assert_eq!((memory.games(), memory.traps().count()), (2, 0));
}

fn perfect() -> Solver {
    let mut solver = Solver::new(Training::TABLE_MB).unwrap();
    solver.set_book(Book::embedded());
    solver
}

#[test]
fn it_trains_until_it_really_beats_perfect() {
    let mut memory = Memory::new();
    let training = Training::new(&memory, 300_000, Approach::default(), 1);
    let mut training = training.until_it_beats_perfect(perfect());
    while training.step(&mut memory) {}
    assert!(training.has_beaten_perfect() && training.played() < 300_000);

    let (victory, mut referee) = (memory.victory().unwrap(), perfect());
    assert_eq!(victory.game.outcome(), Some(Outcome::Win(Player::Red)));
    for (position, column) in victory.game.steps().skip(1).step_by(2) {
        let score = referee.solve(position);
        assert!(score < Score::DRAW);
        assert_eq!(-referee.solve(position.play(column).unwrap()), score);
    }
    let last = *memory.figures().curve.last().unwrap();
    assert_eq!(
        (last.games, victory.games),
        (memory.games(), memory.games())
    );
    assert!(last.wins_against_perfect.is_some());
}

#[test]
fn perfect_takes_part_in_the_tests_but_teaches_nothing() {
    let [alone, watched] = [None, Some(perfect())].map(|solver| {
        let mut memory = Memory::new();
        let mut training = Training::new(&memory, 200, Approach::default(), 1);
        if let Some(solver) = solver {
            training = training.against_perfect(solver);
        }
        while training.step(&mut memory) {}
        memory
    });
    for part in Part::all().filter(|&part| part != Part::Profile) {
        assert!(alone.encode(part) == watched.encode(part));
    }
    let wins = |memory: &Memory| memory.figures().curve[1].wins_against_perfect;
    assert_eq!((wins(&alone), wins(&watched)), (None, Some(0)));
}

#[test]
fn a_training_that_is_wound_up_ends_with_a_test() {
    let mut memory = Memory::new();
    let mut training = Training::new(&memory, 900, Approach::default(), 1);
    while training.played() < 50 {
        training.step(&mut memory);
    }
    training.wind_up(&memory);
    while training.step(&mut memory) {}
    assert_eq!(memory.figures().curve.last().unwrap().games, 50);
}

#[test]
fn self_play_makes_intuition_stronger_and_draws_the_curve() {
    let mut memory = Memory::new();
    train(&mut memory, 12_000, Style::Intuition, None);
    let curve = memory.figures().curve;
    let games: Vec<_> = curve.iter().map(|point| point.games).collect();
    assert_eq!(games, [0, 1000, 3000, 10_000, 12_000]);
    let [before, after] = [curve[0], curve[4]].map(|point| point.percentages()[1]);
    assert!(before < 25 && after > 40, "from {before}% to {after}%");
}

#[test]
fn a_test_teaches_nothing() {
    let mut memory = Memory::new();
    train(&mut memory, 0, Style::Intuition, None);
    let figures = memory.figures();
    assert_eq!(
        (figures.games, figures.positions, figures.curve.len()),
        (0, 0, 1)
    );
    assert!(memory.encode(Part::Network).is_empty());
}

#[test]
fn self_play_opens_with_as_many_random_plies_as_asked() {
    let first_moves_tried = |random_plies| {
        let mut memory = Memory::new();
        train(&mut memory, 1, Style::Classic, random_plies);
        values(&memory, "")
    };
    assert_eq!(first_moves_tried(Some(0))[3].abs(), 1);
    assert_eq!(first_moves_tried(Some(4))[3], 0);
    assert_eq!(first_moves_tried(None), first_moves_tried(Some(4)));
}
