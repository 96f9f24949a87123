use quatre_engine::{course::Topic, puzzles::Difficulty};
use quatre_page::route::LearnPage;

use super::{
    collection::{Puzzle, of_theme, puzzle_href},
    progress, words,
};
use crate::{
    frame::PersonSwitch,
    learn::words::{course, pages as learn},
    prelude::*,
    ui::LinkButton,
};

/// The puzzles of one theme, from the easiest.
#[component]
pub fn Theme(topic: Topic) -> impl IntoView {
    let progress = progress::watch();
    let is_solved = move |puzzle: &Puzzle| puzzle.is_solved(&progress.read());
    let first_unsolved = move || of_theme(topic).find(|&puzzle| !is_solved(puzzle));
    let tile = move |(rank, puzzle): (usize, &'static Puzzle)| {
        view! {
            <li>
                <a
                    class="button"
                    href=puzzle_href(puzzle)
                    aria-label=tracked(move || words::tile_label(
                        rank + 1,
                        puzzle,
                        is_solved(puzzle),
                    ))
                    data-solved=tracked(move || is_solved(puzzle).then(String::new))
                >
                    {(rank + 1).to_string()}
                </a>
            </li>
        }
    };
    let group = move |difficulty: Option<Difficulty>| {
        let tiles: Vec<_> = of_theme(topic)
            .enumerate()
            .filter(|(_, puzzle)| puzzle.difficulty() == difficulty)
            .map(tile)
            .collect();
        (!tiles.is_empty()).then(|| {
            view! {
                {difficulty
                    .map(|difficulty| view! { <h3>{words::difficulty(difficulty).tracked()}</h3> })}
                <ul class="tiles">{tiles}</ul>
            }
        })
    };
    view! {
        <div class="sheet">
            <h2>{words::theme(topic).tracked()}</h2>
            <PersonSwitch />
            <p>
                {course::idea(topic).tracked()} " "
                <a href=LearnPage::Lesson(topic, 0).href()>{learn::SEE_THE_LESSON.tracked()}</a>
            </p>
            <div class="actions">
                <span hidden=tracked(move || first_unsolved().is_none())>
                    <LinkButton
                        class="primary icon-play"
                        label=words::PLAY
                        href=tracked(move || first_unsolved().map(puzzle_href).unwrap_or_default())
                    />
                </span>
                <b hidden=tracked(move || {
                    first_unsolved().is_some()
                })>{words::ALL_SOLVED.tracked()}</b>
                <LinkButton
                    class="icon-learn"
                    label=learn::BACK_TO_PATH
                    href=tracked(|| LearnPage::Home.href())
                />
            </div>
            {Vec::from(
                [None, Some(Difficulty::Easy), Some(Difficulty::Medium), Some(Difficulty::Hard)]
                    .map(group),
            )}
        </div>
    }
}
