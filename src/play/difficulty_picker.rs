use quatre_club::{Name, Opponent, Setup};

use super::{
    figures::figures,
    session::session,
    words::{ladder as words, settings},
};
use crate::{
    i18n::{Text, players},
    prelude::*,
    ui::Face,
};

/// Radio buttons for the computer opponents, each with its face. Those with no fixed place on the
/// ladder stand apart, above it. `None` stands for "At my level".
#[component]
pub fn DifficultyPicker(
    name: &'static str,
    legend: Text,
    /// Whether a person will face it: their level is then offered, and their wins are shown.
    is_personal: bool,
    chosen: Tracked<Option<Opponent>>,
    on_choose: Callback<Option<Opponent>>,
) -> impl IntoView {
    let (climb, chosen) = (figures().climb, Signal::derive(chosen));
    let radio = move |option: Option<Opponent>| {
        let is_beaten = move || match (option, &*climb.read()) {
            (Some(Opponent::Rung(rung)), Some(climb)) => is_personal && climb.has_beaten(rung),
            _ => false,
        };
        view! {
            <label data-beaten=flag(is_beaten)>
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
    let (ladder, apart): (Vec<_>, Vec<_>) = is_personal
        .then_some(None)
        .into_iter()
        .chain(Opponent::all().map(Some))
        .partition(|option| matches!(option, Some(Opponent::Rung(_))));
    view! {
        <fieldset class="choices opponents" name=name>
            <legend>{legend.tracked()}</legend>
            <div class="apart">{apart.into_iter().map(radio).collect_view()}</div>
            <div class="ladder">{ladder.into_iter().map(radio).collect_view()}</div>
        </fieldset>
    }
}

/// The person's opponent, and a line on how it plays.
#[component]
pub fn OpponentChoice() -> impl IntoView {
    let session = session();
    let chosen = move || {
        session
            .setup
            .with(|setup| (!setup.matched).then_some(setup.opponent))
    };
    let choose = move |option: Option<Opponent>| {
        session.configure(|setup: &mut Setup| {
            (setup.matched, setup.opponent) = (option.is_none(), option.unwrap_or(setup.opponent));
        });
    };
    let about = move || match chosen() {
        Some(opponent) => players::manner(opponent).to_string(),
        None => words::matched(session.setup.read().opponent),
    };
    view! {
        <DifficultyPicker
            name="level"
            legend=settings::DIFFICULTY
            is_personal=true
            chosen=tracked(chosen)
            on_choose=Callback::new(choose)
        />
        <p class="aside about" aria-live="polite">
            {tracked(about)}
        </p>
    }
}

/// The name under which games against the computer are rated.
#[component]
pub fn OwnName() -> impl IntoView {
    let session = session();
    let rename = move |event| {
        session.configure(|setup| setup.player = Name::new(&event_target_value(&event)));
    };
    view! {
        <div class="names">
            <label>
                {words::OWN_NAME.tracked()}
                <input
                    type="text"
                    maxlength=Name::MAX_CHARACTERS.to_string()
                    autocomplete="off"
                    autocapitalize="words"
                    placeholder=settings::OPTIONAL.tracked()
                    value=session.setup.read_untracked().player.to_string()
                    on:change=rename
                />
            </label>
        </div>
    }
}
