use quatre_club::{Mode, Opponent};

use super::rules_picker::RulesPicker;
use crate::{
    i18n::players,
    play::{invite::Invite, mode_selector::ModeRadio, words::settings},
    prelude::*,
    state::drafting::Drafting,
    ui::Face,
};

/// A distant friend, the Apprentice, two computers and the other boards.
#[component]
pub fn OtherWays(drafting: Drafting) -> impl IntoView {
    let setup = drafting.setup;
    let is_apprentice = move || {
        setup.with(|setup| {
            setup.mode == Mode::Computer && !setup.matched && setup.opponent == Opponent::Apprentice
        })
    };
    let choose_apprentice = move |_| {
        drafting.set_mode(Mode::Computer);
        let setup = &mut drafting.draft.write().setup;
        (setup.opponent, setup.matched) = (Opponent::Apprentice, false);
    };
    view! {
        <section class="other-ways">
            <h3>{settings::OTHER_WAYS.tracked()}</h3>
            <div class="choices">
                <div>
                    <Invite rules=Signal::derive(move || setup.read().rules) drafting />
                    <label hidden=tracked(move || !setup.read().rules.is_classic())>
                        <input
                            type="radio"
                            name="level"
                            prop:checked=tracked(is_apprentice)
                            on:change=choose_apprentice
                        />
                        <span>
                            <i class="picture">
                                <Face opponent=Opponent::Apprentice />
                            </i>
                            {tracked(|| players::opponent(Opponent::Apprentice))}
                        </span>
                    </label>
                    <ModeRadio
                        name="mode"
                        mode=Mode::Watch
                        chosen=Signal::derive(move || setup.read().mode)
                        on_choose=Callback::new(move |mode| drafting.set_mode(mode))
                    />
                </div>
            </div>
            <RulesPicker drafting />
        </section>
    }
}
