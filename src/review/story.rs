use quatre_club::route::{AnalysisPage, LearnPage, ReviewPlace, View};

use super::{
    cards::{Page, pages},
    picture::Picture,
    reading::Reading,
    words::story as words,
};
use crate::{
    coach::{CoachDown, MarksKey, awaited, on_arrows},
    i18n::common,
    prelude::*,
    state::address,
    ui::{Button, LinkButton, Scene, announcer::announce},
};

/// The story of the game, a page at a time. `wanted` is the page that the address asks for, from 0.
#[component]
pub fn StoryCards(reading: Reading, wanted: Memo<usize>) -> impl IntoView {
    let pages = memo(move || match &*reading.story.read() {
        Some(story) => pages(&reading.game.read(), reading.side, story),
        None => vec![Page {
            scene: Scene::of(&reading.game.read()),
            title: awaited(),
            ..Page::default()
        }],
    });
    let index = memo(move || wanted.get().min(pages.read().len() - 1));
    let page = memo(move || pages.read()[index.get()].clone());
    let is_last = move || index.get() + 1 == pages.read().len();
    let replay = Trigger::new();
    let open = move |index: usize| {
        if index < pages.read_untracked().len() {
            address::replace(reading.view(ReviewPlace::Story(index)));
            replay.notify();
        }
    };
    let step = move |stride: isize| {
        index
            .get_untracked()
            .checked_add_signed(stride)
            .into_iter()
            .for_each(open);
    };
    on_arrows(step);
    let tip = move || page.read().tip.clone();
    effect(move || {
        let Page { title, text, .. } = page.get();
        let tip = tip().map(|tip| words::NEXT_TIME.to_string() + &tip);
        announce(&format!("{title}. {text} {}", tip.unwrap_or_default()));
    });

    let heading = move || match pages.read().last().map_or(0, |last| last.card) {
        0 => words::HEADING.to_string(),
        count => words::card_number(page.read().card, count),
    };
    // A new picture starts its line from the first move.
    let picture = move || {
        replay.track();
        let Page {
            scene,
            fours,
            blocked,
            ..
        } = page.get();
        view! { <Picture scene fours blocked /> }
    };
    let tab = move |nth: usize| {
        let target = move || {
            let card = page.read().card;
            pages
                .read()
                .iter()
                .position(|page| page.card == card)
                .unwrap_or_default()
                + nth
        };
        view! {
            <button
                type="button"
                class="button"
                aria-pressed=tracked(move || (target() == index.get()).to_string())
                on:click=move |_| open(untrack(target))
            >
                {tracked(move || {
                    pages
                        .read()
                        .get(target())
                        .and_then(|page| page.tab.map(|tab| tab.to_string()))
                        .unwrap_or_default()
                })}
            </button>
        }
    };
    let practice = move || reading.href(page.get().practice.unwrap_or(ReviewPlace::Story(0)));
    let forward = move |()| match untrack(is_last) {
        true => address::go(&View::Learn(LearnPage::Home)),
        false => step(1),
    };
    let every_move = move || {
        let analysis = AnalysisPage {
            side: reading.side,
            ..AnalysisPage::of(reading.game.get())
        };
        View::Analysis(analysis.at(reading.game.read().prefix(page.read().scene.position.ply())))
            .to_string()
    };
    let retries = memo(move || {
        if reading.is_complete() {
            reading.retries()
        } else {
            Vec::new()
        }
    });
    let first_retry = move || {
        reading.href(ReviewPlace::Retry(
            retries.read().first().copied().unwrap_or_default(),
        ))
    };

    view! {
        <h2>{tracked(heading)}</h2>
        <div class="stage coached story" data-complete=flag(move || reading.is_complete())>
            {tracked(picture)}
            <div class="story-card">
                <div class="story-tabs" hidden=tracked(move || page.read().tab.is_none())>
                    {tab(0)}
                    {tab(1)}
                </div>
                <div class="speech">
                    <h3 class="speech-title">
                        <span
                            class="disc"
                            data-player=tracked(move || {
                                page.read().side.map(|side| side.name().to_owned())
                            })
                        ></span>
                        {tracked(move || page.get().title)}
                    </h3>
                    <p>{tracked(move || page.get().text)}</p>
                    <p class="tip" hidden=tracked(move || tip().is_none())>
                        <b>{words::NEXT_TIME.tracked()}</b>
                        {tracked(move || tip().unwrap_or_default())}
                    </p>
                </div>
                <MarksKey scene=Signal::derive(move || page.get().scene) />
                <CoachDown coach=reading.coach />
                <div class="story-steps">
                    <Button
                        class="icon-only icon-previous"
                        label=words::PREVIOUS
                        on_press=Callback::new(move |()| step(-1))
                        enabled=tracked(move || index.get() > 0)
                    />
                    <span hidden=tracked(move || page.read().practice.is_none())>
                        <LinkButton label=words::TRY_IT href=tracked(practice) />
                    </span>
                    <Button
                        class="primary"
                        label=tracked(move || {
                            if is_last() && reading.story.read().is_some() {
                                common::LEARN
                            } else {
                                words::NEXT
                            }
                                .to_string()
                        })
                        on_press=Callback::new(forward)
                        enabled=tracked(move || reading.story.read().is_some())
                    />
                </div>
            </div>
            <div class="actions">
                <LinkButton
                    class="quiet icon-review"
                    label=words::EVERY_MOVE
                    href=tracked(every_move)
                />
                <span hidden=tracked(move || retries.read().is_empty())>
                    <LinkButton
                        class="quiet icon-undo"
                        label=tracked(move || words::retry_all(retries.read().len()))
                        href=tracked(first_retry)
                    />
                </span>
            </div>
        </div>
    }
}
