//! Installing the game, which the help and the history both offer.

use super::{Text, text};

pub const INSTALL: Text = text("Installer le jeu", "Install the game");
pub const STARTS_EMPTY: Text = text(
    "Vous pouvez installer le jeu, mais il démarrera sans vos parties. Faites d’abord une sauvegarde, puis importez-la dans le jeu installé.",
    "You can install the game, but it will start without your games. Save a backup first, then import it in the installed game.",
);
pub const BY_SHARE_MENU: Text = text(
    "Pour l’installer, ouvrez le menu Partager du navigateur, puis choisissez «\u{a0}Sur l’écran d’accueil\u{a0}» (sur Mac, «\u{a0}Ajouter au Dock\u{a0}»).",
    "To install it, open the browser’s Share menu, then choose “Add to Home Screen” (on a Mac, “Add to Dock”).",
);
