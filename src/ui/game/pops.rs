use quatre_engine::rules::Move;
use quatre_page::route::Preamble;

use super::Scene;
use crate::{i18n::rules as words, prelude::*, ui::Button};

/// PopOut's own controls, under the board. The disc that has just been popped lies on its button.
#[component]
pub fn Pops(
    scene: Memo<Scene>,
    start: Signal<Preamble>,
    is_locked: Signal<bool>,
    armed: Signal<Option<Move>>,
    on_press: Callback<Move>,
    note: Callback<Move, Option<String>>,
) -> impl IntoView {
    let is_open = move |play| {
        let position = scene.read().position;
        !is_locked.get() && position.outcome().is_none() && position.check(play).is_ok()
    };
    let pop = move |column: usize| {
        let play = Move::Pop(column as u8);
        let label = move || {
            (note.run(play).into_iter())
                .fold(words::pop(column), |label, note| label + ". " + &note)
        };
        let popped = move || {
            let side = start.get().colour(scene.read().position.turn().opponent());
            (scene.read().popped == Some(column)).then(|| side.name().to_owned())
        };
        view! {
            <button
                type="button"
                aria-label=tracked(label)
                aria-disabled=tracked(move || (!is_open(play)).to_string())
                tabindex=tracked(move || if is_open(play) { "0" } else { "-1" }.to_owned())
                data-advice=tracked(move || Some(scene.read().advice_on(play)?.name().to_owned()))
                data-armed=flag(move || armed.get() == Some(play))
                data-popped=flag(move || popped().is_some())
                on:click=move |event| {
                    if event.detail() < 2 {
                        on_press.run(play);
                    }
                }
            >
                <span class="disc" data-player=tracked(popped)></span>
            </button>
        }
    };
    view! {
        <div class="pops" role="group" aria-label=words::POP_ROW.tracked()>
            {(0..scene.read_untracked().position.rules().width()).map(pop).collect_view()}
        </div>
        <When is=tracked(move || is_open(Move::Draw))>
            <Button
                class="call-draw"
                label=words::CALL_DRAW
                on_press=Callback::new(move |()| on_press.run(Move::Draw))
            />
        </When>
    }
}
