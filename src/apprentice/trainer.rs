//! The page's state and actions. It outlasts the view, so that training goes on during a game.

use leptos::task::spawn_local;
use quatre_engine::apprentice::{Approach, CurvePoint, Figures, Trap, Victory};
use quatre_messages::apprentice::{
    CheckFile, Describe, Erase, Export, File, Import, MemoryError, MemoryFault, StopTraining,
    Train, TrainingProgress,
};
use wasm_bindgen::{JsCast, JsValue};

use super::{
    programme::Programme,
    words::{page as texts, report::Report},
};
use crate::{
    platform::{
        device, load_failure, random,
        storage::{self, persistence, scope},
        worker::{self, WorkerDown},
    },
    prelude::*,
    state::apprentice::{self as apprentice, ApprenticeRecord},
    ui::{announcer::announce, files},
};

/// What the Apprentice is doing for the page: one thing at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activity {
    Idle,
    Training {
        programme: Programme,
        seconds_left: Option<u32>,
        is_testing: bool,
    },
    Testing,
    Filing,
}

/// The card that shows a [`Report`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Card {
    Training,
    Curve,
    Memory,
}

type Work = Result<Result<Option<Report>, MemoryError>, WorkerDown>;

#[derive(Clone, Copy)]
pub struct Trainer {
    pub figures: RwSignal<Option<Figures>>,
    pub traps: RwSignal<Vec<Trap>>,
    pub victory: RwSignal<Option<Victory>>,
    pub fault: RwSignal<Result<Option<MemoryFault>, WorkerDown>>,
    /// How many of the games learned are not stored.
    pub unsaved: RwSignal<u64>,
    pub activity: RwSignal<Activity>,
    /// The training that Resume would go on with.
    pub unfinished: RwSignal<Option<Programme>>,
    /// How the last training ended, until the page has shown it.
    pub news: RwSignal<Option<Report>>,
    report: RwSignal<Option<(Card, Report)>>,
    record: Memo<ApprenticeRecord>,
}

impl Trainer {
    pub(super) fn new() -> Self {
        let interrupted = apprentice::is_training().then_some(Report::Interrupted);
        apprentice::set_training(false);
        Self {
            figures: RwSignal::new(None),
            traps: RwSignal::default(),
            victory: RwSignal::new(None),
            fault: RwSignal::new(Ok(None)),
            unsaved: RwSignal::new(0),
            activity: RwSignal::new(Activity::Idle),
            unfinished: RwSignal::new(Programme::recall()),
            news: RwSignal::new(interrupted),
            report: RwSignal::new(interrupted.map(|report| (Card::Training, report))),
            record: storage::watch(),
        }
    }

    /// Whether an action can start. A view that asks follows the answer, as for the getters below.
    pub fn is_idle(self) -> bool {
        self.activity.get() == Activity::Idle
    }

    pub fn approach(self) -> Approach {
        self.record.read().approach
    }

    /// One of the figures as text, or an ellipsis until they are known.
    pub fn figure(self, text: fn(&Figures) -> String) -> String {
        self.figures.read().as_ref().map_or("…".into(), text)
    }

    /// The tests taken in the style that it now plays, oldest first.
    pub fn points(self) -> Vec<CurvePoint> {
        let (figures, style) = (self.figures.read(), self.approach().style);
        let all = figures.iter().flat_map(|figures| &figures.curve);
        all.copied().filter(|point| point.style == style).collect()
    }

    pub fn change_approach(self, change: impl FnOnce(&mut Approach)) {
        storage::update(|record: &mut ApprenticeRecord| change(&mut record.approach));
    }

    /// The line that tells how the last action of `card` ended. It has been announced already.
    pub fn report_line(self, card: Card) -> AnyView {
        let report = move || {
            let (place, report) = self.report.get()?;
            (place == card).then_some(report)
        };
        view! {
            <p class="outcome" data-failed=flag(move || report().is_some_and(Report::is_bad))>
                {tracked(move || report().map(Report::text).unwrap_or_default())}
            </p>
        }
        .into_any()
    }

    pub fn tell(self, card: Card, report: Report) {
        announce(&untrack(|| report.text()));
        self.report.set(Some((card, report)));
    }

    pub fn refresh(self) {
        spawn_local(self.describe());
    }

    async fn describe(self) {
        let describe = async {
            let refused = apprentice::hand_over().await?;
            let description = worker::ask(&Describe { scope: scope() }).await?;
            self.figures.set(Some(description.figures));
            self.victory.set(description.victory);
            self.unsaved.set(description.unsaved);
            // Redrawing the same list would take the focus from it.
            if *self.traps.read_untracked() != description.traps {
                self.traps.set(description.traps);
            }
            Ok(refused.or(description.fault))
        };
        self.fault.set(describe.await);
    }

    /// Does `work` as the one activity, then shows the new figures and its report, if it has one.
    fn run(self, card: Card, activity: Activity, work: impl Future<Output = Work> + 'static) {
        if self.activity.get_untracked() != Activity::Idle {
            return;
        }
        self.activity.set(activity);
        self.report.set(None);
        spawn_local(async move {
            let report = match work.await {
                Ok(done) => done.unwrap_or_else(|error| Some(Report::Failed(error))),
                Err(WorkerDown) => Some(Report::WorkerDown),
            };
            if let Some(Report::Failed(MemoryError::NoPerfect(cause))) = report {
                load_failure::report(cause.into()).await;
            }
            self.describe().await;
            self.activity.set(Activity::Idle);
            if let Some(report) = report {
                self.tell(card, report);
            }
            if card == Card::Training {
                self.news.set(report);
            }
        });
    }

    fn question(self, programme: Programme) -> Train {
        Train {
            scope: scope(),
            games: programme.games - programme.played,
            until_perfect: programme.until_perfect,
            approach: untrack(|| self.approach()),
            seed: random::seed(),
        }
    }

    fn leave_unfinished(self, programme: Option<Programme>) {
        Programme::remember(programme);
        self.unfinished.set(programme);
    }

    pub fn train(self, programme: Programme) {
        let follow = move |progress: TrainingProgress| {
            let programme = programme.after(progress.played);
            self.activity.set(Activity::Training {
                programme,
                seconds_left: progress.seconds_left,
                is_testing: progress.is_testing,
            });
            // Figures come with each save, and a reload would go back to the last one.
            if progress.figures.is_some() {
                self.figures.set(progress.figures);
                self.leave_unfinished(Some(programme));
            }
        };
        let starting = Activity::Training {
            programme,
            seconds_left: None,
            is_testing: false,
        };
        self.run(Card::Training, starting, async move {
            persistence::request_once();
            announce(untrack(|| texts::TRAINING_STARTED.get()));
            self.leave_unfinished(Some(programme));
            apprentice::set_training(true);
            device::keep_awake("training", true);
            let trained = worker::ask_with_progress(&self.question(programme), follow).await;
            apprentice::set_training(false);
            device::keep_awake("training", false);
            Ok(trained?.map(|trained| {
                let done = programme.after(trained.played);
                let report = match (done.until_perfect, done.played < done.games) {
                    (true, _) if trained.beat_perfect => Report::BeatPerfect(done.played),
                    (_, true) => Report::Stopped(done.played),
                    (true, false) => Report::GaveUp(done.played),
                    (false, false) => Report::Trained(done.played),
                };
                self.leave_unfinished(matches!(report, Report::Stopped(_)).then_some(done));
                Some(report)
            }))
        });
    }

    pub fn stop(self) {
        spawn_local(async { _ = worker::ask(&StopTraining).await });
    }

    pub fn test(self) {
        self.run(Card::Curve, Activity::Testing, async move {
            announce(untrack(|| texts::TESTING.get()));
            let tested = worker::ask(&self.question(Programme::of(0))).await?;
            Ok(tested.map(|_| Some(Report::Tested)))
        });
    }

    pub fn export(self) {
        self.run(Card::Memory, Activity::Filing, async move {
            let file = worker::ask(&Export { scope: scope() }).await?;
            Ok(file.map(|file| {
                files::download(untrack(|| texts::FILE_NAME.get()), file.0.unchecked_ref());
                Some(Report::Exported)
            }))
        });
    }

    /// Imports `file` if that loses nothing. Otherwise it only checks it, and gives `ask_first`
    /// what it holds.
    pub fn offer(self, file: JsValue, ask_first: impl FnOnce(Figures) + 'static) {
        if !untrack(|| self.is_idle()) {
            return self.tell(Card::Memory, Report::Busy);
        }
        self.run(Card::Memory, Activity::Filing, async move {
            match self.replace(file.clone(), false).await? {
                Ok(None) => {}
                done => return Ok(done),
            }
            let checked = worker::ask(&CheckFile(File(file))).await?;
            self.describe().await;
            Ok(checked.map(|figures| {
                ask_first(figures);
                None
            }))
        });
    }

    pub fn import(self, file: JsValue) {
        self.run(Card::Memory, Activity::Filing, self.replace(file, true));
    }

    async fn replace(self, file: JsValue, overwrite: bool) -> Work {
        let (scope, file) = (scope(), File(file));
        let imported = worker::ask(&Import {
            scope,
            file,
            overwrite,
        })
        .await?;
        if imported == Ok(true) {
            persistence::request_once();
            self.leave_unfinished(None);
        }
        Ok(imported.map(|done| done.then_some(Report::Imported)))
    }

    pub fn erase(self) {
        self.run(Card::Memory, Activity::Filing, async move {
            storage::update(|record: &mut ApprenticeRecord| record.waiting.clear());
            self.leave_unfinished(None);
            let erased = worker::ask(&Erase { scope: scope() }).await?;
            Ok(erased.map(|()| Some(Report::Erased)))
        });
    }
}
