use quatre_club::{ClockRule, Mode, Series, Standing};
use quatre_page::{Speed, draft::Place};

use crate::{
    i18n::{Text, players::place, text},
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
pub const SAME_PERSON: Text = text(
    "Choisissez deux personnes différentes.",
    "Choose two different people.",
);
pub const FACE_TO_FACE: Text = text(
    "Face à face, l’appareil à plat",
    "Face to face, with the device flat",
);
pub const UNEQUAL: Text = text(
    "Un autre temps pour le joueur 2",
    "A different time for player 2",
);
pub const SECOND_CLOCK: Text = text("Pendule du joueur 2", "Player 2’s clock");
pub const CLOCK_WAITS: Text = text(
    "Cette pendule servira dès la prochaine partie.",
    "This clock starts with the next game.",
);
pub const END_SERIES: Text = text("Terminer la série\u{202f}?", "End the series?");
pub const END_SERIES_YES: Text = text("Oui, repartir de zéro", "Yes, start again");
pub const SERIES: Text = text("Victoires pour gagner la série", "Wins to take the series");
pub const NEW_SERIES: Text = text("Nouvelle série, à 0 partout", "New series, from 0 all");
pub const CLOCK: Text = text("Pendule", "Clock");
pub const OTHER_WAYS: Text = text("Autres façons de jouer", "Other ways to play");
pub const SOLO_OPTIONS: Text = text("Aide et autres options", "Help and other options");
pub const PAIR_OPTIONS: Text = text(
    "Série, pendule et autres options",
    "Series, clock and other options",
);
pub const DONE: Text = text("C’est parti", "Let’s play");

pub const fn mode(mode: Mode) -> Text {
    match mode {
        Mode::Computer => text("Contre l’ordinateur", "Against the computer"),
        Mode::TwoPlayers => text("À deux joueurs", "Two players"),
        Mode::Watch => text("Ordi contre ordi", "Computer vs computer"),
    }
}

pub const fn animal_of(place: Place) -> Text {
    match place {
        Place::Two => text("Animal du joueur 2", "Player 2’s animal"),
        _ => text("Animal du joueur 1", "Player 1’s animal"),
    }
}

pub fn animal(emblem: u8) -> String {
    let name = crate::i18n::players::emblem(emblem);
    tr!("Animal\u{a0}: {name}", "Animal: {name}")
}

pub const GOALS: [Option<u8>; 4] = [None, Some(2), Some(3), Some(5)];

pub fn goal(goal: Option<u8>) -> String {
    goal.map_or_else(|| tr!("Sans fin", "No limit"), |wins| wins.to_string())
}

pub static CLOCKS: [Option<ClockRule>; 5] = [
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

fn score(series: &Series, standing: Standing) -> String {
    let [one, two] = [(0, Place::One), (1, Place::Two)].map(|(index, seat)| {
        let name = series.people[index]
            .as_ref()
            .map(|who| &who.name)
            .filter(|name| !name.is_empty());
        name.map_or_else(|| place(seat).to_string(), ToString::to_string)
    });
    let [first, second] = standing.wins;
    tr!(
        "{one}\u{a0}: {first}, {two}\u{a0}: {second}",
        "{one}: {first}, {two}: {second}"
    )
}

pub fn so_far(series: &Series, standing: Standing) -> String {
    let score = score(series, standing);
    tr!("Série en cours. {score}.", "The series so far. {score}.")
}

pub fn will_end(series: &Series, standing: Standing) -> String {
    let score = score(series, standing);
    tr!(
        "{score}. Le score repartira de 0 à 0, et les parties resteront dans l’historique.",
        "{score}. The score will start again from 0 to 0, and the games will stay in the history."
    )
}

pub const STRONGEST: Text = text(
    "Il cherche une seconde, et ne se trompe plus dès qu’il voit la fin.",
    "It searches for a second, and makes no mistake once it sees the end.",
);
pub const RULES: Text = text("Grille et règles", "Board and rules");
pub const CUSTOM: Text = text("Sur mesure", "Custom");
pub const COLUMNS: Text = text("Colonnes", "Columns");
pub const ROWS: Text = text("Rangées", "Rows");
pub const FIVE: Text = text("Aligner cinq pions", "Five in a row wins");
pub const POPS: Text = text(
    "Éjecter ses pions du bas (PopOut)",
    "Pop your bottom discs (PopOut)",
);
pub const CLASSIC_ONLY: Text = text(
    "Votre cote, le cours, les défis et l’Apprenti ne connaissent que le jeu classique.",
    "Your rating, the course, the puzzles and the Apprentice know only the classic game.",
);

pub fn board(name: &str) -> String {
    tr!("Grille\u{a0}: {name}", "Board: {name}")
}
