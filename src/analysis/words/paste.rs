//! The words of the paste field and the position editor.

use quatre_engine::{
    Outcome,
    reader::{Form, PositionError, ReadError},
};
use quatre_page::route::AnalysisPage;

use crate::{
    i18n::{Text, common, plural_s, text},
    prelude::*,
};

pub const LABEL: Text = text(
    "Collez un lien, des coups ou une grille",
    "Paste a link, moves or a grid",
);
pub const NOTATION: Text = text(
    "Les coups sont les colonnes jouées, de 1 à 7 en partant de la gauche, Rouge d’abord\u{a0}: 4453.",
    "Moves are the columns played, 1 to 7 from the left, Red first: 4453.",
);
pub const FROM_ZERO: Text = text(
    "Ma liste compte les colonnes à partir de 0",
    "My list counts columns from 0",
);
pub const WHICH: Text = text("Quelle partie\u{202f}?", "Which game?");
pub const OPEN_INVITATION: Text = text("Ouvrir l’invitation", "Open the invitation");
pub const PLAY_FROM_HERE: Text = text("Jouer à partir d’ici", "Play from here");
pub const NOTHING: Text = text(
    "Il n’y a aucun coup dans ce texte.",
    "There are no moves in this text.",
);
pub const TOO_LONG: Text = text(
    "Ce texte est trop long\u{a0}: collez moins de parties à la fois.",
    "That text is too long: paste fewer games at a time.",
);

/// A game in a list of choices.
pub fn choice(page: &AnalysisPage) -> String {
    let game = page.moves.0.clone().unwrap_or_default();
    if page.start.given == game.ply() {
        return preview(page, Form::Columns);
    }
    let (count, s) = (game.ply(), plural_s(game.ply()));
    tr!(
        "{count}\u{a0}coup{s}\u{a0}: {game}",
        "{count}\u{a0}move{s}: {game}"
    )
}

/// Where the board of `page` stands, and anything to know about the `form` that it was read in.
pub fn preview(page: &AnalysisPage, form: Form) -> String {
    let game = page.moves.0.clone().unwrap_or_default();
    let state = match game.outcome() {
        Some(Outcome::Win(side)) => common::outcome(Outcome::Win(page.start.colour(side))),
        Some(draw) => common::outcome(draw),
        None => common::turn(page.start.colour(game.position().turn())) + ".",
    };
    let caveat = match form {
        Form::Columns => return state,
        Form::FromZero => text(
            "Les colonnes ont été comptées à partir de 0.",
            "The columns were counted from 0.",
        ),
        Form::OnePerLine => text(
            "Chaque ligne a été lue comme un coup.",
            "Each line was read as one move.",
        ),
        Form::AmongWords => text(
            "Le reste de la ligne a été ignoré.",
            "The rest of the line was ignored.",
        ),
        Form::Position { .. } => text(
            "Seuls les coups joués ensuite seront jugés.",
            "Only the moves played from here will be judged.",
        ),
    };
    format!("{state} {caveat}")
}

pub fn on_line(line: usize, error: ReadError) -> String {
    let cause = read_error(error);
    tr!("Ligne {line}\u{a0}: {cause}", "Line {line}: {cause}")
}

pub fn read_error(error: ReadError) -> String {
    match error {
        ReadError::NotAGame => tr!("Ce texte n’est pas une partie.", "That text is not a game."),
        ReadError::LinkWithoutGame => tr!(
            "Ce lien ne contient pas de partie.",
            "This link holds no game."
        ),
        ReadError::Moves(error) => common::notation_error(error),
        ReadError::WrongRow {
            number,
            column,
            written,
            lands,
        } => tr!(
            "Au coup {number}, un pion joué colonne {column} tombe rangée {lands}, et non {written}.",
            "On move {number}, a disc in column {column} lands on row {lands}, not {written}."
        ),
        ReadError::Numbering { expected } => tr!(
            "Les coups sont numérotés, mais le numéro {expected} n’est pas à sa place.",
            "The moves are numbered, but number {expected} does not come next."
        ),
        ReadError::Rows(rows) => tr!(
            "Cette grille a {rows} rangées au lieu de 6.",
            "This grid has {rows} rows instead of 6."
        ),
        ReadError::RowWidth { row, cells } => tr!(
            "La rangée {row} en partant du haut a {cells} cases lisibles au lieu de 7. Écrivez chaque case avec un point, R ou J.",
            "Row {row} from the top has {cells} cells that can be read instead of 7. Write each cell as a dot, R or Y."
        ),
        ReadError::Position(error) => position_error(error),
    }
}

pub fn position_error(error: PositionError) -> String {
    match error {
        PositionError::Floating(cell) => {
            let place = common::cell(cell);
            tr!(
                "Un pion flotte dans le vide ({place}).",
                "A disc is floating ({place})."
            )
        }
        PositionError::Counts { red, yellow } => tr!(
            "Rouge\u{a0}: {red}, Jaune\u{a0}: {yellow}. Une couleur ne peut avoir qu’un pion de plus que l’autre.",
            "Red: {red}, Yellow: {yellow}. One colour can have only one disc more than the other."
        ),
        PositionError::Unreachable => tr!(
            "Aucune partie ne mène à cette position en jouant chacun son tour.",
            "No game reaches this position with the players taking turns."
        ),
    }
}
