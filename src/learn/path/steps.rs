use quatre_club::{
    Opponent,
    game::Versus,
    learning::{Path, PathStep, StepState},
};
use quatre_engine::{
    Game, Player,
    course::{Start, Topic},
    ladder::Rung,
};
use quatre_page::route::{LearnPage, PuzzlePage, View};
use rand::{RngExt, seq::IndexedRandom};

use super::picture::picture;
use crate::{
    learn::{bookmark, puzzles, words::path as words},
    platform::random,
    prelude::*,
};

/// The whole path, in its three parts.
#[component]
pub fn Steps(path: Memo<Path>) -> impl IntoView {
    let all = Vec::from_iter(path.get_untracked().steps.into_iter().map(|(step, _)| step));
    let index_of = |first| all.iter().position(|&step| step == first).unwrap_or(0);
    let strategy = index_of(PathStep::Lesson(Topic::Rows));
    let starts = index_of(PathStep::Start(Start::ALL[0]));
    let part = |range: std::ops::Range<usize>| {
        let items = range.map(|index| view! { <Step path index /> });
        view! { <ol class="path">{items.collect_view()}</ol> }
    };
    view! {
        <section class="card">
            <h3>{words::TACTICS.tracked()}</h3>
            {part(0..strategy)}
        </section>
        <section class="card">
            <h3>{words::STRATEGY.tracked()}</h3>
            {part(strategy..starts)}
        </section>
        <section class="card starts">
            <h3>{tracked(move || words::starts(path.read().medals()))}</h3>
            <p class="aside">{words::ABOUT_STARTS.tracked()}</p>
            {part(starts..all.len())}
        </section>
    }
}

#[component]
fn Step(path: Memo<Path>, index: usize) -> impl IntoView {
    let (step, state) = (path.read_untracked().steps[index].0, move || {
        path.read().steps[index].1
    });
    let state_name = move || match state() {
        StepState::Open => "open",
        StepState::Skipped => "skipped",
        StepState::Done => "done",
    };
    let is_here = move || path.read().place().is_some_and(|(place, _)| place == index);
    let aside = match step {
        PathStep::Lesson(topic) if topic.has_puzzles() => Some((
            View::Puzzles(PuzzlePage::Theme(topic)).to_string(),
            tracked(move || {
                let (solved, count) = puzzles::score(topic);
                words::puzzles(solved, count)
            }),
        )),
        PathStep::Opponent(rung) => Some((
            LearnPage::Practice(Player::Red, rung).href(),
            words::WITH_COACH.tracked(),
        )),
        _ => None,
    };
    let id = format!("step-{index}");
    let aside = aside.map(|(href, label)| {
        view! {
            <a class="aside" href=href aria-describedby=id.clone()>
                {label}
            </a>
        }
    });
    view! {
        <li data-state=tracked(move || state_name().to_owned())>
            <a
                id=id
                href=tracked(move || href(step))
                aria-current=tracked(move || is_here().then(|| "step".to_owned()))
            >
                {picture(step)}
                <span>
                    {tracked(move || words::step(step))}
                    <span class="visually-hidden">
                        {tracked(move || words::state(step, state()))}
                    </span>
                </span>
            </a>
            {aside}
        </li>
    }
    .into_any()
}

/// Where `step` is taken up.
pub fn href(step: PathStep) -> String {
    let against = |game, rung| {
        View::play_from(game, Some(Versus::Computer(Opponent::Rung(rung)))).to_string()
    };
    match step {
        PathStep::Lesson(topic) => bookmark::page(topic).href(),
        PathStep::Opponent(rung) => against(Game::new(), rung),
        PathStep::Start(start) => LearnPage::Start(start).href(),
        PathStep::Final => {
            let mut rng = random::rng();
            let game = Start::ALL
                .choose(&mut rng)
                .map_or_else(Game::new, |start| start.game());
            against(
                if rng.random() { game.mirrored() } else { game },
                Rung::HARD,
            )
        }
    }
}
