//! The texts about backups and the browser's protection.

use quatre_club::{
    backup::{BackupError, MAX_BYTES, MAX_HISTORY_BYTES},
    people::Profile,
};
use quatre_engine::apprentice::format::FormatError;
use quatre_messages::apprentice::{Comparison, MemoryError, MemoryFault};

use super::{
    export::Exported,
    file::ReadError,
    import::Imported,
    memory::{Failure, Taken},
    transfer::Added,
};
use crate::{
    i18n::{Language, Text, players, plural_s, quantities, text},
    platform::{share::FileDelivery, storage::StorageFault},
    prelude::*,
};

pub const HEADING: Text = text("Sauvegarde", "Backup");
pub const ABOUT: Text = text(
    "Un seul fichier avec vos parties, vos progrès, vos réglages et la mémoire de l’Apprenti, à garder ou à ouvrir sur un autre appareil.",
    "One file with your games, progress and settings, and the Apprentice’s memory, to keep or to open on another device.",
);
pub const WITH_MEMORY: Text = text(
    "Avec la mémoire de l’Apprenti",
    "With the Apprentice’s memory",
);
pub const DOWNLOAD: Text = text("Télécharger le fichier", "Download the file");
pub const IMPORTING: Text = text("Importation en cours…", "Importing…");
pub const FROM_COPIES: Text = text(
    "Récupérer les parties d’une autre adresse du jeu",
    "Bring over the games from another address of the game",
);
pub const REPLACE_MEMORY: Text = text(
    "Remplacer la mémoire de l’Apprenti\u{202f}?",
    "Replace the Apprentice’s memory?",
);
pub const DO_REPLACE: Text = text("Oui, remplacer", "Yes, replace it");
pub const MAY_BE_ERASED: Text = text(
    "Le navigateur peut effacer vos progrès s’il manque de place, ou si vous restez longtemps sans jouer.",
    "The browser may erase your progress if it runs short of room, or if you stay away for a while.",
);
pub const PROTECT: Text = text("Les protéger", "Protect it");
pub const PROTECTED: Text = text(
    "C’est fait\u{a0}: le navigateur n’effacera pas vos progrès de lui-même.",
    "Done: the browser will not erase your progress by itself.",
);
pub const NOT_PROTECTED: Text = text(
    "Le navigateur a refusé de protéger vos progrès\u{a0}: il peut encore les effacer. Une sauvegarde les met à l’abri.",
    "The browser refused to protect your progress, and may still erase it. A backup keeps it safe.",
);
pub const INSTALLING_HELPS: Text = text(
    "Une fois le jeu installé, il devrait accepter.",
    "It should agree once the game is installed.",
);
pub const SAVE_A_BACKUP: Text = text("Faire une sauvegarde", "Save a backup");
pub const SET_ASIDE: Text = text(
    "Télécharger les données illisibles",
    "Download the unreadable data",
);
pub const EXPORT: Text = text("Exporter", "Export");
pub const IMPORT: Text = text("Importer", "Import");

pub const INCOMPLETE: Text = text(
    "L’historique est illisible pour l’instant\u{a0}: le fichier exporté n’a que les parties affichées ici. Gardez aussi vos anciens fichiers.",
    "The history cannot be read for now, so an exported file holds only the games shown here. Keep your older files too.",
);

pub fn memory_size(bytes: u32) -> String {
    // Base64 takes four characters for three bytes.
    let size = quantities::size(bytes / 3 * 4);
    tr!(
        "Elle ajoute {size} au fichier.",
        "It adds {size} to the file."
    )
}

pub fn exported(exported: Exported) -> String {
    let (delivery, lacks_memory) = match exported {
        Exported::UnderWay => return tr!("Préparation de la sauvegarde…", "Preparing the backup…"),
        Exported::Failed => {
            return tr!(
                "Le navigateur n’a pas pu créer le fichier. Libérez de la place, puis réessayez.",
                "The browser could not make the file. Free some room, then try again."
            );
        }
        Exported::Done {
            delivery,
            lacks_memory,
        } => (delivery, lacks_memory),
    };
    let what = match delivery {
        FileDelivery::Shared => text("Sauvegarde envoyée.", "Backup sent."),
        FileDelivery::Closed => text(
            "La sauvegarde n’a pas été envoyée.",
            "The backup was not sent.",
        ),
        FileDelivery::Unavailable => text("Sauvegarde téléchargée.", "Backup downloaded."),
    };
    match lacks_memory {
        true => tr!(
            "{what} Il y manque la mémoire de l’Apprenti, qui n’a pas pu être lue.",
            "{what} It lacks the Apprentice’s memory, which could not be read."
        ),
        false => what.to_string(),
    }
}

pub fn imported(outcome: Result<Imported, ReadError>) -> String {
    match outcome {
        Ok(imported) => {
            let games = (imported.added)
                .map(|added| merged(added, imported.fault, imported.is_from_copies));
            Vec::from_iter(games.into_iter().chain(imported.memory.map(memory))).join(" ")
        }
        Err(ReadError::Refused(error)) => refused(error),
        Err(ReadError::Unreadable) => tr!(
            "Le navigateur n’a pas pu lire ce fichier.",
            "The browser could not read this file."
        ),
        Err(ReadError::UnreadableCopy) => tr!(
            "Le navigateur n’a pas pu lire toutes les parties de l’autre adresse. Elles y sont toujours.",
            "The browser could not read all the games of the other address. They are still there."
        ),
    }
}

/// Asks about someone from the file and someone from here, each with their number of games.
pub fn same_person(theirs: &(Profile, usize), ours: &(Profile, usize)) -> String {
    let [theirs, ours] = [theirs, ours].map(|(profile, games)| {
        let (name, s) = (players::person(profile), plural_s(*games));
        tr!(
            "{name}, {games}\u{a0}partie{s}",
            "{name}, {games}\u{a0}game{s}"
        )
    });
    tr!(
        "Est-ce la même personne\u{202f}? Profil importé\u{a0}: {theirs}. Ici\u{a0}: {ours}.",
        "Is this the same person? Imported: {theirs}. Here: {ours}."
    )
}

pub fn merge_them(theirs: &Profile, ours: &Profile) -> String {
    let [theirs, ours] = [theirs, ours].map(players::person);
    tr!("Fusionner {theirs} et {ours}", "Merge {theirs} and {ours}")
}

pub const KEEP_APART: Text = text("Non, ce sont deux personnes", "No, they are two people");

pub fn compare_memories(Comparison { in_file, here }: Comparison) -> String {
    let (in_file, here) = (quantities::games(in_file), quantities::games(here));
    tr!(
        "Ici, l’Apprenti a appris {here}. Il les oubliera, et prendra la mémoire importée\u{a0}: {in_file}.",
        "Here, the Apprentice has learned {here}. It will forget all that, and take the imported memory: {in_file}."
    )
}

fn memory(taken: Taken) -> String {
    let cause = match taken {
        Taken::Stored => {
            return tr!(
                "La mémoire de l’Apprenti est importée.",
                "The Apprentice’s memory is imported."
            );
        }
        Taken::AlreadyHere => {
            return tr!(
                "L’Apprenti avait déjà cette mémoire.",
                "The Apprentice already had this memory."
            );
        }
        Taken::Differs(_) => {
            return tr!(
                "L’Apprenti garde sa mémoire actuelle.",
                "The Apprentice keeps its present memory."
            );
        }
        Taken::Failed(Failure::Memory(error)) => match error {
            MemoryError::File(FormatError::Newer(_)) | MemoryError::Storage(MemoryFault::Newer) => {
                text(
                    "elle demande une version plus récente du jeu",
                    "it needs a newer version of the game",
                )
            }
            MemoryError::File(_) | MemoryError::Storage(MemoryFault::Damaged) => {
                text("elle est abîmée", "it is damaged")
            }
            MemoryError::Storage(MemoryFault::Full) => FULL,
            MemoryError::Storage(MemoryFault::Blocked) => BLOCKED,
            MemoryError::OtherTab => text("un autre onglet s’en sert", "another tab is using it"),
            _ => text(
                "le navigateur n’a pas pu la lire",
                "the browser could not read it",
            ),
        },
        Taken::Failed(Failure::WorkerDown) => text(
            "l’Apprenti n’a pas pu démarrer",
            "the Apprentice could not start",
        ),
    };
    tr!(
        "La mémoire de l’Apprenti n’est pas importée, car {cause}.",
        "The Apprentice’s memory is not imported, because {cause}."
    )
}

const FULL: Text = text("le stockage est plein", "storage is full");
const BLOCKED: Text = text(
    "ce navigateur bloque le stockage",
    "this browser blocks storage",
);

fn merged(added: Added, fault: Option<StorageFault>, is_from_copies: bool) -> String {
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
            " Les réglages sont repris, sauf la langue.",
            " The settings are applied, except the language."
        ),
        false => String::new(),
    };
    let cause = match fault {
        None if is_from_copies => {
            return tr!(
                "C’est récupéré\u{a0}: {what}.{settings}",
                "Brought over: {what}.{settings}"
            );
        }
        None => {
            return tr!(
                "Sauvegarde importée\u{a0}: {what}.{settings}",
                "Backup imported: {what}.{settings}"
            );
        }
        Some(StorageFault::Full) => FULL,
        Some(StorageFault::Newer) => text(
            "l’historique vient d’une version plus récente du jeu",
            "the history comes from a newer version of the game",
        ),
        Some(_) => BLOCKED,
    };
    if is_from_copies {
        return tr!(
            "Tout n’a pas pu être enregistré ici, car {cause}. Vos parties sont toujours à l’autre adresse.",
            "Not everything could be saved here, because {cause}. Your games are still at the other address."
        );
    }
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

fn refused(error: BackupError) -> String {
    let [megabytes, without] = [MAX_BYTES, MAX_HISTORY_BYTES].map(|bytes| bytes / 1_000_000);
    let cause = match error {
        BackupError::TooLarge => tr!(
            "Ce fichier est trop gros\u{a0}: une sauvegarde fait {megabytes} Mo au plus, et {without} Mo sans l’Apprenti.",
            "This file is too large: a backup is at most {megabytes} MB, or {without} MB without the Apprentice."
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
        BackupError::NotText { line } => tr!(
            "Cette sauvegarde a des caractères illisibles à la ligne {line}. Si un éditeur de texte l’a modifiée, enregistrez-la en UTF-8.",
            "This backup has unreadable characters at line {line}. If a text editor changed it, save it as UTF-8."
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
