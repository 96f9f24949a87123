use quatre_messages::solver::SolverFailure;

use crate::{
    i18n::{Text, remedy::with_remedy, rules, text},
    prelude::*,
    state::opponents::MoveFailure,
};

pub const KEPT: Text = text(
    "La partie commencée est gardée dans «\u{a0}Parties\u{a0}».",
    "The game you had begun is kept under “Games”.",
);
pub const GIVEN_UP: Text = text(
    "Partie gardée. L’adversaire allait gagner en trois coups au plus\u{a0}: votre cote la compte perdue, sauf si vous la finissez.",
    "Game kept. Your opponent had a win within three moves, so your rating counts it as lost unless you finish it.",
);
pub const RETURN: Text = text("Y revenir", "Go back to it");
pub const OUTDATED_LINK: Text = text(
    "Ce lien est ancien\u{a0}: voici où en est la partie.",
    "That link is an old one. Here is the game as it stands.",
);
pub const GONE: Text = text(
    "Impossible de reprendre cette partie\u{a0}: elle est terminée ou a été supprimée.",
    "That game can no longer be resumed: it was finished or forgotten.",
);

pub fn bad_link(error: quatre_engine::rules::BadNotation) -> String {
    let cause = rules::bad_notation(error);
    tr!(
        "Ce lien ne peut pas être ouvert. {cause}",
        "This link cannot be opened. {cause}"
    )
}

pub fn failure(failure: MoveFailure) -> String {
    with_remedy(match failure {
        MoveFailure::Solver(SolverFailure::Book) => text(
            "L’ordinateur n’a pas pu charger son livre d’ouvertures.",
            "The computer could not load its opening book.",
        ),
        MoveFailure::Solver(SolverFailure::Memory) | MoveFailure::Worker => text(
            "Ce niveau n’a pas pu démarrer.",
            "This level could not start.",
        ),
    })
}
