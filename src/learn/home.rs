use quatre_club::learning::lessons_done;
use quatre_engine::{Player, course::Topic, ladder::Rung};
use quatre_page::route::{LearnPage, PuzzlePage, View};

use super::{
    bookmark,
    climb::ClimbCard,
    learner::Learner,
    mistakes::{Weakness, forget_sitting},
    next_step::NextStepCard,
    words::{course, pages as words},
};
use crate::{
    frame::PersonSwitch,
    i18n::{Text, common},
    prelude::*,
    state::people::current,
};

#[component]
pub fn Home(learner: Learner) -> impl IntoView {
    forget_sitting();
    let done = memo(move || {
        current(|person| {
            let lessons = lessons_done(person);
            Topic::ALL.map(|topic| lessons.iter().any(|lesson| lesson.topic == topic))
        })
    });
    let lesson = move |topic: Topic| {
        let is_done = move || done.get()[topic.number() - 1];
        view! {
            <li>
                <a
                    href=tracked(move || bookmark::page(topic).href())
                    data-done=flag(is_done)
                    aria-label=tracked(move || words::lesson_label(topic, is_done()))
                >
                    <b>{topic.number().to_string()}</b>
                    {course::title(topic).tracked()}
                </a>
            </li>
        }
    };
    let way = |title: Text, detail: Tracked<String>, view: View| {
        view! {
            <li>
                <a class="card" href=view.to_string()>
                    <b>{title.tracked()}</b>
                    " "
                    <span class="aside">{detail}</span>
                </a>
            </li>
        }
    };
    view! {
        <div class="sheet learn">
            <h2>{common::LEARN.tracked()}</h2>
            <PersonSwitch />
            <NextStepCard learner />
            <ul class="themes">
                {way(
                    common::PUZZLES,
                    words::PUZZLES_DETAIL.tracked(),
                    View::Puzzles(PuzzlePage::Home),
                )}
                {way(
                    words::MISTAKES,
                    tracked(move || words::due(learner.notebook.read().as_ref())),
                    View::Learn(LearnPage::Mistakes(0)),
                )}
                {way(
                    common::PRACTISE,
                    words::PRACTICE_DETAIL.tracked(),
                    View::Learn(LearnPage::Practice(Player::Red, Rung::HARD)),
                )}
            </ul>
            <section class="card">
                <h3>
                    {tracked(move || words::course(
                        done.get().iter().filter(|&&is_done| is_done).count(),
                    ))}
                </h3>
                <ol class="lessons">{Vec::from(Topic::ALL.map(lesson))}</ol>
                <Weakness learner />
            </section>
            <ClimbCard learner />
        </div>
    }
}
