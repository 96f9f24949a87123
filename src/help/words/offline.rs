use crate::{
    i18n::{Text, text},
    platform::offline::OfflineState,
};

pub const HEADING: Text = text("Jouer sans connexion", "Playing offline");
pub const INSTALLED: Text = text("Le jeu est installé.", "The game is installed.");
pub const EXPORT_FIRST: Text = text("Aller à mes parties", "Go to my games");

pub const fn state(state: OfflineState) -> Text {
    match state {
        OfflineState::Ready => text(
            "Le jeu est prêt\u{a0}: il fonctionne même sans connexion.",
            "The game is ready: it works even with no connection.",
        ),
        OfflineState::Storing => text(
            "Le jeu s’enregistre sur cet appareil…",
            "The game is being stored on this device…",
        ),
        OfflineState::Interrupted => text(
            "Le jeu n’est pas encore enregistré en entier sur cet appareil. Le téléchargement reprendra tout seul.",
            "The game is not yet fully stored on this device. The download will resume by itself.",
        ),
        OfflineState::Unavailable => text(
            "Ici, le jeu a besoin d’une connexion\u{a0}: ce navigateur ou ce site ne permet pas de l’enregistrer.",
            "Here the game needs a connection: this browser or this site does not let it be stored.",
        ),
    }
}
