//! The captions of an ending that is played out.

use quatre_engine::{
    Player,
    course::{Playout, Topic},
};

use crate::{
    i18n::{
        Text,
        common::{self, player},
        plural_s, text,
    },
    prelude::*,
};

pub const PREVIOUS: Text = text("Précédent", "Previous");
pub const NEXT: Text = text("Suivant", "Next");

/// A title and the rest, once `ply` discs of `playout` are down.
pub fn caption(topic: Topic, playout: &Playout, ply: usize) -> (String, String) {
    let follows = topic == Topic::FollowUp;
    let (winner, loser) = (
        player(playout.winner()),
        player(playout.winner().opponent()),
    );
    let (column, row) = (playout.threat().column(), playout.threat().row() + 1);
    let last_move = common::last_move(&playout.game.prefix(ply));
    match playout.game.ply() - ply {
        _ if ply == playout.start => (
            tr!(
                "{winner} a une menace en rangée {row}",
                "{winner} has a threat on row {row}"
            ),
            match follows {
                true => tr!(
                    "Elle est colonne {column}. Jaune va toujours répondre sur le pion de Rouge.",
                    "It is in column {column}. Yellow will always answer on top of Red’s disc."
                ),
                false => tr!(
                    "Elle est colonne {column}. Qui sera obligé de jouer juste dessous\u{202f}?",
                    "It is in column {column}. Who will have to play right under it?"
                ),
            },
        ),
        0 => (
            tr!(
                "{winner} gagne en rangée {row}\u{202f}!",
                "{winner} wins on row {row}!"
            ),
            match playout.winner() {
                Player::Red => tr!(
                    "Quand la grille se remplit, les rangées 1, 3 et 5 sont souvent pour Rouge.",
                    "As the board fills up, rows 1, 3 and 5 often go to Red."
                ),
                Player::Yellow => tr!(
                    "Quand la grille se remplit, les rangées 2, 4 et 6 sont souvent pour Jaune.",
                    "As the board fills up, rows 2, 4 and 6 often go to Yellow."
                ),
            },
        ),
        1 => (
            tr!(
                "{loser} a dû jouer sous la menace",
                "{loser} had to play under the threat"
            ),
            last_move,
        ),
        2 => (
            tr!(
                "Il ne reste que la case piégée",
                "Only the trapped cell is left"
            ),
            tr!(
                "{last_move} C’est à {loser}, qui ne peut pas passer son tour.",
                "{last_move} It is {loser}’s turn, and nobody can skip a turn."
            ),
        ),
        discs => {
            let (left, s) = (discs - 2, plural_s(discs - 2));
            let detail = match follows && Player::at_ply(ply) == Player::Red {
                true => tr!(
                    "{last_move} C’est la même colonne que Rouge.",
                    "{last_move} That is the same column as Red."
                ),
                false => last_move,
            };
            (
                tr!(
                    "Encore {left}\u{a0}case{s} sans piège",
                    "{left}\u{a0}safe cell{s} left"
                ),
                detail,
            )
        }
    }
}
