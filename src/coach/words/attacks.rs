//! Attacks and plans in words.

use quatre_engine::{
    Player,
    coach::{Attack, Gain, Tactic},
};

use crate::{
    i18n::{Text, common, rules::discs, text},
    prelude::*,
};

/// What the attacker does, as the end of a sentence that needs an infinitive. A threat that wins
/// later is given with its place.
pub fn deed(attack: &Attack) -> String {
    let aim = aim(attack);
    match (attack.gain(), attack.threats.iter().next()) {
        (Gain::StackedThreats | Gain::OwnRowThreat, Some(threat)) => {
            format!("{aim} ({}).", common::cell(threat))
        }
        _ => format!("{aim}."),
    }
}

/// What the attacker is after, as an infinitive. In French each starts with a consonant, to follow "de".
pub fn aim(attack: &Attack) -> String {
    let [four, three] = [0, 1].map(|missing| discs(attack.rules, missing));
    match (attack.gain(), attack.tactic) {
        (Gain::StackedThreats, _) => tr!(
            "faire deux menaces l’une sur l’autre",
            "make two threats, one on top of the other",
        ),
        (Gain::OwnRowThreat, _) => tr!(
            "faire une menace sur une bonne rangée",
            "make a threat on a good row",
        ),
        (Gain::Plan, _) => tr!(
            "finir une ligne en jouant toujours sur le pion de l’autre",
            "finish a line by always playing on top of the other side’s disc",
        ),
        (_, Tactic::Four) => tr!("faire {four} en ligne", "make {four} in a row"),
        (_, Tactic::OpenTwo) => tr!(
            "mettre {three} pions en ligne, avec les deux bouts libres",
            "make {three} in a row, with both ends free",
        ),
        (_, Tactic::ForcedSequence) => tr!(
            "faire menace sur menace, puis deux à la fois",
            "make threat after threat, then two at once",
        ),
        (_, Tactic::Zugzwang) => tr!(
            "forcer l’autre à jouer sous une menace",
            "force the other side to play under a threat",
        ),
        (_, Tactic::Trap) => tr!(
            "préparer deux menaces à la fois",
            "set up two threats at once",
        ),
        _ => tr!("faire deux menaces à la fois", "make two threats at once"),
    }
}

/// The rows that fall to `side` when the board fills up.
pub const fn own_rows(side: Player) -> Text {
    match side {
        Player::Red => text("3 ou 5", "3 or 5"),
        Player::Yellow => text("2, 4 ou 6", "2, 4 or 6"),
    }
}
