//! The Apprentice's page, but for its board.

use quatre_engine::{
    Level,
    apprentice::{Figures, PERFECT_TEST_GAMES, Style, TEST_GAMES},
    ladder::Rung,
};

use crate::{
    i18n::{
        Text, players,
        quantities::{games, number, percent, size},
        text,
    },
    prelude::*,
};

pub const INTRODUCTION: Text = text(
    "Au début, il ne sait presque rien. Il apprend de chaque partie\u{a0}: de ses coups comme des vôtres.",
    "It starts out knowing almost nothing. It learns from every game: from its own moves and from yours.",
);
pub const WORKER_DOWN: Text = text(
    "L’Apprenti ne répond pas.",
    "The Apprentice is not answering.",
);
pub const GAMES: Text = text("Parties apprises", "Games learned");
pub const RUNG: Text = text("Niveau au dernier test", "Level at its last test");
pub const EXPORT_NOW: Text = text("Exporter sa mémoire", "Export its memory");

pub fn rung(rung: Rung) -> String {
    let count = Rung::COUNT;
    tr!("{rung} sur {count}", "{rung} of {count}")
}

pub fn unsaved(count: u64) -> String {
    let count = games(count);
    tr!(
        "En quittant cette page, il pourrait oublier {count}.",
        "If you leave this page, it may forget {count}."
    )
}

pub const TRAINING: Text = text("Entraînement", "Training");
pub const TRAINING_NOTE: Text = text(
    "Il joue contre lui-même, très vite. Vous pouvez continuer à jouer pendant ce temps.",
    "It plays against itself, very fast. You can go on playing meanwhile.",
);
pub const PERSISTENCE: Text = text(
    "Si le navigateur propose de conserver les données du site, acceptez\u{a0}: il n’effacera pas sa mémoire pour faire de la place.",
    "If the browser offers to keep the site’s data, accept: it will then not erase the memory to make room.",
);
pub const TRAINING_STARTED: Text = text("L’entraînement commence.", "Training has started.");
pub const UNTIL_PERFECT: Text = text(
    "L’entraîner jusqu’à battre Parfait",
    "Train it until it beats Perfect",
);
pub const OTHER_COUNT: Text = text("Autre nombre de parties", "Another number of games");
pub const TRAIN: Text = text("Entraîner", "Train");
pub const STOP: Text = text("Arrêter", "Stop");
pub const RESUME: Text = text("Reprendre", "Resume");

pub fn progress(played: u32, total: u32, seconds_left: Option<u32>) -> String {
    let (played, total) = (games(played.into()), number(total.into()));
    let left = match seconds_left {
        None | Some(0) => return tr!("{played} sur {total}", "{played} of {total}"),
        Some(seconds @ ..90) => format!("{seconds}\u{a0}s"),
        Some(seconds @ ..5400) => format!("{}\u{a0}min", (seconds + 30) / 60),
        Some(seconds) => format!("{}\u{a0}h", seconds.div_ceil(3600)),
    };
    tr!(
        "{played} sur {total}, encore {left} environ",
        "{played} of {total}, about {left} left"
    )
}

pub fn not_yet(played: u32) -> String {
    let played = games(played.into());
    tr!(
        "{played}\u{a0}: Parfait résiste encore…",
        "{played}: Perfect is still holding out…"
    )
}

pub fn is_training(played: u32) -> String {
    let played = games(played.into());
    tr!(
        "L’Apprenti s’entraîne\u{a0}: {played}",
        "The Apprentice is training: {played}"
    )
}

pub const CURVE: Text = text("Ses progrès", "Its progress");
pub const CURVE_LABEL: Text = text(
    "Courbe des points gagnés selon le nombre de parties apprises. Les chiffres suivent.",
    "Chart of the points won by the number of games learned. The figures follow.",
);
pub const CLASSIC_CURVE: Text = text(
    "L’intuition est désactivée\u{a0}: voici la courbe de la méthode classique. L’autre est conservée.",
    "Intuition is off: this is the classic method’s curve. The other one is kept.",
);
pub const ALL_RESULTS: Text = text("Tous les résultats", "All the results");
pub const GAMES_HEADING: Text = text("Parties", "Games");
pub const TEST: Text = text("Tester son niveau", "Test its level");
pub const TESTING: Text = text("Test de niveau en cours…", "Testing its level…");
pub const NOT_TESTED: Text = text(
    "Entraînez-le ou testez son niveau pour voir sa courbe.",
    "Train it or test its level to see its curve.",
);

pub fn curve_note() -> String {
    tr!(
        "Ses points en {TEST_GAMES} parties par niveau, et ses victoires en {PERFECT_TEST_GAMES} parties avec Rouge contre Parfait.",
        "Its points in {TEST_GAMES} games against each level, and its wins in {PERFECT_TEST_GAMES} games as Red against Perfect."
    )
}

pub fn test_age(tested_at: u64, games_learned: u64) -> String {
    let (then, since) = (
        games(tested_at),
        games(games_learned.saturating_sub(tested_at)),
    );
    if games_learned <= tested_at {
        return tr!(
            "Le dernier test est à jour.",
            "The last test is up to date."
        );
    }
    tr!(
        "Dernier test après {then}. Depuis, il a joué {since}.",
        "Last tested after {then}. It has learned from {since} since."
    )
}

pub fn share_against(level: Level, share: Option<u32>) -> String {
    let (level, share) = (players::level(level), share.map_or("?".to_owned(), percent));
    tr!("{level}\u{a0}: {share}", "{level}: {share}")
}

pub const MEMORY: Text = text("Sa mémoire", "Its memory");
pub const MEMORY_NOTE: Text = text(
    "Elle reste dans ce navigateur. Exportez-la pour la mettre à l’abri ou l’emporter ailleurs.",
    "It stays in this browser. Export it to keep it safe or take it elsewhere.",
);
pub const EXPORT: Text = text("Exporter", "Export");
pub const IMPORT: Text = text("Importer", "Import");
pub const ERASE: Text = text("Effacer", "Erase");
pub const FILE_NAME: Text = text("apprenti.quatre", "apprentice.quatre");
pub const CONFIRM_ERASE: Text = text("Tout effacer\u{202f}?", "Erase everything?");
pub const CONFIRM_IMPORT: Text = text("Remplacer sa mémoire\u{202f}?", "Replace its memory?");
pub const DO_ERASE: Text = text("Oui, tout effacer", "Yes, erase everything");
pub const DO_IMPORT: Text = text("Oui, remplacer", "Yes, replace it");

pub fn erase_detail(known: u64) -> String {
    let known = games(known);
    tr!(
        "L’Apprenti oubliera {known} et repartira de zéro, sans retour possible.",
        "The Apprentice will forget {known} and start from zero. There is no way back."
    )
}

pub fn import_detail(file: &Figures, known: u64) -> String {
    let (held, size, known) = (games(file.games), size(file.bytes), games(known));
    let level = file.curve.last().map(|point| rung(point.rung()));
    let level = level
        .map(|level| tr!(", niveau {level}", ", level {level}"))
        .unwrap_or_default();
    tr!(
        "Ce fichier contient {held} ({size}{level}). L’Apprenti oubliera sa mémoire actuelle\u{a0}: {known}.",
        "This file holds {held} ({size}{level}). The Apprentice will forget its present memory: {known}."
    )
}

pub const ADVANCED: Text = text("Avancé", "Advanced");
pub const POSITIONS: Text = text("Positions connues", "Positions known");
pub const SIZE: Text = text("Taille de la mémoire", "Memory size");
pub const INTUITION: Text = text("Intuition", "Intuition");
pub const AUTOMATIC: Text = text("Auto", "Auto");
pub const RANDOM_PLIES: Text = text(
    "Coups au hasard au début de chaque partie d’entraînement",
    "Random moves at the start of each training game",
);

pub const fn style_note(style: Style) -> Text {
    match style {
        Style::Intuition => text(
            "Il devine aussi les bons coups dans des positions qu’il n’a jamais vues.",
            "It also guesses good moves in positions that it has never seen.",
        ),
        Style::Classic => text(
            "Méthode classique\u{a0}: il ne se fie qu’aux positions déjà vues, et ne battra pas Parfait. Elle a sa propre courbe.",
            "Classic method: it goes only by positions it has seen, and will not beat Perfect. It has a curve of its own.",
        ),
    }
}
