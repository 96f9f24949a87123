use quatre_engine::Level;
use quatre_web::{
    i18n::{Text, text},
    storage::Speed,
};

use crate::game::Mode;

pub const HEADING: Text = text("Réglages", "Settings");
pub const MODE: Text = text("Mode", "Mode");
pub const DIFFICULTY: Text = text("Difficulté", "Difficulty");
pub const SIDE: Text = text("Vous jouez", "You play");
pub const RED_LEVEL: Text = text("Niveau de Rouge", "Red’s level");
pub const YELLOW_LEVEL: Text = text("Niveau de Jaune", "Yellow’s level");
pub const SPEED: Text = text("Vitesse", "Speed");
pub const SHORTCUTS: Text = text("Raccourcis clavier", "Keyboard shortcuts");

pub const fn mode(mode: Mode) -> Text {
    match mode {
        Mode::Computer => text("Contre l’ordinateur", "Against the computer"),
        Mode::TwoPlayers => text("À deux joueurs", "Two players"),
        Mode::Watch => text("Ordi contre ordi", "Computer vs computer"),
    }
}

pub const fn speed(speed: Speed) -> Text {
    match speed {
        Speed::Slow => text("Lente", "Slow"),
        Speed::Normal => text("Normale", "Normal"),
        Speed::Fast => text("Rapide", "Fast"),
    }
}

pub const fn about(level: Level) -> Text {
    match level {
        Level::Easy => text(
            "Un peu distrait\u{a0}: idéal pour débuter.",
            "A little careless: just right to begin with.",
        ),
        Level::Medium => text(
            "Il voit toutes les menaces directes.",
            "It sees every direct threat.",
        ),
        Level::Hard => text(
            "Il voit huit coups à l’avance.",
            "It looks eight moves ahead.",
        ),
        Level::Perfect => text("Il ne se trompe jamais.", "It never makes a mistake."),
        Level::Apprentice => text(
            "Il part de zéro et apprend à chaque partie.",
            "It starts from nothing and learns from every game.",
        ),
    }
}
