//! The texts of the path.

use quatre_club::{
    Opponent,
    learning::{PathStep, StepState, Weakness},
};
use quatre_engine::{
    Player,
    course::{Start, Topic},
    ladder::Rating,
};

use super::pages::lesson;
use crate::{
    i18n::{Text, common, players, plural_s, text},
    prelude::*,
};

pub const GO_ON: Text = text("Continuer", "Go on");
pub const TACTICS: Text = text("Voir les coups", "Seeing the moves");
pub const STRATEGY: Text = text("Gagner les longues parties", "Winning long games");
pub const WITH_COACH: Text = text("Avec le coach", "With the coach");
pub const ABOUT_STARTS: Text = text(
    "Toute partie contre Difficile commence ainsi, ou en miroir. Battez-le sans aide depuis chacun.",
    "Every game against Hard starts in one of these ways, or its mirror image. Beat it unaided from each.",
);
pub const YOUR_WEAKNESS: Text = text("Votre point faible", "Your weak point");
pub const DRILL_IT: Text = text("M’exercer là-dessus", "Drill it");
pub const YOUR_RATING: Text = text("Votre cote", "Your rating");
pub const WHAT_COUNTS: Text = text(
    "Une victoire avec de l’aide rapporte un tiers des points. Une partie quittée à trois coups de la défaite compte comme perdue.",
    "A win with help earns a third of the points. A game that you leave within three moves of losing counts as lost.",
);
pub const PLACEMENT: Text = text("Test de départ", "Placement");
pub const SKIP_AHEAD: Text = text("Je sais déjà jouer", "I can already play");
pub const STOP_HERE: Text = text("M’arrêter là", "Stop here");
pub const ONE_TRY: Text = text(
    "Seul le premier essai compte. Chaque réussite vous fait sauter des leçons.",
    "Only the first try counts. Each position that you solve skips some lessons.",
);
pub const FINISHED: Text = text(
    "Vous battez Difficile depuis n’importe quel départ\u{202f}!",
    "You can beat Hard from any start!",
);

pub fn place(index: usize, count: usize) -> String {
    let number = index + 1;
    tr!(
        "Battre Difficile\u{a0}: étape {number} sur {count}",
        "Beating Hard: step {number} of {count}"
    )
}

pub fn starts(medals: usize) -> String {
    let s = plural_s(medals);
    tr!(
        "Les huit départs\u{a0}: {medals}\u{a0}médaille{s}",
        "The eight starts: {medals}\u{a0}medal{s}"
    )
}

pub fn start(start: Start) -> String {
    let column = start
        .game()
        .moves()
        .last()
        .map(ToString::to_string)
        .unwrap_or_default();
    let (own, other) = (
        common::player(start.side()),
        common::player(start.side().opponent()),
    );
    match start.side() {
        Player::Red => tr!(
            "Avec {own}, {other} répond en {column}",
            "As {own}, {other} answers in {column}"
        ),
        Player::Yellow => tr!(
            "Avec {own}, {other} ouvre en {column}",
            "As {own}, {other} opens in {column}"
        ),
    }
}

pub fn step(step: PathStep) -> String {
    match step {
        PathStep::Lesson(topic) => lesson(topic),
        PathStep::Opponent(rung) => {
            let name = players::opponent(Opponent::Rung(rung));
            tr!("Battre {name}", "Beat {name}")
        }
        PathStep::Start(one) => start(one),
        PathStep::Final => tr!(
            "Avec les huit médailles\u{a0}: Difficile choisit le départ, sans coach",
            "With all eight medals: Hard chooses the start, and there is no coach"
        ),
    }
}

/// What a screen reader adds to the name of a step.
pub fn state(step: PathStep, state: StepState) -> String {
    match (state, step) {
        (StepState::Open, _) => String::new(),
        (StepState::Skipped, _) => tr!(", étape sautée", ", skipped"),
        (StepState::Done, PathStep::Start(_)) => tr!(", médaille gagnée", ", medal earned"),
        (StepState::Done, _) => tr!(", étape réussie", ", done"),
    }
}

pub fn puzzles(solved: usize, count: usize) -> String {
    tr!("Défis {solved}/{count}", "Puzzles {solved}/{count}")
}

pub fn question(number: usize) -> String {
    format!("{PLACEMENT} ({number}/{})", Topic::PLACEMENT.len())
}

pub fn placed(right: usize) -> String {
    let (lesson, count) = (
        lesson(Topic::after_placement(right)),
        Topic::PLACEMENT.len(),
    );
    tr!(
        "{right} sur {count}. Vous pouvez commencer par «\u{a0}{lesson}\u{a0}».",
        "{right} out of {count}. You can start at “{lesson}”."
    )
}

pub fn weakness(
    Weakness {
        topic,
        recent,
        earlier,
    }: Weakness,
) -> String {
    let how = match topic {
        Topic::UnderThreat => text("en jouant sous une menace", "by playing under a threat"),
        Topic::OpenTwo => text("en laissant deux pions libres", "to an open two"),
        Topic::DoubleThreat => text("sur deux menaces à la fois", "to two threats at once"),
        Topic::StackedThreats => text(
            "sur deux menaces l’une sur l’autre",
            "to one threat on top of another",
        ),
        Topic::ForcedSequence => text("sur une suite de menaces", "to threat after threat"),
        Topic::Rows => text(
            "faute de case sûre à la fin",
            "by running out of safe cells",
        ),
        _ => text(
            "sur une menace non bloquée",
            "to a threat that you did not block",
        ),
    };
    let ((lost, games), (before, before_games)) = (recent, earlier);
    let now = match lost {
        0 => tr!(
            "Vous n’avez perdu aucune de vos {games} dernières parties {how}.",
            "You lost none of your last {games} games {how}."
        ),
        _ => tr!(
            "Vous avez perdu {lost} de vos {games} dernières parties {how}.",
            "You lost {lost} of your last {games} games {how}."
        ),
    };
    let trend = match lost.cmp(&before) {
        _ if before_games < Weakness::GAMES => return now,
        std::cmp::Ordering::Less => text("vous progressez\u{202f}!", "you are improving!"),
        std::cmp::Ordering::Equal => text("cela ne change pas encore.", "no change yet."),
        std::cmp::Ordering::Greater => {
            text("cela arrive plus souvent.", "it is happening more often.")
        }
    };
    tr!(
        "{now} Avant, c’était {before} sur {before_games}\u{a0}: {trend}",
        "{now} Before that it was {before} in {before_games}: {trend}"
    )
}

pub fn rating(rating: Rating) -> String {
    let (points, name) = (
        rating.points(),
        players::opponent(Opponent::Rung(rating.opponent())),
    );
    match rating.games() {
        0 => tr!(
            "Jouez contre l’ordinateur pour la découvrir.",
            "Play the computer to find out."
        ),
        _ if rating.is_provisional() => tr!(
            "Provisoire\u{a0}: {points}\u{a0}points. Elle va encore beaucoup bouger pendant quelques parties.",
            "Provisional: {points}\u{a0}points. It will still move a lot for a few games."
        ),
        _ => tr!(
            "{points}\u{a0}points. {name} est un adversaire à votre mesure.",
            "{points}\u{a0}points. {name} is a good match for you."
        ),
    }
}

pub fn curve(curve: &[u16]) -> String {
    let (games, best) = (curve.len(), curve.iter().max().unwrap_or(&0));
    let s = plural_s(games);
    tr!(
        "Vos points sur {games}\u{a0}partie{s}. Au plus haut\u{a0}: {best}.",
        "Your points over {games}\u{a0}game{s}. Highest: {best}."
    )
}
