use quatre_engine::NotationError;
use quatre_messages::solver::SolverFailure;
use quatre_web::{
    i18n::{Text, common, text},
    storage::{Kind, Trouble},
    tr,
};

use crate::opponents::Failure;

pub const FROM_LINK: Text = text(
    "Votre partie précédente est mise de côté.",
    "Your previous game is set aside.",
);
pub const RETURN: Text = text("Y revenir", "Go back to it");
pub const UPDATE_READY: Text = text(
    "Une nouvelle version du jeu est prête.",
    "A new version of the game is ready.",
);
pub const UPDATE: Text = text("Mettre à jour", "Update");

pub fn bad_link(error: NotationError) -> String {
    let cause = common::notation_error(error);
    tr!(
        "Ce lien ne peut pas être ouvert. {cause}",
        "This link cannot be opened. {cause}"
    )
}

pub const fn failure(failure: Failure) -> Text {
    match failure {
        Failure::Solver(SolverFailure::Book) => text(
            "Parfait n’a pas pu charger son livre d’ouvertures. Vérifiez votre connexion, ou choisissez un autre niveau.",
            "Perfect could not load its opening book. Check your connection, or choose another level.",
        ),
        Failure::Solver(SolverFailure::Memory) => text(
            "Parfait manque de mémoire. Fermez d’autres onglets, ou choisissez un autre niveau.",
            "Perfect is short of memory. Close other tabs, or choose another level.",
        ),
        Failure::Worker => text(
            "Ce niveau n’a pas pu démarrer. Vérifiez votre connexion, ou choisissez un autre niveau.",
            "This level could not start. Check your connection, or choose another level.",
        ),
    }
}

pub fn storage(trouble: Trouble, kinds: &[Kind]) -> String {
    let what = kinds
        .iter()
        .map(|&kind| record(kind).get())
        .collect::<Vec<_>>()
        .join(", ");
    match trouble {
        Trouble::Blocked => tr!(
            "Ce navigateur bloque le stockage. Vous pouvez jouer, mais rien n’est enregistré\u{a0}: ni la partie, ni les réglages, ni les scores.",
            "This browser blocks storage. You can play, but the game, the settings and the scores are not saved."
        ),
        Trouble::Full => tr!(
            "Le stockage est plein. Vous pouvez jouer, mais impossible d’enregistrer {what}.",
            "Storage is full. You can play, but this is not being saved: {what}."
        ),
        Trouble::Damaged => tr!(
            "Une sauvegarde illisible a été mise de côté\u{a0}: {what}.",
            "Saved data that could not be read was set aside: {what}."
        ),
        Trouble::Newer => tr!(
            "Une sauvegarde vient d’une version plus récente du jeu. Elle reste intacte, mais impossible d’enregistrer {what}.",
            "Some saved data comes from a newer version of the game. It is left as it is, and this is not being saved: {what}."
        ),
    }
}

const fn record(kind: Kind) -> Text {
    match kind {
        Kind::Preferences => text("les réglages", "the settings"),
        Kind::Game => text("la partie en cours", "the game in progress"),
        Kind::LinkedGame => text("la partie du lien", "the linked game"),
        Kind::Results => text("les scores et l’historique", "the scores and history"),
        Kind::Puzzles => text("les défis réussis", "the puzzles solved"),
        Kind::Apprentice => text("les réglages de l’Apprenti", "the Apprentice’s settings"),
    }
}
