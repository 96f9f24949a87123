//! What the coach says about a move that was played.

use quatre_engine::{
    Cell, Outcome, Player,
    coach::{Critique, Fault, Judgement, Mark, Outlook},
    rules::Move,
};

use super::{attacks::deed, rules};
use crate::{
    coach::words::sides::{self, player},
    i18n::{Text, plural_s, rules::discs, text},
    prelude::*,
};

pub const fn mark(mark: Mark) -> Text {
    match mark {
        Mark::Best => text("Meilleur coup", "Best move"),
        Mark::Good => text("Bon coup", "Good move"),
        Mark::Mistake => text("Erreur", "Mistake"),
        Mark::Blunder => text("Grosse erreur", "Blunder"),
        Mark::Unproved => text("Pas de verdict", "No verdict"),
    }
}

/// The verdict in a few words. In a lost game every move keeps the result, so its mark would mislead.
pub fn grade(judgement: Judgement) -> Text {
    match (judgement.best, judgement.mark()) {
        (Outlook::Win(_), Mark::Unproved) if judgement.is_bad() => {
            text("Victoire manquée", "Missed win")
        }
        (_, Mark::Unproved) if judgement.is_bad() => text("Défense trop courte", "Weak defence"),
        (_, Mark::Unproved) => mark(Mark::Unproved),
        (Outlook::Loss(_), Mark::Best) => text("Défense la plus longue", "Longest defence"),
        (Outlook::Loss(_), _) if judgement.is_bad() => text("Défense trop courte", "Weak defence"),
        (Outlook::Loss(_), _) => text("Bonne défense", "Good defence"),
        (_, Mark::Good) if judgement.is_bad() => text("Victoire manquée", "Missed win"),
        (_, other) => mark(other),
    }
}

/// What is wrong with a move, what it leads to, and what is better.
pub fn explanation(critique: &Critique) -> String {
    let side = critique.game.position().turn();
    let fault = critique.is_bad().then(|| why_bad(critique));
    let better = critique.better.map(|cell| {
        let column = subject(critique.game.position().move_at(cell));
        match (
            critique.judgement.best.sign(),
            critique.judgement.played.sign(),
        ) {
            _ if !critique.judgement.best.is_proved() => tr!(
                "{column} tient plus longtemps, sans preuve que cela suffise.",
                "{column} lasts longer, with no proof that it is enough."
            ),
            (1, 1) if !critique.is_bad() => tr!(
                "{column} gagne aussi, un peu plus vite.",
                "{column} wins too, a little faster."
            ),
            (1, _) => tr!("{column} gagne.", "{column} wins."),
            (0, _) => tr!("{column} garde le match nul.", "{column} keeps the draw."),
            _ => tr!("{column} tient plus longtemps.", "{column} lasts longer."),
        }
    });
    let parts = [
        fault,
        Some(after_move(side, critique.judgement.played)),
        better,
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

/// `play` at the start of a sentence.
pub fn subject(play: Move) -> String {
    let number = play.column().unwrap_or_default() + 1;
    match play {
        Move::Drop(_) => tr!("La colonne {number}", "Column {number}"),
        Move::Pop(_) => tr!(
            "L’éjection en colonne {number}",
            "The pop in column {number}"
        ),
        Move::Draw => tr!("Déclarer match nul", "Calling a draw"),
    }
}

/// Why the move of `critique` is bad, without the column to play.
pub fn why_bad(critique: &Critique) -> String {
    match &critique.fault {
        Some(found) => fault(critique.game.position().turn(), found),
        None => rules::advice(critique),
    }
}

/// Where a move of `side` with this `outlook` leaves the game. The move no longer counts among
/// those to play.
pub fn after_move(side: Player, outlook: Outlook) -> String {
    match outlook {
        Outlook::Loss(0) => sides::outcome(Outcome::Win(side.opponent())),
        Outlook::Win(1) => sides::outcome(Outcome::Win(side)),
        Outlook::Win(moves) => {
            let (side, left) = (player(side), moves - 1);
            let s = plural_s(left.into());
            tr!(
                "Ensuite, {side} peut gagner en {left}\u{a0}coup{s}.",
                "After it, {side} can win in {left}\u{a0}move{s}."
            )
        }
        _ => outlook_of(side, outlook),
    }
}

/// What a move of `side` misses or allows. A missed attack's column is not named.
pub fn fault(side: Player, fault: &Fault) -> String {
    let (mover, opponent, deed) = (player(side), player(side.opponent()), deed(fault.attack()));
    let four = discs(fault.attack().rules, 0);
    match (fault, fault.attack().first_cell().map(Cell::column)) {
        (Fault::Misses(_), _) => tr!(
            "Avec un autre coup, {mover} pouvait {deed}",
            "With another move, {mover} could {deed}"
        ),
        (Fault::PlaysUnder(_), _) => tr!(
            "Ce pion laisse {opponent} aligner {four} pions juste au-dessus.",
            "This disc lets {opponent} make {four} in a row right on top."
        ),
        (_, Some(column)) => tr!(
            "Ce coup laisse {opponent} jouer colonne {column} et {deed}",
            "This lets {opponent} play column {column} and {deed}"
        ),
        (_, None) => tr!(
            "Ce coup laisse {opponent} {deed}",
            "This lets {opponent} {deed}"
        ),
    }
}

/// Who can win and how soon, given the `outlook` of `side`.
fn outlook_of(side: Player, outlook: Outlook) -> String {
    let (winner, moves) = match outlook {
        Outlook::Win(moves) => (player(side), moves),
        Outlook::Loss(moves) => (player(side.opponent()), moves),
        Outlook::Unproved(_) => {
            return tr!(
                "Le coach ne voit pas assez loin pour dire qui gagne.",
                "The coach cannot see far enough to say who wins."
            );
        }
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
