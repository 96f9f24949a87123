use quatre_club::{
    Name, Seat, Seats,
    journal::{Figure, Form, Played},
    people::PairRecord,
};
use quatre_engine::{Outcome, Player};
use quatre_rules::AnyGame;

use crate::{
    i18n::{Text, common::date, players, plural_s, rules, text},
    prelude::*,
};

pub const HEADING: Text = text("Vos parties", "Your games");
pub const NO_GAMES: Text = text(
    "Aucune partie terminée pour l’instant. Elles s’afficheront ici, prêtes à être revues.",
    "No finished game yet. They will show up here, ready to review.",
);
pub const RECENT: Text = text("Parties terminées", "Finished games");
pub const SHOW_MORE: Text = text("En voir plus", "Show more");
pub const PROGRESS: Text = text("Vos résultats par niveau", "Your results by level");
pub const PROGRESS_KEY: Text = text(
    "Du plus ancien au plus récent. Barre haute\u{a0}: victoires. Barre basse\u{a0}: défaites.",
    "Oldest to newest. A tall bar means wins, a short one losses.",
);

pub const OPPONENT: Text = text("Adversaire", "Opponent");
pub const RESULT: Text = text("Résultat", "Result");
pub const ALL: Text = text("Tous", "All");
pub const PEOPLE: Text = text("À deux joueurs", "Two players");
pub const WON: Text = text("Victoires", "Wins");
pub const LOST: Text = text("Défaites", "Losses");
pub const DRAWN: Text = text("Nuls", "Draws");
pub const NO_MATCH: Text = text("Aucune partie ne correspond.", "No game matches.");

pub const UNFINISHED: Text = text("À reprendre", "To resume");
pub const RESUME: Text = text("Reprendre", "Resume");
pub const FORGET: Text = text("Oublier cette partie", "Forget this game");
pub const FORGET_QUESTION: Text = text("Oublier cette partie\u{202f}?", "Forget this game?");
pub const FORGET_DETAIL: Text = text(
    "Vous ne pourrez plus la reprendre. Les scores ne changent pas.",
    "You will no longer be able to resume it. The scores do not change.",
);
pub const FORGET_YES: Text = text("Oui, l’oublier", "Yes, forget it");

pub const PAIRS: Text = text("Vos duels", "Head to head");

pub const RESETS: Text = text("Records et remises à zéro", "Records and resets");
pub const CLEAR_RECORDS: Text = text("Effacer les records", "Clear the records");
pub const WAS_CLEARED: Text = text("Les records sont effacés.", "The records are cleared.");
pub const RESTORED: Text = text("C’est rétabli.", "Restored.");

/// Follows the number of games kept.
pub fn games_kept(games: usize, has_several_people: bool) -> String {
    let s = plural_s(games);
    if has_several_people {
        tr!(
            " partie{s} sur l’appareil, tous joueurs confondus",
            " game{s} on this device, for all its players"
        )
    } else {
        tr!(" partie{s} gardée{s}", " game{s} kept")
    }
}

pub fn record(opponent: quatre_club::Opponent, discs: u32) -> String {
    let opponent = players::opponent(opponent);
    tr!(
        "Victoire la plus rapide contre {opponent}\u{a0}: {discs} pions",
        "Fastest win against {opponent}: {discs} discs"
    )
}

/// What a reset did, and the button that undoes it.
pub const fn reset(figure: Figure) -> (Text, Text) {
    match figure {
        Figure::Scores => (
            text("Scores remis à zéro", "Scores reset"),
            text("Annuler la remise à zéro", "Undo the reset"),
        ),
        Figure::Records => (
            text("Records effacés", "Records cleared"),
            text("Annuler l’effacement", "Undo the clearing"),
        ),
    }
}

/// The score of the person called `name` against one rival.
pub fn pair(name: &Name, record: &PairRecord) -> String {
    let one = if name.is_empty() {
        tr!("Vous", "You")
    } else {
        name.to_string()
    };
    let (two, [wins_one, wins_two]) = (&record.rival, record.standing.wins);
    format!("{one} {wins_one} – {wins_two} {two}")
}

pub fn draws(draws: u32) -> String {
    if draws == 0 {
        return String::new();
    }
    let s = plural_s(draws as usize);
    tr!("{draws} nul{s}", "{draws} draw{s}")
}

pub fn who_played(seats: &Seats) -> String {
    let Some(side) = seats.own_side() else {
        let [red, yellow] = Player::BOTH.map(|side| players::name(seats, side));
        let is_named = Player::BOTH
            .iter()
            .any(|&side| seats[side].name().is_some());
        return match is_named {
            true => tr!("{red} contre {yellow}", "{red} against {yellow}"),
            false => PEOPLE.to_string(),
        };
    };
    let other = match &seats[side.opponent()] {
        Seat::Unknown(_) => tr!(
            "un adversaire d’une version plus récente",
            "an opponent from a newer version"
        ),
        Seat::Elsewhere(name) if name.is_empty() => tr!("un ami, à distance", "a friend far away"),
        _ => players::name(seats, side.opponent()),
    };
    tr!("Contre {other}", "Against {other}")
}

pub fn result(game: &Played) -> String {
    match (game.outcome(), game.seats.own_side()) {
        (Some(Outcome::Win(winner)), Some(side)) if winner == side => tr!("Victoire", "Win"),
        (Some(Outcome::Win(_)), Some(_)) => tr!("Défaite", "Loss"),
        (Some(Outcome::Win(winner)), None) => {
            let winner = players::name(&game.seats, winner);
            tr!("{winner} gagne", "{winner} wins")
        }
        _ => tr!("Match nul", "Draw"),
    }
}

/// When it was played, where it began if not on the empty board, and how it ended if not by a four.
pub fn circumstances(game: &Played, at: u64) -> String {
    let first = game.began + 1;
    let began = (game.began > 0).then(|| tr!("Commencée au coup {first}", "Began at move {first}"));
    let forfeit = game
        .forfeit
        .map(|forfeit| players::forfeit(&game.seats, forfeit));
    let parts: Vec<_> = [date(at)]
        .into_iter()
        .chain(other_rules(&game.moves))
        .chain(began)
        .chain(forfeit)
        .collect();
    parts.join(" · ")
}

fn other_rules(game: &AnyGame) -> Option<String> {
    (!game.rules().is_classic()).then(|| rules::name(game.rules()))
}

pub fn moves_so_far(game: &AnyGame, at: u64) -> String {
    let (moves, date) = (
        game.ply(),
        Vec::from_iter([date(at)].into_iter().chain(other_rules(game))).join(" · "),
    );
    let s = plural_s(moves);
    tr!("{date} · {moves} coup{s}", "{date} · {moves} move{s}")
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
