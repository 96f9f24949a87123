//! What screen readers are told. It gives in words what the eye takes in from the board.

use quatre_club::{
    Seats,
    game::{News, Round},
};
use quatre_engine::rules::AnyGame;
use quatre_engine::{Outcome, Player};

use super::{
    play,
    status::{Situation, status},
};
use crate::{
    i18n::{common, players, rules},
    prelude::*,
    ui::Line,
};

pub fn announcement(news: &News, situation: &Situation) -> String {
    let round = &situation.round;
    let last_move = last_move(&round.game());
    let event = match news {
        News::Refused(cause) => return rules::bad_move(*cause),
        News::NotYourTurn if round.seats.is_watched() => {
            return tr!(
                "Deux ordinateurs jouent cette partie.",
                "Two computers are playing this game."
            );
        }
        News::NotYourTurn if situation.has_failed => String::new(),
        News::NotYourTurn => tr!("Un instant.", "One moment."),
        // The computer's own move follows in a moment, and says all that is needed.
        News::Moved
            if round
                .turn()
                .is_some_and(|turn| round.seats[turn].computer().is_some()) =>
        {
            return last_move;
        }
        News::Moved => last_move,
        News::Forfeited | News::Paused => String::new(),
        News::Started => {
            let players = who_plays(round);
            let board = if round.rules().is_classic() {
                String::new()
            } else {
                rules::name(round.rules()) + ". "
            };
            tr!(
                "Nouvelle partie. {board}{players}",
                "New game. {board}{players}"
            )
        }
        News::Opened => {
            let players = who_plays(round);
            tr!(
                "Partie ouverte. {players} {last_move}",
                "Game opened. {players} {last_move}"
            )
        }
        News::Undone(before) => undone(before, round.game().ply()),
        News::Redone => tr!("Coup rétabli. {last_move}", "Move redone. {last_move}"),
    };
    sentences([event, standing(situation)])
}

/// What is said when the play screen appears.
pub fn arrival(situation: &Situation) -> String {
    let rules = situation.round.rules();
    let (columns, rows) = (rules.width(), rules.height());
    sentences([
        tr!(
            "Grille de {columns} colonnes et {rows} rangées.",
            "A board of {columns} columns and {rows} rows."
        ),
        rules::how_to_play(rules),
        tr!(
            "Le premier bouton de la page y mène.",
            "The page’s first button leads to it."
        ),
        tr!(
            "Sur la grille, les flèches haut et bas lisent les rangées.",
            "On the board, the up and down arrows read the rows."
        ),
        who_plays(&situation.round),
        last_move(&situation.round.game()),
        standing(situation),
    ])
}

pub fn time_left(seats: &Seats, side: Player, seconds: u32) -> String {
    let name = players::name(seats, side);
    tr!(
        "{name}, plus que {seconds} secondes.",
        "{name}, {seconds} seconds left."
    )
}

/// The `parts` that say something, each as a sentence, so that the voice pauses between them.
fn sentences<const N: usize>(parts: [String; N]) -> String {
    let said = (parts.iter().map(|part| part.trim())).filter(|part| !part.is_empty());
    let mut text = String::new();
    for part in said {
        text += match text.chars().last() {
            None => "",
            Some('.' | '!' | '?' | '…') => " ",
            Some(_) => ". ",
        };
        text += part;
    }
    text
}

fn who_plays(round: &Round) -> String {
    let [red, yellow] = Player::BOTH.map(|side| play::seat_name(round, side));
    tr!(
        "Rouge\u{a0}: {red}. Jaune\u{a0}: {yellow}.",
        "Red: {red}. Yellow: {yellow}."
    )
}

/// Whose turn it is; or how the game was won, by whom, and the series' score.
fn standing(situation: &Situation) -> String {
    let (round, status) = (&situation.round, status(situation));
    let Some(outcome) = round.outcome() else {
        return status;
    };
    let how = match (outcome, round.forfeit) {
        (_, Some(forfeit)) => players::forfeit(&round.seats, forfeit),
        (Outcome::Win(winner), None) => the_four(&round.game(), winner),
        (Outcome::Draw, None) => rules::ending(&round.game())
            .map(|why| why.to_string())
            .unwrap_or_default(),
    };
    let is_repeat = matches!(outcome, Outcome::Win(_))
        && round.forfeit.is_none()
        && status == common::outcome(outcome);
    let series = situation
        .series
        .filter(|_| round.counts())
        .map(|series| play::series_score(round, series));
    let status = if is_repeat { String::new() } else { status };
    sentences([how, status, series.unwrap_or_default()])
}

fn last_move(game: &AnyGame) -> String {
    rules::last_move(game, game.turn().opponent())
}

fn the_four(game: &AnyGame, winner: Player) -> String {
    let Some(line) = (game.rules().runs_in(game.position().winning_cells()))
        .first()
        .map(|&(from, to)| Line { from, to })
    else {
        return String::new();
    };
    let (winner, discs) = (common::player(winner), line.discs());
    let (from, to) = (common::place(line.from), common::place(line.to));
    tr!(
        "{winner} gagne avec {discs} pions alignés, de la {from}, à la {to}.",
        "{winner} wins with {discs} in a row, from {from}, to {to}."
    )
}

/// Names each move of `before` from `ply` on, the latest first.
fn undone(before: &AnyGame, ply: usize) -> String {
    let one = |index: usize| {
        format!(
            "{}, {}",
            common::player(Player::at_ply(index)),
            rules::a_move(before.moves()[index])
        )
    };
    let moves = (ply..before.ply())
        .rev()
        .map(one)
        .collect::<Vec<_>>()
        .join(" ; ");
    if before.ply() - ply > 1 {
        tr!("Coups annulés\u{a0}: {moves}.", "Moves undone: {moves}.")
    } else {
        tr!("Coup annulé\u{a0}: {moves}.", "Move undone: {moves}.")
    }
}
