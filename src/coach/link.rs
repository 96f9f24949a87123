use quatre_messages::{Question, coach::Answer};

use super::words::hints;
use crate::{
    i18n::common,
    platform::{job::Job, worker},
    prelude::*,
    state::solver::consult,
    ui::{Button, announcer::announce},
};

/// A view's link to the solver's worker. While the worker is down, questions wait for a retry.
#[derive(Clone, Copy)]
pub struct Coach {
    down: RwSignal<bool>,
}

impl Coach {
    /// A link for the current view, which is also put in its context.
    pub fn provide() -> Self {
        let coach = Self {
            down: RwSignal::new(false),
        };
        provide_context(coach);
        coach
    }

    /// The answer to whatever `question` gives now; `None` while it is awaited. Work on an earlier
    /// question is cancelled, and its answer never shows.
    pub fn watch<Q, T>(
        self,
        question: impl Fn() -> Option<Q> + Send + Sync + 'static,
    ) -> Signal<Option<T>>
    where
        Q: Question<Answer = Answer<T>> + Clone + PartialEq + Send + Sync,
        T: Clone + Send + Sync + 'static,
    {
        let question = memo(question);
        let answered = RwSignal::new(None::<(Q, T)>);
        self.work(move || {
            let question = question.get();
            async move {
                if let Some(question) = question {
                    let answer = consult(&question).await?;
                    answered.set(Some((question, answer)));
                }
                Ok(())
            }
        });
        Signal::derive(move || {
            let (asked, answer) = answered.get()?;
            (Some(asked) == question.get()).then_some(answer)
        })
    }

    /// Runs the future from `start`, anew whenever a signal that `start` reads changes.
    pub fn work<F: Future<Output = Result<(), worker::WorkerDown>> + 'static>(
        self,
        start: impl Fn() -> F + 'static,
    ) {
        effect(move || {
            if !self.down.get() {
                let work = start();
                Job::spawn(async move {
                    if work.await.is_err() {
                        announce(&hints::unavailable());
                        self.down.set(true);
                    }
                })
                .until_cleanup();
            }
        });
    }
}

/// What stands in for an answer that is awaited. A view that asks follows it.
pub fn awaited() -> String {
    match use_context::<Coach>() {
        Some(coach) if coach.down.get() => hints::NO_ANSWER_YET.to_string(),
        _ => hints::THINKING.to_string(),
    }
}

/// Says that the worker is down, and offers to try again.
#[component]
pub fn CoachDown(coach: Coach) -> impl IntoView {
    view! {
        <div class="coach-down actions" hidden=tracked(move || !coach.down.get())>
            <p>{tracked(hints::unavailable)}</p>
            <Button label=common::RETRY on_press=Callback::new(move |()| coach.down.set(false)) />
        </div>
    }
}
