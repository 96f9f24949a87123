use quatre_club::Opponent;
use quatre_engine::{Outcome, coach::Outlook};

use crate::{
    coach::words::lessons,
    i18n::{Text, common, players, text},
    learn::bout::{Aim, Bout, Stage},
    prelude::*,
};

pub const TAKE_BACK: Text = text("Annuler le coup", "Undo move");

/// What the coach says: a title, and the rest.
pub fn speech(bout: &Bout) -> (String, String) {
    let rung = players::opponent(Opponent::Rung(bout.rung()));
    let last_move = common::last_move(bout.shown());
    match (bout.aim, &bout.stage) {
        (_, Stage::Wrong(_, lesson, good)) => {
            let columns: Vec<_> = good.iter().map(ToString::to_string).collect();
            let columns = columns.join(text(" ou ", " or ").get());
            (
                tr!(
                    "Essayez plutôt la colonne {columns}.",
                    "Try column {columns} instead."
                ),
                lessons::explanation(bout.side, lesson),
            )
        }
        (Aim::Beat(_), Stage::Over) if bout.is_achieved() => (
            tr!(
                "Bravo, leçon terminée\u{202f}!",
                "Well done, lesson complete!"
            ),
            tr!("Vous avez battu {rung}.", "You beat {rung}."),
        ),
        (Aim::Beat(_), Stage::Over) => (
            match bout.game.outcome() {
                Some(Outcome::Draw) => common::outcome(Outcome::Draw),
                _ => tr!("{rung} a gagné.", "{rung} won."),
            },
            last_move
                + &tr!(
                    " Annulez quelques coups, ou recommencez.",
                    " Undo a few moves, or start over."
                ),
        ),
        (Aim::Beat(_), _) if bout.undo_target().is_none() => (
            tr!("Battez {rung}\u{202f}!", "Beat {rung}!"),
            tr!(
                "Vous pouvez gagner cette partie. À vous de la finir.",
                "You can win this game. Finish it off."
            ),
        ),
        (Aim::Beat(_), _) => (tr!("Battez {rung}\u{202f}!", "Beat {rung}!"), last_move),
        (Aim::Open, Stage::Over) => (
            tr!("Début réussi\u{202f}!", "A good opening!"),
            standing(bout.outlook),
        ),
        (Aim::Open, Stage::Replying) if bout.outlook.is_some() => (
            tr!("Bon coup\u{202f}!", "Good move!"),
            standing(bout.outlook),
        ),
        (Aim::Open, _) => {
            let number = bout.game.ply() / 2 + 1;
            (
                tr!(
                    "Coup {number} sur 5, contre {rung}.",
                    "Move {number} of 5, against {rung}."
                ),
                last_move + &tr!(" Trouvez un bon coup.", " Find a good move."),
            )
        }
    }
}

fn standing(outlook: Option<Outlook>) -> String {
    match outlook {
        Some(Outlook::Win(_)) => tr!(
            "En jouant au mieux, vous gagnez.",
            "With best play, you win."
        ),
        Some(Outlook::Draw) => tr!(
            "Si chacun joue au mieux, c’est match nul.",
            "With best play, it’s a draw."
        ),
        Some(Outlook::Loss(_)) | None => tr!(
            "Un joueur parfait gagnerait quand même, mais Difficile peut se tromper.",
            "A perfect player would still win, but Hard can go wrong."
        ),
    }
}
