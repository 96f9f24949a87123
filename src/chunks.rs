//! Every place where the program is cut. Whatever only a constant of this file leads to is
//! downloaded when that constant is first loaded; `scripts/split-app.sh` does the cutting.
//!
//! The first chunk is all the rest: the frame, and a whole game against an opponent that searches.

use futures::{FutureExt, future::LocalBoxFuture};
use quatre_engine::Game;
use quatre_messages::solver::SolverProgress;
use wasm_split_helpers::SplitLoaderError;

use crate::{
    analysis, apprentice, frame, friend, help, history, learn,
    platform::chunk::Chunk,
    play::{self, Advice, opponents::{self, Decided}},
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
    sheets: PLAYERS: Draw = || view! { <play::Players /> }.into_any();
    sheets: MORE: Draw = || view! { <frame::More /> }.into_any();
    sheets: WATCH_CONTROLS: Draw = || view! { <play::WatchControls /> }.into_any();

    minds: ADVISE: fn(Game) -> Task<Option<Advice>> = |game| Advice::about(game).boxed_local();
    minds: PERFECT_MOVE: fn(Game, Box<dyn Fn(SolverProgress)>) -> Task<Decided> =
        |game, report| opponents::perfect::choose(game, report).boxed_local();
    minds: PONDER: fn(Game) -> Task<()> = |game| opponents::perfect::ponder(game).boxed_local();
    minds: APPRENTICE_MOVE: fn(Game) -> Task<Decided> =
        |game| opponents::apprentice::choose(game).boxed_local();
    minds: APPRENTICE_STUDY: fn() -> Task<()> = || opponents::apprentice::study().boxed_local();
    minds: APPRENTICE_SAYS: Draw = || view! { <play::ApprenticeSays /> }.into_any();

    friend: ROOM: Draw = || view! { <friend::RoomControls /> }.into_any();
    friend: OPEN_ROOM: fn() = || _ = friend::line();
    review: REVIEW: Draw = || view! { <review::Review /> }.into_any();
    analysis: ANALYSIS: Draw = || view! { <puzzles::BackToPuzzle /> <analysis::Analysis /> }.into_any();
    learn: LEARN: Draw = || view! { <learn::Learn /> }.into_any();
    puzzles: PUZZLES: Draw = || view! { <puzzles::Puzzles /> }.into_any();
    history: HISTORY: Draw = || view! { <history::History /> }.into_any();
    apprentice: APPRENTICE: Draw = || view! { <apprentice::Apprentice /> }.into_any();
    apprentice: OPEN_WORKSHOP: fn() = || _ = apprentice::workshop();
    help: HELP: Draw = || view! { <help::Help /> }.into_any();
}
