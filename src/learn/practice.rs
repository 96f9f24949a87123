use quatre_club::{
    Opponent,
    journal::{Fact, Run},
    learning::Practice,
    people::Person,
};
use quatre_engine::{Column, Game, Player, ladder::Rung};
use quatre_page::route::{LearnPage, View};

use super::{learner::Learner, under_way, words::practice as words};
use crate::{
    coach::{Exercise, ExerciseView, Phase, Task},
    frame::Whose,
    i18n::players,
    platform::{random, storage::StoredText},
    prelude::*,
    state::{
        journal,
        people::{self, current},
    },
    ui::{Button, Face, LinkButton},
};

/// The id of the run under way, so that a reload does not count it twice.
const RUN: StoredText = StoredText::of_tab("run");

/// A whole game against `rung`, in which the coach stops each bad move.
#[component]
pub fn PracticeGame(learner: Learner, side: Player, rung: Rung) -> impl IntoView {
    let person = memo(|| journal::is_loaded().then(|| current(Person::id)));
    view! {
        <Whose />
        <h2 class="step-heading">{tracked(move || words::heading(rung))}</h2>
        {tracked(move || person.get().map(|_| untrack(|| game(learner, side, rung))).into_any())}
    }
}

fn game(learner: Learner, side: Player, rung: Rung) -> AnyView {
    let task = Task::Practice(side, rung);
    let exercise = under_way::resume_or(task.exercise(Game::new()));
    let practice = memo(move || current(|person| Practice::of(person, side, rung)));
    let missed = memo(move || {
        let mut missed = learner.notebook.get().unwrap_or_default().openings;
        missed.retain(|game| game.position().turn() == side && *game != exercise.read().start);
        missed
    });
    let begin = move |start| exercise.set(task.exercise(start));
    keep_records(learner, rung, exercise);

    let is_whole = memo(move || exercise.read().start.ply() == 0);
    let distance = move || match is_whole.get() {
        true => words::distance(run_of(&exercise.read(), rung, 0).length(), &practice.read()),
        false => words::MISSED_BEFORE.to_string(),
    };
    let onward = view! {
        <button
            type="button"
            class=tracked(move || {
                if exercise.read().phase == Phase::Over { "button primary" } else { "button" }
                    .to_owned()
            })
            on:click=move |_| begin(Game::new())
        >
            {words::NEW_GAME.tracked()}
        </button>
    };
    view! {
        <p class="distance">{tracked(distance)}</p>
        <ExerciseView task exercise onward=onward.into_any()>
            <div class="actions">
                <When is=tracked(move || !missed.read().is_empty())>
                    <Button
                        class="quiet icon-undo"
                        label=tracked(move || words::go_over(missed.read().len()))
                        on_press=Callback::new(move |()| {
                            missed.get_untracked().into_iter().take(1).for_each(begin);
                        })
                    />
                </When>
                <LinkButton
                    class="quiet"
                    label=tracked(move || words::play_as(side.opponent()))
                    href=tracked(move || LearnPage::Practice(side.opponent(), rung).href())
                />
            </div>
            <When is=tracked(move || !practice.read().lengths.is_empty())>
                <Learnt practice />
            </When>
            <Opponents side chosen=rung />
        </ExerciseView>
    }
    .into_any()
}

/// The moves of `exercise` that were played unaided so far.
fn run_of(exercise: &Exercise, rung: Rung, id: u64) -> Run {
    let moves = exercise.unaided.as_ref().unwrap_or(&exercise.game).clone();
    Run {
        id,
        rung,
        side: exercise.side,
        moves,
    }
}

/// Records how far each whole game goes unaided, the first position missed in it, and each go at an earlier one.
fn keep_records(learner: Learner, rung: Rung, exercise: RwSignal<Exercise>) {
    effect(move || {
        let now = exercise.get();
        untrack(|| {
            let is_first_help = now.unaided.as_ref() == Some(&now.game);
            let is_settled = now.unaided.is_some() || now.phase == Phase::Over;
            if now.start.ply() > 0 {
                if is_settled || now.game != now.start {
                    learner.revise(&now.start, now.unaided.as_ref() != Some(&now.start));
                }
            } else if !is_settled {
                RUN.set(&random::seed().to_string());
            } else if let Some(id) = RUN.get().and_then(|id| id.parse().ok()) {
                people::record(Fact::Run(run_of(&now, rung, id)));
            }
            if is_first_help && matches!(now.phase, Phase::Refused(..)) && now.game.ply() > 0 {
                people::record(Fact::Missed(now.game));
            }
        });
    });
}

#[component]
fn Learnt(practice: Memo<Practice>) -> impl IntoView {
    let line = |game: Game| {
        let columns: Vec<_> = game.moves().iter().map(Column::to_string).collect();
        view! {
            <li>
                <a href=View::analysis(game).to_string()>{columns.join(" ")}</a>
            </li>
        }
    };
    view! {
        <section class="card learnt">
            <p>{tracked(move || words::latest(&practice.read().lengths))}</p>
            <When is=tracked(move || !practice.read().lines.is_empty())>
                <h3>{words::LINES_LEARNT.tracked()}</h3>
                <ul>
                    {tracked(move || {
                        practice.get().lines.into_iter().map(line).collect_view().into_any()
                    })}
                </ul>
            </When>
        </section>
    }
}

#[component]
fn Opponents(side: Player, chosen: Rung) -> impl IntoView {
    let entry = move |rung: Rung| {
        let opponent = Opponent::Rung(rung);
        view! {
            <li>
                <a
                    href=LearnPage::Practice(side, rung).href()
                    aria-current=(rung == chosen).then_some("page")
                >
                    <Face opponent />
                    {tracked(move || players::opponent(opponent))}
                </a>
            </li>
        }
    };
    view! {
        <details class="play-on">
            <summary>{words::OPPONENT.tracked()}</summary>
            <ol class="rungs">{Vec::from(Rung::ALL.map(entry))}</ol>
        </details>
    }
}
