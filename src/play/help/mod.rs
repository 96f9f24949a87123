//! Help for one player, on the play screen.

mod badge;
mod helper;
mod offer;

use quatre_club::game::Match;
use quatre_engine::{
    Player,
    help::{Help, Warning},
    rules::Move,
};

pub use self::{badge::HelpBadge, helper::Helper, offer::HelpOffer};
use super::pair;
use crate::{prelude::*, state::session::session};

/// The help of whoever plays `side`. A view that asks follows the answer.
pub fn help_of(side: Player) -> Help {
    let session = session();
    let seats = session.seats.read();
    match seats[side].is_here() {
        true if seats.are_both_here() => pair::terms(|terms| terms.help[pair::place_of(side)]),
        true if session.ask(Match::is_players_game) => session.setup.read().help,
        _ => Help::None,
    }
}

/// What help is showing the side to move. [`Helper`], whose code comes later, fills it in.
#[derive(Clone, Copy, Default)]
pub struct Helping {
    pub warning: RwSignal<Option<Warning>>,
    /// The move that was pressed and held back. A second press plays it.
    pub held: RwSignal<Option<Move>>,
    /// Takes a press in place of the board, unless it answers that it has no use for it.
    take_press: StoredValue<Option<Callback<Move, bool>>>,
}

impl Helping {
    /// Whether help has taken a press of `play`, which it then plays or holds back.
    pub fn takes(self, play: Move) -> bool {
        let take = self.take_press.get_value();
        take.and_then(|take| take.try_run(play)) == Some(true)
    }

    /// Whether the side to move is being told of a danger.
    pub fn is_worried(self) -> bool {
        self.warning
            .get()
            .is_some_and(|warning| !matches!(warning, Warning::Four(_)))
    }
}
