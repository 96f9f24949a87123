use leptos::prelude::*;
use quatre_club::{Opponent, route::LearnPage};
use quatre_engine::course::Topic;
use quatre_web::{
    Live, live,
    ui::{
        Diagram, LinkButton, Scene,
        i18n::{common, players},
    },
};

use super::offline_card::OfflineCard;
use crate::{
    coach::MarksKey,
    i18n::{help, marks},
};

#[component]
pub fn Help() -> impl IntoView {
    let rules = help::RULES.map(|rule| view! { <p>{rule.live()}</p> });
    let levels = Opponent::all().map(|opponent| {
        (
            live(move || players::opponent(opponent)),
            players::manner(opponent).live(),
        )
    });
    view! {
        <div class="sheet help">
            <h2>{help::HEADING.live()}</h2>
            <section class="card">
                <h3>{help::RULES_HEADING.live()}</h3>
                <div class="illustrated">
                    <Diagram
                        scene=Scene::of(&Topic::Four.example())
                        description=help::RULES_PICTURE
                    />
                    <div>{Vec::from(rules)}</div>
                </div>
            </section>
            <section class="card">
                <h3>{help::TIPS_HEADING.live()}</h3>
                <p>{help::TIPS.live()}</p>
                <p>{help::LEVEL.live()}</p>
                <LinkButton
                    class="icon-learn"
                    label=common::LEARN
                    href=live(|| LearnPage::Home.href())
                />
            </section>
            <section class="card">
                <h3>{help::COMPUTER_HEADING.live()}</h3>
                <p>{help::COMPUTER.live()}</p>
                {glossary(levels.collect())}
            </section>
            <section class="card">
                <h3>{marks::KEY.live()}</h3>
                <MarksKey />
            </section>
            <section class="card">
                <h3>{help::KEYS_HEADING.live()}</h3>
                {glossary(help::KEYS.map(|(key, meaning)| (key.live(), meaning.live())).into())}
                <p class="aside">{help::KEYS_NOTE.live()}</p>
            </section>
            <OfflineCard />
            <p class="aside">
                {help::PRIVACY.live()} " "
                <a href="THIRD-PARTY-NOTICES.txt">{help::NOTICES.live()}</a>
            </p>
        </div>
    }
}

fn glossary(entries: Vec<(Live<String>, Live<String>)>) -> impl IntoView {
    let entry = |(term, meaning): (Live<String>, Live<String>)| {
        view! {
            <dt>{term}</dt>
            <dd>{meaning}</dd>
        }
    };
    view! { <dl>{entries.into_iter().map(entry).collect_view()}</dl> }
}
