use quatre_club::route::LearnPage;
use quatre_engine::{Game, Player};

use super::{
    bout::{Aim, Bout, Stage},
    learner::Learner,
    sparring::Sparring,
    words::pages as words,
};
use crate::{coach::words::hints, people::Whose, prelude::*, ui::LinkButton};

/// The first five moves against Hard, line after line. Those where the player went wrong come first.
#[component]
pub fn Openings(learner: Learner, side: Player) -> impl IntoView {
    let is_ready = memo(move || learner.notebook.read().is_some());
    view! {
        <Whose />
        <h2 class="step-heading">{tracked(move || words::openings_as(side))}</h2>
        {tracked(move || match is_ready.get() {
            true => untrack(|| lines(learner, side)),
            false => view! { <p class="loading">{hints::THINKING.tracked()}</p> }.into_any(),
        })}
    }
}

fn lines(learner: Learner, side: Player) -> AnyView {
    let mut own_errors = learner.notebook.get().unwrap_or_default().openings;
    own_errors.retain(|game| game.position().turn() == side);
    let mut own_errors = own_errors.into_iter();
    let revised = RwSignal::new(own_errors.next());
    let own_errors = StoredValue::new(own_errors);
    let start = move || Bout::new(Aim::Open, side, revised.get_untracked().unwrap_or_default());
    let bout = RwSignal::new(start());
    let next_line = move |_| {
        revised.set(own_errors.write_value().next());
        bout.set(start());
    };

    let settle = move |now: &Game, right: bool| {
        if revised.read_untracked().as_ref() == Some(now) {
            learner.revise(now, right);
        }
    };
    effect(move || {
        let now = bout.get();
        match now.stage {
            Stage::Wrong(..) => settle(&now.game, false),
            Stage::Replying | Stage::Over => {
                settle(&now.game.prefix(now.game.ply().saturating_sub(1)), true);
            }
            Stage::Asking | Stage::Checking(_) => {}
        }
    });
    let on_hint = Callback::new(move |()| settle(&bout.get_untracked().game, false));

    let onward = view! {
        <button
            type="button"
            class=tracked(move || {
                if bout.read().is_achieved() { "button primary" } else { "button" }.to_owned()
            })
            on:click=next_line
        >
            {words::NEXT_LINE.tracked()}
        </button>
    };
    view! {
        <Sparring bout on_hint onward=onward.into_any()>
            <p class="aside" hidden=tracked(move || revised.read().is_none())>
                {words::FROM_YOUR_GAME.tracked()}
            </p>
            <div class="actions">
                <LinkButton
                    class="quiet"
                    label=tracked(move || words::openings_as(side.opponent()))
                    href=tracked(move || LearnPage::Openings(side.opponent()).href())
                />
            </div>
        </Sparring>
    }
    .into_any()
}
