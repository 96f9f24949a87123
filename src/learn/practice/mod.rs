//! A whole game in which the coach stops each bad move: from the empty board, or from one of the eight starts.

mod records;

use quatre_club::{
    Opponent,
    game::Versus,
    learning::{Path, PathStep, Practice},
};
use quatre_engine::{Column, Game, Player, course::Start, ladder::Rung};
use quatre_page::route::{LearnPage, View};

use super::{
    personal,
    words::{pages, practice as words},
};
use crate::{
    coach::{Exercise, ExerciseView, Phase, Task, words::exercise},
    frame::Whose,
    i18n::players,
    prelude::*,
    state::people::current,
    ui::{Confirm, Face, LinkButton},
};

/// A game with this many of the player's moves is not thrown away by one press.
const WORTH_A_QUESTION: u8 = 3;
/// Enough to tell a line by. Its link shows all of it on a board.
const MOVES_LISTED: usize = 8;

pub fn practice(side: Player, rung: Rung, start: Option<Start>) -> AnyView {
    untrack(|| {
        let task = Task::Practice(side, rung, start);
        let exercise =
            personal::resume_or(task.exercise(start.map_or_else(Game::new, Start::game)));
        let practice = memo(move || current(|person| Practice::of(person, side, rung, start)));
        let trap = records::keep(exercise, rung, start, practice);
        let has_medal = memo(move || {
            start.is_some_and(|start| current(Path::of).is_done(PathStep::Start(start)))
        });
        let distance = move || {
            words::distance(
                records::run_of(&exercise.read(), rung).length(),
                practice.read().record,
            )
        };
        let is_asking = RwSignal::new(false);
        let is_earned = memo(move || {
            start.is_some() && exercise.with(|now| now.is_solved() && now.unaided.is_none())
        });
        let onward = tracked(move || match is_earned.get() {
            true => view! {
                <LinkButton
                    class="primary"
                    label=exercise::NEXT
                    href=tracked(|| LearnPage::Home.href())
                />
            }
            .into_any(),
            false => view! { <StartAgain exercise is_asking /> }.into_any(),
        });
        let others = match start {
            Some(start) => without_coach(start),
            None => view! { <OtherGames side chosen=rung /> }.into_any(),
        };
        view! {
            <Whose />
            <h2 class="step-heading" data-medal=flag(move || has_medal.get())>
                {tracked(move || words::heading(rung, start))}
            </h2>
            <p class="distance">{tracked(distance)}</p>
            <ExerciseView task exercise onward=onward.into_any()>
                <p class="notice" data-calm hidden=tracked(move || trap.get().is_none())>
                    {tracked(move || trap.get().map(words::trap).unwrap_or_default())}
                </p>
                <div class="actions">
                    <LinkButton
                        class="quiet icon-learn"
                        label=pages::BACK_TO_PATH
                        href=tracked(|| LearnPage::Home.href())
                    />
                </div>
                {others}
                <Confirm
                    open=is_asking
                    title=words::GIVE_UP
                    detail=words::RECORD_STAYS
                    yes=words::DO_START_AGAIN
                    on_confirm=Callback::new(move |()| exercise.write().start_over())
                />
                <When is=tracked(move || !practice.read().lines.is_empty())>
                    <Learnt practice />
                </When>
            </ExerciseView>
        }
        .into_any()
    })
}

#[component]
fn StartAgain(exercise: RwSignal<Exercise>, is_asking: RwSignal<bool>) -> impl IntoView {
    let is_over = move || exercise.read().phase == Phase::Over;
    let press = move |_| match untrack(|| is_over() || exercise.read().played() < WORTH_A_QUESTION)
    {
        true => exercise.write().start_over(),
        false => is_asking.set(true),
    };
    view! {
        <button
            type="button"
            class=tracked(move || if is_over() { "button primary" } else { "button" }.to_owned())
            on:click=press
        >
            {words::START_AGAIN.tracked()}
        </button>
    }
}

fn without_coach(start: Start) -> AnyView {
    let game = View::play_from(
        start.game(),
        Some(Versus::Computer(Opponent::Rung(Rung::HARD))),
    );
    view! {
        <p class="aside">
            {words::ABOUT_MEDAL.tracked()} " "
            <a href=game.to_string()>{words::WITHOUT_COACH.tracked()}</a>
        </p>
    }
    .into_any()
}

#[component]
fn Learnt(practice: Memo<Practice>) -> impl IntoView {
    let line = |game: Game| {
        let first: Vec<_> = game
            .moves()
            .iter()
            .take(MOVES_LISTED)
            .map(Column::to_string)
            .collect();
        let text = first.join(" ") + if game.ply() > MOVES_LISTED { "…" } else { "" };
        view! {
            <li>
                <a href=View::analysis(game).to_string()>{text}</a>
            </li>
        }
    };
    view! {
        <section class="card learnt">
            <h3>{words::LINES_LEARNT.tracked()}</h3>
            <ul>
                {tracked(move || {
                    practice.get().lines.into_iter().map(line).collect_view().into_any()
                })}
            </ul>
        </section>
    }
}

#[component]
fn OtherGames(side: Player, chosen: Rung) -> impl IntoView {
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
        <LinkButton
            class="quiet"
            label=tracked(move || words::play_as(side.opponent()))
            href=tracked(move || LearnPage::Practice(side.opponent(), chosen).href())
        />
        <details class="play-on">
            <summary>{words::OPPONENT.tracked()}</summary>
            <ol class="rungs">{Vec::from(Rung::ALL.map(entry))}</ol>
        </details>
    }
}
