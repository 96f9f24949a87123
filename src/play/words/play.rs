use quatre_club::{Seat, Standing, game::Round};
use quatre_engine::{
    Player,
    rules::search::{Choice, Verdict},
};
use quatre_messages::solver::PerfectChoice;

use crate::{
    i18n::{Text, common, players, plural_s, text},
    prelude::*,
    state::opponents::Reasoning,
};

pub const NEW_GAME: Text = text("Nouvelle partie", "New game");
pub const UNDO: Text = text("Annuler le coup", "Undo move");
pub const REDO: Text = text("Rétablir le coup", "Redo move");
pub const REMATCH: Text = text("Revanche", "Rematch");
pub const REVIEW: Text = text("Revoir la partie", "Review game");
pub const PAUSE: Text = text("Pause", "Pause");
pub const RESUME: Text = text("Reprendre", "Resume");
pub const YOUR_TURN: Text = text("À vous\u{202f}!", "Your turn!");
pub const WON: Text = text("Gagné\u{202f}!", "You won!");
pub const RUN: Text = text("Lecture", "Play");
pub const STEP: Text = text("Coup suivant", "Next move");
pub const SEND_MOVE: Text = text("Envoyer votre coup", "Send your move");
pub const SEND_LINK: Text = text("Envoyer le lien", "Send the link");
pub const INVITE: Text = text("Inviter un ami", "Invite a friend");
pub const FACE_TO_FACE: Text = text("Face à face", "Face to face");
pub const SIDE_BY_SIDE: Text = text("Côte à côte", "Side by side");
pub const SWAPPED: Text = text("On échange les couleurs", "The colours swap");
pub const CHANGE_PLAYERS: Text = text("Changer de joueurs", "Change players");

/// What a seat's card calls the player of `side`.
pub fn seat_name(round: &Round, side: Player) -> String {
    match &round.seats[side] {
        Seat::Computer(opponent) => players::opponent(*opponent),
        Seat::Here(name) | Seat::Elsewhere(name) if !name.is_empty() => name.to_string(),
        Seat::Here(_) | Seat::Elsewhere(_) if round.seats.own_side().is_none() => {
            let is_first = round.series.map_or(Player::Red, |entry| entry.first) == side;
            let number = if is_first { 1 } else { 2 };
            tr!("Joueur {number}", "Player {number}")
        }
        Seat::Here(_) => tr!("Vous", "You"),
        Seat::Elsewhere(_) | Seat::Unknown(_) => tr!("Votre ami", "Your friend"),
    }
}

pub fn series_score(round: &Round, series: Standing) -> String {
    let first = round.series.map_or(Player::Red, |entry| entry.first);
    let [one, two] = [first, first.opponent()].map(|side| seat_name(round, side));
    let [first_wins, second_wins] = series.wins;
    let (most, fewest) = (first_wins.max(second_wins), first_wins.min(second_wins));
    let leader = if first_wins > second_wins { one } else { two };
    if most == fewest {
        tr!("{most} partout.", "{most} all.")
    } else {
        tr!(
            "{most} à {fewest} pour {leader}.",
            "{most} to {fewest} for {leader}."
        )
    }
}

pub fn series_goal(goal: u8) -> String {
    tr!("Série en {goal} victoires", "First to {goal} wins")
}

pub fn daily(streak: usize, is_solved: bool) -> String {
    let (name, s) = (common::DAILY_PUZZLE, plural_s(streak));
    match (streak, is_solved) {
        (0, _) => name.to_string(),
        (_, true) => tr!(
            "{name} réussi · {streak}\u{a0}jour{s}",
            "{name} solved · {streak}\u{a0}day{s}"
        ),
        (_, false) => tr!(
            "{name} · {streak}\u{a0}jour{s}",
            "{name} · {streak}\u{a0}day{s}"
        ),
    }
}

/// What `?debug` shows.
pub fn reasoning(reasoning: &Reasoning) -> String {
    match reasoning {
        Reasoning::Exact(PerfectChoice {
            best,
            nodes,
            milliseconds,
        }) => {
            let score = i32::from(best.score.get());
            tr!(
                "Score exact {score}, {nodes} positions, {milliseconds} ms.",
                "Exact score {score}, {nodes} positions, {milliseconds} ms."
            )
        }
        Reasoning::OtherRules(Choice { verdict: None, .. }) => {
            tr!("Coup tiré au hasard.", "A random move.")
        }
        Reasoning::OtherRules(Choice {
            verdict: Some(verdict),
            plies,
            nodes,
            ..
        }) => {
            let verdict = match verdict {
                Verdict::Win(moves) => tr!("gagne en {moves}", "wins in {moves}"),
                Verdict::Draw => tr!("nul", "draw"),
                Verdict::Loss(moves) => tr!("perd en {moves}", "loses in {moves}"),
                Verdict::Estimate(value) => tr!("estimation {value}", "estimate {value}"),
            };
            tr!(
                "Profondeur {plies}, {nodes} positions\u{a0}: {verdict}.",
                "Depth {plies}, {nodes} positions: {verdict}."
            )
        }
        Reasoning::Apprentice { reason, table, .. } => super::apprentice::reasoning(*reason, table),
        Reasoning::Search {
            choice,
            milliseconds,
        } => {
            let (plies, nodes) = (choice.plies, choice.nodes);
            let Some(value) = choice.value else {
                return tr!("Colonne tirée au hasard.", "A random column.");
            };
            tr!(
                "Valeur {value}, profondeur {plies}, {nodes} positions, {milliseconds} ms.",
                "Value {value}, depth {plies}, {nodes} positions, {milliseconds} ms."
            )
        }
    }
}

/// Says what the link of the Share button does for whoever opens it.
pub fn what_is_sent(round: &Round) -> Text {
    match round.seats.against() {
        _ if round.outcome().is_some() => text(
            "Ce lien montre la partie finie.",
            "This link shows the finished game.",
        ),
        Some(_) => text(
            "Avec ce lien, on joue cette position contre l’ordinateur.",
            "Whoever opens this link plays the position against the computer.",
        ),
        None if round.clock.is_some() => text(
            "Avec ce lien, votre ami joue le coup suivant. La pendule est en pause, et sera retirée s’il répond.",
            "With this link, your friend plays the next move. The clock is paused, and goes if they reply.",
        ),
        None => text(
            "Avec ce lien, votre ami joue le coup suivant.",
            "With this link, your friend plays the next move.",
        ),
    }
}
