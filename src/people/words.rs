//! The texts about people.

use quatre_club::{
    Opponent, Timestamp,
    people::{Change, Label},
};
use quatre_engine::{course::Topic, ladder::Rung};

use crate::{
    i18n::{Text, common, players, text},
    prelude::*,
};

pub const ABOUT: Text = text(
    "Chacun a sa cote, ses leçons et ses parties.",
    "Each has their own rating, lessons and games.",
);
pub const FIRST_NAME: Text = text("Prénom", "First name");
pub const NEWCOMER: Text = text("Nouveau joueur", "New player");
pub const ADD: Text = text("Ajouter", "Add");
pub const SAVE: Text = text("Enregistrer", "Save");
pub const RENAME: Text = text("Renommer", "Rename");
pub const GAMES: Text = text("Ses parties", "Games");
pub const OTHER_CHANGES: Text = text("Options", "Options");
pub const EMBLEM: Text = text("Animal", "Animal");
pub const SAME_AS: Text = text("C’est la même personne que…", "This is the same person as…");
pub const MERGE: Text = text("Les fusionner", "Merge them");
pub const HIDE: Text = text("Masquer", "Hide");
pub const SHOW: Text = text("Ne plus masquer", "Show again");
pub const SHOW_MORE: Text = text("En voir plus", "Show more");
pub const UNDONE: Text = text("C’est annulé.", "Undone.");
pub const NO_NAME: Text = text("Écrivez un prénom.", "Type a name.");

pub fn change(label: &Label) -> String {
    let name = players::name_or_none(&label.name);
    match label.change {
        Change::Added => tr!("Bienvenue, {name}\u{202f}!", "Welcome, {name}!"),
        Change::Renamed => tr!("Nouveau prénom\u{a0}: {name}.", "New name: {name}."),
        Change::Merged => players::merged(&label.name),
        Change::Emblem => tr!("{name} a un nouvel animal.", "{name} has a new animal."),
        Change::Visibility if label.hidden => tr!(
            "{name} n’apparaît plus dans les listes.",
            "{name} is no longer in the lists."
        ),
        Change::Visibility => tr!(
            "{name} est de retour dans les listes.",
            "{name} is back in the lists."
        ),
    }
}

/// The button that undoes `label`.
pub fn undo(label: &Label) -> String {
    let name = players::name_or_none(&label.name);
    match label.change {
        Change::Emblem => tr!(
            "Annuler le changement d’animal ({name})",
            "Undo the change of animal ({name})"
        ),
        Change::Visibility if label.hidden => {
            tr!("Annuler le masquage ({name})", "Undo the hiding ({name})")
        }
        Change::Visibility => tr!("Annuler son retour ({name})", "Undo their return ({name})"),
        _ => tr!(
            "Annuler le changement de prénom ({name})",
            "Undo the change of name ({name})"
        ),
    }
}

/// What the page of people shows of each.
#[derive(Clone, Default, PartialEq)]
pub struct Summary {
    /// The rung at their level, once they have played a rated game.
    pub level: Option<Rung>,
    pub lessons: usize,
    pub last_game: Option<Timestamp>,
    pub is_hidden: bool,
}

pub fn summary(summary: &Summary) -> String {
    let (done, count) = (summary.lessons, Topic::ALL.len());
    let level = summary
        .level
        .map(|rung| players::opponent(Opponent::Rung(rung)));
    let parts = [
        summary.is_hidden.then(|| tr!("Hors des listes", "Hidden")),
        Some(level.map_or_else(
            || tr!("Pas encore de cote", "No rating yet"),
            |level| tr!("Au niveau de {level}", "As strong as {level}"),
        )),
        Some(tr!(
            "Leçons\u{a0}: {done} sur {count}",
            "Lessons: {done} of {count}"
        )),
        Some(summary.last_game.map(common::day).map_or_else(
            || tr!("Aucune partie", "No game yet"),
            |date| tr!("Dernière partie\u{a0}: {date}", "Last game: {date}"),
        )),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join("\n")
}
