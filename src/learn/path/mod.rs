//! The home of Learn: where the player is, one button to go on, and the whole path.

mod picture;
mod rating;
mod steps;

use quatre_club::{
    Opponent,
    learning::{Climb, Path, PathStep, Weakness},
};
use quatre_engine::{course::Topic, ladder::Rung};
use quatre_page::route::{LearnPage, PuzzlePage, View};

use self::{
    picture::picture,
    rating::RatingCard,
    steps::{Steps, href},
};
use super::{
    bookmark,
    learner::watch_queue,
    puzzles,
    queue::forget_sitting,
    words::{path as words, queue as queue_words},
};
use crate::{
    coach::words::hints,
    frame::PersonSwitch,
    i18n::common,
    prelude::*,
    state::people::current,
    ui::{Face, LinkButton},
};

#[component]
pub fn Home() -> impl IntoView {
    forget_sitting();
    let path = memo(|| current(Path::of));
    view! {
        <div class="sheet learn">
            <h2>{common::LEARN.tracked()}</h2>
            <PersonSwitch />
            <NextStep path />
            <WeaknessCard />
            <Steps path />
            <RatingCard />
        </div>
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Next {
    Queue(usize),
    Step(PathStep),
}

/// The one thing to do next: a lesson under way, then the queue, then the path.
#[component]
fn NextStep(path: Memo<Path>) -> impl IntoView {
    let queue = watch_queue();
    let due = memo(move || Some(queue.read().as_ref()?.due.len()));
    let next = memo(move || {
        let (due, path) = (due.get()?, path.read());
        let under_way = bookmark::latest()
            .map(PathStep::Lesson)
            .filter(|&step| !path.is_done(step));
        let beyond = || PathStep::Opponent(current(Climb::of).next_rung());
        Some(match under_way {
            None if due > 0 => Next::Queue(due),
            _ => Next::Step(
                under_way
                    .or(path.place().map(|(_, step)| step))
                    .unwrap_or_else(beyond),
            ),
        })
    });
    let (count, place) = (path.read_untracked().steps.len(), move || {
        Some(path.read().place()?.0)
    });
    let what = move || match next.get() {
        None => hints::THINKING.to_string(),
        Some(Next::Queue(due)) => queue_words::count(due),
        Some(Next::Step(step)) => words::step(step),
    };
    let to = move || match next.get()? {
        Next::Queue(_) => Some(LearnPage::Mistakes(0).href()),
        Next::Step(step) => Some(href(step)),
    };
    let shown = move || match next.get() {
        Some(Next::Step(step)) => picture(step),
        _ => view! { <span class="picture-of icon-review"></span> }.into_any(),
    };
    let can_skip = move || {
        let last = PathStep::Lesson(Topic::after_placement(Topic::PLACEMENT.len()));
        place() < path.read().steps.iter().position(|step| step.0 == last) && place().is_some()
    };
    let is_queue_aside = move || due.get() > Some(0) && !matches!(next.get(), Some(Next::Queue(_)));
    view! {
        <section class="card next-step">
            <h3>
                {tracked(move || {
                    place()
                        .map_or_else(
                            || words::FINISHED.to_string(),
                            |index| words::place(index, count),
                        )
                })}
            </h3>
            <div class="way">
                <progress
                    aria-hidden="true"
                    max=count.to_string()
                    value=tracked(move || place().unwrap_or(count).to_string())
                ></progress>
                <Face opponent=Opponent::Rung(Rung::HARD) />
            </div>
            <p id="next-step">{tracked(shown)} <span>{tracked(what)}</span></p>
            <a class="button primary icon-play" href=tracked(to) aria-describedby="next-step">
                <span>{words::GO_ON.tracked()}</span>
            </a>
            <div class="actions">
                <LinkButton
                    class="quiet icon-puzzle"
                    label=common::PUZZLES
                    href=tracked(|| View::Puzzles(PuzzlePage::Home).to_string())
                />
                <When is=tracked(can_skip)>
                    <LinkButton
                        class="quiet icon-last"
                        label=words::SKIP_AHEAD
                        href=tracked(|| LearnPage::Placement.href())
                    />
                </When>
                <When is=tracked(is_queue_aside)>
                    <LinkButton
                        class="quiet icon-review"
                        label=tracked(move || queue_words::count(due.get().unwrap_or(0)))
                        href=tracked(|| LearnPage::Mistakes(0).href())
                    />
                </When>
            </div>
        </section>
    }
}

#[component]
fn WeaknessCard() -> impl IntoView {
    let weakness = memo(|| current(Weakness::of));
    let card = |weakness: Weakness| {
        view! {
            <section class="card weakness">
                <h3>{words::YOUR_WEAKNESS.tracked()}</h3>
                <p>
                    {picture(PathStep::Lesson(weakness.topic))}
                    <span>{tracked(move || words::weakness(weakness))}</span>
                </p>
                <LinkButton
                    class="icon-puzzle"
                    label=words::DRILL_IT
                    href=tracked(move || puzzles::drill_href(weakness.topic))
                />
            </section>
        }
    };
    tracked(move || weakness.get().map(card).into_any())
}
