use quatre_club::{
    journal::{Fact, LessonDone},
    route::{LearnPage, PuzzlePage, View},
};
use quatre_engine::{
    Cell, Cells, Player,
    course::{Drill, Finale, Topic},
};

use super::{
    bout::{Aim, Bout},
    learner::Learner,
    sparring::Sparring,
    words::{course, pages as words},
};
use crate::{
    coach::{Challenge, Exercise, MarksKey, words::exercise},
    people::{self, Whose},
    prelude::*,
    state::calendar,
    ui::{Button, Diagram, LinkButton, Marker, Scene},
};

/// One step of a lesson: its idea, a drill, or its finale.
#[component]
pub fn LessonStep(learner: Learner, topic: Topic, step: usize) -> impl IntoView {
    let drills = topic.drills();
    let Some(index) = step.checked_sub(1) else {
        return introduction(topic);
    };
    let steps = drills.len() + 1;
    let work = match drills.into_iter().nth(index) {
        Some(drill) => drill_view(topic, step, drill),
        None => finale(learner, topic),
    };
    view! {
        <Whose />
        <h2 class="step-heading">{tracked(move || words::step(topic, step.min(steps), steps))}</h2>
        {work}
    }
    .into_any()
}

fn introduction(topic: Topic) -> AnyView {
    let puzzles = topic.theme().map(|theme| {
        view! {
            <LinkButton
                class="icon-puzzle"
                label=words::MORE_PUZZLES
                href=tracked(move || View::Puzzles(PuzzlePage::Shelf(theme)).to_string())
            />
        }
    });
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
                    label=words::START
                    href=tracked(move || LearnPage::Lesson(topic, 1).href())
                />
                {puzzles}
            </div>
        </div>
    }
    .into_any()
}

/// The lesson's example, with its threats and the cells that it speaks of.
fn example(topic: Topic) -> Scene {
    let scene = Scene::of(&topic.example());
    let position = scene.position;
    let theirs = position.threats(position.turn().opponent());
    let free = |cell: &Cell| position.disc(*cell).is_none();
    let all_cells = || Cells::from(u64::MAX).iter();
    match topic {
        Topic::Four => scene,
        Topic::UnderThreat => {
            let under = theirs
                .iter()
                .filter_map(|cell| position.landing(cell.column()));
            scene
                .with_threats()
                .marked(Marker::Danger, under.collect::<Cells>())
        }
        Topic::FollowUp => {
            let even_rows = all_cells().filter(free).filter(|cell| cell.row() % 2 == 1);
            scene.marked(Marker::Share(Player::Yellow), even_rows.collect::<Cells>())
        }
        _ => scene.with_threats(),
    }
}

fn drill_view(topic: Topic, step: usize, Drill { game, goal }: Drill) -> AnyView {
    let challenge = goal.map_or(Challenge::Keep, Challenge::Puzzle);
    view! {
        <Exercise
            start=game
            challenge
            next=tracked(move || LearnPage::Lesson(topic, step + 1).href())
        >
            <p class="aside">{course::idea(topic).tracked()}</p>
        </Exercise>
    }
    .into_any()
}

fn finale(learner: Learner, topic: Topic) -> AnyView {
    let start = move || {
        let Finale { game, rung } = topic.finale();
        Bout::new(Aim::Beat(rung), game.position().turn(), game)
    };
    let bout = RwSignal::new(start());
    let is_won = memo(move || bout.read().is_achieved());
    effect(move || {
        if is_won.get() {
            let (who, day) = (learner.name.get_untracked(), calendar::today());
            people::record(Fact::Lesson(LessonDone { who, topic, day }));
        }
    });
    let next = topic
        .next()
        .map_or(LearnPage::Home, |next| LearnPage::Lesson(next, 0));
    let onward = view! {
        <a
            class=tracked(move || if is_won.get() { "button primary" } else { "button" }.to_owned())
            href=next.href()
        >
            {tracked(move || {
                if is_won.get() { exercise::NEXT } else { exercise::SKIP }.to_string()
            })}
        </a>
    };
    view! {
        <Sparring bout onward=onward.into_any()>
            <Button
                class="quiet icon-undo"
                label=exercise::START_OVER
                on_press=Callback::new(move |()| bout.set(start()))
            />
            <p class="aside">{course::idea(topic).tracked()}</p>
        </Sparring>
    }
    .into_any()
}
