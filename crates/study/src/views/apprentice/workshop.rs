//! The panel's state and actions. It outlasts the view, so that training goes on during a game.

use leptos::{prelude::*, task::spawn_local};
use quatre_engine::apprentice::{Figures, Preferences};
use quatre_messages::apprentice::{
    CheckFile, Describe, Erase, Export, Failure, File, Import, StopTraining, Train,
    TrainingProgress, Trouble,
};
use quatre_web::{
    live,
    platform::{
        apprentice::{self, Notebook},
        random,
        storage::{self, scope},
        worker::{self, WorkerDown},
    },
    ui::announcer::announce,
};
use wasm_bindgen::{JsCast, JsValue};

use crate::{files, i18n::apprentice as texts};

/// What the Apprentice is doing for the panel: one thing at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activity {
    Idle,
    Training {
        games: u32,
        played: u32,
        seconds_left: Option<u32>,
    },
    Testing,
    Filing,
}

/// How an action ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Trained(u32),
    Stopped(u32),
    Tested,
    Exported,
    Imported,
    Erased,
    NotANumber,
    Failed(Failure),
    WorkerDown,
}

/// The card that shows an [`Outcome`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Card {
    Training,
    Curve,
    Memory,
}

#[derive(Clone, Copy)]
pub struct Workshop {
    pub figures: RwSignal<Option<Figures>>,
    pub trouble: RwSignal<Result<Option<Trouble>, WorkerDown>>,
    pub activity: RwSignal<Activity>,
    outcome: RwSignal<Option<(Card, Outcome)>>,
    notebook: Memo<Notebook>,
}

impl Workshop {
    pub fn provide() {
        provide_context(Self {
            figures: RwSignal::new(None),
            trouble: RwSignal::new(Ok(None)),
            activity: RwSignal::new(Activity::Idle),
            outcome: RwSignal::new(None),
            notebook: storage::watch(),
        });
    }

    /// Reactive.
    pub fn is_idle(self) -> bool {
        self.activity.get() == Activity::Idle
    }

    /// Reactive.
    pub fn preferences(self) -> Preferences {
        self.notebook.read().preferences
    }

    pub fn change_preferences(self, change: impl FnOnce(&mut Preferences)) {
        storage::update(|notebook: &mut Notebook| change(&mut notebook.preferences));
    }

    /// The line that tells how the last action of `card` ended. It has been announced already.
    pub fn outcome_line(self, card: Card) -> AnyView {
        let outcome = move || {
            let (place, outcome) = self.outcome.get()?;
            (place == card).then_some(outcome)
        };
        let failed = move || {
            use Outcome::{Failed, NotANumber, WorkerDown};
            matches!(outcome()?, Failed(_) | NotANumber | WorkerDown).then(String::new)
        };
        view! {
            <p class="outcome" data-failed=live(failed)>
                {live(move || outcome().map(texts::outcome).unwrap_or_default())}
            </p>
        }
        .into_any()
    }

    pub fn tell(self, card: Card, outcome: Outcome) {
        announce(&untrack(|| texts::outcome(outcome)));
        self.outcome.set(Some((card, outcome)));
    }

    pub fn refresh(self) {
        spawn_local(self.describe());
    }

    async fn describe(self) {
        let describe = async {
            let unsaved = apprentice::hand_over().await?;
            let description = worker::ask(&Describe { scope: scope() }).await?;
            self.figures.set(Some(description.figures));
            Ok(unsaved.or(description.trouble))
        };
        self.trouble.set(describe.await);
    }

    /// Does `work` as the one activity, then shows the new figures and its outcome, if it has one.
    fn run(
        self,
        card: Card,
        activity: Activity,
        work: impl Future<Output = Result<Result<Option<Outcome>, Failure>, WorkerDown>> + 'static,
    ) {
        if self.activity.get_untracked() != Activity::Idle {
            return;
        }
        self.activity.set(activity);
        self.outcome.set(None);
        spawn_local(async move {
            let outcome = match work.await {
                Ok(done) => done.unwrap_or_else(|failure| Some(Outcome::Failed(failure))),
                Err(WorkerDown) => Some(Outcome::WorkerDown),
            };
            self.describe().await;
            self.activity.set(Activity::Idle);
            if let Some(outcome) = outcome {
                self.tell(card, outcome);
            }
        });
    }

    fn training(self, games: u32) -> Train {
        Train {
            scope: scope(),
            games,
            preferences: untrack(|| self.preferences()),
            seed: random::seed(),
        }
    }

    pub fn train(self, games: u32) {
        let progress = move |played, seconds_left| Activity::Training {
            games,
            played,
            seconds_left,
        };
        let report = move |report: TrainingProgress| {
            let activity = progress(report.played, report.seconds_left);
            self.activity.set(activity);
            if report.figures.is_some() {
                self.figures.set(report.figures);
            }
        };
        self.run(Card::Training, progress(0, None), async move {
            apprentice::ask_to_persist();
            announce(untrack(|| texts::TRAINING_STARTED.get()));
            let played = worker::ask_with_progress(&self.training(games), report).await?;
            Ok(played.map(|played| {
                Some(if played == games {
                    Outcome::Trained(played)
                } else {
                    Outcome::Stopped(played)
                })
            }))
        });
    }

    pub fn stop(self) {
        spawn_local(async { _ = worker::ask(&StopTraining).await });
    }

    pub fn test(self) {
        self.run(Card::Curve, Activity::Testing, async move {
            let tested = worker::ask(&self.training(0)).await?;
            Ok(tested.map(|_| Some(Outcome::Tested)))
        });
    }

    pub fn export(self) {
        self.run(Card::Memory, Activity::Filing, async move {
            let file = worker::ask(&Export { scope: scope() }).await?;
            Ok(file.map(|file| {
                files::download(untrack(|| texts::FILE_NAME.get()), file.0.unchecked_ref());
                Some(Outcome::Exported)
            }))
        });
    }

    /// Imports `file` if that loses nothing. Otherwise it only checks it, and calls `ask_first`.
    pub fn offer(self, file: JsValue, ask_first: impl FnOnce() + 'static) {
        let figures = self.figures.get_untracked();
        let is_blank = figures.is_some_and(|figures| figures.games == 0);
        if is_blank && self.trouble.get_untracked() == Ok(None) {
            return self.import(file);
        }
        self.run(Card::Memory, Activity::Filing, async move {
            let checked = worker::ask(&CheckFile(File(file))).await?;
            Ok(checked.map(|()| {
                ask_first();
                None
            }))
        });
    }

    pub fn import(self, file: JsValue) {
        self.run(Card::Memory, Activity::Filing, async move {
            apprentice::ask_to_persist();
            let (scope, file) = (scope(), File(file));
            let imported = worker::ask(&Import { scope, file }).await?;
            Ok(imported.map(|()| Some(Outcome::Imported)))
        });
    }

    pub fn erase(self) {
        self.run(Card::Memory, Activity::Filing, async move {
            storage::update(|notebook: &mut Notebook| notebook.waiting.clear());
            let erased = worker::ask(&Erase { scope: scope() }).await?;
            Ok(erased.map(|()| Some(Outcome::Erased)))
        });
    }
}
