use crate::{
    i18n::{Text, plural_s, text},
    prelude::*,
};

pub const HEADING: Text = text("Scores", "Scores");
pub const RED: Text = text("Victoires Rouge", "Red wins");
pub const YELLOW: Text = text("Victoires Jaune", "Yellow wins");
pub const DRAWS: Text = text("Nuls", "Draws");
pub const FASTEST: Text = text("Victoire la plus rapide", "Fastest win");
pub const DISCS: Text = text("pions", "discs");
pub const RESET: Text = text("Remettre les scores à zéro", "Reset the scores");
pub const WAS_RESET: Text = text("Les scores sont remis à zéro.", "The scores are reset.");
pub const UNDO_RESET: Text = text("Annuler la remise à zéro", "Undo the reset");
pub const RESTORED: Text = text("C’est rétabli.", "Restored.");
pub const BY_COLOUR: Text = text("Par couleur", "By colour");
pub const OF_THE_DEVICE: Text = text(
    "Toutes les parties de cet appareil, par couleur",
    "All the games on this device, by colour",
);

pub fn draws(draws: u32) -> String {
    let s = plural_s(draws as usize);
    tr!("{draws}\u{a0}nul{s}", "{draws}\u{a0}draw{s}")
}

pub fn wins(wins: u32) -> String {
    let s = plural_s(wins as usize);
    tr!(", {wins}\u{a0}victoire{s}", ", {wins}\u{a0}win{s}")
}
