//! The parts of the play screen that the first move does not need.

use futures::FutureExt;
use quatre_rules::AnyGame;

use super::{
    advice::Advice, apprentice_says::ApprenticeSays, celebration::Celebration, daily::DailyLink,
    players_sheet::Players, rival::Speech, watch_controls::WatchControls,
};
use crate::{
    platform::chunk::{Task, chunks},
    prelude::*,
    ui::Draw,
};

chunks! {
    extras: PLAYERS: Draw = || view! { <Players /> }.into_any();
    extras: SPEECH: Draw = || view! { <Speech /> }.into_any();
    extras: CELEBRATION: Draw = || view! { <Celebration /> }.into_any();
    extras: DAILY_LINK: Draw = || view! { <DailyLink /> }.into_any();
    extras: WATCH_CONTROLS: Draw = || view! { <WatchControls /> }.into_any();
    extras: APPRENTICE_SAYS: Draw = || view! { <ApprenticeSays /> }.into_any();
    extras: ADVISE: fn(AnyGame) -> Task<Option<Advice>> = |game| Advice::about(game).boxed_local();
}
