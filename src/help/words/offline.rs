use crate::{
    i18n::{Text, text},
    platform::offline::OfflineState,
};

pub const HEADING: Text = text("Jouer sans connexion", "Playing offline");
pub const INSTALL: Text = text("Installer le jeu", "Install the game");
pub const INSTALLED: Text = text("Le jeu est installé.", "The game is installed.");
pub const STARTS_EMPTY: Text = text(
    "Vous pouvez installer le jeu, mais il démarrera sans vos parties. Exportez-les d’abord, ainsi que la mémoire de l’Apprenti, puis importez-les dans le jeu installé.",
    "You can install the game, but it will start without your games. Export them first, and the Apprentice’s memory too, then import them in the installed game.",
);
pub const EXPORT_FIRST: Text = text("Aller à mes parties", "Go to my games");
pub const BY_SHARE_MENU: Text = text(
    "Pour l’installer, ouvrez le menu Partager du navigateur, puis choisissez «\u{a0}Sur l’écran d’accueil\u{a0}» (sur Mac, «\u{a0}Ajouter au Dock\u{a0}»).",
    "To install it, open the browser’s Share menu, then choose “Add to Home Screen” (on a Mac, “Add to Dock”).",
);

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
