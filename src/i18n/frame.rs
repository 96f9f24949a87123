use quatre_web::{
    i18n::{Text, common, text},
    route::Section,
};

pub const DESCRIPTION: Text = text(
    "Alignez quatre pions, à deux ou contre l’ordinateur, avec un coach pour progresser. Gratuit, sans compte, même hors ligne.",
    "Line up four discs, with a friend or against the computer, with a coach to help you improve. Free, no account, works offline.",
);
pub const NAVIGATION: Text = text("Menu", "Menu");
pub const MUTE: Text = text("Couper le son", "Mute the sound");
pub const UNMUTE: Text = text("Remettre le son", "Turn the sound on");
pub const OTHER_LANGUAGE: Text = text("English", "Français");
pub const BACK_TO_GAME: Text = text("Retour au jeu", "Back to the game");
pub const STUDY_FAILED: Text = text(
    "Cette page n’a pas pu être chargée. Vérifiez votre connexion.",
    "This page could not be loaded. Check your connection.",
);

pub fn title(section: Section) -> String {
    let view = match section {
        Section::Play => return "Quatre en ligne".to_owned(),
        Section::Help => common::HELP,
        Section::History => common::HISTORY,
        Section::Review => text("Revoir la partie", "Game review"),
        Section::Puzzles => common::PUZZLES,
        Section::Apprentice => text("L’Apprenti", "The Apprentice"),
    };
    format!("{view} · Quatre en ligne")
}
