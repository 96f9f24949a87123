use quatre_engine::{
    Level,
    apprentice::{
        Style, TEST_GAMES,
        format::{FormatError, MAX_BYTES},
    },
};
use quatre_messages::apprentice::{Failure, Trouble};
use quatre_web::ui::i18n::players;
use quatre_web::{
    tr,
    ui::i18n::{Text, plural_s, text},
};

use crate::views::apprentice::Outcome;

pub const HEADING: Text = text("L’Apprenti", "The Apprentice");
pub const INTRODUCTION: Text = text(
    "Au début, il ne sait presque rien. Il apprend de chaque partie\u{a0}: de ses coups comme des vôtres.",
    "It starts out knowing almost nothing. It learns from every game: from its own moves and from yours.",
);
pub const WORKER_DOWN: Text = text(
    "L’Apprenti ne répond pas. Vérifiez votre connexion, puis réessayez.",
    "The Apprentice is not answering. Check your connection, then try again.",
);
pub const GAMES: Text = text("Parties apprises", "Games learned");
pub const POSITIONS: Text = text("Positions connues", "Positions known");
pub const SIZE: Text = text("Taille de la mémoire", "Memory size");
pub const TRAINING: Text = text("Entraînement", "Training");
pub const TRAINING_NOTE: Text = text(
    "Il joue contre lui-même, très vite. Vous pouvez continuer à jouer pendant ce temps.",
    "It plays against itself, very fast. You can go on playing meanwhile.",
);
pub const TRAINING_STARTED: Text = text("L’entraînement commence.", "Training has started.");
pub const OTHER_COUNT: Text = text("Autre nombre de parties", "Another number of games");
pub const TRAIN: Text = text("Entraîner", "Train");
pub const STOP: Text = text("Arrêter", "Stop");
pub const INTUITION: Text = text("Intuition", "Intuition");
pub const RANDOM_PLIES: Text = text(
    "Coups au hasard au début de chaque partie d’entraînement",
    "Random moves at the start of each training game",
);
pub const CURVE: Text = text("Ses progrès", "Its progress");
pub const CURVE_LABEL: Text = text(
    "Courbe des points gagnés selon le nombre de parties apprises. Les chiffres suivent.",
    "Chart of the points won by the number of games learned. The figures follow.",
);
pub const ALL_RESULTS: Text = text("Tous les résultats", "All the results");
pub const TEST: Text = text("Tester son niveau", "Test its level");
pub const MEMORY: Text = text("Sa mémoire", "Its memory");
pub const MEMORY_NOTE: Text = text(
    "Elle reste dans ce navigateur. Exportez-la pour la mettre à l’abri ou l’emporter ailleurs.",
    "It stays in this browser. Export it to keep it safe or take it elsewhere.",
);
pub const EXPORT: Text = text("Exporter", "Export");
pub const IMPORT: Text = text("Importer", "Import");
pub const ERASE: Text = text("Effacer", "Erase");
pub const FILE_NAME: Text = text("apprenti.quatre", "apprentice.quatre");
pub const CONFIRM_ERASE: Text = text(
    "Tout effacer\u{202f}? L’Apprenti repartira de zéro, sans retour possible.",
    "Erase everything? The Apprentice will start from zero, and there is no way back.",
);
pub const CONFIRM_IMPORT: Text = text(
    "Remplacer sa mémoire par ce fichier\u{202f}? Il oubliera ce qu’il sait aujourd’hui.",
    "Replace its memory with this file? It will forget what it knows now.",
);
pub const DO_ERASE: Text = text("Oui, tout effacer", "Yes, erase everything");
pub const DO_IMPORT: Text = text("Oui, remplacer", "Yes, replace it");
pub const KEEP: Text = text("Non, la garder", "No, keep it");

pub const fn style_note(style: Style) -> Text {
    match style {
        Style::Intuition => text(
            "Il devine aussi les bons coups dans des positions qu’il n’a jamais vues.",
            "It also guesses good moves in positions that it has never seen.",
        ),
        Style::Classic => text(
            "Méthode classique\u{a0}: il ne se fie qu’aux positions déjà vues, et progresse très peu.",
            "Classic method: it goes only by positions it has seen, and hardly improves.",
        ),
    }
}

pub fn number(number: u64) -> String {
    if number < 1000 {
        return number.to_string();
    }
    let (thousands, rest) = (self::number(number / 1000), number % 1000);
    tr!("{thousands}\u{202f}{rest:03}", "{thousands},{rest:03}")
}

pub fn percent(share: u32) -> String {
    tr!("{share}\u{202f}%", "{share}%")
}

pub fn size(bytes: u32) -> String {
    let (kilobytes, tenths) = ((bytes + 500) / 1000, (bytes + 50_000) / 100_000);
    let (whole, tenth) = (tenths / 10, tenths % 10);
    match kilobytes {
        0..1000 => tr!("{kilobytes}\u{a0}ko", "{kilobytes}\u{a0}kB"),
        _ => tr!("{whole},{tenth}\u{a0}Mo", "{whole}.{tenth}\u{a0}MB"),
    }
}

pub fn games(count: u32) -> String {
    let (s, count) = (plural_s(count as usize), number(count.into()));
    tr!("{count} partie{s}", "{count} game{s}")
}

pub fn progress(played: u32, total: u32, seconds_left: Option<u32>) -> String {
    let (played, total) = (games(played), number(total.into()));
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

pub fn curve_note(is_empty: bool) -> String {
    if is_empty {
        return tr!(
            "Entraînez-le ou testez son niveau pour voir sa courbe.",
            "Train it or test its level to see its curve."
        );
    }
    tr!(
        "Les points qu’il gagne en {TEST_GAMES} parties de test contre chaque niveau, selon le nombre de parties apprises.",
        "The points it wins in {TEST_GAMES} test games against each level, by the number of games learned."
    )
}

pub fn share_against(level: Level, share: u32) -> String {
    let (level, share) = (players::level(level), percent(share));
    tr!("{share} contre {level}", "{share} against {level}")
}

pub fn outcome(outcome: Outcome) -> String {
    match outcome {
        Outcome::Trained(played) => {
            let played = games(played);
            tr!(
                "Entraînement terminé\u{a0}: {played}.",
                "Training finished: {played}."
            )
        }
        Outcome::Stopped(played) => {
            let played = games(played);
            tr!(
                "Entraînement arrêté après {played}.",
                "Training stopped after {played}."
            )
        }
        Outcome::Tested => tr!("Test terminé.", "Test finished."),
        Outcome::Exported => tr!("Mémoire exportée.", "Memory exported."),
        Outcome::Imported => tr!("Mémoire importée.", "Memory imported."),
        Outcome::Erased => tr!(
            "Mémoire effacée. Il repart de zéro.",
            "Memory erased. It starts from zero."
        ),
        Outcome::NotANumber => tr!(
            "Écrivez un nombre entier de parties, de 1 à un milliard.",
            "Enter a whole number of games, from 1 to a billion."
        ),
        Outcome::Failed(Failure::File(cause)) => {
            let cause = refusal(cause);
            tr!(
                "{cause} La mémoire actuelle n’a pas changé.",
                "{cause} The present memory has not changed."
            )
        }
        Outcome::Failed(Failure::Storage(trouble)) => {
            let cause = storage_cause(trouble);
            tr!(
                "Impossible de terminer\u{a0}: {cause}. Ce qui était enregistré reste tel quel.",
                "Could not finish: {cause}. What was already saved is as it was."
            )
        }
        Outcome::Failed(Failure::OtherTab) => tr!(
            "Interrompu\u{a0}: un autre onglet modifie la mémoire de l’Apprenti.",
            "Interrupted: another tab is changing the Apprentice’s memory."
        ),
        Outcome::Failed(Failure::FileAccess) => tr!(
            "Le navigateur n’a pas pu accéder au fichier.",
            "The browser could not access the file."
        ),
        Outcome::WorkerDown => WORKER_DOWN.to_string(),
    }
}

const fn storage_cause(trouble: Trouble) -> Text {
    match trouble {
        Trouble::Blocked => text(
            "ce navigateur bloque le stockage",
            "this browser blocks storage",
        ),
        Trouble::Full => text("il n’y a plus de place", "there is no room left"),
        Trouble::Damaged => text("la mémoire est abîmée", "the memory is damaged"),
        Trouble::Newer => text(
            "la mémoire vient d’une version plus récente",
            "the memory comes from a newer version",
        ),
    }
}

fn refusal(cause: FormatError) -> String {
    let limit = MAX_BYTES / 1_000_000;
    match cause {
        FormatError::Empty => tr!("Ce fichier est vide.", "That file is empty."),
        FormatError::Foreign => tr!(
            "Ce fichier n’est pas une mémoire de l’Apprenti.",
            "That file is not a memory of the Apprentice."
        ),
        FormatError::Newer(_) => tr!(
            "Ce fichier vient d’une version plus récente du jeu.",
            "That file comes from a newer version of the game."
        ),
        FormatError::TooLarge => tr!(
            "Ce fichier est trop gros\u{a0}: une mémoire fait au plus {limit}\u{a0}Mo.",
            "That file is too large: a memory is at most {limit}\u{a0}MB."
        ),
        FormatError::Truncated => tr!(
            "Ce fichier est incomplet\u{a0}: il en manque la fin.",
            "That file is incomplete: its end is missing."
        ),
        FormatError::Damaged => tr!(
            "Ce fichier est abîmé\u{a0}: son contenu a été modifié.",
            "That file is damaged: its content was altered."
        ),
    }
}
