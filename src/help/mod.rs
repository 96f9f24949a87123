//! The help: the rules, the ways to get better, the opponents, the keys, and playing offline.

mod offline_card;
mod words;

use quatre_club::Opponent;
use quatre_engine::{Game, Player, course::Topic, ladder::Rung};
use quatre_page::route::{LearnPage, PuzzlePage, View};

use self::{offline_card::OfflineCard, words::rules as help};
use crate::{
    coach::{MarksKey, words::marks},
    i18n::{common, players},
    prelude::*,
    ui::{Diagram, LinkButton, Scene},
};

#[component]
pub fn Help() -> impl IntoView {
    let rules = help::RULES.map(|rule| view! { <p>{rule.tracked()}</p> });
    let levels = Opponent::all().map(|opponent| {
        (
            tracked(move || players::opponent(opponent)),
            players::manner(opponent).tracked(),
        )
    });
    view! {
        <div class="sheet help">
            <h2>{help::HEADING.tracked()}</h2>
            <section class="card">
                <h3>{help::RULES_HEADING.tracked()}</h3>
                <div class="illustrated">
                    <Diagram
                        scene=Scene::of(Topic::Four.example())
                        description=help::RULES_PICTURE
                    />
                    <div>{Vec::from(rules)}</div>
                </div>
                <p class="aside">{help::OTHER_RULES.tracked()}</p>
            </section>
            <section class="card">
                <h3>{help::TIPS_HEADING.tracked()}</h3>
                <p>{help::TIPS.tracked()}</p>
                <p>{help::LEVEL.tracked()}</p>
                <LinkButton
                    class="icon-learn"
                    label=common::LEARN
                    href=tracked(|| LearnPage::Home.href())
                />
            </section>
            <section class="card tour">
                <h3>{help::TOUR_HEADING.tracked()}</h3>
                {tour()}
            </section>
            <section class="card">
                <h3>{help::COMPUTER_HEADING.tracked()}</h3>
                <p>{help::COMPUTER.tracked()}</p>
                {glossary(levels.collect())}
            </section>
            <section class="card">
                <h3>{marks::KEY.tracked()}</h3>
                <MarksKey />
            </section>
            <section class="card">
                <h3>{help::KEYS_HEADING.tracked()}</h3>
                {glossary(
                    help::KEYS.map(|(key, meaning)| (key.tracked(), meaning.tracked())).into(),
                )}
                <p class="aside">{help::KEYS_NOTE.tracked()}</p>
            </section>
            <OfflineCard />
            <p class="aside">
                {help::PRIVACY.tracked()} " "
                <a href="THIRD-PARTY-NOTICES.txt">{help::NOTICES.tracked()}</a>
            </p>
        </div>
    }
}

/// The other parts of the site, each with a link to it.
fn tour() -> impl IntoView {
    let parts = [
        (help::REVIEW, help::ABOUT_REVIEW, View::history()),
        (
            common::PRACTISE,
            help::ABOUT_PRACTICE,
            View::Learn(LearnPage::Practice(Player::Red, Rung::HARD)),
        ),
        (
            common::PUZZLES,
            help::ABOUT_PUZZLES,
            View::Puzzles(PuzzlePage::Home),
        ),
        (
            common::ANALYSE,
            help::ABOUT_ANALYSIS,
            View::analysis(Game::new()),
        ),
        (common::PEOPLE, help::ABOUT_PEOPLE, View::People),
    ];
    Vec::from(parts.map(|(name, about, view)| {
        view! {
            <p>
                <a href=view.to_string()>{name.tracked()}</a>
                " "
                {about.tracked()}
            </p>
        }
    }))
}

fn glossary(entries: Vec<(Tracked<String>, Tracked<String>)>) -> impl IntoView {
    let entry = |(term, meaning): (Tracked<String>, Tracked<String>)| {
        view! {
            <dt>{term}</dt>
            <dd>{meaning}</dd>
        }
    };
    view! { <dl>{entries.into_iter().map(entry).collect_view()}</dl> }
}
