use leptos::prelude::*;
use quatre_club::route::{PuzzlePage, View};
use quatre_engine::Level;
use quatre_web::ui::i18n::players;
use quatre_web::{
    live,
    ui::{Diagram, LinkButton, i18n::Text},
};

use super::offline_card::OfflineCard;
use crate::{
    i18n::help,
    tips::{self, Tip},
};

#[component]
pub fn Help() -> impl IntoView {
    let rules = help::RULES.map(|rule| view! { <p>{rule.live()}</p> });
    let levels = Level::ALL.map(players::level).into_iter().zip(help::LEVELS);
    view! {
        <div class="sheet help">
            <h2>{help::HEADING.live()}</h2>
            <section class="card">
                <h3>{help::RULES_HEADING.live()}</h3>
                <div class="illustrated">
                    <Diagram scene=tips::scene(tips::WON_GAME) description=help::RULES_PICTURE />
                    <div>{Vec::from(rules)}</div>
                </div>
            </section>
            <section class="card">
                <h3>{help::TIPS_HEADING.live()}</h3>
                {Vec::from(tips::tips().map(tip))}
            </section>
            <section class="card">
                <h3>{help::COMPUTER_HEADING.live()}</h3>
                <p>{help::COMPUTER.live()}</p>
                {glossary(levels.collect())}
            </section>
            <section class="card">
                <h3>{help::KEYS_HEADING.live()}</h3>
                {glossary(help::KEYS.into())}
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

fn tip(
    Tip {
        texts,
        theme,
        scene,
    }: Tip,
) -> impl IntoView {
    view! {
        <article class="illustrated">
            <h4>{texts.title.live()}</h4>
            <Diagram scene description=texts.picture />
            <div>
                <p>{texts.advice.live()}</p>
                <LinkButton
                    class="icon-puzzle"
                    label=help::PRACTISE
                    href=live(move || View::Puzzles(PuzzlePage::Shelf(theme)).to_string())
                    {..}
                    aria-label=live(move || format!("{} ({})", help::PRACTISE, texts.title))
                />
            </div>
        </article>
    }
}

fn glossary(entries: Vec<(Text, Text)>) -> impl IntoView {
    let entry = |(term, meaning): (Text, Text)| {
        view! {
            <dt>{term.live()}</dt>
            <dd>{meaning.live()}</dd>
        }
    };
    view! { <dl>{entries.into_iter().map(entry).collect_view()}</dl> }
}
