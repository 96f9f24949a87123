use quatre_club::{ClockRule, Mode, Speed};

use crate::{
    i18n::{Text, text},
    prelude::*,
};

pub const HEADING: Text = text("Qui joue\u{202f}?", "Who is playing?");
pub const MODE: Text = text("Mode", "Mode");
pub const DIFFICULTY: Text = text("Difficulté", "Difficulty");
pub const SIDE: Text = text("Vous jouez", "You play");
pub const RED_LEVEL: Text = text("Niveau de Rouge", "Red’s level");
pub const YELLOW_LEVEL: Text = text("Niveau de Jaune", "Yellow’s level");
pub const SPEED: Text = text("Vitesse", "Speed");
pub const ALTERNATE: Text = text("Commencer chacun son tour", "Take turns to start");
pub const SWAP: Text = text(
    "Échanger les couleurs à chaque revanche",
    "Swap colours at each rematch",
);
pub const NAMES: [Text; 2] = [
    text("Nom du joueur 1", "Player 1’s name"),
    text("Nom du joueur 2", "Player 2’s name"),
];
pub const OPTIONAL: Text = text("facultatif", "optional");
pub const SERIES: Text = text("Victoires pour gagner la série", "Wins to take the series");
pub const NEW_SERIES: Text = text("Nouvelle série", "New series");
pub const CLOCK: Text = text("Pendule", "Clock");
pub const DONE: Text = text("C’est parti", "Let’s play");
pub const CONFIRM_MOVES: Text = text("Confirmer chaque coup", "Confirm each move");
pub const SHORTCUTS: Text = text("Raccourcis clavier", "Keyboard shortcuts");

pub const fn mode(mode: Mode) -> Text {
    match mode {
        Mode::Computer => text("Contre l’ordinateur", "Against the computer"),
        Mode::TwoPlayers => text("À deux joueurs", "Two players"),
        Mode::Watch => text("Ordi contre ordi", "Computer vs computer"),
    }
}

pub const GOALS: [Option<u8>; 4] = [None, Some(2), Some(3), Some(5)];

pub fn goal(goal: Option<u8>) -> String {
    goal.map_or_else(|| tr!("Sans fin", "No limit"), |wins| wins.to_string())
}

pub const CLOCKS: [Option<ClockRule>; 5] = [
    None,
    Some(ClockRule::SecondsPerMove(10)),
    Some(ClockRule::SecondsPerMove(30)),
    Some(ClockRule::MinutesPerGame(2)),
    Some(ClockRule::MinutesPerGame(5)),
];

pub fn clock(rule: Option<ClockRule>) -> String {
    match rule {
        None => tr!("Aucune", "None"),
        Some(ClockRule::SecondsPerMove(seconds)) => {
            tr!("{seconds}\u{a0}s par coup", "{seconds}\u{a0}s a move")
        }
        Some(ClockRule::MinutesPerGame(minutes)) => {
            tr!("{minutes}\u{a0}min par partie", "{minutes}\u{a0}min a game")
        }
    }
}

pub const fn speed(speed: Speed) -> Text {
    match speed {
        Speed::Slow => text("Lente", "Slow"),
        Speed::Normal => text("Normale", "Normal"),
        Speed::Fast => text("Rapide", "Fast"),
    }
}
