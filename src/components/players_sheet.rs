use leptos::prelude::*;
use quatre_club::{Mode, Opponent, Setup};
use quatre_engine::Player;
use quatre_web::{
    live,
    ui::{
        Button, Choices, Dialog, Switch,
        announcer::announce_too,
        i18n::{Text, common},
    },
};

use super::{
    difficulty_picker::{DifficultyPicker, OpponentChoice, OwnName},
    invite::Invite,
    mode_selector::ModeSelector,
    pair_options::PairOptions,
};
use crate::{
    i18n::{notices, settings},
    state::{Aside, session},
};

/// Chooses who plays. Each choice applies at once.
#[component]
pub fn PlayersSheet() -> impl IntoView {
    let session = session();
    let (open, setup) = (session.choosing_players, session.setup);
    let mode = Memo::new(move |_| setup.read().mode);
    let is_in_room = Memo::new(move |_| session.is_in_room());
    let picker = move |name, legend: Text, field: fn(&mut Setup) -> &mut Opponent| {
        let choose = move |opponent: Option<Opponent>| {
            session.configure(|setup| *field(setup) = opponent.unwrap_or(*field(setup)));
        };
        view! {
            <DifficultyPicker
                name
                legend
                is_personal=false
                chosen=live(move || Some(*field(&mut setup.get())))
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
                chosen=live(move || setup.read().side)
                on_choose=Callback::new(move |side| session.configure(|setup| setup.side = side))
            />
            <Switch
                label=settings::ALTERNATE
                on=live(move || setup.read().alternate)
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
    let has_kept_a_game = Memo::new(move |_| matches!(session.aside.get(), Some(Aside::Kept(_))));
    Effect::new(move || {
        if has_kept_a_game.get() && open.get_untracked() {
            announce_too(notices::KEPT.get());
        }
    });
    on_cleanup(move || open.set(false));
    view! {
        <Dialog open title=settings::HEADING class="players">
            <ModeSelector
                chosen=live(move || mode.get())
                on_choose=Callback::new(move |mode| session.configure(|setup| setup.mode = mode))
            />
            <Invite />
            {live(options)}
            <footer>
                <p class="aside" hidden=live(move || !has_kept_a_game.get())>
                    {notices::KEPT.live()}
                </p>
                <Button
                    class="primary"
                    label=settings::DONE
                    on_press=Callback::new(move |()| open.set(false))
                />
            </footer>
        </Dialog>
    }
}
