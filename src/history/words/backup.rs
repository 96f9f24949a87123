use quatre_club::backup::{BackupError, MAX_BYTES};
use quatre_page::Language;

use crate::{
    i18n::{Text, plural_s, text},
    platform::storage::StorageFault,
    prelude::*,
};

pub const HEADING: Text = text("Sauvegarde", "Backup");
pub const ABOUT: Text = text(
    "Un seul fichier avec vos parties, vos scores, vos progrès et vos réglages, à garder ou à ouvrir sur un autre appareil.",
    "One file with your games, scores, progress and settings, to keep or to open on another device.",
);
pub const MEMORY_APART: Text = text(
    "La mémoire de l’Apprenti est un fichier à part, à exporter depuis",
    "The Apprentice’s memory is a file of its own, to export from",
);
pub const ITS_PAGE: Text = text("sa page", "its page");
pub const SET_ASIDE: Text = text(
    "Télécharger les données illisibles",
    "Download the unreadable data",
);
pub const EXPORT: Text = text("Exporter", "Export");
pub const IMPORT: Text = text("Importer", "Import");
pub const UNREADABLE: Text = text(
    "Le navigateur n’a pas pu lire ce fichier.",
    "The browser could not read this file.",
);

pub const INCOMPLETE: Text = text(
    "L’historique est illisible pour l’instant\u{a0}: le fichier exporté n’a que les parties affichées ici. Gardez aussi vos anciens fichiers.",
    "The history cannot be read for now, so an exported file holds only the games shown here. Keep your older files too.",
);

/// What an import added.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Added {
    pub games: usize,
    pub unfinished: usize,
    /// The people with a name who were not known here.
    pub people: usize,
    pub puzzles: usize,
    /// Resets of the scores or the records, and the undoing of such resets.
    pub resets: usize,
    /// Whether it had scores or records that no listed game accounts for.
    pub has_old_scores: bool,
    /// Whether it had lessons, past mistakes or days of the streak.
    pub has_progress: bool,
    /// Facts that only a later release understands.
    pub unknown: usize,
    pub has_settings: bool,
}

pub fn imported(added: Added, fault: Option<StorageFault>) -> String {
    let Added {
        games,
        unfinished,
        people,
        puzzles,
        resets,
        has_old_scores,
        has_progress,
        unknown,
        has_settings,
    } = added;
    let s = plural_s(games);
    let mut parts = vec![tr!("{games} partie{s} ajoutée{s}", "{games} game{s} added")];
    if unfinished > 0 {
        parts.push(tr!("{unfinished} à reprendre", "{unfinished} to resume"));
    }
    if people > 0 {
        let (s, x) = (plural_s(people), if people > 1 { "x" } else { "" });
        parts.push(tr!(
            "{people} nouveau{x} joueur{s}",
            "{people} new player{s}"
        ));
    }
    if puzzles > 0 {
        let s = plural_s(puzzles);
        parts.push(tr!(
            "{puzzles} défi{s} réussi{s}",
            "{puzzles} puzzle{s} solved"
        ));
    }
    if has_progress {
        parts.push(tr!("de nouveaux progrès", "new progress"));
    }
    if has_old_scores {
        parts.push(tr!("d’anciens scores", "earlier scores"));
    }
    if resets > 0 {
        let s = plural_s(resets);
        parts.push(tr!(
            "{resets} remise{s} à zéro faite{s} ou annulée{s}",
            "{resets} reset{s} made or undone"
        ));
    }
    if unknown > 0 {
        let s = plural_s(unknown);
        parts.push(tr!(
            "{unknown} élément{s} gardé{s} pour une version plus récente du jeu",
            "{unknown} item{s} kept for a newer version of the game"
        ));
    }
    let what = parts.join(", ");
    let settings = match has_settings {
        true => tr!(
            " Ses réglages sont repris, sans toucher à la langue ni à la partie en cours.",
            " Its settings are applied, leaving the language and any game in progress as they are."
        ),
        false => String::new(),
    };
    let cause = match fault {
        None => {
            return tr!(
                "Sauvegarde importée\u{a0}: {what}.{settings}",
                "Backup imported: {what}.{settings}"
            );
        }
        Some(StorageFault::Full) => text("le stockage est plein", "storage is full"),
        Some(StorageFault::Newer) => text(
            "l’historique vient d’une version plus récente du jeu",
            "the history comes from a newer version of the game",
        ),
        Some(StorageFault::Blocked | StorageFault::Damaged) => text(
            "ce navigateur bloque le stockage",
            "this browser blocks storage",
        ),
    };
    tr!(
        "Sauvegarde ouverte, mais pas enregistrée, car {cause}\u{a0}: {what}, jusqu’à la fermeture de cette page. Gardez le fichier.",
        "Backup opened but not saved, because {cause}: {what}, until this page is closed. Keep the file."
    )
}

/// Offers the language that a backup was made in.
pub const fn switch_to(language: Language) -> Text {
    match language {
        Language::French => text("Passer au français", "Switch to French"),
        Language::English => text("Passer à l’anglais", "Switch to English"),
    }
}

pub fn refused(error: BackupError) -> String {
    let megabytes = MAX_BYTES / 1_000_000;
    let cause = match error {
        BackupError::TooLarge => tr!(
            "Ce fichier est trop gros\u{a0}: une sauvegarde fait {megabytes} Mo au plus.",
            "This file is too large: a backup is at most {megabytes} MB."
        ),
        BackupError::Empty => tr!("Ce fichier est vide.", "This file is empty."),
        BackupError::Foreign => tr!(
            "Ce fichier n’est pas une sauvegarde de parties de Quatre en ligne.",
            "This file is not a backup of Quatre en ligne games."
        ),
        BackupError::Newer => tr!(
            "Cette sauvegarde vient d’une version plus récente du jeu.",
            "This backup comes from a newer version of the game."
        ),
        BackupError::Truncated => tr!(
            "Cette sauvegarde est incomplète\u{a0}: il en manque la fin.",
            "This backup is incomplete: its end is missing."
        ),
        BackupError::Damaged { line } => tr!(
            "Cette sauvegarde est abîmée à la ligne {line}.",
            "This backup is damaged at line {line}."
        ),
        BackupError::ImpossibleGame { number } => tr!(
            "La partie {number} de cette sauvegarde est impossible.",
            "Game {number} of this backup is impossible."
        ),
        BackupError::ImpossibleScores => tr!(
            "Les scores de cette sauvegarde sont impossibles.",
            "The scores in this backup are impossible."
        ),
    };
    tr!(
        "{cause} Rien n’a été modifié.",
        "{cause} Nothing was changed."
    )
}
