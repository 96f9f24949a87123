//! The texts about the positions to go over.

use quatre_club::learning::Queue;

use crate::{
    i18n::{Text, plural_s, text},
    prelude::*,
};

pub const TO_GO_OVER: Text = text("À revoir", "To go over");

pub fn heading(number: usize, count: usize) -> String {
    format!("{TO_GO_OVER} ({number}/{count})")
}

pub fn count(due: usize) -> String {
    let s = plural_s(due);
    tr!(
        "{due}\u{a0}position{s} à revoir",
        "{due}\u{a0}position{s} to go over"
    )
}

/// What is left in `queue`, after a sitting.
pub fn left(queue: &Queue) -> String {
    match (queue.due.len(), queue.waiting) {
        (0, 0) => tr!(
            "Rien à revoir. Jouez ou entraînez-vous\u{a0}: vos erreurs reviendront ici.",
            "Nothing to go over. Play or practise, and your mistakes will come back here."
        ),
        (0, _) => tr!(
            "C’est tout pour aujourd’hui\u{202f}! Ces positions reviendront dans les jours qui viennent, parfois en miroir.",
            "That’s all for today! These positions will come back in the next few days, sometimes mirrored."
        ),
        (due, _) => {
            let count = count(due);
            tr!("Il vous reste {count}.", "You still have {count}.")
        }
    }
}
