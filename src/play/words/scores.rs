use crate::i18n::{Text, text};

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
