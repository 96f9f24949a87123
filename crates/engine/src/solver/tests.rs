//! Each pruning rule on its own, against negamax with no pruning at all.

use std::collections::{HashMap, HashSet};

use rand::{SeedableRng, seq::IteratorRandom};

use super::{
    children::Children,
    frame::{follow_up_score, quick_win_bounds},
    horizon,
    layout::{Classic, Wide},
    node::{Bounds, Node},
    proof::Proof,
    table::{Entry, Stored, Table},
};
use crate::{Outcome, Position, SeededRng, board::bits, rules::AnyPosition};

type Truth = HashMap<Position, i8>;

fn negamax(position: Position, truth: &mut Truth) -> i8 {
    if let Some(&score) = truth.get(&position) {
        return score;
    }
    let score = match position.outcome() {
        Some(Outcome::Win(winner)) => position.discs(winner).len() as i8 - 22,
        Some(Outcome::Draw) => 0,
        None => children(position)
            .map(|child| -negamax(child, truth))
            .max()
            .unwrap(),
    };
    truth.insert(position, score);
    score
}

fn children(position: Position) -> impl Iterator<Item = Position> {
    position
        .legal_columns()
        .map(move |column| position.play_unchecked(column))
}

fn is_node(position: Position) -> bool {
    position.outcome().is_none() && children(position).all(|child| child.winning_cells().is_empty())
}

/// A random position of `plies` discs in which nobody has missed a win.
fn quiet_position(rng: &mut SeededRng, plies: usize) -> Position {
    let mut position = Position::EMPTY;
    while position.ply() < plies {
        position = children(position)
            .filter(|&child| is_node(child))
            .choose(rng)
            .unwrap_or_default();
    }
    position
}

/// Calls `check` on everything that can follow from seeded late positions, and counts the `true`s.
fn count_late_positions(mut check: impl FnMut(Position, &Truth) -> bool) -> usize {
    let mut rng = SeededRng::seed_from_u64(4);
    (0..120)
        .map(|_| {
            let mut truth = Truth::new();
            negamax(quiet_position(&mut rng, 28), &mut truth);
            truth
                .keys()
                .filter(|&&position| check(position, &truth))
                .count()
        })
        .sum()
}

/// The children of `position`, if a search would expand it.
fn expanded(position: Position) -> Option<Children<Classic>> {
    let Bounds { lower, upper } = Node::classic(position).bounds_at_a_glance(&Classic);
    (lower < upper).then(|| {
        let mut children = Children::default();
        children.expand(&Classic, &Node::classic(position));
        children
    })
}

fn assert_within(Bounds { lower, upper }: Bounds, position: Position, truth: &Truth) {
    assert!(
        (lower..=upper).contains(&truth[&position]),
        "{position:?}: {lower}..={upper}"
    );
}

/// A bound lies between the target and the score.
fn assert_sound(bound: i8, target: i8, score: i8, position: Position) {
    let sound = if score >= target {
        target..=score
    } else {
        score..=target - 1
    };
    assert!(sound.contains(&bound), "{position:?}: {bound} for {target}");
}

#[test]
fn bounds_at_a_glance_hold() {
    let open = count_late_positions(|position, truth| {
        let bounds = Node::classic(position).bounds_at_a_glance(&Classic);
        assert_within(bounds, position, truth);
        bounds.lower < bounds.upper
    });
    assert!(open > 10_000, "{open}");
}

#[test]
fn the_moves_left_out_are_those_that_lose_at_once() {
    let with_losing_moves = count_late_positions(|position, _| {
        if !is_node(position) {
            return false;
        }
        let safe = children(position)
            .filter(|&child| is_node(child) || child.outcome().is_some())
            .fold(0, |cells, child| {
                cells | (child.occupied_bits() ^ position.occupied_bits())
            });
        assert_eq!(Node::classic(position).moves, safe, "{position:?}");
        safe != bits::playable(position.occupied_bits())
    });
    assert!(with_losing_moves > 10_000, "{with_losing_moves}");
}

#[test]
fn quick_wins_are_all_seen_and_all_real() {
    let wins = count_late_positions(|position, truth| {
        expanded(position).is_some_and(|children| {
            let bounds = quick_win_bounds(&Classic, &children);
            assert_within(bounds, position, truth);
            bounds.lower > 0
        })
    });
    assert!(wins > 1000, "{wins}");
}

#[test]
fn following_up_never_promises_too_much() {
    let mut promises = HashMap::new();
    count_late_positions(|position, truth| {
        let Some(score) = expanded(position)
            .as_ref()
            .and_then(|children| follow_up_score(&Classic, children))
        else {
            return false;
        };
        assert!(score <= truth[&position], "{position:?}: {score}");
        promises
            .insert((position.ply() % 2, score), position)
            .is_none()
    });
    let (red, yellow) = (0, 1);
    for kind in [
        (red, 1),
        (red, 2),
        (red, 3),
        (yellow, 0),
        (yellow, 1),
        (yellow, 2),
        (yellow, 3),
    ] {
        assert!(promises.contains_key(&kind), "{kind:?} never came up");
    }
}

#[test]
fn near_the_deadline_every_target_gets_a_true_bound() {
    let mut seen = HashSet::new();
    count_late_positions(|position, truth| {
        let (node, score) = (Node::classic(position), truth[&position]);
        let Bounds { lower, upper } = Node::classic(position).bounds_at_a_glance(&Classic);
        for target in lower + 1..=upper {
            let plies = horizon::plies_left(&Classic, &node, target);
            let bound = horizon::bound(&Classic, &node, target);
            assert_eq!(bound.is_some(), plies <= horizon::PLIES, "{position:?}");
            if let Some(bound) = bound {
                assert_sound(bound, target, score, position);
                seen.insert((plies, node.red_moves(), bound >= target));
            }
        }
        true
    });
    assert_eq!(seen.len(), 3 * 2 * 2, "{seen:?}");
}

#[test]
fn the_instructions_chosen_change_neither_bound_nor_nodes() {
    let mut rng = SeededRng::seed_from_u64(6);
    for _ in 0..20 {
        let node = Node::classic(quiet_position(&mut rng, 16));
        let [chosen, oldest] = [Proof::run, Proof::search].map(|run| {
            let (mut table, mut nodes) = (Table::new(1).unwrap(), 0);
            let bound = run(
                &mut Proof::new(Classic, node, 1),
                &mut table,
                &mut nodes,
                u64::MAX,
            );
            (bound, nodes)
        });
        assert_eq!(chosen, oldest);
    }
}

#[test]
fn proofs_and_the_bounds_they_leave_in_the_table_hold() {
    let mut table = Table::new(1).unwrap();
    let remembered = count_late_positions(|position, truth| {
        if expanded(position).is_none() {
            return false;
        }
        let (node, score) = (Node::classic(position), truth[&position]);
        for target in [score + 3, score - 2, score + 1, score] {
            let bound = Proof::new(Classic, node, target)
                .run(&mut table, &mut 0, u64::MAX)
                .unwrap();
            assert_sound(bound, target, score, position);
        }
        let bounds = Classic::get(&table, Classic.place(&table, &node)).bounds();
        assert_within(bounds, position, truth);
        bounds.lower == bounds.upper
    });
    assert!(remembered > 1000, "{remembered}");
}

#[test]
fn a_crowded_table_confuses_nothing_but_mirror_images() {
    let (mut table, mut rng) = (Table::new(1).unwrap(), SeededRng::seed_from_u64(5));
    // Any mark will do, as long as it tells most positions apart and mirror images share it.
    let mark = |position: Position| {
        let lower = (position.key().min(position.mirrored().key()) % 37) as i8 - 18;
        Bounds { lower, upper: 18 }
    };
    for round in 0..60_000 {
        let position = quiet_position(&mut rng, 9 + round % 4);
        let [place, mirrored] =
            [position, position.mirrored()].map(|view| Classic.place(&table, &Node::classic(view)));
        assert!(
            [Entry::default().bounds(), mark(position)]
                .contains(&Classic::get(&table, place).bounds())
        );
        Classic::set(
            &mut table,
            place,
            Entry::new(mark(position), Some(round % 7), round as u64 % 100),
        );
        let entry = Classic::get(&table, mirrored);
        assert_eq!(
            (entry.bounds(), entry.best_lane()),
            (mark(position), Some(round % 7))
        );
    }
}

#[test]
fn wide_positions_that_differ_only_in_their_last_column_or_their_rules_are_not_confused() {
    let mut table = Table::new(1).unwrap();
    let texts = ["9x8:", "9x7:", "9x8c5:"].map(|rules| {
        // Past the plies in which mirror images share an entry.
        let start = format!("{rules}1212212156566565");
        ["99", "89", "98", "9999", "9998", "9899"].map(|end| start.clone() + end)
    });
    let place_of = |text: &str, table: &Table| {
        let position: AnyPosition = text.parse::<crate::rules::AnyGame>().unwrap().position();
        let layout = Wide::of(position.rules());
        layout.place(table, &Node::wide(&layout, position))
    };
    for (text, lower) in texts.as_flattened().iter().zip(-9..) {
        let place = place_of(text, &table);
        assert_eq!(
            Wide::get(&table, place).bounds(),
            Entry::default().bounds(),
            "{text}"
        );
        Wide::set(
            &mut table,
            place,
            Entry::new(Bounds { lower, upper: 33 }, Some(8), 1),
        );
        let entry = Wide::get(&table, place);
        assert_eq!(
            (
                entry.bounds().lower,
                entry.bounds().upper,
                entry.best_lane()
            ),
            (lower, 33, Some(8))
        );
    }
}
