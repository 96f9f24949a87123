use quatre_club::Name;
use quatre_page::{Theme, draft::Place, route::View};

use crate::{
    i18n::{Text, common, text},
    platform::storage::StorageFault,
    prelude::*,
};

pub const DESCRIPTION: Text = text(
    "Alignez quatre pions, à deux ou contre l’ordinateur, avec un coach pour progresser. Gratuit, sans compte, même hors ligne.",
    "Line up four discs, with a friend or against the computer, with a coach to help you improve. Free, no account, works offline.",
);
pub const NAVIGATION: Text = text("Menu", "Menu");
pub const MUTE: Text = text("Couper le son", "Mute the sound");
pub const UNMUTE: Text = text("Remettre le son", "Turn the sound on");
pub const THEME: Text = text("Couleurs", "Colours");
pub const SILENT_RIVALS: Text = text("Adversaires silencieux", "Silent opponents");
pub const OTHER_LANGUAGE: Text = text("English", "Français");
pub const MORE: Text = text("Plus", "More");
pub const TO_THE_BOARD: Text = text("Aller à la grille", "Go to the board");
pub const UPDATE_READY: Text = text(
    "Une nouvelle version du jeu est prête.",
    "A new version of the game is ready.",
);
pub const UPDATE_NEEDED: Text = text(
    "Une nouvelle version a remplacé celle-ci. Mettez le jeu à jour pour continuer\u{a0}: votre partie est gardée.",
    "A new version has replaced this one. Update the game to carry on: your game is kept.",
);
pub const YOUR_TURN: Text = text("À vous de jouer", "Your turn");
pub const TO_THE_GAME: Text = text("Voir", "See");
pub const UPDATE: Text = text("Mettre à jour", "Update");
pub const WHOSE: Text = text("Les progrès de qui\u{202f}?", "Whose progress?");
pub const OTHER_COPY: Text = text(
    "Ce navigateur a gardé des parties jouées à une autre adresse de ce jeu.",
    "This browser has kept games that were played at another address of this game.",
);
pub const BRING_OVER: Text = text("Les récupérer", "Bring them over");
pub const NO_THANKS: Text = text("Non merci", "No thanks");
pub const ME: Text = text("Moi", "Me");
pub const GUEST: Text = text("Invité", "Guest");
pub const ADD: Text = text("+\u{a0}Ajouter", "+\u{a0}Add");
pub const OPTIONAL_NAME: Text = text("Prénom (facultatif)", "First name (optional)");
pub const NEW_NAME: Text = text("Prénom du nouveau joueur", "New player’s name");
pub const OWN_NAME: Text = text(
    "C’est mon prénom\u{a0}: garder mes parties et mes progrès",
    "This is my name: keep my games and progress",
);
pub const CONFIRM_MOVES: Text = text("Confirmer chaque coup", "Confirm each move");
pub const SHORTCUTS: Text = text("Raccourcis clavier", "Keyboard shortcuts");
pub const BUZZ: Text = text(
    "Vibrer pour le coup d’un ami et la pendule",
    "Buzz for a friend’s move and low time",
);

pub const fn name_field(place: Place, is_new: bool) -> Text {
    match place {
        Place::Alone if is_new => NEW_NAME,
        Place::Alone => text("Votre prénom", "Your name"),
        Place::One => text("Nom du joueur 1", "Player 1’s name"),
        Place::Two => text("Nom du joueur 2", "Player 2’s name"),
    }
}

pub fn has_namesake(name: &Name) -> String {
    tr!(
        "Il y a déjà {name}. Si c’est la même personne, choisissez-la. Sinon, leurs animaux les distingueront.",
        "There is already a {name}. If it is the same person, choose them. If not, their animals will tell them apart."
    )
}

pub fn theme(theme: Theme) -> String {
    match theme {
        Theme::Auto => tr!("Automatiques", "Automatic"),
        Theme::Light => tr!("Claires", "Light"),
        Theme::Dark => tr!("Sombres", "Dark"),
    }
}

/// What a view is called, unless it is the play screen.
pub const fn view_name(view: &View) -> Option<Text> {
    Some(match view {
        View::Play | View::PlayFrom(_) | View::Resume(_) | View::Room(_) => return None,
        View::Review(_) => text("Revoir la partie", "Game review"),
        View::Analysis(_) => common::ANALYSE,
        View::Learn(_) => common::LEARN,
        View::Puzzles(_) => common::PUZZLES,
        View::History(_) => common::HISTORY,
        View::Apprentice => common::APPRENTICE,
        View::People => common::PEOPLE,
        View::Help => common::HELP,
    })
}

/// `call` is what a friend elsewhere waits for.
pub fn title(view: &View, call: Option<String>) -> String {
    match call.or(view_name(view).map(|name| name.to_string())) {
        Some(name) => format!("{name} · Quatre en ligne"),
        None => "Quatre en ligne".to_owned(),
    }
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
        StorageFault::Slow => tr!(
            "Votre historique met du temps à s’ouvrir. Vous pouvez jouer en attendant.",
            "Your history is taking a while to open. You can play meanwhile."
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
        "game" | "choices" | "round" | "other-round" | "room" | "linked-game" => {
            text("la partie en cours", "the game in progress")
        }
        "journal" | "results" | "heirs" => {
            text("les scores et l’historique", "the scores and history")
        }
        "puzzles" => text("les défis réussis", "the puzzles solved"),
        "apprentice" => text("les réglages de l’Apprenti", "the Apprentice’s settings"),
        _ => text("les réglages", "the settings"),
    }
}
