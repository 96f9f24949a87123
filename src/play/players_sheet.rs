use quatre_club::{Mode, Opponent, Setup};
use quatre_engine::Player;

use super::{
    difficulty_picker::{DifficultyPicker, OpponentChoice, OwnName},
    invite::Invite,
    mode_selector::ModeSelector,
    pair_options::PairOptions,
    session::{Aside, session},
    words::{notices, settings},
};
use crate::{
    i18n::{Text, common},
    prelude::*,
    ui::{Button, Choices, Switch, announcer::announce_too, sheet_closer},
};

/// Chooses who plays. Each choice applies at once.
#[component]
pub fn Players() -> impl IntoView {
    let session = session();
    let setup = session.setup;
    let mode = memo(move || setup.read().mode);
    let is_in_room = memo(move || session.is_in_room());
    let picker = move |name, legend: Text, field: fn(&mut Setup) -> &mut Opponent| {
        let choose = move |opponent: Option<Opponent>| {
            session.configure(|setup| *field(setup) = opponent.unwrap_or(*field(setup)));
        };
        view! {
            <DifficultyPicker
                name
                legend
                is_personal=false
                chosen=tracked(move || Some(*field(&mut setup.get())))
                on_choose=Callback::new(choose)
            />
        }
    };
    let options = move || match mode.get() {
        Mode::Computer => view! {
            <OpponentChoice />
            <Choices
                name="side"
                legend=settings::SIDE
                options=&Player::BOTH
                label=|side| common::player(side).to_string()
                chosen=tracked(move || setup.read().side)
                on_choose=Callback::new(move |side| session.configure(|setup| setup.side = side))
            />
            <Switch
                label=settings::ALTERNATE
                on=tracked(move || setup.read().alternate)
                on_toggle=Callback::new(move |on| session.configure(|setup| setup.alternate = on))
            />
            <OwnName />
        }
        .into_any(),
        Mode::TwoPlayers if is_in_room.get() => ().into_any(),
        Mode::TwoPlayers => view! { <PairOptions /> }.into_any(),
        Mode::Watch => view! {
            {picker("red-level", settings::RED_LEVEL, |setup| &mut setup.red)}
            {picker("yellow-level", settings::YELLOW_LEVEL, |setup| &mut setup.yellow)}
        }
        .into_any(),
    };
    let has_kept_a_game = memo(move || matches!(session.aside(), Some(Aside::Kept(_))));
    effect(move || {
        if has_kept_a_game.get() {
            announce_too(notices::KEPT.get());
        }
    });
    view! {
        <ModeSelector
            chosen=tracked(move || mode.get())
            on_choose=Callback::new(move |mode| session.configure(|setup| setup.mode = mode))
        />
        <Invite />
        {tracked(options)}
        <footer>
            <p class="aside" hidden=tracked(move || !has_kept_a_game.get())>
                {notices::KEPT.tracked()}
            </p>
            <Button class="primary" label=settings::DONE on_press=sheet_closer() />
        </footer>
    }
}
