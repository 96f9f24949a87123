//! The parts of the play screen that the first move does not need.

use futures::FutureExt;
use quatre_engine::rules::AnyGame;

use super::{
    advice::Advice,
    apprentice_says::ApprenticeSays,
    celebration::Celebration,
    daily::DailyLink,
    ending::Ending,
    help::{HelpBadge, Helper},
    pair::{FaceToFace, Table, TableEnd},
    reasoning::Reasoning,
    rival::Speech,
    scores::{Duel, ResetScores},
    sharing::{SendMove, Share},
    sheet::Players,
    watch_controls::WatchControls,
};
use crate::{
    platform::chunk::{Chunk, Task, chunks},
    prelude::*,
    ui::Draw,
};

chunks! {
    extras: PLAYERS: Draw = || view! { <Players /> }.into_any();
    extras: SPEECH: Draw = || view! { <Speech /> }.into_any();
    extras: CELEBRATION: Draw = || view! { <Celebration /> }.into_any();
    extras: ENDING: Draw = || view! { <Ending /> }.into_any();
    extras: RESET_SCORES: Draw = || view! { <ResetScores /> }.into_any();
    extras: REASONING: Draw = || view! { <Reasoning /> }.into_any();
    extras: DUEL: Draw = || view! { <Duel /> }.into_any();
    extras: TABLE: Draw = || view! { <Table /> }.into_any();
    extras: FACE_TO_FACE: Draw = || view! { <FaceToFace /> }.into_any();
    extras: NEAR_END: Draw = || view! { <TableEnd place=0 /> }.into_any();
    extras: FAR_END: Draw = || view! { <TableEnd place=1 /> }.into_any();
    extras: LEFT_BADGE: Draw = || view! { <HelpBadge place=0 /> }.into_any();
    extras: RIGHT_BADGE: Draw = || view! { <HelpBadge place=1 /> }.into_any();
    extras: SHARE: Draw = || view! { <Share /> }.into_any();
    extras: SEND_MOVE: Draw = || view! { <SendMove /> }.into_any();
    extras: HELPER: Draw = || view! { <Helper /> }.into_any();
    extras: DAILY_LINK: Draw = || view! { <DailyLink /> }.into_any();
    extras: WATCH_CONTROLS: Draw = || view! { <WatchControls /> }.into_any();
    extras: APPRENTICE_SAYS: Draw = || view! { <ApprenticeSays /> }.into_any();
    extras: ADVISE: fn(AnyGame) -> Task<Option<Advice>> = |game| Advice::about(game).boxed_local();
}

pub const TABLE_ENDS: [Chunk<Draw>; 2] = [NEAR_END, FAR_END];
pub const HELP_BADGES: [Chunk<Draw>; 2] = [LEFT_BADGE, RIGHT_BADGE];
