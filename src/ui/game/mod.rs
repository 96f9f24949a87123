//! A game on a board: this is where its rules are turned into what a board is told.

mod pops;
mod scene;

use quatre_engine::{
    Player,
    rules::{Move, Rules},
};
use quatre_page::route::Preamble;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use self::pops::Pops;
pub use self::scene::Scene;
use super::board::{Board, Size, StillBoard};
use crate::prelude::*;

/// A [`Board`] that shows a [`Scene`] under any rules, and speaks in moves.
#[component]
pub fn GameBoard(
    #[prop(into)] scene: Signal<Scene>,
    /// Who began, which decides the colours, and where the known moves begin.
    #[prop(optional, into)]
    start: Signal<Preamble>,
    /// Whose disc hovers above the column pointed at.
    #[prop(into)]
    preview: Signal<Option<Player>>,
    /// Called with each move tried, also one that is not legal.
    on_press: Callback<Move>,
    /// Gives words to add to a move's name for screen readers.
    #[prop(optional)]
    note: Option<Callback<Move, Option<String>>>,
    /// The move that waits for a second press, if one does.
    #[prop(optional, into)]
    armed: Signal<Option<Move>>,
    /// Whether it is nobody's turn to press.
    #[prop(optional, into)]
    is_locked: Signal<bool>,
) -> impl IntoView {
    let rules = memo(move || scene.read().position.rules());
    let note = Callback::new(move |play| note?.run(play));
    let armed_column = move || {
        armed
            .get()
            .filter(|play| matches!(play, Move::Drop(_)))?
            .column()
    };
    let draw = move |rules: Rules| {
        if !rules.is_classic() {
            // An effect runs after the clean-up of the board that this one replaces.
            effect(move || fit_page_to(rules));
            on_cleanup(|| fit_page_to(Rules::CLASSIC));
        }
        // The scene changes its rules for an instant before this board is removed.
        let scene = memo(move || match scene.get() {
            scene if scene.position.rules() == rules => scene,
            _ => Scene::empty(rules),
        });
        view! {
            <Board
                size=size_of(rules)
                contents=memo(move || scene.read().contents(start.get()))
                preview=Signal::derive(move || Some(start.get().colour(preview.get()?)))
                on_press=Callback::new(move |index: usize| on_press.run(Move::Drop(index as u8)))
                note=Callback::new(move |index: usize| note.run(Move::Drop(index as u8)))
                armed=Signal::derive(armed_column)
            />
            {rules.has_pops().then(|| view! { <Pops scene start is_locked armed on_press note /> })}
        }
        .into_any()
    };
    tracked(move || {
        let rules = rules.get();
        untrack(|| draw(rules))
    })
}

/// A small picture of a [`Scene`].
#[component]
pub fn Diagram(
    scene: Scene,
    #[prop(optional)] start: Preamble,
    /// What it shows, in words.
    #[prop(into)]
    description: Tracked<String>,
) -> impl IntoView {
    view! {
        <StillBoard
            size=size_of(scene.position.rules())
            contents=scene.contents(start)
            description
        />
    }
}

const fn size_of(rules: Rules) -> Size {
    Size {
        columns: rules.width(),
        rows: rules.height(),
    }
}

/// Has the page's layout make room for a board of these `rules`.
fn fit_page_to(rules: Rules) {
    let sizes = [
        ("--columns", rules.width()),
        ("--rows", rules.height()),
        ("--pop-rows", rules.has_pops().into()),
    ];
    if let Some(root) = document().document_element() {
        let style = HtmlElement::style(root.unchecked_ref());
        sizes
            .iter()
            .for_each(|(name, size)| _ = style.set_property(name, &size.to_string()));
    }
}
