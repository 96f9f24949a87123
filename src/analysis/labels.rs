use quatre_engine::{coach::Outlook, rules::Move};

use super::words::board as words;
use crate::prelude::*;

/// For each column, what a move there would give the side to move. Screen readers get it in the move's name.
#[component]
pub fn Labels(
    /// Each legal move with its outlook, once they are known.
    moves: Memo<Vec<(Move, Outlook)>>,
    width: usize,
    /// Whether the labels are those of the pops.
    #[prop(optional)]
    of_pops: bool,
) -> impl IntoView {
    let label = move |column: usize| {
        let play = if of_pops { Move::Pop } else { Move::Drop }(column as u8);
        let outlook = move || outlook_of(&moves.read(), play);
        let result = move |outlook: Outlook| match outlook.is_proved() {
            true => ["loss", "draw", "win"][(outlook.sign() + 1) as usize],
            false => "unproved",
        };
        // A move that is unproved might be better than any but a win.
        let is_best = move |own: Outlook| {
            let is_as_good = |&(_, other): &(Move, Outlook)| {
                own >= other && (other.is_proved() || own.sign() > 0)
            };
            moves.read().iter().all(is_as_good)
        };
        view! {
            <span
                data-result=tracked(move || outlook().map(|outlook| result(outlook).to_owned()))
                data-best=flag(move || outlook().is_some_and(is_best))
            >
                <b>
                    {tracked(move || {
                        outlook()
                            .map(|outlook| words::result(outlook).to_string())
                            .unwrap_or_default()
                    })}
                </b>
                {tracked(move || {
                    let moves = outlook().and_then(Outlook::moves).filter(|&moves| moves > 0);
                    moves.map(words::in_moves).unwrap_or_default()
                })}
            </span>
        }
    };
    view! {
        <div class="outlooks" class:of-pops=of_pops aria-hidden="true">
            {(0..width).map(label).collect_view()}
        </div>
    }
}

pub fn outlook_of(moves: &[(Move, Outlook)], play: Move) -> Option<Outlook> {
    let found = moves.iter().find(|&&(other, _)| other == play);
    found.map(|&(_, outlook)| outlook)
}
