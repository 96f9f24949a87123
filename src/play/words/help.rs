//! The texts about a player's help.

use quatre_engine::{
    Column,
    help::{Help, Warning},
};
use quatre_page::draft::Place;

use crate::{
    i18n::{Text, plural_s, text},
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
    let step = step(help).to_lowercase();
    match help {
        Help::None => tr!("{name} jouera sans aide.", "{name} will play without help."),
        _ => tr!(
            "Aide pour {name}\u{a0}: {step}.",
            "Help for {name}: {step}."
        ),
    }
}

pub fn warning(warning: Warning) -> String {
    match warning {
        Warning::Four(column) => tr!(
            "Vous pouvez gagner colonne {column}\u{202f}!",
            "You can win in column {column}!"
        ),
        Warning::Block(column) => tr!(
            "Attention\u{a0}: il faut bloquer colonne {column}.",
            "Careful: you must block in column {column}."
        ),
        Warning::Trap(column, moves) => {
            let s = plural_s(moves.into());
            tr!(
                "Attention\u{a0}: ce coup perd en {moves}\u{a0}coup{s}. Essayez la colonne {column}.",
                "Careful: that move loses in {moves}\u{a0}move{s}. Try column {column}."
            )
        }
        Warning::Rescue(column) => tr!(
            "Attention\u{a0}: ce coup laisse filer la victoire. Essayez la colonne {column}.",
            "Careful: that move lets the win slip away. Try column {column}."
        ),
    }
}

pub fn objection(held: Column, why: Warning) -> String {
    let why = warning(why);
    tr!(
        "{why} Pour jouer quand même la colonne {held}, appuyez encore.",
        "{why} To play column {held} anyway, press it again."
    )
}
