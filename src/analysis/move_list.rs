use leptos::html;
use quatre_engine::{Player, coach::Mark, rules::Move};
use quatre_page::{Branch, route::View};
use web_sys::MouseEvent;

use super::{state::AnalysisState, words::board as words};
use crate::{
    coach::{
        scroll_to_top,
        words::{critiques, sides},
    },
    prelude::*,
    ui::{Button, Disc, LinkButton},
};

/// The moves of the present line. Only the bad moves are marked.
#[component]
pub fn MoveList(analysis: AnalysisState, is_marked: Signal<bool>) -> impl IntoView {
    // The side that began is on the left, so the first known move may have a gap before it.
    let entries = move || {
        let (line, given) = (analysis.line.get(), analysis.given());
        let place = |ply: usize| match line.moves().get(ply).filter(|_| ply >= given) {
            Some(&play) => view! { <MoveButton analysis ply play is_marked /> }.into_any(),
            None => view! { <span></span> }.into_any(),
        };
        let pairs = given / 2..line.ply().div_ceil(2);
        pairs
            .map(|pair| view! { <li>{place(2 * pair)} {place(2 * pair + 1)}</li> })
            .collect_view()
    };
    let review = move || View::Review(analysis.page.read().review(analysis.line.get())).to_string();
    let key = |mark| view! { <span data-mark=sign(mark)>{critiques::mark(mark).tracked()}</span> };
    view! {
        <div
            class="move-list"
            hidden=tracked(move || analysis.line.read().ply() <= analysis.given())
        >
            <ol aria-label=words::MOVES.tracked()>{tracked(entries)}</ol>
            <p class="aside" aria-hidden="true">
                {key(Mark::Mistake)}
                {key(Mark::Blunder)}
            </p>
            <When is=tracked(move || analysis.shown.read().outcome().is_none())>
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
fn MoveButton(
    analysis: AnalysisState,
    ply: usize,
    play: Move,
    is_marked: Signal<bool>,
) -> impl IntoView {
    let judgement = move || {
        analysis
            .timeline
            .read()
            .judgement(ply)
            .filter(|_| is_marked.get())
    };
    let is_current = move || analysis.shown.read().ply() == ply;
    // The list is one tab stop.
    let is_stop = move || {
        analysis
            .shown
            .read()
            .ply()
            .min(analysis.line.read().ply().saturating_sub(1))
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
        let is_marked = analysis
            .page
            .read()
            .side
            .is_none_or(|side| side == Player::at_ply(ply));
        judgement()
            .filter(|_| is_marked)
            .filter(|judgement| judgement.is_bad())
            .map(|judgement| sign(judgement.mark()))
            .map(str::to_owned)
    };
    let open = move |event: MouseEvent| {
        analysis.step_to(ply);
        // On a phone the list is below the board. The keyboard's focus must stay in sight.
        if event.detail() > 0 {
            scroll_to_top();
        }
    };
    view! {
        <button
            type="button"
            aria-label=tracked(move || words::move_label(ply, play, judgement()))
            aria-current=tracked(move || is_current().then(|| "step".to_owned()))
            tabindex=tracked(move || if is_stop() { "0" } else { "-1" }.to_owned())
            data-mark=tracked(mark)
            node_ref=button
            on:click=open
        >
            <small>{(ply + 1).to_string()}</small>
            <Disc player=sides::colour(Player::at_ply(ply)) />
            {words::short(play)}
        </button>
    }
}

/// How a bad move with this mark is shown.
const fn sign(mark: Mark) -> &'static str {
    match mark {
        Mark::Blunder => "blunder",
        _ => "mistake",
    }
}

/// The tree of variations, once it has more than one line.
#[component]
pub fn Branches(analysis: AnalysisState) -> impl IntoView {
    let branches = memo(move || analysis.page.read().lines.branches());
    let entry = move |branch: Branch| {
        let (depth, branch) = (branch.depth.min(4).to_string(), StoredValue::new(branch));
        let open = move |_| {
            let Branch { line, fork, depth } = branch.get_value();
            let shown = analysis.shown.read_untracked().ply();
            analysis.show(line.prefix(if depth == 0 { shown } else { fork + 1 }));
        };
        view! {
            <li style:--depth=depth>
                <button type="button" aria-pressed=tracked(move || (branch.read_value().line == *analysis.line.read()).to_string()) on:click=open>
                    {tracked(move || words::branch(&branch.read_value()))}
                </button>
            </li>
        }
    };
    let is_variation = move || *analysis.page.read().lines.main() != *analysis.line.read();
    let promote = move |()| {
        analysis.change(|mut page| {
            page.lines.promote(&analysis.line.get_untracked());
            page
        });
    };
    let remove = move |()| {
        analysis.change(
            |mut page| match page.lines.remove(&analysis.line.get_untracked()) {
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
