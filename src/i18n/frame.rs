use quatre_club::route::View;
use quatre_web::ui::i18n::{Text, common, text};

pub const DESCRIPTION: Text = text(
    "Alignez quatre pions, à deux ou contre l’ordinateur, avec un coach pour progresser. Gratuit, sans compte, même hors ligne.",
    "Line up four discs, with a friend or against the computer, with a coach to help you improve. Free, no account, works offline.",
);
pub const NAVIGATION: Text = text("Menu", "Menu");
pub const MUTE: Text = text("Couper le son", "Mute the sound");
pub const UNMUTE: Text = text("Remettre le son", "Turn the sound on");
pub const OTHER_LANGUAGE: Text = text("English", "Français");
pub const MORE: Text = text("Plus", "More");
pub const STUDY_FAILED: Text = text(
    "Cette page n’a pas pu être chargée.",
    "This page could not be loaded.",
);

/// `is_awaited` holds while a friend elsewhere waits for a move from here.
pub fn title(view: &View, is_awaited: bool) -> String {
    let view = match view {
        _ if is_awaited => text("À vous de jouer", "Your turn"),
        View::Play | View::PlayFrom(_) | View::Resume(_) | View::Room(_) => {
            return "Quatre en ligne".to_owned();
        }
        View::Review(_) => text("Revoir la partie", "Game review"),
        View::Analysis(_) => common::ANALYSE,
        View::Learn(_) => common::LEARN,
        View::Puzzles(_) => common::PUZZLES,
        View::History => common::HISTORY,
        View::Apprentice => common::APPRENTICE,
        View::Help => common::HELP,
    };
    format!("{view} · Quatre en ligne")
}
