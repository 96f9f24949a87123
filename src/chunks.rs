//! Every place where the program is cut. Whatever only a constant of this file leads to is
//! downloaded when that constant is first loaded; `scripts/split-app.sh` does the cutting.
//!
//! The first chunk is all the rest: the frame, and a whole game against an opponent that searches.
//! Code that several chunks use gets a file for each such set of chunks, so every new name here
//! nearly doubles the number of files: ten names made 118, where five make 25.

use futures::{FutureExt, future::LocalBoxFuture};
use quatre_engine::Game;
use quatre_messages::solver::SolverProgress;
use quatre_rules::{AnyGame, search::Level};
use wasm_split_helpers::SplitLoaderError;

use crate::{
    analysis, apprentice, frame, friend, help, history, learn, other_rules, people,
    platform::chunk::Chunk,
    play::{
        self, Advice,
        opponents::{self, Decided},
    },
    prelude::*,
    puzzles, review,
    ui::Draw,
};

type Task<T> = LocalBoxFuture<'static, T>;

/// Declares constants that each hold a function, in the file `split_<name>.wasm`.
macro_rules! chunks {
    ($($name:ident: $constant:ident: $kind:ty = $function:expr;)*) => {$(
        pub const $constant: Chunk<$kind> = {
            #[cfg_attr(feature = "split", wasm_split_helpers::wasm_split($name, fallible))]
            fn $name() -> Result<$kind, SplitLoaderError> {
                Ok($function)
            }
            #[cfg(feature = "split")]
            let fetch = || $name().boxed_local();
            #[cfg(not(feature = "split"))]
            let fetch = || async { $name() }.boxed_local();
            Chunk::new(fetch)
        };
    )*};
}

chunks! {
    extras: PLAYERS: Draw = || view! { <play::Players /> }.into_any();
    extras: MORE: Draw = || view! { <frame::More /> }.into_any();
    extras: SPEECH: Draw = || view! { <play::Speech /> }.into_any();
    extras: CELEBRATION: Draw = || view! { <play::Celebration /> }.into_any();
    extras: DAILY_LINK: Draw = || view! { <play::DailyLink /> }.into_any();
    extras: WATCH_CONTROLS: Draw = || view! { <play::WatchControls /> }.into_any();

    extras: ADVISE: fn(AnyGame) -> Task<Option<Advice>> = |game| Advice::about(game).boxed_local();
    extras: PERFECT_MOVE: fn(Game, Box<dyn Fn(SolverProgress)>) -> Task<Decided> =
        |game, report| opponents::perfect::choose(game, report).boxed_local();
    extras: MOVE_ELSEWHERE: fn(Level, AnyGame) -> Task<Decided> =
        |level, game| opponents::elsewhere::choose(level, game).boxed_local();
    extras: PONDER: fn(Game) -> Task<()> = |game| opponents::perfect::ponder(game).boxed_local();
    extras: APPRENTICE_MOVE: fn(Game) -> Task<Decided> =
        |game| opponents::apprentice::choose(game).boxed_local();
    extras: APPRENTICE_STUDY: fn() -> Task<()> = || opponents::apprentice::study().boxed_local();
    extras: APPRENTICE_SAYS: Draw = || view! { <play::ApprenticeSays /> }.into_any();

    friend: ROOM: Draw = || view! { <friend::RoomControls /> }.into_any();
    friend: FRIENDS: Draw = || view! { <friend::Friends /> }.into_any();
    friend: OPEN_ROOM: fn() = || _ = friend::line();
    review: REVIEW: Draw = || view! { <review::Review /> }.into_any();
    tools: ANALYSIS: Draw = || view! { <puzzles::BackToPuzzle /> <analysis::Analysis /> }.into_any();
    tools: OTHER_RULES: Draw = || view! { <other_rules::OtherRules /> }.into_any();
    learn: LEARN: Draw = || view! { <learn::Learn /> }.into_any();
    learn: PUZZLES: Draw = || view! { <puzzles::Puzzles /> }.into_any();
    tools: HISTORY: Draw = || view! { <history::History /> }.into_any();
    tools: APPRENTICE: Draw = || view! { <apprentice::Apprentice /> }.into_any();
    tools: OPEN_WORKSHOP: fn() = || _ = apprentice::workshop();
    learn: PEOPLE: Draw = || view! { <people::PeoplePage /> }.into_any();
    learn: HELP: Draw = || view! { <help::Help /> }.into_any();
}
