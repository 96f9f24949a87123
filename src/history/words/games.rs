use quatre_club::{
    Seat, Seats,
    journal::{Figure, Form, Played},
    people::{Friend, PairRecord, Profile, Rival},
};
use quatre_engine::rules::AnyGame;
use quatre_engine::{Outcome, Player, solver::Verdict};

use crate::{
    history::game_row::Row,
    i18n::{
        Text,
        common::{self, date},
        players, plural_s, rules, text,
    },
    prelude::*,
};

pub const HEADING: Text = text("Vos parties", "Your games");
pub const NO_GAMES: Text = text(
    "Aucune partie terminée pour l’instant. Elles s’afficheront ici, prêtes à être revues.",
    "No finished game yet. They will show up here, ready to review.",
);
pub const FRIENDS: Text = text("Vos amis", "Your friends");
pub const PASTE_LINK: Text = text("Coller un lien", "Paste a link");
pub const RECENT: Text = text("Parties terminées", "Finished games");
pub const SHOW_MORE: Text = text("En voir plus", "Show more");
pub const PROGRESS: Text = text("Vos résultats par niveau", "Your results by level");
pub const PROGRESS_KEY: Text = text(
    "Du plus ancien au plus récent. Barre haute\u{a0}: victoires. Barre basse\u{a0}: défaites.",
    "Oldest to newest. A tall bar means wins, a short one losses.",
);

pub const WHOSE: Text = text("Les parties de qui\u{202f}?", "Whose games?");
pub const EVERYONE: Text = text("Tout le monde", "Everyone");
pub const STANDINGS: Text = text("Classement", "Standings");
pub const PLAYER: Text = text("Joueur", "Player");
pub const WHO_PLAYED: Text = text("Qui a joué cette partie\u{202f}?", "Who played this game?");
pub const GIVE: Text = text("Enregistrer", "Save");
pub const GIVEN: Text = text(
    "La partie a changé de joueur.",
    "The game has changed hands.",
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

pub const PAIRS: Text = text("Duels", "Head to head");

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

pub fn pair(record: &PairRecord) -> String {
    let (one, two) = match &record.rival {
        Rival::Here(rival) => (players::person(&record.person), players::person(rival)),
        Rival::Elsewhere(Friend { name, .. }) => (
            named(&record.person).unwrap_or_else(|| tr!("Vous", "You")),
            tr!("{name} (à distance)", "{name} (far away)"),
        ),
    };
    let [wins_one, wins_two] = record.standing.wins;
    format!("{one} {wins_one} – {wins_two} {two}")
}

/// What to call someone, unless they have no name and could not be taken for another.
fn named(profile: &Profile) -> Option<String> {
    (!profile.name.is_empty() || profile.has_namesake).then(|| players::person(profile))
}

fn seat(seats: &Seats, people: &[Option<Profile>; 2], side: Player) -> String {
    match (&seats[side], people[side as usize].as_ref().and_then(named)) {
        (_, Some(name)) => name,
        (Seat::Unknown(_), _) => tr!(
            "un adversaire d’une version plus récente",
            "an opponent from a newer version"
        ),
        (Seat::Elsewhere(name), _) if name.is_empty() => {
            tr!("un ami, à distance", "a friend far away")
        }
        _ => players::name(seats, side),
    }
}

pub fn give_label(players: &str) -> String {
    tr!(
        "Donner à un autre joueur\u{a0}: {players}",
        "Give to someone else: {players}"
    )
}

/// Asks who had `side`, and says how that side did.
pub fn who_had(game: &Played, side: Player) -> String {
    let colour = common::player(side);
    match game.outcome() {
        Some(Outcome::Win(winner)) if winner == side => {
            tr!("{colour}, qui a gagné", "{colour}, who won")
        }
        Some(Outcome::Win(_)) => tr!("{colour}, qui a perdu", "{colour}, who lost"),
        _ => colour.to_string(),
    }
}

pub fn draws(draws: u32) -> String {
    if draws == 0 {
        return String::new();
    }
    let s = plural_s(draws as usize);
    tr!("{draws} nul{s}", "{draws} draw{s}")
}

/// `people` had the seats, by colour. Whoever had `side` is named first.
pub fn who_played(seats: &Seats, people: &[Option<Profile>; 2], side: Option<Player>) -> String {
    let first = side.or(seats.own_side()).unwrap_or(Player::Red);
    let [one, two] = [first, first.opponent()].map(|side| seat(seats, people, side));
    match people.iter().flatten().find_map(named) {
        Some(_) => tr!("{one} contre {two}", "{one} against {two}"),
        None if seats.own_side().is_some() => tr!("Contre {two}", "Against {two}"),
        None => PEOPLE.to_string(),
    }
}

pub fn result(row: &Row, result: Verdict) -> String {
    match (result, row.game.outcome()) {
        (_, Some(Outcome::Win(winner))) if row.side.is_none() => {
            let winner = seat(&row.game.seats, &row.people, winner);
            tr!("{winner} gagne", "{winner} wins")
        }
        (Verdict::Win, _) => tr!("Victoire", "Win"),
        (Verdict::Loss, _) => tr!("Défaite", "Loss"),
        (Verdict::Draw, _) => tr!("Match nul", "Draw"),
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
