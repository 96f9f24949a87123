//! The words of the paste field and the position editor.

use quatre_engine::{
    Outcome,
    reader::{PositionError, ReadError},
};
use quatre_page::route::AnalysisPage;

use crate::{
    i18n::{Text, common, plural_s, rules, text},
    prelude::*,
};

pub const LABEL: Text = text(
    "Collez un lien, des coups ou une grille",
    "Paste a link, moves or a grid",
);
pub const LINK_LABEL: Text = text(
    "Collez un lien que vous avez reçu",
    "Paste a link that you were sent",
);
pub const NOTATION: Text = text(
    "Les coups sont les colonnes jouées, de 1 à 7 en partant de la gauche, Rouge d’abord\u{a0}: 4453. Pour une autre grille, commencez par sa taille\u{a0}: 8x7:4453.",
    "Moves are the columns played, 1 to 7 from the left, Red first: 4453. For another board, start with its size: 8x7:4453.",
);
pub const FROM_ZERO: Text = text(
    "Ma liste compte les colonnes à partir de 0",
    "My list counts columns from 0",
);
pub const WHICH: Text = text("Quelle partie\u{202f}?", "Which game?");
pub const AMBIGUOUS: Text = text(
    "Ce texte peut se lire de plusieurs façons\u{a0}: choisissez la bonne.",
    "This text can be read in more than one way: choose the right one.",
);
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
    if page.start.given == game.ply() && game.ply() > 0 {
        return state(page);
    }
    let (count, s) = (game.ply(), plural_s(game.ply()));
    tr!(
        "{count}\u{a0}coup{s}\u{a0}: {game}",
        "{count}\u{a0}move{s}: {game}"
    )
}

/// Where the board of `page` stands.
pub fn state(page: &AnalysisPage) -> String {
    let game = page.moves.0.clone().unwrap_or_default();
    match game.outcome() {
        Some(Outcome::Win(side)) => common::outcome(Outcome::Win(page.start.colour(side))),
        Some(draw) => common::outcome(draw),
        None => common::turn(page.start.colour(game.turn())) + ".",
    }
}

/// The same, with its rules and anything to know about how it was read.
pub fn preview(page: &AnalysisPage, is_from_zero: bool) -> String {
    let game_rules = page.lines.main().rules();
    let parts = [
        (!game_rules.is_classic()).then(|| rules::name(game_rules) + "."),
        Some(state(page)),
        is_from_zero.then(|| {
            tr!(
                "Les colonnes ont été comptées à partir de 0.",
                "The columns were counted from 0."
            )
        }),
        (page.start.given > 0).then(|| {
            tr!(
                "Seuls les coups joués ensuite seront jugés.",
                "Only the moves played from here will be judged."
            )
        }),
    ];
    Vec::from_iter(parts.into_iter().flatten()).join(" ")
}

pub fn on_line(line: usize, error: &ReadError) -> String {
    let cause = read_error(error);
    tr!("Ligne {line}\u{a0}: {cause}", "Line {line}: {cause}")
}

pub fn read_error(error: &ReadError) -> String {
    match *error {
        ReadError::NotAGame => tr!("Ce texte n’est pas une partie.", "That text is not a game."),
        ReadError::LinkWithoutGame => tr!(
            "Ce lien ne contient pas de partie.",
            "This link holds no game."
        ),
        ReadError::Moves(error) => rules::bad_notation(error),
        ReadError::WrongRow(number, cell, written) => {
            let (column, lands) = (cell.column(), cell.row() + 1);
            tr!(
                "Au coup {number}, un pion joué colonne {column} tombe rangée {lands}, et non {written}.",
                "On move {number}, a disc in column {column} lands on row {lands}, not {written}."
            )
        }
        ReadError::Unclear | ReadError::Ambiguous(_) | ReadError::Several => tr!(
            "Impossible de savoir quelle partie de ce texte donne les coups. Collez les coups seuls, ou un tableau avec une colonne «\u{a0}coups\u{a0}».",
            "It is not clear which part of this text is the moves. Paste the moves alone, or a table with a column “moves”."
        ),
        ReadError::Zero => tr!("Il n’y a pas de colonne 0.", "There is no column 0."),
        ReadError::PastLastColumn(number, digit) => tr!(
            "Coup {number}\u{a0}: en comptant à partir de 0, il n’y a pas de colonne {digit}.",
            "Move {number}: counting from 0, there is no column {digit}."
        ),
        ReadError::Rounded => tr!(
            "Un tableur a arrondi cette partie, et ses derniers coups sont perdus. Enregistrez cette colonne au format texte.",
            "A spreadsheet has rounded this game, and its last moves are lost. Save that column as text."
        ),
        ReadError::SeveralColumns => tr!(
            "Plusieurs colonnes du tableau peuvent contenir les coups. N’en gardez qu’une.",
            "Several columns of the table could hold the moves. Keep only one."
        ),
        ReadError::NoColumnOfMoves => tr!(
            "Ce tableau n’a pas de colonne «\u{a0}coups\u{a0}» ou «\u{a0}moves\u{a0}».",
            "This table has no column “moves” or “coups”."
        ),
        ReadError::RowLength => tr!(
            "Cette ligne n’a pas autant de cases que l’en-tête du tableau.",
            "This row does not have as many cells as the table’s header."
        ),
        ReadError::BrokenLink => tr!(
            "Ce lien est coupé au milieu de ses coups.",
            "This link is broken in the middle of its moves."
        ),
        ReadError::WrongColour(number) => tr!(
            "Au coup {number}, c’est à l’autre couleur de jouer, puisque Rouge commence.",
            "On move {number} it is the other colour’s turn, since Red begins."
        ),
        ReadError::Numbering(number) => tr!(
            "Les coups sont numérotés, mais le numéro {number} manque ou n’a pas ses coups.",
            "The moves are numbered, but number {number} is missing or does not have its moves."
        ),
        ReadError::Size(columns, rows) => tr!(
            "Cette grille a {rows} rangées de {columns} cases\u{a0}: cette taille ne se joue pas ici.",
            "This grid has {rows} rows of {columns} cells, which is not a size that is played here."
        ),
        ReadError::Row(row) => tr!(
            "La rangée {row} en partant du haut ne se lit pas comme les autres. Écrivez chaque case avec un point, R ou J.",
            "Row {row} from the top cannot be read like the others. Write each cell as a dot, R or Y."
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
        PositionError::GivenUp => tr!(
            "Aucun ordre des coups n’a été trouvé pour cette position. Donnez plutôt ses coups.",
            "No order of moves was found for this position. Give its moves instead."
        ),
        PositionError::Unreachable => tr!(
            "Aucune partie ne mène à cette position en jouant chacun son tour.",
            "No game reaches this position with the players taking turns."
        ),
    }
}
