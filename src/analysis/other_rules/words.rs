use quatre_engine::Player;
use quatre_rules::{
    AnyGame,
    search::{Blunder, Verdict},
};

use crate::{
    i18n::{Text, common, players, plural_s, rules, text},
    prelude::*,
};

pub const REVIEW: Text = text("Bilan", "Review");
pub const BEST_MOVE: Text = text("Jouer le conseil", "Play the advice");
pub const BACK_TO_THE_GAME: Text = text("Revenir à la partie", "Back to the game");
pub const PLAY_ON: Text = text(
    "Continuer contre l’ordinateur",
    "Play on against the computer",
);
pub const TRY_FROM_HERE: Text = text("Essayer d’autres coups", "Try other moves");
pub const HOW_TO: Text = text(
    "«\u{a0}Gagne\u{a0}», «\u{a0}perd\u{a0}» et «\u{a0}nul\u{a0}» sont prouvés. «\u{a0}Semble\u{a0}» n’est qu’une estimation.",
    "“Wins”, “loses” and “draw” are proved. “Seems” is only an estimate.",
);

pub fn title(game: &AnyGame) -> String {
    let (number, name) = (game.ply() + 1, common::player(game.turn()));
    game.outcome().map_or_else(
        || {
            tr!(
                "Coup {number}\u{a0}: à {name} de jouer",
                "Move {number}: {name} to play"
            )
        },
        common::outcome,
    )
}

pub fn no_blunder(side: Player) -> String {
    let name = common::player(side);
    tr!(
        "Le coach n’a trouvé aucun coup de {name} qui perde à coup sûr et qui pouvait s’éviter.",
        "The coach found no move of {name}’s that loses for sure and could have been avoided."
    )
}

/// A title, and the rest.
pub fn blunder(
    game: &AnyGame,
    Blunder {
        ply,
        lost_in,
        better: (better, verdict),
    }: Blunder,
) -> (String, String) {
    let (side, number, s) = (Player::at_ply(ply), ply + 1, plural_s(lost_in));
    let (name, other) = (common::player(side), common::player(side.opponent()));
    let (played, better) = (rules::a_move(game.moves()[ply]), rules::a_move(better));
    let harm = match lost_in {
        0 => tr!(
            "Ce coup ({played}) aligne les pions de {other}.",
            "That move ({played}) lines up {other}’s discs."
        ),
        _ => tr!(
            "Après ce coup ({played}), {other} peut gagner en {lost_in} coup{s}.",
            "After that move ({played}), {other} can win in {lost_in} move{s}."
        ),
    };
    let remedy = match verdict {
        Verdict::Win(_) => tr!(
            "Un autre ({better}) gagnait.",
            "Another ({better}) would have won."
        ),
        Verdict::Draw => tr!(
            "Un autre ({better}) tenait le match nul.",
            "Another ({better}) held the draw."
        ),
        Verdict::Loss(_) | Verdict::Estimate(_) => tr!(
            "Un autre ({better}) semble tenir.",
            "Another ({better}) seems to hold."
        ),
    };
    (
        tr!(
            "Coup {number}\u{a0}: {name} laisse filer la partie",
            "Move {number}: {name} lets the game go"
        ),
        format!("{harm} {remedy}"),
    )
}

/// Each colour, with who had it.
pub fn who_played(seats: &quatre_club::Seats) -> String {
    let seat = |side| {
        let (colour, name) = (common::player(side), players::name(seats, side));
        match seats[side].name() {
            None if seats.own_side() == Some(side) => tr!("{colour}\u{a0}: vous", "{colour}: you"),
            _ if name == colour.get() => name,
            _ => tr!("{colour}\u{a0}: {name}", "{colour}: {name}"),
        }
    };
    Player::BOTH.map(seat).join(" · ")
}
