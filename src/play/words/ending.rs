//! The card that follows a finished game.

use quatre_club::{Opponent, game::Round, learning::RatedGame};
use quatre_engine::{Outcome, ladder::Rung};

use crate::{
    i18n::{Text, common, players, text},
    prelude::*,
};

pub const GAME_OVER: Text = text("Fin de partie", "End of the game");
pub const NOT_COUNTED: Text = text(
    "Cette partie était déjà finie\u{a0}: elle ne compte pas dans les scores.",
    "This game was already over, so it does not count in the scores.",
);
pub const HELPED: Text = text(
    "Vous avez eu de l’aide\u{a0}: un tiers des points, sans étoile ni record.",
    "You had help: a third of the points, and no star or record.",
);
pub const RECOVERED: Text = text(
    "Partie rattrapée\u{a0}: un tiers des points. Les scores gardent sa première fin.",
    "Won on a second try: a third of the points. The scores keep the first ending.",
);
pub const GIVEN_START: Text = text(
    "Le début était donné\u{a0}: ni cote, ni étoile, ni record.",
    "The first moves were given: no rating, star or record.",
);
pub const NO_RECORD: Text = text(
    "Vous avez eu de l’aide\u{a0}: pas de record.",
    "You had help, so there is no record.",
);

pub fn first_win(rung: Rung) -> String {
    let name = players::opponent(Opponent::Rung(rung));
    if rung >= Rung::HARD {
        tr!(
            "Exploit\u{202f}! {name} est battu\u{202f}!",
            "What a feat! You beat {name}!"
        )
    } else {
        tr!("{name} est battu\u{202f}!", "You beat {name}!")
    }
}

pub const TO_THE_PATH: Text = text("Mon parcours", "My path");
pub const MEDAL: Text = text("Médaille de ce départ", "This start’s medal");

/// A rating that has yet to settle leaps at each game, so its change would mean nothing.
pub fn rating(RatedGame { before, after, .. }: RatedGame, is_provisional: bool) -> String {
    if is_provisional {
        return tr!(
            "Cote provisoire\u{a0}: {after}",
            "Provisional rating: {after}"
        );
    }
    let (sign, change) = (
        if after < before { '−' } else { '+' },
        after.abs_diff(before),
    );
    tr!(
        "Cote {after} ({sign}{change})",
        "Rating {after} ({sign}{change})"
    )
}

pub fn record(discs: u32) -> String {
    tr!(
        "Record\u{a0}: {discs}\u{a0}pions",
        "Record: {discs}\u{a0}discs"
    )
}

/// Says which result the scores hold, when the board shows a later ending of the same game.
pub fn first_ending_counts(round: &Round, counted: Outcome) -> String {
    let result = match counted {
        Outcome::Draw => tr!("un match nul", "a draw"),
        Outcome::Win(winner) if round.seats.own_side() == Some(winner) => {
            tr!("votre victoire", "your win")
        }
        Outcome::Win(winner) => {
            let winner = common::player(winner);
            tr!("une victoire de {winner}", "a win for {winner}")
        }
    };
    tr!(
        "Les scores gardent la première fin de cette partie\u{a0}: {result}.",
        "The scores keep this game’s first ending: {result}."
    )
}
