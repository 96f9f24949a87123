use quatre_club::{Opponent, learning::Climb};
use quatre_engine::ladder::Rung;
use quatre_engine::rules::{Rules, search::Level};
use quatre_page::draft::{Pick, Place};

use crate::{
    i18n::{Text, players},
    play::words::{ladder as words, settings},
    prelude::*,
    state::{drafting::Drafting, people::everyone},
    ui::Face,
};

/// The three levels by which players find their way. Each has a row, with the rungs nearest to it.
const LANDMARKS: [Rung; 3] = [Rung::EASY, Rung::MEDIUM, Rung::HARD];

/// Radio buttons for the computer opponents, each with its face. `None` stands for "At my level".
#[component]
pub fn DifficultyPicker(
    name: &'static str,
    legend: Text,
    /// The climb of the person who will face it, if one will. Their level is then offered, and their wins are shown.
    #[prop(optional)]
    climb: Option<Memo<Climb>>,
    /// Only the opponents that play under these are offered.
    rules: Signal<Rules>,
    chosen: Tracked<Option<Opponent>>,
    on_choose: Callback<Option<Opponent>>,
) -> impl IntoView {
    let chosen = Signal::derive(chosen);
    let radio = move |option: Option<Opponent>| {
        let is_beaten = move || match (option, climb) {
            (Some(Opponent::Rung(rung)), Some(climb)) => {
                rules.get().is_classic() && climb.read().has_beaten(rung)
            }
            _ => false,
        };
        let is_offered = move || {
            option.map_or(rules.get().is_classic(), |opponent| {
                opponent.under(rules.get()) == opponent
            })
        };
        view! {
            <label
                data-landmark=matches!(
                    option,
                    Some(Opponent::Rung(rung))
                    if LANDMARKS.contains(&rung)
                )
                data-beaten=flag(is_beaten)
                hidden=tracked(move || !is_offered())
            >
                <input
                    type="radio"
                    name=name
                    prop:checked=tracked(move || chosen.get() == option)
                    on:change=move |_| on_choose.run(option)
                />
                <span>
                    {option.map(|opponent| view! { <Face opponent /> })}
                    {tracked(move || {
                        option.map_or_else(|| words::AT_MY_LEVEL.to_string(), players::opponent)
                    })}
                </span>
            </label>
        }
    };
    // A person finds the Apprentice among the other ways to play.
    let apart = climb.is_none().then_some(Opponent::Apprentice);
    let row = |rungs: &[Rung]| {
        let radios = rungs.iter().map(|&rung| radio(Some(Opponent::Rung(rung))));
        view! { <div class="ladder">{radios.collect_view()}</div> }
    };
    view! {
        <fieldset class="choices opponents" name=name>
            <legend>{legend.tracked()}</legend>
            <div class="apart">{radio(apart)}</div>
            {Rung::ALL.chunks(Rung::COUNT / LANDMARKS.len()).map(row).collect_view()}
        </fieldset>
    }
}

/// The person's opponent, and a line on how it plays.
#[component]
pub fn OpponentChoice(drafting: Drafting) -> impl IntoView {
    let rules = memo(move || drafting.setup.read().rules);
    let chosen = move || {
        drafting.setup.with(|setup| {
            (!setup.matched || !setup.rules.is_classic()).then(|| setup.opponent.under(setup.rules))
        })
    };
    let choose = drafting.setter(|setup, option: Option<Opponent>| {
        // Other rules have no level, and leave that choice as it is for the classic game.
        if setup.rules.is_classic() {
            setup.matched = option.is_none();
        }
        setup.opponent = option.unwrap_or(setup.opponent);
    });
    let person = memo(move || match drafting.draft.read().picked(Place::Alone) {
        Pick::Known(id, _) => Some(*id),
        Pick::Guest(_) | Pick::New(_) => None,
    });
    let climb = memo(move || {
        everyone(|people| Some(Climb::of(people.get(person.get()?)?))).unwrap_or_default()
    });
    let about = move || match chosen() {
        Some(opponent)
            if !rules.get().is_classic()
                && opponent != Opponent::Rung(Rung::PERFECT)
                && opponent.level_under_other_rules() == Level::Strongest =>
        {
            settings::STRONGEST.to_string()
        }
        Some(opponent) => players::manner(opponent).to_string(),
        None => words::matched(Opponent::Rung(climb.read().rating.opponent())),
    };
    view! {
        <DifficultyPicker
            name="level"
            legend=settings::DIFFICULTY
            climb
            rules=rules.into()
            chosen=tracked(chosen)
            on_choose=choose
        />
        <p class="aside about" aria-live="polite">
            {tracked(about)}
        </p>
    }
}
