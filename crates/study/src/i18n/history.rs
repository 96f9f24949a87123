use js_sys::{Date, Object, Reflect};
use quatre_engine::Outcome;
use quatre_study::{
    backup::{BackupError, MAX_BYTES},
    pasted::PasteError,
};
use quatre_web::{
    i18n::{Text, common, language, plural_s, text},
    storage::results::FinishedGame,
    tr,
};

use crate::form::Form;

pub const HEADING: Text = text("Vos parties", "Your games");
pub const NO_GAMES: Text = text(
    "Aucune partie terminée pour l’instant. Elles s’afficheront ici, prêtes à être revues.",
    "No finished game yet. They will show up here, ready to review.",
);
pub const RECENT: Text = text("Dernières parties", "Latest games");
pub const SHOW_MORE: Text = text("En voir plus", "Show more");
pub const PROGRESS: Text = text("Vos résultats par niveau", "Your results by level");
pub const PROGRESS_KEY: Text = text(
    "Du plus ancien au plus récent. Barre haute\u{a0}: victoires. Barre basse\u{a0}: défaites.",
    "Oldest to newest. A tall bar means wins, a short one losses.",
);

pub const OPEN_HEADING: Text = text("Ouvrir une partie", "Open a game");
pub const OPEN_LABEL: Text = text(
    "Collez un lien, ou des coups comme 4453",
    "Paste a link, or moves such as 4453",
);
pub const OPEN: Text = text("Ouvrir", "Open");

pub const BACKUP_HEADING: Text = text("Sauvegarde", "Backup");
pub const BACKUP_ABOUT: Text = text(
    "Un seul fichier avec vos parties, vos scores et vos réglages, à garder ou à ouvrir sur un autre appareil.",
    "One file with your games, scores and settings, to keep or to open on another device.",
);
pub const EXPORT: Text = text("Exporter", "Export");
pub const IMPORT: Text = text("Importer", "Import");
pub const UNREADABLE: Text = text(
    "Le navigateur n’a pas pu lire ce fichier.",
    "The browser could not read this file.",
);

pub fn opponent(game: &FinishedGame) -> String {
    match game.against {
        Some((level, _)) => {
            let level = common::level(level);
            tr!("Contre {level}", "Against {level}")
        }
        None => tr!("À deux joueurs", "Two players"),
    }
}

pub fn result(game: &FinishedGame) -> String {
    match (game.moves.outcome(), game.against) {
        (Some(Outcome::Win(winner)), Some((_, side))) if winner == side => tr!("Victoire", "Win"),
        (Some(Outcome::Win(_)), Some(_)) => tr!("Défaite", "Loss"),
        (Some(Outcome::Win(winner)), None) => {
            let winner = common::player(winner);
            tr!("{winner} gagne", "{winner} wins")
        }
        _ => tr!("Match nul", "Draw"),
    }
}

pub fn date(milliseconds: u64) -> String {
    let style = Object::new();
    _ = Reflect::set(&style, &"dateStyle".into(), &"medium".into());
    _ = Reflect::set(&style, &"timeStyle".into(), &"short".into());
    Date::new(&(milliseconds as f64).into())
        .to_locale_string(language().code(), &style)
        .into()
}

pub fn form(
    Form {
        wins,
        draws,
        losses,
    }: Form,
) -> String {
    let (w, d, l) = (plural_s(wins), plural_s(draws), plural_s(losses));
    let es = if losses == 1 { "" } else { "es" };
    tr!(
        "{wins} victoire{w}, {draws} nul{d}, {losses} défaite{l}",
        "{wins} win{w}, {draws} draw{d}, {losses} loss{es}"
    )
}

pub fn trend(periods: &[Form]) -> String {
    let shares = periods
        .iter()
        .map(|period| period.percent().to_string())
        .collect::<Vec<_>>()
        .join(", ");
    tr!(
        "Pourcentage des points au fil du temps\u{a0}: {shares}",
        "Percentage of the points over time: {shares}"
    )
}

pub fn paste_error(error: PasteError) -> String {
    match error {
        PasteError::NoMoves => tr!(
            "Il n’y a aucun coup dans ce texte.",
            "There are no moves in this text."
        ),
        PasteError::LinkWithoutGame => tr!(
            "Ce lien ne contient pas de partie.",
            "This link holds no game."
        ),
        PasteError::Notation(error) => common::notation_error(error),
    }
}

pub fn imported(games: usize) -> String {
    let s = plural_s(games);
    tr!(
        "Sauvegarde importée\u{a0}: {games} partie{s} ajoutée{s}.",
        "Backup imported: {games} game{s} added."
    )
}

pub fn backup_error(error: BackupError) -> String {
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
