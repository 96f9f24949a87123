//! The words that every view uses.

use js_sys::{Date, Object, Reflect};
use quatre_engine::{Cell, Game, IllegalMove, NotationError, Outcome, Player};

use super::{Text, language, plural_s, text};
use crate::prelude::*;

pub const BOARD: Text = text("Grille", "Board");
pub const RETRY: Text = text("Réessayer", "Try again");
pub const CLOSE: Text = text("Fermer", "Close");
pub const LOADING: Text = text("Chargement…", "Loading…");
pub const NOT_LOADED: Text = text(
    "Cette page n’a pas pu être chargée.",
    "This page could not be loaded.",
);
pub const PEOPLE: Text = text("Les joueurs", "Players");
pub const HELP: Text = text("Aide", "Help");
pub const DAILY_PUZZLE: Text = text("Défi du jour", "Daily puzzle");
pub const PRACTISE: Text = text("S’entraîner", "Practise");
pub const PUZZLES: Text = text("Défis", "Puzzles");
pub const PLAY: Text = text("Jouer", "Play");
pub const LEARN: Text = text("Apprendre", "Learn");
pub const ANALYSE: Text = text("Analyser", "Analyse");
pub const APPRENTICE: Text = text("L’Apprenti", "The Apprentice");
pub const CANCEL: Text = text("Annuler", "Cancel");
pub const BY_ROWS: Text = text("Grille par rangées", "Board by rows");
pub const HISTORY: Text = text("Parties", "Games");
pub const SHARE: Text = text("Partager", "Share");
pub const LINK: Text = text("Lien vers cette partie", "Link to this game");
pub const LINK_COPIED: Text = text(
    "Lien copié\u{202f}! Envoyez-le à qui vous voulez.",
    "Link copied! Send it to anyone you like.",
);
pub const COPY_THIS_LINK: Text = text(
    "Copiez ce lien pour l’envoyer.",
    "Copy this link to send it.",
);

pub const fn player(player: Player) -> Text {
    match player {
        Player::Red => text("Rouge", "Red"),
        Player::Yellow => text("Jaune", "Yellow"),
    }
}

pub const fn colour(player: Player) -> Text {
    match player {
        Player::Red => text("rouge", "red"),
        Player::Yellow => text("jaune", "yellow"),
    }
}

pub fn outcome(outcome: Outcome) -> String {
    match outcome {
        Outcome::Win(winner) => {
            let winner = player(winner);
            tr!("{winner} gagne\u{202f}!", "{winner} wins!")
        }
        Outcome::Draw => tr!("Match nul\u{202f}!", "It’s a draw!"),
    }
}

pub fn turn(side: Player) -> String {
    let side = player(side);
    tr!("À {side} de jouer", "{side} to play")
}

/// A column's name for screen readers: its free places, and its `cells` from the bottom up.
pub fn column_label(index: usize, cells: &[Option<Player>]) -> String {
    let discs: Vec<_> = cells
        .iter()
        .flatten()
        .map(|&disc| colour(disc).get())
        .collect();
    let (number, free) = (index + 1, cells.len() - discs.len());
    let (s, discs) = (plural_s(free), discs.join(", "));
    let label = tr!(
        "Colonne {number}, {free} place{s} libre{s}",
        "Column {number}, {free} free place{s}"
    );
    if discs.is_empty() {
        return label;
    }
    tr!(
        "{label}, de bas en haut : {discs}",
        "{label}, from the bottom up: {discs}"
    )
}

/// A row's `cells` for screen readers, from left to right. Rows are counted from 0 at the bottom.
pub fn row_label(row: usize, cells: &[Option<Player>]) -> String {
    let number = row + 1;
    if cells.iter().all(Option::is_none) {
        return tr!("Rangée {number}, vide", "Row {number}, empty");
    }
    let word = |disc: &Option<Player>| disc.map_or(text("vide", "empty"), colour).get();
    let discs = cells.iter().map(word).collect::<Vec<_>>().join(", ");
    tr!(
        "Rangée {number}, de gauche à droite : {discs}",
        "Row {number}, from left to right: {discs}"
    )
}

pub fn cell(cell: Cell) -> String {
    place((cell.column().index(), cell.row()))
}

/// Names the cell at this column and row, both counted from 0.
pub fn place((column, row): (usize, usize)) -> String {
    let (column, row) = (column + 1, row + 1);
    tr!(
        "colonne {column}, rangée {row}",
        "column {column}, row {row}"
    )
}

/// The sentence that tells the last move of `game`, or nothing if it has none.
pub fn last_move(game: &Game) -> String {
    let mover = game.position().turn().opponent();
    game.last_cell()
        .map(|landing| played(mover, (landing.column().index(), landing.row())))
        .unwrap_or_default()
}

pub fn played(mover: Player, landing: (usize, usize)) -> String {
    let (mover, place) = (player(mover), place(landing));
    tr!("{mover} joue {place}.", "{mover} plays {place}.")
}

fn illegal_move(cause: IllegalMove) -> String {
    match cause {
        IllegalMove::ColumnFull(column) => tr!(
            "La colonne {column} est pleine.",
            "Column {column} is full."
        ),
        IllegalMove::GameOver => tr!("La partie est déjà finie.", "The game is already over."),
    }
}

pub fn notation_error(error: NotationError) -> String {
    let (number, cause) = match error {
        NotationError::TooLong => {
            return tr!(
                "Ce texte est trop long pour une partie.",
                "That text is too long for a game."
            );
        }
        NotationError::NotAColumn { number, found } => (
            number,
            tr!(
                "«\u{a0}{found}\u{a0}» n’est pas une colonne de 1 à 7.",
                "“{found}” is not a column from 1 to 7."
            ),
        ),
        NotationError::Illegal { number, cause } => (number, illegal_move(cause)),
    };
    tr!(
        "Le coup {number} est impossible. {cause}",
        "Move {number} is not possible. {cause}"
    )
}

/// The day and the time of a moment.
pub fn date(milliseconds: u64) -> String {
    in_words(
        milliseconds,
        &[("dateStyle", "medium"), ("timeStyle", "short")],
    )
}

pub fn day(milliseconds: u64) -> String {
    in_words(milliseconds, &[("dateStyle", "medium")])
}

fn in_words(milliseconds: u64, options: &[(&str, &str)]) -> String {
    let style = Object::new();
    for &(option, value) in options {
        _ = Reflect::set(&style, &option.into(), &value.into());
    }
    Date::new(&(milliseconds as f64).into())
        .to_locale_string(language().code(), &style)
        .into()
}
