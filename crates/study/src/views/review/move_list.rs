use leptos::{html, prelude::*};
use quatre_engine::{Column, Player, coach::Mark};
use quatre_web::{live, ui::Disc};
use web_sys::MouseEvent;

use super::{Place, Reading};
use crate::{
    coach::scroll_to_top,
    i18n::{lessons, review as words},
};

/// Every move with its mark. It is one tab stop, since the arrow keys step through the game.
#[component]
pub(super) fn MoveList(reading: Reading) -> impl IntoView {
    let game = reading.subject.read_value().game.clone();
    let current = Memo::new(move |_| reading.subject.read_value().fork(&reading.shown()));
    let entry = move |(ply, &column): (usize, &Column)| {
        let judgement = move || reading.review.read().judgement(ply);
        let is_current = move || current.get() == ply + 1;
        let button = NodeRef::<html::Button>::new();
        Effect::new(move || {
            let in_list = || {
                document()
                    .query_selector(".move-list :focus")
                    .is_ok_and(|found| found.is_some())
            };
            if let Some(button) = button.get().filter(|_| is_current() && in_list()) {
                _ = button.focus();
            }
        });
        let open = move |event: MouseEvent| {
            reading.open(&Place::Step(ply + 1));
            // On a phone the list is below the board. The keyboard's focus must stay in sight.
            if event.detail() > 0 {
                scroll_to_top();
            }
        };
        view! {
            <li>
                <button
                    type="button"
                    aria-label=live(move || words::move_label(ply, column, judgement()))
                    aria-current=live(move || is_current().then(|| "step".to_owned()))
                    tabindex=live(move || {
                        if current.get().max(1) == ply + 1 { "0" } else { "-1" }.to_owned()
                    })
                    data-mark=live(move || {
                        judgement().map(|judgement| name(judgement.mark()).to_owned())
                    })
                    node_ref=button
                    on:click=open
                >
                    <Disc player=Player::at_ply(ply) />
                    {(ply + 1).to_string()}
                </button>
            </li>
        }
    };
    let legend = |mark| view! { <span data-mark=name(mark)>{lessons::mark(mark).live()}</span> };
    view! {
        <div class="move-list" hidden=game.ply() == 0>
            <ol aria-label=words::MOVES
                .live()>{game.moves().iter().enumerate().map(entry).collect_view()}</ol>
            <p class="aside" aria-hidden="true">
                {Vec::from([Mark::Best, Mark::Good, Mark::Mistake, Mark::Blunder].map(legend))}
            </p>
        </div>
    }
}

const fn name(mark: Mark) -> &'static str {
    match mark {
        Mark::Best => "best",
        Mark::Good => "good",
        Mark::Mistake => "mistake",
        Mark::Blunder => "blunder",
    }
}
