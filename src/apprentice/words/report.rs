//! How an action on the Apprentice's page ended.

use quatre_engine::apprentice::format::{FormatError, MAX_BYTES};
use quatre_messages::apprentice::{MemoryError, MemoryFault};

use super::page::WORKER_DOWN;
use crate::{
    i18n::{Text, quantities::games, remedy::with_remedy, text},
    prelude::*,
};

/// How an action ended. The numbers are games of self-play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Report {
    Trained(u32),
    Stopped(u32),
    BeatPerfect(u32),
    /// It played all its games without beating Perfect.
    GaveUp(u32),
    /// The page was reloaded during a training.
    Interrupted,
    Tested,
    Exported,
    Imported,
    Erased,
    NotANumber,
    /// A file was picked during another action.
    Busy,
    Failed(MemoryError),
    WorkerDown,
}

impl Report {
    pub const fn is_bad(self) -> bool {
        matches!(
            self,
            Self::Interrupted | Self::NotANumber | Self::Busy | Self::Failed(_) | Self::WorkerDown
        )
    }

    /// The end of a training in a few words, for the other views.
    pub fn headline(self) -> String {
        match self {
            Self::BeatPerfect(_) => tr!(
                "L’Apprenti a battu Parfait\u{202f}!",
                "The Apprentice has beaten Perfect!"
            ),
            Self::Trained(_) | Self::GaveUp(_) => tr!(
                "L’Apprenti a fini de s’entraîner.",
                "The Apprentice has finished training."
            ),
            _ => tr!(
                "L’entraînement de l’Apprenti s’est arrêté.",
                "The Apprentice’s training has stopped."
            ),
        }
    }

    pub fn text(self) -> String {
        let played = match self {
            Self::Trained(count)
            | Self::Stopped(count)
            | Self::BeatPerfect(count)
            | Self::GaveUp(count) => games(count.into()),
            _ => String::new(),
        };
        match self {
            Self::Trained(_) => tr!(
                "Entraînement terminé\u{a0}: {played}.",
                "Training finished: {played}."
            ),
            Self::Stopped(_) => tr!(
                "Entraînement arrêté après {played}.",
                "Training stopped after {played}."
            ),
            Self::BeatPerfect(0) => {
                tr!("Il bat déjà Parfait\u{202f}!", "It beats Perfect already!")
            }
            Self::BeatPerfect(_) => tr!(
                "Il a battu Parfait après {played}\u{202f}!",
                "It has beaten Perfect after {played}!"
            ),
            Self::GaveUp(_) => tr!(
                "Il n’a pas battu Parfait en {played}.",
                "It has not beaten Perfect in {played}."
            ),
            Self::Interrupted => tr!(
                "La page a été rechargée, et l’entraînement s’est arrêté. Vous pouvez le reprendre.",
                "The page was reloaded, and training stopped. You can resume it."
            ),
            Self::Tested => tr!("Test terminé.", "Test finished."),
            Self::Exported => tr!("Mémoire exportée.", "Memory exported."),
            Self::Imported => tr!("Mémoire importée.", "Memory imported."),
            Self::Erased => tr!(
                "Mémoire effacée. Il repart de zéro.",
                "Memory erased. It starts from zero."
            ),
            Self::NotANumber => tr!(
                "Écrivez un nombre entier de parties, de 1 à un milliard.",
                "Enter a whole number of games, from 1 to a billion."
            ),
            Self::Busy => tr!(
                "Rien n’a été importé\u{a0}: l’Apprenti est occupé. Arrêtez-le ou attendez qu’il ait fini.",
                "Nothing was imported: the Apprentice is busy. Stop it, or wait until it has finished."
            ),
            Self::Failed(error) => failure(error),
            Self::WorkerDown => with_remedy(WORKER_DOWN),
        }
    }
}

fn failure(error: MemoryError) -> String {
    match error {
        MemoryError::File(cause) => {
            let cause = refusal(cause);
            tr!(
                "{cause} La mémoire actuelle n’a pas changé.",
                "{cause} The present memory has not changed."
            )
        }
        MemoryError::Storage(fault) => {
            let cause = storage_cause(fault);
            tr!(
                "Impossible de terminer\u{a0}: {cause}. Ce qui était enregistré reste tel quel.",
                "Could not finish: {cause}. What was already saved is as it was."
            )
        }
        MemoryError::OtherTab => tr!(
            "Interrompu\u{a0}: un autre onglet modifie la mémoire de l’Apprenti.",
            "Interrupted: another tab is changing the Apprentice’s memory."
        ),
        MemoryError::Cleared => tr!(
            "Interrompu\u{a0}: les données du site ont été effacées, et sa mémoire avec elles.",
            "Interrupted: the site’s data was cleared, and its memory with it."
        ),
        MemoryError::NoPerfect(_) => with_remedy(text(
            "Parfait n’a pas pu démarrer.",
            "Perfect could not start.",
        )),
        MemoryError::FileAccess => tr!(
            "Le navigateur n’a pas pu accéder au fichier.",
            "The browser could not access the file."
        ),
    }
}

const fn storage_cause(fault: MemoryFault) -> Text {
    match fault {
        MemoryFault::Blocked => text(
            "ce navigateur bloque le stockage",
            "this browser blocks storage",
        ),
        MemoryFault::Full => text("il n’y a plus de place", "there is no room left"),
        MemoryFault::Damaged => text("la mémoire est abîmée", "the memory is damaged"),
        MemoryFault::Newer => text(
            "la mémoire vient d’une version plus récente",
            "the memory comes from a newer version",
        ),
    }
}

fn refusal(cause: FormatError) -> String {
    let limit = MAX_BYTES / 1_000_000;
    match cause {
        FormatError::Empty => tr!("Ce fichier est vide.", "That file is empty."),
        FormatError::Foreign => tr!(
            "Ce fichier n’est pas une mémoire de l’Apprenti.",
            "That file is not a memory of the Apprentice."
        ),
        FormatError::Newer(_) => tr!(
            "Ce fichier vient d’une version plus récente du jeu.",
            "That file comes from a newer version of the game."
        ),
        FormatError::TooLarge => tr!(
            "Ce fichier est trop gros\u{a0}: une mémoire fait au plus {limit}\u{a0}Mo.",
            "That file is too large: a memory is at most {limit}\u{a0}MB."
        ),
        FormatError::Truncated => tr!(
            "Ce fichier est incomplet\u{a0}: il en manque la fin.",
            "That file is incomplete: its end is missing."
        ),
        FormatError::Damaged => tr!(
            "Ce fichier est abîmé\u{a0}: son contenu a été modifié.",
            "That file is damaged: its content was altered."
        ),
    }
}
