//! The review of a game: one move to learn from, shown a disc at a time and then tried, and how the game was won.

mod chapter;
mod frames;
mod retry;
mod state;
mod walkthrough;
mod words;

use quatre_engine::{Player, rules::AnyGame};
use quatre_page::route::{AnalysisPage, Preamble, ReviewPage, ReviewPlace, View};

use self::{
    retry::{Retry, waiting},
    state::ReviewState,
    walkthrough::Walkthrough,
};
use crate::{
    coach::{BadGame, Coach, best_line, is_live, note_help, scroll_to_top, words::hints},
    platform::worker::WorkerDown,
    prelude::*,
    state::address,
};

#[component]
pub fn Review() -> impl IntoView {
    // The address names another view for an instant before this one is removed.
    let page = memo_from_last(|last: Option<&Option<ReviewPage>>| match address::view() {
        View::Review(page) => Some(page),
        _ => last.cloned().flatten(),
    });
    let destination = memo(move || page.get().and_then(on_the_analysis_board));
    let coach = Coach::provide();
    coach.work(move || lead_to(destination.get()));
    let subject = memo(move || {
        page.get()
            .filter(|_| destination.read().is_none())
            .map(|page| (page.moves.0, page.start, page.side))
    });
    let place = memo(move || page.get().map_or(ReviewPlace::Story(0), |page| page.place));
    tracked(move || match subject.get() {
        Some((Ok(game), ..)) if game.outcome().is_none() && untrack(|| is_live(&game, &game)) => {
            view! {
                <p class="card" role="alert">
                    {hints::LIVE_GAME.tracked()}
                </p>
            }
            .into_any()
        }
        Some((Ok(game), start, side)) => view! { <Pages game start side place /> }.into_any(),
        Some((Err(error), ..)) => view! { <BadGame heading=words::HEADING error /> }.into_any(),
        None => waiting(coach),
    })
}

/// An analysis to open, and whether to play its best line out.
type Destination = (AnalysisPage, bool);

/// The analysis that an address of a review stands for, if it names a step or there is no move to review.
fn on_the_analysis_board(page: ReviewPage) -> Option<Destination> {
    let game = page.moves.0.clone().ok()?;
    let analysis = page.analysis(game.clone());
    match page.place {
        ReviewPlace::Step(ply) => {
            Some((analysis.at(game.prefix(ply.max(page.start.given))), false))
        }
        ReviewPlace::Variation(ply, line) => {
            Some((analysis.at(line.clone()).at(line.prefix(ply)), false))
        }
        ReviewPlace::PlayOut(line) => Some((analysis.at(line), true)),
        _ => (game.ply() == page.start.given).then_some((analysis, false)),
    }
}

async fn lead_to(destination: Option<Destination>) -> Result<(), WorkerDown> {
    let Some((mut page, plays_out)) = destination else {
        return Ok(());
    };
    if let (Ok(start), true) = (page.moves.0.clone(), plays_out)
        && !untrack(|| is_live(&start, &start))
    {
        note_help(start.position());
        let line = best_line(start.clone()).await?;
        page = page.at(line.clone()).at(line.prefix(start.ply() + 1));
    }
    address::replace(View::Analysis(page));
    Ok(())
}

#[component]
fn Pages(
    game: AnyGame,
    start: Preamble,
    side: Option<Player>,
    place: Memo<ReviewPlace>,
) -> impl IntoView {
    note_help(game.position());
    let review = ReviewState::new(game.clone(), start, side);
    let retried = memo(move || match place.get() {
        ReviewPlace::Retry(ply) if (start.given..game.ply()).contains(&ply) => {
            Some((game.classic()?, ply))
        }
        _ => None,
    });
    tracked(move || {
        scroll_to_top();
        match retried.get() {
            Some((whole, ply)) => view! { <Retry review whole ply /> }.into_any(),
            None => view! { <Walkthrough review place /> }.into_any(),
        }
    })
}
