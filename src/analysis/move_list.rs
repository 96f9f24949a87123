use leptos::html;
use quatre_engine::{Column, Player, coach::Mark};
use quatre_page::{Branch, route::View};
use web_sys::MouseEvent;

use super::{desk::Desk, words::board as words};
use crate::{
    coach::{
        scroll_to_top,
        words::{lessons, sides},
    },
    prelude::*,
    ui::{Button, Disc, LinkButton},
};

/// The columns of the present line. Only the moves that change the result are marked.
#[component]
pub fn MoveList(desk: Desk, is_marked: Signal<bool>) -> impl IntoView {
    // The side that began is on the left, so the first known move may have a gap before it.
    let entries = move || {
        let (line, given) = (desk.line.get(), desk.given());
        let place = |ply: usize| match line.moves().get(ply).filter(|_| ply >= given) {
            Some(&column) => view! { <MoveButton desk ply column is_marked /> }.into_any(),
            None => view! { <span></span> }.into_any(),
        };
        let pairs = given / 2..line.ply().div_ceil(2);
        pairs
            .map(|pair| view! { <li>{place(2 * pair)} {place(2 * pair + 1)}</li> })
            .collect_view()
    };
    let review = move || View::Review(desk.page.read().review(desk.line.get())).to_string();
    let key = |mark| view! { <span data-mark=sign(mark)>{lessons::mark(mark).tracked()}</span> };
    view! {
        <div class="move-list" hidden=tracked(move || desk.line.read().ply() <= desk.given())>
            <ol aria-label=words::MOVES.tracked()>{tracked(entries)}</ol>
            <p class="aside" aria-hidden="true">
                {key(Mark::Mistake)}
                {key(Mark::Blunder)}
            </p>
            <When is=tracked(move || desk.shown.read().outcome().is_none())>
                <LinkButton
                    class="quiet icon-review"
                    label=words::SEE_THE_REVIEW
                    href=tracked(review)
                />
            </When>
        </div>
    }
}

/// The move played from `ply`. Pressing it shows the board where it is about to be played.
#[component]
fn MoveButton(desk: Desk, ply: usize, column: Column, is_marked: Signal<bool>) -> impl IntoView {
    let judgement = move || {
        desk.review
            .read()
            .judgement(ply)
            .filter(|_| is_marked.get())
    };
    let is_current = move || desk.shown.read().ply() == ply;
    // The list is one tab stop.
    let is_stop = move || {
        desk.shown
            .read()
            .ply()
            .min(desk.line.read().ply().saturating_sub(1))
            == ply
    };
    let button = NodeRef::<html::Button>::new();
    effect(move || {
        let list_has_focus = matches!(document().query_selector(".move-list :focus"), Ok(Some(_)));
        if let Some(button) = button.get().filter(|_| is_stop() && list_has_focus) {
            _ = button.focus();
        }
    });
    let mark = move || {
        let is_marked = desk
            .page
            .read()
            .side
            .is_none_or(|side| side == Player::at_ply(ply));
        judgement()
            .filter(|_| is_marked)
            .and_then(|judgement| sign(judgement.mark()))
            .map(str::to_owned)
    };
    let open = move |event: MouseEvent| {
        desk.step_to(ply);
        // On a phone the list is below the board. The keyboard's focus must stay in sight.
        if event.detail() > 0 {
            scroll_to_top();
        }
    };
    view! {
        <button
            type="button"
            aria-label=tracked(move || words::move_label(ply, column, judgement()))
            aria-current=tracked(move || is_current().then(|| "step".to_owned()))
            tabindex=tracked(move || if is_stop() { "0" } else { "-1" }.to_owned())
            data-mark=tracked(mark)
            node_ref=button
            on:click=open
        >
            <small>{(ply + 1).to_string()}</small>
            <Disc player=sides::colour(Player::at_ply(ply)) />
            {column.to_string()}
        </button>
    }
}

const fn sign(mark: Mark) -> Option<&'static str> {
    match mark {
        Mark::Best | Mark::Good => None,
        Mark::Mistake => Some("mistake"),
        Mark::Blunder => Some("blunder"),
    }
}

/// The tree of variations, once it has more than one line.
#[component]
pub fn Branches(desk: Desk) -> impl IntoView {
    let branches = memo(move || desk.page.read().lines.branches());
    let entry = move |branch: Branch| {
        let (depth, branch) = (branch.depth.min(4).to_string(), StoredValue::new(branch));
        let open = move |_| {
            let Branch { line, fork, depth } = branch.get_value();
            let shown = desk.shown.read_untracked().ply();
            desk.show(line.prefix(if depth == 0 { shown } else { fork + 1 }));
        };
        view! {
            <li style:--depth=depth>
                <button type="button" aria-pressed=tracked(move || (branch.read_value().line == *desk.line.read()).to_string()) on:click=open>
                    {tracked(move || words::branch(&branch.read_value()))}
                </button>
            </li>
        }
    };
    let is_variation = move || *desk.page.read().lines.main() != *desk.line.read();
    let promote = move |()| {
        desk.change(|mut page| {
            page.lines.promote(&desk.line.get_untracked());
            page
        });
    };
    let remove = move |()| {
        desk.change(
            |mut page| match page.lines.remove(&desk.line.get_untracked()) {
                Some(fork) => page.at(fork),
                None => page,
            },
        );
    };
    view! {
        <div class="branches" hidden=tracked(move || branches.read().len() < 2)>
            <h3>{words::VARIATIONS.tracked()}</h3>
            <ul>{tracked(move || branches.get().into_iter().map(entry).collect_view())}</ul>
            <div class="actions">
                <Button
                    class="quiet"
                    label=words::MAKE_MAIN
                    on_press=Callback::new(promote)
                    enabled=tracked(is_variation)
                />
                <Button
                    class="quiet"
                    label=words::REMOVE_VARIATION
                    on_press=Callback::new(remove)
                    enabled=tracked(is_variation)
                />
            </div>
        </div>
    }
}
