use quatre_club::{Mode, Opponent, Setup};
use quatre_engine::Player;
use quatre_page::draft::{Applied, Place};

use super::{
    difficulty_picker::{DifficultyPicker, OpponentChoice},
    help_picker::HelpPicker,
    other_ways::OtherWays,
    pair_options::PairOptions,
};
use crate::{
    frame::PersonPicker,
    i18n::{Text, common},
    play::{mode_selector::ModeSelector, words::settings},
    prelude::*,
    state::{
        drafting::{Drafting, commit},
        journal, room,
        session::session,
    },
    ui::{Button, Choices, Confirm, Switch, sheet_closer},
};

#[component]
pub fn Players() -> impl IntoView {
    tracked(|| match journal::is_loaded() {
        true => view! { <Form /> }.into_any(),
        false => view! { <p class="loading">{common::LOADING.tracked()}</p> }.into_any(),
    })
}

#[component]
fn Form() -> impl IntoView {
    let (drafting, close) = (Drafting::start(), sheet_closer());
    let mode = memo(move || drafting.setup.read().mode);
    // Choosing another mode is a way out of a room, even if two players are then chosen again.
    let was_in_room = untrack(|| session().is_in_room());
    let is_in_room =
        memo_from_last(move |was| mode.get() == Mode::TwoPlayers && *was.unwrap_or(&was_in_room));
    let seat = untrack(room::news).and_then(|news| Some((news.next_rules?, news.choose_rules)));
    if let Some((rules, _)) = seat {
        drafting.draft.write().setup.rules = rules;
    }
    let options = move || match (mode.get(), is_in_room.get()) {
        (_, true) => ().into_any(),
        (Mode::Computer, _) => view! { <AgainstComputer drafting /> }.into_any(),
        (Mode::TwoPlayers, _) => view! { <PairOptions drafting /> }.into_any(),
        (Mode::Watch, _) => view! { <TwoComputers drafting /> }.into_any(),
    };

    let (is_asking, is_refused) = (RwSignal::new(false), RwSignal::new(false));
    let pending = RwSignal::new(None::<Applied>);
    let finish = move |applied| {
        close.run(());
        commit(applied);
    };
    let rules = move || drafting.setup.read_untracked().rules;
    let stays_in_room = move || {
        is_in_room.get_untracked() && (seat.is_some() || rules() == session().rules.get_untracked())
    };
    let done = move |()| match drafting.outcome() {
        _ if stays_in_room() => {
            let rules = rules();
            close.run(());
            if let Some((_, choose)) = seat.filter(|&(before, _)| before != rules) {
                choose.run(rules);
            }
        }
        Ok(applied) if applied.ends.is_none() => finish(applied),
        Ok(applied) => {
            pending.set(Some(applied));
            is_asking.set(true);
        }
        Err(_) => is_refused.set(true),
    };
    effect(move || {
        drafting.draft.track();
        is_refused.set(false);
    });
    let what_ends = move || {
        let ends = pending.get().and_then(|applied| applied.ends);
        ends.map(|(series, standing)| settings::will_end(&series, standing))
            .unwrap_or_default()
    };
    view! {
        <div class="scroller">
            <ModeSelector
                name="mode"
                chosen=tracked(move || mode.get())
                on_choose=Callback::new(move |mode| drafting.set_mode(mode))
            />
            {tracked(options)}
            <OtherWays drafting />
        </div>
        <footer>
            <p class="error" role="alert" hidden=tracked(move || !is_refused.get())>
                {settings::SAME_PERSON.tracked()}
            </p>
            <Button class="primary" label=settings::DONE on_press=Callback::new(done) />
        </footer>
        <Confirm
            open=is_asking
            title=settings::END_SERIES
            detail=tracked(what_ends)
            yes=settings::END_SERIES_YES
            on_confirm=Callback::new(move |()| pending.get_untracked().into_iter().for_each(finish))
        />
    }
}

#[component]
fn AgainstComputer(drafting: Drafting) -> impl IntoView {
    let setup = drafting.setup;
    let has_options = untrack(|| setup.read().alternate || !setup.read().help.is_none());
    view! {
        <div class="half">
            <PersonPicker drafting place=Place::Alone />
        </div>
        <div class="half tall">
            <OpponentChoice drafting />
        </div>
        <div class="half">
            <Choices
                name="side"
                legend=settings::SIDE
                options=&Player::BOTH
                label=|side| common::player(side).to_string()
                chosen=tracked(move || setup.read().side)
                on_choose=drafting.setter(|setup, side| setup.side = side)
            />
            <details class="fold" open=has_options>
                <summary>{settings::SOLO_OPTIONS.tracked()}</summary>
                <HelpPicker drafting place=Place::Alone />
                <Switch
                    label=settings::ALTERNATE
                    on=tracked(move || setup.read().alternate)
                    on_toggle=drafting.setter(|setup, on| setup.alternate = on)
                />
            </details>
        </div>
    }
}

#[component]
fn TwoComputers(drafting: Drafting) -> impl IntoView {
    let picker = move |name, legend: Text, field: fn(&mut Setup) -> &mut Opponent| {
        let choose = move |opponent: Option<Opponent>| {
            if let Some(opponent) = opponent {
                *field(&mut drafting.draft.write().setup) = opponent;
            }
        };
        view! {
            <DifficultyPicker
                name
                legend
                rules=Signal::derive(move || drafting.setup.read().rules)
                chosen=tracked(move || Some(
                    field(&mut drafting.setup.get()).under(drafting.setup.read().rules),
                ))
                on_choose=Callback::new(choose)
            />
        }
    };
    view! {
        <div class="half">{picker("red-level", settings::RED_LEVEL, |setup| &mut setup.red)}</div>
        <div class="half">
            {picker("yellow-level", settings::YELLOW_LEVEL, |setup| &mut setup.yellow)}
        </div>
    }
}
