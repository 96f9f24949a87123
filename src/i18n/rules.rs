//! The words for games under any rules.

use quatre_engine::rules::{AnyGame, BadMove, BadNotation, BadRules, Move, Rules};
use quatre_engine::{Outcome, Player};

use super::{Text, common, text};
use crate::prelude::*;

pub const POP_ROW: Text = text("Éjecter un pion du bas", "Pop a disc from the bottom");
pub const CALL_DRAW: Text = text("Déclarer match nul", "Call a draw");

/// `8 × 7`, and whatever else is not classic.
pub fn name(rules: Rules) -> String {
    let size = format!("{}\u{a0}×\u{a0}{}", rules.width(), rules.height());
    let five = (rules.line() == 5).then(|| tr!("cinq en ligne", "five in a row"));
    let pops = rules.has_pops().then(|| "PopOut".to_owned());
    Vec::from_iter([Some(size), five, pops].into_iter().flatten()).join(", ")
}

/// What a player of the classic game needs to be told about `rules`.
pub fn how_to_play(rules: Rules) -> String {
    let five =
        (rules.line() == 5).then(|| tr!("Il faut aligner cinq pions.", "It takes five in a row."));
    let pops = rules.has_pops().then(|| {
        tr!(
            "Vous pouvez aussi éjecter un de vos pions du bas, avec le bouton sous sa colonne.",
            "You may also pop one of your bottom discs, with the button under its column."
        )
    });
    Vec::from_iter(five.into_iter().chain(pops)).join(" ")
}

pub fn pop(column: usize) -> String {
    let number = column + 1;
    tr!(
        "Éjecter votre pion de la colonne {number}",
        "Pop your disc from column {number}"
    )
}

/// `play` as a few words that follow "play".
pub fn a_move(play: Move) -> String {
    let number = play.column().unwrap_or_default() + 1;
    match play {
        Move::Drop(_) => tr!("colonne {number}", "column {number}"),
        Move::Pop(_) => tr!(
            "l’éjection en colonne {number}",
            "the pop in column {number}"
        ),
        Move::Draw => tr!("le match nul", "the draw"),
    }
}

/// The length of a winning line under `rules` less so many `missing` discs, in letters.
pub const fn discs(rules: Rules, missing: usize) -> Text {
    match rules.line() - missing {
        ..=2 => text("deux", "two"),
        3 => text("trois", "three"),
        4 => text("quatre", "four"),
        _ => text("cinq", "five"),
    }
}

/// The sentence that tells the last move of `game`, or nothing if it has none. `side` is the colour that played it.
pub fn last_move(game: &AnyGame, side: Player) -> String {
    let mover = common::player(side);
    match (game.moves().last(), game.last_cell()) {
        (_, Some(cell)) => common::played(side, cell.place()),
        (Some(Move::Pop(index)), _) => {
            let number = index + 1;
            tr!(
                "{mover} éjecte son pion de la colonne {number}, qui descend.",
                "{mover} pops its disc from column {number}, which falls."
            )
        }
        (Some(_), _) => tr!("{mover} déclare match nul.", "{mover} calls a draw."),
        (None, _) => String::new(),
    }
}

/// Why a game of PopOut ended as it did, where the board alone does not show it.
pub fn ending(game: &AnyGame) -> Option<Text> {
    let (is_pop, has_lines) = (
        matches!(game.moves().last()?, Move::Pop(_)),
        !game.position().winning_cells().is_empty(),
    );
    Some(match game.outcome()? {
        _ if !game.rules().has_pops() => return None,
        Outcome::Win(side) if is_pop && side == game.turn() => text(
            "En descendant, la colonne a aligné les pions de l’autre joueur.",
            "As it fell, the column lined up the other player’s discs.",
        ),
        _ if !game.position().losing_line().is_empty() => text(
            "La colonne a aligné les deux couleurs en descendant\u{a0}: la victoire va à qui a éjecté son pion.",
            "As it fell, the column lined up both colours: the win goes to whoever popped.",
        ),
        _ if has_lines || game.position().is_full() => return None,
        _ if game.ply() >= quatre_engine::rules::LONGEST_GAME => text(
            "La partie a atteint 400 coups.",
            "The game has reached 400 moves.",
        ),
        _ => text(
            "La même position est revenue trois fois.",
            "The same position has come up three times.",
        ),
    })
}

pub fn bad_move(cause: BadMove) -> String {
    match cause {
        BadMove::GameOver => tr!("La partie est déjà finie.", "The game is already over."),
        BadMove::ColumnFull(number) => tr!(
            "La colonne {number} est pleine.",
            "Column {number} is full."
        ),
        BadMove::NoColumn(number) => tr!(
            "Il n’y a pas de colonne {number}.",
            "There is no column {number}."
        ),
        BadMove::NothingToPop(number) => tr!(
            "Pas de pion à vous en bas de la colonne {number}.",
            "No disc of yours at the bottom of column {number}."
        ),
        BadMove::NotFull => tr!(
            "La grille n’est pas encore pleine.",
            "The board is not full yet."
        ),
        BadMove::NotPopOut => tr!(
            "Ce coup n’existe qu’en PopOut.",
            "Only PopOut has that move."
        ),
    }
}

pub fn bad_notation(error: BadNotation) -> String {
    match error {
        BadNotation::Classic(error) => common::notation_error(error),
        BadNotation::Rules(BadRules::Unreadable) => tr!(
            "Les règles s’écrivent comme 8x7, 9x7c5 ou 7x6p.",
            "Rules are written like 8x7, 9x7c5 or 7x6p."
        ),
        BadNotation::Rules(BadRules::Width) => tr!(
            "Une grille a de 4 à 9 colonnes.",
            "A board has 4 to 9 columns."
        ),
        BadNotation::Rules(BadRules::Height) => {
            tr!("Une grille a de 4 à 8 rangées.", "A board has 4 to 8 rows.")
        }
        BadNotation::Rules(BadRules::Line) => tr!(
            "Il faut aligner quatre pions, ou cinq si la grille est assez grande.",
            "A line is four discs, or five if the board is large enough."
        ),
        BadNotation::NotAMove { number, found } => tr!(
            "Au coup {number}, «\u{a0}{found}\u{a0}» n’est pas un coup.",
            "At move {number}, “{found}” is not a move."
        ),
        BadNotation::Illegal { number, cause } => {
            let cause = bad_move(cause);
            tr!(
                "Le coup {number} est impossible. {cause}",
                "Move {number} is impossible. {cause}"
            )
        }
    }
}

pub fn confirm_move(play: Move) -> String {
    match play {
        Move::Drop(index) => {
            let column = index + 1;
            tr!(
                "Colonne {column}\u{202f}? Appuyez encore.",
                "Column {column}? Press again."
            )
        }
        Move::Pop(_) => tr!("Éjecter\u{202f}? Appuyez encore.", "Pop it? Press again."),
        Move::Draw => tr!("Match nul\u{202f}? Appuyez encore.", "A draw? Press again."),
    }
}
