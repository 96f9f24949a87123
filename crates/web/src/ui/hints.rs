//! Asking the coach, and its hints and attacks in words and on the board.

use quatre_engine::{
    Cell, Player,
    coach::{Attack, Hint, Merit, Outlook, Tactic},
};
use quatre_messages::{Question, coach::Answer};

use super::{
    board::{Marker, Scene},
    i18n::{
        Text,
        common::{self, player},
        plural_s, text,
    },
};
use crate::{
    platform::worker::{WorkerDown, ask},
    tr,
};

/// The button that gives a nudge.
pub const HINT: Text = text("Indice", "Hint");
/// The button that plays out the best moves of both sides.
pub const PLAY_IT_OUT: Text = text("Voir la suite", "Play it out");
/// Follows a nudge.
pub const PRESS_AGAIN: Text = text(
    "Appuyez encore pour voir le coup.",
    "Press again to see the move.",
);
/// Shown while an answer is awaited.
pub const THINKING: Text = text("Le coach réfléchit…", "The coach is thinking…");
/// Shown when the solver's worker is down.
pub const UNAVAILABLE: Text = text(
    "Le coach n’a pas pu se charger. Vérifiez votre connexion.",
    "The coach could not be loaded. Check your connection.",
);

/// Puts one of the coach's questions.
///
/// # Errors
///
/// If the worker, its opening book or its memory cannot be had. Asking again tries again.
pub async fn consult<T>(question: &impl Question<Answer = Answer<T>>) -> Result<T, WorkerDown> {
    ask(question).await?.map_err(|_| WorkerDown)
}

/// Who can win and how soon, given the `outlook` of `side`.
pub fn outlook(side: Player, outlook: Outlook) -> String {
    let (winner, moves) = match outlook {
        Outlook::Win(moves) => (player(side), moves),
        Outlook::Loss(moves) => (player(side.opponent()), moves),
        Outlook::Draw => {
            return tr!(
                "Si chacun joue au mieux, c’est match nul.",
                "With best play, it’s a draw."
            );
        }
    };
    let s = plural_s(moves.into());
    tr!(
        "{winner} peut gagner en {moves}\u{a0}coup{s}.",
        "{winner} can win in {moves}\u{a0}move{s}."
    )
}

/// Where `side` should look, without the column.
pub fn nudge(side: Player, hint: &Hint) -> String {
    let opponent = player(side.opponent());
    let advice = match &hint.merit {
        Some(Merit::Stops(attack)) if attack.tactic == Tactic::Four => {
            return tr!(
                "{opponent} menace de gagner.",
                "{opponent} threatens to win."
            );
        }
        Some(Merit::Stops(_)) => {
            return tr!(
                "{opponent} prépare un piège.",
                "{opponent} is setting a trap."
            );
        }
        Some(Merit::Plays(attack)) => match attack.tactic {
            Tactic::Four => text(
                "Vous pouvez gagner tout de suite\u{202f}!",
                "You can win right now!",
            ),
            Tactic::OpenTwo | Tactic::DoubleThreat | Tactic::Trap => {
                text("Cherchez une double menace.", "Look for a double threat.")
            }
            Tactic::ForcedSequence => text(
                "Cherchez à enchaîner les menaces.",
                "Look for one threat after another.",
            ),
            Tactic::Zugzwang | Tactic::LastingThreat => text(
                "Une menace peut gagner plus tard.",
                "A threat can win later on.",
            ),
        },
        Some(Merit::OnlySafeMove(_)) => text(
            "Une seule colonne est sans danger.",
            "Only one column is safe.",
        ),
        Some(Merit::Centre) | None => match hint.cell.column().number() {
            1 | 2 => text("Regardez à gauche.", "Look to the left."),
            6 | 7 => text("Regardez à droite.", "Look to the right."),
            _ => text("Regardez vers le milieu.", "Look near the middle."),
        },
    };
    advice.get().to_owned()
}

/// The column that `side` should play, why, and what it leads to.
pub fn advice(side: Player, hint: &Hint) -> String {
    let (column, opponent) = (hint.cell.column(), player(side.opponent()));
    let why = match &hint.merit {
        Some(Merit::Plays(attack)) => {
            let deed = deed(attack);
            tr!(
                "Jouez colonne {column} pour {deed}",
                "Play column {column} to {deed}"
            )
        }
        Some(Merit::Stops(attack)) => {
            let deed = deed(attack);
            tr!(
                "Jouez colonne {column}, car {opponent} s’apprête à {deed}",
                "Play column {column}, as {opponent} is about to {deed}"
            )
        }
        Some(Merit::OnlySafeMove(_)) => tr!(
            "Jouez colonne {column}\u{a0}: ailleurs, {opponent} gagne juste au-dessus.",
            "Play column {column}: anywhere else, {opponent} wins right on top."
        ),
        Some(Merit::Centre) => tr!(
            "Jouez colonne {column}\u{a0}: c’est au centre que passent le plus de lignes.",
            "Play column {column}: the most lines run through the centre."
        ),
        None => tr!("Jouez colonne {column}.", "Play column {column}."),
    };
    match hint.outlook {
        Outlook::Win(1) => why,
        Outlook::Loss(moves) => {
            let s = plural_s(moves.into());
            why + &tr!(
                " C’est la meilleure défense, mais {opponent} peut gagner en {moves}\u{a0}coup{s}.",
                " It is the best defence, but {opponent} can win in {moves}\u{a0}move{s}."
            )
        }
        other => why + " " + &outlook(side, other),
    }
}

/// What the attacker does, as the end of a sentence that needs an infinitive, then how.
pub fn deed(attack: &Attack) -> String {
    let mut deed = match (attack.tactic, attack.threats.iter().next()) {
        (Tactic::Zugzwang | Tactic::LastingThreat, Some(threat)) => lasting_threat(attack, threat),
        (tactic, _) => short_deed(tactic).get().to_owned(),
    };
    if let [first, rest @ ..] = &attack.moves[..]
        && !rest.is_empty()
    {
        let first = first.column();
        deed += &tr!(
            " Dans l’ordre\u{a0}: colonnes {first}",
            " In order: columns {first}"
        );
        for cell in rest {
            deed += &format!(", {}", cell.column());
        }
        deed += ".";
    }
    if attack.tactic == Tactic::Zugzwang {
        let defender = player(attack.attacker.opponent());
        deed += &tr!(
            " Même en jouant au mieux, {defender} finit par devoir jouer sous la menace.",
            " Even with best play, {defender} ends up having to play under the threat."
        );
    }
    deed
}

const fn short_deed(tactic: Tactic) -> Text {
    match tactic {
        Tactic::Four => text("aligner quatre pions.", "make four in a row."),
        Tactic::OpenTwo => text(
            "aligner trois pions, avec une case libre à chaque bout.",
            "make three in a row, with both ends free.",
        ),
        Tactic::ForcedSequence => text(
            "enchaîner les menaces, jusqu’à en faire deux à la fois.",
            "make threat after threat, then two at once.",
        ),
        Tactic::Trap => text("préparer une double menace.", "set up a double threat."),
        _ => text("faire deux menaces à la fois.", "make two threats at once."),
    }
}

fn lasting_threat(attack: &Attack, threat: Cell) -> String {
    let verb = if attack.moves.is_empty() {
        text("garder", "keep")
    } else {
        text("créer", "make")
    };
    // Players count rows from 1, so index 0 is odd.
    let kind = match (attack.tactic, threat.row() % 2) {
        (Tactic::Zugzwang, 0) => text("sur une rangée impaire", "on an odd row"),
        (Tactic::Zugzwang, _) => text("sur une rangée paire", "on an even row"),
        _ => text(
            "qui bat la meilleure défense",
            "that beats the best defence",
        ),
    };
    let place = common::cell(threat);
    tr!(
        "{verb} une menace {kind} ({place}).",
        "{verb} a threat {kind} ({place})."
    )
}

/// `scene` with the discs that `attack` uses, its moves numbered, and its threats.
pub fn draw_attack(mut scene: Scene, attack: &Attack) -> Scene {
    let players = [attack.attacker, attack.attacker.opponent()]
        .into_iter()
        .cycle();
    for ((&cell, side), number) in attack.moves.iter().zip(players).zip(1..) {
        scene = scene.marked(Marker::Step(side, number), cell);
    }
    scene
        .marked(Marker::Line, attack.discs)
        .marked(Marker::Threat(attack.attacker), attack.threats)
}

/// `scene` with the move of `hint` and its reason.
pub fn draw_hint(scene: Scene, hint: &Hint) -> Scene {
    let opponent = scene.position.turn().opponent();
    let scene = match &hint.merit {
        Some(Merit::Plays(attack) | Merit::Stops(attack)) => draw_attack(scene, attack),
        Some(Merit::OnlySafeMove(traps)) => scene.marked(Marker::Threat(opponent), *traps),
        Some(Merit::Centre) | None => scene,
    };
    scene.marked(Marker::Target, hint.cell)
}
