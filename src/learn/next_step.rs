use quatre_club::{Opponent, game::Versus, learning::NextStep};
use quatre_engine::Game;
use quatre_page::route::{LearnPage, PuzzlePage, View};

use super::{bookmark, learner::Learner, puzzles, words::pages as words};
use crate::{
    coach::words::hints,
    prelude::*,
    state::{journal, people::current},
};

/// The one thing to do next.
#[component]
pub fn NextStepCard(learner: Learner) -> impl IntoView {
    let step = memo(move || {
        learner.notebook.read().as_ref()?;
        let today = learner.today.get();
        let is_daily_open = puzzles::is_daily_open(today);
        Some(journal::with(|journal| {
            current(|person| NextStep::of(journal, person, today, is_daily_open))
        }))
    });
    let href = move || {
        let view = match step.get()? {
            NextStep::Mistakes(_) => View::Learn(LearnPage::Mistakes(0)),
            NextStep::Lesson(topic) => View::Learn(bookmark::page(topic)),
            NextStep::Daily => View::Puzzles(PuzzlePage::Daily),
            NextStep::Rung(rung) => {
                View::play_from(Game::new(), Some(Versus::Computer(Opponent::Rung(rung))))
            }
        };
        Some(view.to_string())
    };
    view! {
        <section class="card next-step">
            <h3>{words::NEXT_STEP.tracked()}</h3>
            <p id="next-step">
                {tracked(move || {
                    step.get().map_or_else(|| hints::THINKING.to_string(), words::next_step)
                })}
            </p>
            <a class="button primary icon-play" href=tracked(href) aria-describedby="next-step">
                <span>{words::GO.tracked()}</span>
            </a>
        </section>
    }
}
