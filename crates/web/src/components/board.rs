use leptos::{html, prelude::*};
use quatre_engine::{Column, Player, WIDTH};
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, KeyboardEvent, MouseEvent, PointerEvent};

use super::{Scene, disc::cells};
use crate::{i18n::common, live, shortcuts};

/// A second click this soon is half of a double click, not a second move.
const DOUBLE_CLICK_MS: f64 = 250.0;

/// The board: seven buttons in one tab stop. It only displays; its owner decides what a press does.
///
/// Its size comes from the CSS variable `--cell`.
#[component]
pub fn Board(
    /// What it shows.
    #[prop(into)]
    scene: Signal<Scene>,
    /// Whose disc hovers above the column pointed at; `None` when it is nobody's turn to press.
    #[prop(into)]
    preview: Signal<Option<Player>>,
    /// Called for each press, also on a full column or a finished game.
    on_press: Callback<Column>,
    /// Words to add to a column's name for screen readers.
    #[prop(optional)]
    note: Option<Callback<Column, Option<String>>>,
) -> impl IntoView {
    let row = NodeRef::<html::Div>::new();
    let tab_stop = RwSignal::new(Column::CENTRE);
    let pointed = RwSignal::new(Column::CENTRE);
    // Two people tapping one column fast mean both discs, so only a mouse can double-click.
    let by_mouse = StoredValue::new(true);
    let last_click = StoredValue::new(f64::NEG_INFINITY);

    let click = move |event: MouseEvent, column| {
        let soon = event.time_stamp() - last_click.get_value() < DOUBLE_CLICK_MS;
        if !(event.detail() > 1 && soon && by_mouse.get_value()) {
            last_click.set_value(event.time_stamp());
            on_press.run(column);
        }
    };
    let navigate = move |event: KeyboardEvent| {
        let index = match event.key().as_str() {
            _ if !shortcuts::is_bare(&event) => return,
            "Enter" if event.repeat() => return event.prevent_default(),
            "ArrowLeft" => tab_stop.get_untracked().index().saturating_sub(1),
            "ArrowRight" => (tab_stop.get_untracked().index() + 1).min(WIDTH - 1),
            "Home" => 0,
            "End" => WIDTH - 1,
            _ => return,
        };
        event.prevent_default();
        if let Some(button) = row
            .get_untracked()
            .and_then(|row| row.children().item(index as u32))
        {
            _ = button.unchecked_into::<HtmlElement>().focus();
        }
    };
    let button = move |column: Column| {
        let label = move || {
            let label = common::column_label(scene.read().position, column);
            note.and_then(|note| note.run(column))
                .into_iter()
                .fold(label, |label, note| label + ". " + &note)
        };
        let hovering = move || {
            let is_pointed = pointed.get() == column && scene.read().position.has_room(column);
            preview.get().filter(|_| is_pointed)
        };
        view! {
            <button
                type="button"
                class="column"
                aria-label=live(label)
                tabindex=live(move || if tab_stop.get() == column { "0" } else { "-1" }.to_owned())
                data-full=live(move || (!scene.read().position.has_room(column)).then(String::new))
                on:focus=move |_| {
                    tab_stop.set(column);
                    pointed.set(column);
                }
                on:pointerenter=move |_| pointed.set(column)
                on:click=move |event| click(event, column)
            >
                {cells(scene, column)}
                <span class="disc preview" data-player=live(move || hovering().map(|player| player.name().to_owned()))></span>
            </button>
        }
    };

    view! {
        <div
            class="board"
            role="toolbar"
            aria-label=common::BOARD.live()
            node_ref=row
            on:keydown=navigate
            on:pointerdown=move |event: PointerEvent| by_mouse.set_value(event.pointer_type() == "mouse")
        >
            {Vec::from(Column::ALL.map(button))}
        </div>
    }
}
