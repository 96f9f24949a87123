//! The texts about a player's help.

use quatre_engine::{
    help::{Help, Warning},
    rules::Move,
};
use quatre_page::draft::Place;

use crate::{
    i18n::{Text, plural_s, rules::a_move, text},
    prelude::*,
};

pub const HELD: Text = text(
    "Attention\u{202f}! Essayez la case qui brille.",
    "Careful! Try the glowing cell.",
);
pub const HAS_HELP: Text = text("avec de l’aide", "with help");
pub const COUNTS_AS_HELP: Text = text(
    "Une victoire rapporte alors un tiers des points, sans étoile ni record.",
    "A win then earns a third of the points, and no star or record.",
);

pub const fn legend(place: Place) -> Text {
    match place {
        Place::Alone => text("Votre aide", "Your help"),
        Place::One => text("Aide du joueur 1", "Player 1’s help"),
        Place::Two => text("Aide du joueur 2", "Player 2’s help"),
    }
}

pub fn step(help: Help) -> String {
    match (help, help.rescues()) {
        (Help::None, _) => tr!("Sans aide", "No help"),
        (Help::Fours, _) => tr!("Lignes", "Fours"),
        (_, 0) => tr!("Pièges", "Traps"),
        (_, rescues) => tr!("{rescues} bouées", "{rescues} rescues"),
    }
}

pub fn about(help: Help) -> String {
    match (help, help.rescues()) {
        (Help::None, _) => String::new(),
        (Help::Fours, _) => tr!(
            "La grille montre les lignes de quatre à finir ou à bloquer.",
            "The board shows each four to take or to block."
        ),
        (_, 0) => tr!(
            "La grille montre les lignes de quatre, et prévient avant un piège.",
            "The board shows the fours, and warns before a trap."
        ),
        (_, rescues) => tr!(
            "En plus des lignes et des pièges, la grille rattrape {rescues} fois par partie une victoire qui allait s’échapper.",
            "Besides fours and traps, the board saves a win that was slipping away, {rescues} times a game."
        ),
    }
}

pub fn rescues_left(rescues: usize) -> String {
    let s = plural_s(rescues);
    tr!("bouée{s}", "rescue{s}")
}

pub fn offer(name: &str, is_more: bool) -> String {
    match is_more {
        true => tr!(
            "Un peu plus d’aide pour {name}",
            "A little more help for {name}"
        ),
        false => tr!(
            "Un peu moins d’aide pour {name}",
            "A little less help for {name}"
        ),
    }
}

pub fn accepted(name: &str, help: Help) -> String {
    let step = step(help).to_ascii_lowercase();
    match help {
        Help::None => tr!("{name} jouera sans aide.", "{name} will play without help."),
        _ => tr!(
            "Aide pour {name}\u{a0}: {step}.",
            "Help for {name}: {step}."
        ),
    }
}

pub fn warning(warning: Warning) -> String {
    let advice = a_move(warning.advice());
    match warning {
        Warning::Four(Move::Drop(_)) => tr!(
            "Vous pouvez gagner {advice}\u{202f}!",
            "You can win in {advice}!"
        ),
        Warning::Four(_) => tr!(
            "Vous pouvez gagner par {advice}\u{202f}!",
            "You can win by {advice}!"
        ),
        Warning::Block(_) => tr!(
            "Attention\u{a0}: il faut bloquer {advice}.",
            "Careful: you must block in {advice}."
        ),
        Warning::Trap(_, 0) => tr!(
            "Attention\u{a0}: ce coup fait gagner l’adversaire. Jouez plutôt {advice}.",
            "Careful: that move wins for your opponent. Play {advice} instead."
        ),
        Warning::Trap(_, moves) => {
            let s = plural_s(moves.into());
            tr!(
                "Attention\u{a0}: ce coup perd en {moves}\u{a0}coup{s}. Jouez plutôt {advice}.",
                "Careful: that move loses in {moves}\u{a0}move{s}. Play {advice} instead."
            )
        }
        Warning::Rescue(_) => tr!(
            "Attention\u{a0}: ce coup laisse filer la victoire. Jouez plutôt {advice}.",
            "Careful: that move lets the win slip away. Play {advice} instead."
        ),
    }
}

pub fn objection(held: Move, why: Warning) -> String {
    let (why, held) = (warning(why), a_move(held));
    tr!(
        "{why} Pour jouer quand même {held}, appuyez encore.",
        "{why} To play {held} anyway, press it again."
    )
}
