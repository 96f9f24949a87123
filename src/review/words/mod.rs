//! The texts of a review. They call its reader "you", and the other side by its colour or "your opponent".

pub mod attack;
pub mod course_of_game;
pub mod finding;

use quatre_club::Seats;
use quatre_engine::{
    Player,
    coach::{Critique, Means, Tactic},
    rules::AnyGame,
};

use crate::{
    coach::words::sides::player,
    i18n::{Text, players, text},
    prelude::*,
};

pub const HEADING: Text = text("Bilan", "Review");
pub const PREVIOUS: Text = text("Précédent", "Previous");
pub const NEXT: Text = text("Suivant", "Next");
pub const LET_ME_TRY: Text = text("À moi d’essayer", "Let me try");
pub const PLAY_AGAIN: Text = text("Rejouer", "Play again");
pub const ANOTHER_GO: Text = text("À rejouer", "Another go");
pub const TO_GO_OVER: Text = text("Mes positions à revoir", "My positions to go over");
pub const WHERE_IT_TURNED: Text = text("Où la partie a basculé", "Where the game turned");
pub const EVERY_MOVE: Text = text("Voir tous les coups", "See every move");
pub const BACK_TO_REVIEW: Text = text("Revenir au bilan", "Back to the review");
pub const YOUR_TURN: Text = text(
    "À vous\u{202f}! La même position, vue dans un miroir. Où jouez-vous\u{202f}?",
    "Your turn! The same position, seen in a mirror. Where do you play?",
);
pub const YOUR_TURN_AGAIN: Text = text(
    "À vous\u{202f}! Où jouez-vous\u{202f}?",
    "Your turn! Where do you play?",
);
pub const RIGHT: Text = text(
    "Bravo, c’est ça\u{202f}! Pensez-y à la prochaine partie.",
    "Well done, that’s it! Think of it in your next game.",
);
pub const ALSO_SOUND: Text = text(
    "Ce coup va aussi. Mais lequel suit la phrase du haut\u{202f}?",
    "That move is fine too. But which one follows the sentence above?",
);
pub const NOT_REFUTED: Text = text(
    "Le coach n’a rien prouvé sur ce coup. Lequel suit la phrase du haut\u{202f}?",
    "The coach has proved nothing about that move. Which one follows the sentence above?",
);
pub const WRONG: Text = text(
    "Pas celle-là. Regardez les lignes, et essayez une autre colonne.",
    "Not that one. Look at the lines, and try another column.",
);

/// The verdict on a `game` in which no move is proved bad, and which may be known to be `lost_from` a ply.
pub fn no_bad_move(game: &AnyGame, lost_from: Option<usize>) -> String {
    match lost_from {
        Some(ply) => course_of_game::known_lost(ply),
        None if game.rules().is_classic() => tr!(
            "Vous n’avez fait aucune erreur. Bravo\u{202f}!",
            "You made no mistake. Well done!"
        ),
        None => tr!(
            "Le coach n’a trouvé aucune erreur à vous reprocher.",
            "The coach found no mistake to hold against you."
        ),
    }
}

/// Says what kind of truth a rule is: proved, or a habit that is right here.
pub fn kind(critique: &Critique) -> Text {
    match critique.is_proved {
        true => text("La règle à retenir", "The rule to remember"),
        false if !critique.game.rules().is_classic() => {
            text("Il y avait mieux", "There was a better move")
        }
        false if !critique.is_explained() => {
            text("Un coup à savoir par cœur", "A move to learn by heart")
        }
        false => text("Une bonne habitude", "A good habit"),
    }
}

pub const fn how_it_was_won(is_yours: bool) -> Text {
    match is_yours {
        true => text("Comment vous avez gagné", "How you won"),
        false => text("Comment l’adversaire a gagné", "How your opponent won"),
    }
}

pub fn victory(means: &Means, is_yours: bool) -> String {
    let how = match means {
        Means::Plan(_) => text(
            "en répondant toujours dans la même colonne",
            "by always answering in the same column",
        ),
        Means::Attack(attack) => match attack.tactic {
            Tactic::Four => text(
                "avec une menace qui n’a pas été bloquée à temps",
                "with a threat that was not blocked in time",
            ),
            Tactic::OpenTwo => text(
                "avec une ligne libre des deux côtés",
                "with a line open at both ends",
            ),
            Tactic::ForcedSequence => text(
                "en faisant menace sur menace",
                "by making threat after threat",
            ),
            Tactic::Zugzwang => text(
                "en attendant qu’il ne reste que des cases piégées",
                "by waiting until only trapped cells were left",
            ),
            Tactic::DoubleThreat | Tactic::Trap | Tactic::LastingThreat => {
                text("avec deux menaces à la fois", "with two threats at once")
            }
        },
    };
    match (is_yours, means) {
        (true, Means::Plan(_)) => tr!(
            "Vous pouviez gagner à coup sûr {how}.",
            "You had a sure win {how}."
        ),
        (false, Means::Plan(_)) => tr!(
            "L’adversaire pouvait gagner à coup sûr {how}.",
            "Your opponent had a sure win {how}."
        ),
        (true, _) => tr!("Vous avez gagné {how}.", "You won {how}."),
        (false, _) => tr!("L’adversaire a gagné {how}.", "Your opponent won {how}."),
    }
}

fn name(side: Player, seats: Option<&Seats>) -> String {
    seats.map_or_else(
        || player(side).to_string(),
        |seats| players::name(seats, side),
    )
}

/// Says whom the review calls "you". Only a reader who `is_known` to have had that side is told so.
pub fn whose(reader: Player, is_known: bool, seats: Option<&Seats>) -> String {
    let [own, other] = [reader, reader.opponent()].map(|side| name(side, seats));
    match seats {
        None if is_known => tr!("Vous jouez {own}", "You are {own}"),
        Some(seats) if seats.own_side() == Some(reader) && seats[reader].name().is_none() => {
            tr!("Vous, contre {other}", "You, against {other}")
        }
        _ => tr!("Pour {own}, contre {other}", "For {own}, against {other}"),
    }
}

pub fn review_for(side: Player, seats: Option<&Seats>) -> String {
    let name = name(side, seats);
    tr!("Le bilan pour {name}", "The review for {name}")
}
