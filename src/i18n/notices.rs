use quatre_messages::solver::SolverFailure;
use quatre_web::{
    platform::storage::StorageFault,
    tr,
    ui::i18n::{Text, common, remedy::with_remedy, text},
};

use crate::opponents::MoveFailure;

pub const KEPT: Text = text(
    "La partie commencée est gardée dans «\u{a0}Parties\u{a0}».",
    "The game you had begun is kept under “Games”.",
);
pub const RETURN: Text = text("Y revenir", "Go back to it");
pub const OUTDATED_LINK: Text = text(
    "Ce lien est ancien\u{a0}: voici où en est la partie.",
    "That link is an old one. Here is the game as it stands.",
);
pub const GONE: Text = text(
    "Impossible de reprendre cette partie\u{a0}: elle est terminée ou a été supprimée.",
    "That game can no longer be resumed: it was finished or forgotten.",
);
pub const NO_ANALYSIS: Text = text(
    "L’analyse attend la fin de la partie en direct.",
    "Analysis waits until the live game is over.",
);
pub const UPDATE_READY: Text = text(
    "Une nouvelle version du jeu est prête.",
    "A new version of the game is ready.",
);
pub const UPDATE_NEEDED: Text = text(
    "Une nouvelle version a remplacé celle-ci. Mettez le jeu à jour pour continuer\u{a0}: votre partie est gardée.",
    "A new version has replaced this one. Update the game to carry on: your game is kept.",
);
pub const UPDATE: Text = text("Mettre à jour", "Update");

pub fn bad_link(error: quatre_engine::NotationError) -> String {
    let cause = common::notation_error(error);
    tr!(
        "Ce lien ne peut pas être ouvert. {cause}",
        "This link cannot be opened. {cause}"
    )
}

pub fn failure(failure: MoveFailure) -> String {
    with_remedy(match failure {
        MoveFailure::Solver(SolverFailure::Book) => text(
            "L’ordinateur n’a pas pu charger son livre d’ouvertures.",
            "The computer could not load its opening book.",
        ),
        MoveFailure::Solver(SolverFailure::Memory) | MoveFailure::Worker => text(
            "Ce niveau n’a pas pu démarrer.",
            "This level could not start.",
        ),
    })
}

/// Says that the records with these `names` have `fault`.
pub fn storage(fault: StorageFault, names: &[String]) -> String {
    let mut parts = Vec::new();
    for part in names.iter().map(|name| record(name).get()) {
        if !parts.contains(&part) {
            parts.push(part);
        }
    }
    let what = parts.join(", ");
    match fault {
        StorageFault::Blocked => tr!(
            "Ce navigateur bloque le stockage. Vous pouvez jouer, mais impossible d’enregistrer {what}.",
            "This browser blocks storage. You can play, but this is not being saved: {what}."
        ),
        StorageFault::Full => tr!(
            "Le stockage est plein. Vous pouvez jouer, mais impossible d’enregistrer {what}.",
            "Storage is full. You can play, but this is not being saved: {what}."
        ),
        StorageFault::Damaged => tr!(
            "Une sauvegarde illisible a été mise de côté\u{a0}: {what}. Vous pouvez la télécharger dans «\u{a0}Parties\u{a0}».",
            "Saved data that could not be read was set aside: {what}. You can download it under “Games”."
        ),
        StorageFault::Newer => tr!(
            "Une sauvegarde vient d’une version plus récente du jeu, et reste intacte\u{a0}: {what}. Mettez le jeu à jour pour la retrouver.",
            "Some saved data comes from a newer version of the game, and is left as it is: {what}. Update the game to get it back."
        ),
    }
}

fn record(name: &str) -> Text {
    match name {
        "game" | "round" | "room" | "linked-game" => {
            text("la partie en cours", "the game in progress")
        }
        "journal" | "results" => text("les scores et l’historique", "the scores and history"),
        "puzzles" => text("les défis réussis", "the puzzles solved"),
        "apprentice" => text("les réglages de l’Apprenti", "the Apprentice’s settings"),
        _ => text("les réglages", "the settings"),
    }
}
