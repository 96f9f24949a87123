//! The link from the analysis board back to the puzzle that opened it.

use quatre_page::route::View;

use super::words;
use crate::{platform::storage::StoredText, prelude::*, ui::LinkButton};

/// The puzzle's address. It outlasts a reload, and is emptied on leaving the analysis.
const PUZZLE: StoredText = StoredText::of_tab("analysed-puzzle");

pub fn remember(puzzle: &View) {
    PUZZLE.set(&puzzle.to_string());
}

#[component]
pub fn BackToPuzzle() -> impl IntoView {
    on_cleanup(|| PUZZLE.set(""));
    PUZZLE
        .get()
        .filter(|href| href.starts_with('#'))
        .map(|href| {
            view! {
                <LinkButton
                    class="quiet icon-previous way-back"
                    label=words::BACK_TO_PUZZLE
                    href=tracked(move || href.clone())
                />
            }
        })
}
