use quatre_club::journal::{Fact, LessonDone};
use quatre_engine::{
    Cells,
    course::{Drill, Finale, Topic},
};
use quatre_page::route::{LearnPage, PuzzlePage, View};

use super::{
    bookmark, personal,
    playout::Playouts,
    words::{course, pages as words},
};
use crate::{
    coach::{ExerciseView, MarksKey, NextLink, Task, words::exercise},
    frame::Whose,
    prelude::*,
    state::{
        calendar,
        people::{self, current},
    },
    ui::{Button, Diagram, LinkButton, Marker, Scene},
};

/// One step of a lesson: its idea, a drill, or its finale.
#[component]
pub fn LessonStep(topic: Topic, step: usize) -> impl IntoView {
    let drills = topic.drills();
    let Some(index) = step.checked_sub(1) else {
        return introduction(topic);
    };
    let steps = drills.len() + 1;
    untrack(|| bookmark::set(topic, Some(step.min(steps))));
    let work = match drills.into_iter().nth(index) {
        Some(drill) => drill_view(topic, step, drill),
        None => finale(topic),
    };
    view! {
        <Whose />
        <h2 class="step-heading">{tracked(move || words::step(topic, step.min(steps), steps))}</h2>
        {work}
    }
    .into_any()
}

fn introduction(topic: Topic) -> AnyView {
    let left_at = untrack(|| bookmark::step(topic));
    let onward = LearnPage::Lesson(topic, left_at.unwrap_or(1)).href();
    let onward_label = if left_at.is_some() {
        words::RESUME
    } else {
        words::START
    };
    let restart = left_at.map(|_| {
        view! {
            <LinkButton
                class="icon-undo"
                label=exercise::START_OVER
                href=tracked(move || LearnPage::Lesson(topic, 1).href())
            />
        }
    });
    let puzzles = puzzles_link(topic);
    if !topic.playouts().is_empty() {
        return view! {
            <h2 class="step-heading">{tracked(move || words::lesson(topic))}</h2>
            <Playouts topic onward onward_label=onward_label.tracked()>
                <p>{course::idea(topic).tracked()}</p>
                <div class="actions">{restart} {puzzles}</div>
            </Playouts>
        }
        .into_any();
    }
    let scene = example(topic);
    let key = Signal::stored(scene.clone());
    view! {
        <div class="sheet lesson">
            <h2>{tracked(move || words::lesson(topic))}</h2>
            <section class="card illustrated">
                <Diagram scene description=tracked(move || words::picture(&topic.example())) />
                <div>
                    <p>{course::idea(topic).tracked()}</p>
                    <MarksKey scene=key />
                </div>
            </section>
            <div class="actions">
                <LinkButton
                    class="primary icon-play"
                    label=onward_label
                    href=tracked(move || onward.clone())
                />
                {restart}
                {puzzles}
            </div>
        </div>
    }
    .into_any()
}

fn puzzles_link(topic: Topic) -> Option<AnyView> {
    let href = tracked(move || View::Puzzles(PuzzlePage::Theme(topic)).to_string());
    (topic.has_puzzles()).then(|| {
        view! { <LinkButton class="icon-puzzle" label=words::MORE_PUZZLES href /> }.into_any()
    })
}

/// The lesson's example, with its threats and the cells that it speaks of.
fn example(topic: Topic) -> Scene {
    let scene = Scene::of(topic.example());
    let position = scene.position;
    let theirs = position.threats(position.turn().opponent());
    match topic {
        Topic::Four => scene,
        Topic::UnderThreat => {
            let under = theirs
                .iter()
                .filter_map(|cell| position.cell_of(cell.column().into()));
            scene
                .with_threats()
                .marked(Marker::Danger, under.collect::<Cells>())
        }
        _ => scene.with_threats(),
    }
}

fn drill_view(topic: Topic, step: usize, Drill { game, goal }: Drill) -> AnyView {
    let task = Task::Drill(topic, goal);
    let exercise = RwSignal::new(task.exercise(game));
    let href = tracked(move || LearnPage::Lesson(topic, step + 1).href());
    view! {
        <ExerciseView
            task
            exercise
            with_threats=speaks_of_threats(topic)
            onward=view! { <NextLink exercise href /> }.into_any()
        >
            {reminder(topic)}
        </ExerciseView>
    }
    .into_any()
}

/// Whether the lesson's words are about a threat that already waits on the board.
const fn speaks_of_threats(topic: Topic) -> bool {
    matches!(topic, Topic::Rows | Topic::FollowUp)
}

/// The idea, with the way back to its example.
fn reminder(topic: Topic) -> impl IntoView {
    view! {
        <p class="aside">
            {course::idea(topic).tracked()} " "
            <a href=LearnPage::Lesson(topic, 0).href()>{words::SEE_THE_LESSON.tracked()}</a>
        </p>
    }
}

fn finale(topic: Topic) -> AnyView {
    let Finale { game, rung } = topic.finale();
    let task = Task::Finale(rung);
    let exercise = personal::resume_or(task.exercise(game));
    let is_won = memo(move || exercise.read().is_solved());
    effect(move || {
        if is_won.get() {
            let (who, day) = (
                untrack(|| current(|person| person.name.clone())),
                calendar::today(),
            );
            people::record(Fact::Lesson(LessonDone { who, topic, day }));
            untrack(|| bookmark::set(topic, None));
        }
    });
    let href = tracked(|| LearnPage::Home.href());
    view! {
        <ExerciseView
            task
            exercise
            with_threats=speaks_of_threats(topic)
            onward=view! { <NextLink exercise href /> }.into_any()
        >
            <Button
                class="quiet icon-undo"
                label=exercise::START_OVER
                on_press=Callback::new(move |()| exercise.write().start_over())
            />
            {puzzles_link(topic)}
            {reminder(topic)}
        </ExerciseView>
    }
    .into_any()
}
