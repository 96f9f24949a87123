//! The texts round a practice game.

use quatre_club::{Opponent, learning::Practice};
use quatre_engine::{Player, ladder::Rung};

use crate::{
    i18n::{Text, common, players, plural_s, text},
    prelude::*,
};

pub const NEW_GAME: Text = text("Recommencer", "Start again");
pub const LINES_LEARNT: Text = text("Les débuts que vous savez jouer", "The lines that you know");
pub const OPPONENT: Text = text("Adversaire", "Opponent");
pub const MISSED_BEFORE: Text = text(
    "Vous vous étiez trompé dans cette position.",
    "You once went wrong in this position.",
);

pub fn heading(rung: Rung) -> String {
    let name = players::opponent(Opponent::Rung(rung));
    tr!("Entraînement contre {name}", "Practice against {name}")
}

/// How many moves the player has found unaided in this game, beside their record.
pub fn distance(moves: usize, practice: &Practice) -> String {
    let s = plural_s(moves);
    let now = tr!(
        "{moves}\u{a0}coup{s} sans aide",
        "{moves}\u{a0}move{s} unaided"
    );
    match practice.best() {
        Some(best)
            if moves > best
                || (moves == best && practice.lengths.last() == Some(&best) && best > 0) =>
        {
            tr!("{now}\u{a0}: votre record\u{202f}!", "{now}: your record!")
        }
        Some(best) => tr!("{now} · record\u{a0}: {best}", "{now} · record: {best}"),
        None => now,
    }
}

pub fn latest(lengths: &[usize]) -> String {
    const SHOWN: usize = 8;
    let latest: Vec<_> = lengths[lengths.len().saturating_sub(SHOWN)..]
        .iter()
        .map(ToString::to_string)
        .collect();
    let latest = latest.join(", ");
    tr!(
        "Vos dernières parties, en coups sans aide\u{a0}: {latest}.",
        "Your last games, in moves unaided: {latest}."
    )
}

pub fn go_over(count: usize) -> String {
    let s = plural_s(count);
    tr!(
        "Revoir {count}\u{a0}position{s} ratée{s}",
        "Go over {count}\u{a0}missed position{s}"
    )
}

pub fn play_as(side: Player) -> String {
    let side = common::player(side);
    tr!("Jouer avec {side}", "Play as {side}")
}
