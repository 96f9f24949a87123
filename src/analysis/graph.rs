use quatre_engine::{Player, coach::Timeline};
use wasm_bindgen::JsCast;
use web_sys::{Element, MouseEvent};

use super::{state::AnalysisState, words::board as words};
use crate::{coach::words::sides::colour, prelude::*, ui::Disc};

/// The height of the bar of a win on the board. The slowest wins get a third of it.
const TALLEST: usize = 31;

/// A bar per proved position: up while Red stands to win, down for Yellow, taller as the win nears.
#[component]
pub fn Graph(analysis: AnalysisState) -> impl IntoView {
    let positions = move || {
        (analysis.line.read().ply() + 1)
            .saturating_sub(analysis.given())
            .max(1)
    };
    let bars = move |leader| tracked(move || bars(&analysis.timeline.read(), leader));
    let cursor = move || {
        let ply = analysis.shown.read().ply();
        format!("M{ply}.5 -{TALLEST}V{TALLEST}")
    };
    // The move list does the same for the keyboard.
    let jump = move |event: MouseEvent| {
        if let Some(plot) = event
            .current_target()
            .and_then(|target| target.dyn_into::<Element>().ok())
        {
            let ply = event.offset_x().max(0) as usize * untrack(positions)
                / plot.client_width().max(1) as usize;
            analysis.step_to(untrack(|| analysis.given()) + ply);
        }
    };
    view! {
        <figure class="graph" hidden=tracked(move || positions() == 1)>
            <figcaption>{words::GRAPH.tracked()}</figcaption>
            <Disc player=Player::Red />
            <div
                role="img"
                aria-label=tracked(move || words::graph_in_words(&analysis.timeline.read()))
                on:click=jump
            >
                <svg
                    viewBox=tracked(move || {
                        format!("{} -{TALLEST} {} {}", analysis.given(), positions(), 2 * TALLEST)
                    })
                    preserveAspectRatio="none"
                    aria-hidden="true"
                >
                    <path class="red" d=bars(Some(Player::Red)) />
                    <path class="yellow" d=bars(Some(Player::Yellow)) />
                    <path class="draw" d=bars(None) />
                    <path class="cursor" d=tracked(cursor) />
                </svg>
            </div>
            <Disc player=Player::Yellow />
        </figure>
    }
}

/// The path of the bars where `leader` stands to win; with `None`, of the draws.
fn bars(timeline: &Timeline, leader: Option<Player>) -> String {
    let bar = |ply| {
        let outlook = timeline
            .outlook(ply)
            .filter(|outlook| outlook.is_proved())
            .filter(|outlook| outlook.winner(Player::at_ply(ply)).map(colour) == leader)?;
        let height =
            TALLEST - usize::from(outlook.moves().unwrap_or_default()).min(2 * TALLEST / 3);
        Some(match leader {
            Some(Player::Red) => format!("M{ply}.1 0v-{height}h.8V0z"),
            Some(Player::Yellow) => format!("M{ply}.1 0v{height}h.8V0z"),
            None => format!("M{ply}.1 -2v4h.8v-4z"),
        })
    };
    (0..=timeline.game().ply()).filter_map(bar).collect()
}
