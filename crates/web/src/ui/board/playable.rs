use gloo_timers::future::TimeoutFuture;
use leptos::{html, prelude::*};
use quatre_engine::{Column, HEIGHT, Player, WIDTH};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, KeyboardEvent, MouseEvent, PointerEvent};

use super::{
    cells::{cells, row_numbers},
    gesture::{Gesture, Touch},
    scene::Scene,
    winning_line::WinningLine,
};
use crate::ui::{
    announcer::announce,
    i18n::common,
    live::{flag, live},
    shortcuts,
};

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
    /// The column that waits for a second press, if one does.
    #[prop(optional, into)]
    armed: Signal<Option<Column>>,
) -> impl IntoView {
    let board = NodeRef::<html::Div>::new();
    let tab_stop = RwSignal::new(Column::CENTRE);
    let pointed = RwSignal::new(Some(Column::CENTRE));
    let gesture = StoredValue::new(Gesture::default());
    let row_read = StoredValue::new(None::<usize>);

    // Each cell has a signal of its own, so that a move redraws two cells rather than forty-two.
    let looks = Column::ALL.map(|column| scene.read_untracked().column(column).map(RwSignal::new));
    Effect::new(move || {
        for (column, signals) in Column::ALL.into_iter().zip(looks) {
            for (look, signal) in scene.read().column(column).into_iter().zip(signals) {
                if *signal.read_untracked() != look {
                    signal.set(look);
                }
            }
        }
    });
    let position = Memo::new(move |_| scene.read().position);
    let lines = Memo::new(move |_| WinningLine::all(position.get()));
    let aim = Memo::new(move |_| {
        let column = armed.get().or(pointed.get());
        column
            .filter(|&column| position.get().has_room(column))
            .zip(preview.get())
    });

    let button_of = move |index: usize| board.get_untracked()?.children().item(index as u32);
    let touch = move |event: &PointerEvent| {
        let (x, y) = (f64::from(event.client_x()), f64::from(event.client_y()));
        let holds = |button: Element| {
            let area = button.get_bounding_client_rect();
            (area.left()..area.right()).contains(&x) && (area.top()..area.bottom()).contains(&y)
        };
        Touch {
            x,
            y,
            time: event.time_stamp(),
            column: Column::ALL
                .into_iter()
                .find(|column| button_of(column.index()).is_some_and(holds)),
            is_mouse: event.pointer_type() == "mouse",
        }
    };
    let point = move |column: Option<Column>| {
        if pointed.get_untracked() != column {
            pointed.set(column);
        }
    };
    let press_down = move |event: PointerEvent| {
        if event.is_primary() && event.button() == 0 {
            let touch = touch(&event);
            gesture.write_value().start(touch);
            point(touch.column);
        }
    };
    let drag = move |event: PointerEvent| {
        let column = touch(&event).column;
        if event.is_primary() && (column.is_some() || gesture.read_value().is_dragging()) {
            point(column);
        }
    };
    let lift = move |event: PointerEvent| {
        let pressed = event
            .is_primary()
            .then(|| gesture.write_value().lift(touch(&event)));
        if let Some(column) = pressed.flatten() {
            // The browser has more events of this touch to aim. If the page had already changed, it
            // would lay it out once for them, and again for the frame.
            leptos::task::spawn_local(async move {
                TimeoutFuture::new(0).await;
                on_press.try_run(column);
            });
        }
    };
    let click = move |event: MouseEvent, column| {
        if gesture
            .write_value()
            .click(event.detail(), event.time_stamp())
        {
            on_press.run(column);
        }
    };

    let read_row = move |step: isize| {
        let next = |row: usize| row.saturating_add_signed(step).min(HEIGHT - 1);
        let row = row_read.get_value().map_or(0, next);
        row_read.set_value(Some(row));
        announce(&common::row_label(position.get_untracked(), row));
    };
    let focus = move |index: usize| {
        row_read.set_value(None);
        button_of(index).map(|button| button.unchecked_into::<HtmlElement>().focus());
    };
    let navigate = move |event: KeyboardEvent| {
        let index = tab_stop.get_untracked().index();
        match event.key().as_str() {
            _ if !shortcuts::is_bare(&event) => return,
            "Enter" if event.repeat() => {}
            "ArrowLeft" => focus(index.saturating_sub(1)),
            "ArrowRight" => focus((index + 1).min(WIDTH - 1)),
            "Home" => focus(0),
            "End" => focus(WIDTH - 1),
            "ArrowUp" => read_row(1),
            "ArrowDown" => read_row(-1),
            _ => return,
        }
        event.prevent_default();
    };

    let button = move |column: Column| {
        let looks = looks[column.index()];
        let label = move || {
            looks.iter().for_each(Track::track);
            let label = common::column_label(position.get_untracked(), column);
            let note = note.and_then(|note| note.run(column));
            note.into_iter()
                .fold(label, |label, note| label + ". " + &note)
        };
        let hovering = move || aim.get().filter(|&(aimed, _)| aimed == column);
        view! {
            <button
                type="button"
                class="column"
                aria-label=live(label)
                tabindex=live(move || if tab_stop.get() == column { "0" } else { "-1" }.to_owned())
                data-full=flag(move || looks[HEIGHT - 1].read().disc.is_some())
                data-armed=flag(move || armed.get() == Some(column))
                on:focus=move |_| {
                    tab_stop.set(column);
                    point(Some(column));
                }
                on:click=move |event| click(event, column)
            >
                {cells(looks, column)}
                <span
                    class="disc preview"
                    data-player=live(move || hovering().map(|(_, player)| player.name().to_owned()))
                ></span>
            </button>
        }
    };
    let row = move |row: usize| {
        let label = Memo::new(move |_| {
            looks.iter().for_each(|column| column[row].track());
            common::row_label(position.get_untracked(), row)
        });
        view! { <li>{live(move || label.get())}</li> }
    };

    view! {
        <div
            class="board"
            role="toolbar"
            aria-label=common::BOARD.live()
            node_ref=board
            on:keydown=navigate
            on:pointerdown=press_down
            on:pointermove=drag
            on:pointerup=lift
            on:pointercancel=move |_| gesture.write_value().cancel()
            on:pointerleave=move |_| gesture.write_value().cancel()
        >
            {Vec::from(Column::ALL.map(button))}
            {row_numbers()}
            {live(move || lines.get().into_iter().map(drawn).collect_view().into_any())}
        </div>
        <ul class="visually-hidden" aria-label=common::BY_ROWS.live()>
            {(0..HEIGHT).map(row).collect_view()}
        </ul>
    }
    .into_any()
}

fn drawn(line: WinningLine) -> impl IntoView {
    view! {
        <span
            class="winning-line"
            data-direction=line.direction
            style:--column=line.from.column().index().to_string()
            style:--row=line.from.row().to_string()
            style:--discs=line.discs.to_string()
        ></span>
    }
}
