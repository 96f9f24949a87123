//! What to tell a player when something could not be loaded or has stopped.

use super::{Text, text};
use crate::platform::load_failure::{self, LoadFailure};

/// `failure`, then its cause and what to do about it. A view that asks follows the cause.
pub fn with_remedy(failure: Text) -> String {
    let remedy = match load_failure::latest() {
        LoadFailure::Outdated => text(
            "Une nouvelle version du jeu est sortie\u{a0}: rechargez la page.",
            "A new version of the game is out: reload the page.",
        ),
        LoadFailure::Memory => text(
            "L’appareil manque de mémoire\u{a0}: fermez d’autres onglets, puis réessayez.",
            "The device is short of memory: close other tabs, then try again.",
        ),
        LoadFailure::Crash => text(
            "Une erreur est survenue\u{a0}: réessayez.",
            "Something went wrong: try again.",
        ),
        LoadFailure::Connection => text(
            "Vérifiez votre connexion, puis réessayez.",
            "Check your connection, then try again.",
        ),
    };
    format!("{failure} {remedy}")
}
