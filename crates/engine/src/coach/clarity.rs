//! How plainly a whole game shows what a move cost.
//!
//! The plainest story has one cell. A line is begun, the player leaves that cell or opens it, the opponent
//! takes it at once, and the game is won on that line. Each departure from it adds to a move's *obscurity*.

use super::{
    Critique, Fault, Finish, Gain, Habit, Outlook, Rule, SIGHT,
    chance::TOO_LATE,
    lines::{UNDER_WAY, is_forced_open, opens_a_three, threes, waiting_threes},
    ranking::{free_replies, is_far_fetched},
};
use crate::{Cell, Cells, WIDTH, rules::AnyGame};

/// The game shows nothing of what the move cost.
pub const UNSEEN: u8 = 40;
/// A win was allowed that takes some calculation, and the game went another way.
const CALCULATION: u8 = 16;
/// The player threw away a win or a threat of their own.
const OWN_WIN: u8 = 5;
/// A short win was allowed, and not taken.
const ASIDE: u8 = 8;

/// How hard it is to see in `game` what the move of `critique` cost, from 0.
pub fn obscurity(critique: &Critique, game: &AnyGame) -> u8 {
    let (best, came_to_pass) = (
        critique.judgement.best.at_best(),
        critique.came_to_pass(game),
    );
    let win = (critique.proof()).filter(|fault| fault.attack().gain() == Gain::Win);
    let is_plain = win.is_some_and(|fault| {
        matches!(fault, Fault::Misses(_)) || free_replies(critique, fault.attack()) == 0
    });
    let mattered = came_to_pass || best > Outlook::Loss(SIGHT);
    let is_taken = (game.moves().get(critique.ply() + 1))
        .is_some_and(|play| play.column() == Some(critique.played.place().0));
    match critique.rule {
        _ if best <= Outlook::Loss(TOO_LATE) => UNSEEN,
        Rule::MindThePops if critique.fault.is_none() => 0,
        // Whoever misses these has nothing more useful to learn.
        Rule::Block | Rule::TakeFour | Rule::NotUnder if mattered => 0,
        Rule::CloseOpenTwo if came_to_pass => 0,
        Rule::KeepSafeMove if critique.is_about_own_lines() => OWN_WIN,
        rule if came_to_pass => vagueness(rule) + departures(critique, game),
        rule if is_plain && critique.is_about_own_lines() => OWN_WIN + vagueness(rule),
        rule if is_plain && mattered => ASIDE + vagueness(rule),
        rule if win.is_some() => CALCULATION + vagueness(rule),
        Rule::KeepThreat if is_taken && critique.judgement.mark().is_error() => OWN_WIN,
        Rule::KeepThreat if is_taken => ASIDE,
        _ => UNSEEN,
    }
}

/// How little `rule` helps to choose one move in another game.
const fn vagueness(rule: Rule) -> u8 {
    match rule {
        Rule::CloseOpenTwo | Rule::UseOpenTwo | Rule::TakeCrossing => 0,
        Rule::KeepClosed | Rule::CutWaiting | Rule::CutStacked | Rule::MakeTwoThreats => 1,
        Rule::Habit(Habit::Cut) | Rule::CutChain | Rule::ChainThreats => 3,
        Rule::EvenRow | Rule::Habit(Habit::Centre) | Rule::CutGoodRow => 4,
        Rule::NearMiddle => 5,
        Rule::StayOut => 7,
        _ => 14,
    }
}

/// What a story that came to pass lacks, beside the plainest.
fn departures(critique: &Critique, game: &AnyGame) -> u8 {
    let (position, rule, key) = (critique.game.position(), critique.rule, critique.key_cell());
    let theirs = position.discs(position.turn().opponent());
    let is_begun = |line: &Cells| (*line & theirs).len() >= UNDER_WAY;
    let was_punished = critique.was_punished(game);
    let is_in_view = rule.is_about_the_middle()
        || rule.is_about_a_cell()
        || critique.lines.iter().all(is_begun)
        || rule == Rule::CutChain && was_punished && critique.forced_block().is_some();
    let is_taken_at_once = game.steps().nth(critique.ply() + 1).map(|(_, cell)| cell) == key;
    let finish = Finish::of(game);
    let is_zugzwang = finish.as_ref().is_some_and(|finish| finish.is_zugzwang);
    let is_on_the_four =
        (finish.as_ref().zip(key)).is_some_and(|(finish, key)| finish.began_with(key));
    let is_needed = was_punished
        || finish
            .zip(key)
            .is_some_and(|(finish, key)| finish.needs(key));
    let cuts_a_three = |cell: Cell| waiting_threes(position, cell).next().is_some();
    let is_contradicted = match rule {
        _ if critique.opens_key_cell() => (critique.better).is_some_and(|cell| {
            opens_a_three(position, cell) || is_forced_open(position, cell, critique.played)
        }),
        Rule::CutWaiting => critique.cuts_another_three() && !critique.is_key_cell_more_central(),
        Rule::CutChain => {
            critique.is_opened_by_block()
                && critique.forced_block().map(|[_, block]| block) == critique.better
        }
        Rule::Habit(Habit::Cut) => threes(position, critique.played).next().is_some(),
        _ => false,
    };
    let is_one_of_many = rule == Rule::CutWaiting
        && position
            .playable()
            .iter()
            .filter(|&cell| cuts_a_three(cell))
            .count()
            > 1;
    let is_at_the_edge = [0, WIDTH - 1].contains(&critique.played.place().0);
    let lacks = [
        (is_contradicted, 6),
        (!is_in_view, 3),
        (!is_in_view && !critique.is_proved, 4),
        // An attack that is played out shows what its lines were for.
        (!is_in_view && !was_punished, 3),
        (is_far_fetched(critique, game), 2),
        (!is_taken_at_once, 1),
        // The player could then have taken it.
        (!is_taken_at_once && critique.opens_key_cell(), 6),
        (!is_needed, 5),
        (!is_on_the_four, 2),
        (!is_on_the_four && !was_punished, 2),
        (is_one_of_many, 1),
        (rule == Rule::NearMiddle && !is_at_the_edge, 3),
        (rule == Rule::EvenRow && !is_zugzwang, 3),
        // The game was then thrown away later.
        (critique.judgement.played.sign() > 0, 8),
        (!critique.is_bad(), 1),
        (!critique.judgement.mark().is_error(), 1),
    ];
    lacks
        .map(|(is_so, points)| u8::from(is_so) * points)
        .iter()
        .sum()
}
