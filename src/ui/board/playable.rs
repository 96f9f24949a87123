use gloo_timers::future::TimeoutFuture;
use leptos::html;
use quatre_engine::Player;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, KeyboardEvent, MouseEvent, PointerEvent};

use super::{
    cells::{self, Drawn},
    contents::{Contents, Size},
    gesture::{Gesture, Touch},
};
use crate::{
    i18n::common,
    prelude::*,
    ui::{announcer::announce, shortcuts},
};

/// The board: a button for each column, in one tab stop. Its owner decides what a press does.
///
/// The size of a cell comes from the CSS variable `--cell`.
#[component]
pub fn Board(
    size: Size,
    /// What it shows, which must have that size.
    contents: Memo<Contents>,
    /// Whose disc hovers above the column pointed at; `None` when it is nobody's turn to press.
    preview: Signal<Option<Player>>,
    /// Called with the column of each press, also one that is not open.
    on_press: Callback<usize>,
    /// Gives words to add to a column's name for screen readers.
    note: Callback<usize, Option<String>>,
    /// The column that waits for a second press, if one does.
    armed: Signal<Option<usize>>,
) -> impl IntoView {
    let board = NodeRef::<html::Div>::new();
    let (middle, last) = (size.columns / 2, size.columns - 1);
    let (tab_stop, pointed) = (RwSignal::new(middle), RwSignal::new(Some(middle)));
    let gesture = StoredValue::new(Gesture::default());
    let row_read = StoredValue::new(None::<usize>);

    let grid = follow(contents);
    let disc = move |column: usize, row: usize| grid.read_value()[column][row].read().look.disc;
    let row_label = move |row| {
        let discs: Vec<_> = (0..size.columns).map(|column| disc(column, row)).collect();
        common::row_label(row, &discs)
    };
    let lines =
        memo(move || contents.with(|contents| (contents.lines.clone(), contents.outlined.clone())));
    let open = memo(move || {
        let columns = &contents.read().columns;
        columns
            .iter()
            .map(|column| column.is_open)
            .collect::<Vec<_>>()
    });
    let aim = memo(move || {
        let column = armed.get().or(pointed.get());
        // For an instant, the armed column can be that of a wider board which this one replaces.
        column
            .filter(|&column| open.read().get(column) == Some(&true))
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
            column: (0..size.columns).find(|&column| button_of(column).is_some_and(holds)),
            is_mouse: event.pointer_type() == "mouse",
        }
    };
    let point = move |column: Option<usize>| {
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
        let next = |row: usize| row.saturating_add_signed(step).min(size.rows - 1);
        let row = row_read.get_value().map_or(0, next);
        row_read.set_value(Some(row));
        announce(&untrack(|| row_label(row)));
    };
    let focus = move |index: usize| {
        row_read.set_value(None);
        button_of(index).map(|button| button.unchecked_into::<HtmlElement>().focus());
    };
    let navigate = move |event: KeyboardEvent| {
        let index = tab_stop.get_untracked();
        match event.key().as_str() {
            _ if !shortcuts::is_bare(&event) => return,
            "Enter" if event.repeat() => {}
            "ArrowLeft" => focus(index.saturating_sub(1)),
            "ArrowRight" => focus((index + 1).min(last)),
            "Home" => focus(0),
            "End" => focus(last),
            "ArrowUp" => read_row(1),
            "ArrowDown" => read_row(-1),
            _ => return,
        }
        event.prevent_default();
    };

    let button = move |column: usize| {
        let label = move || {
            let discs: Vec<_> = (0..size.rows).map(|row| disc(column, row)).collect();
            let label = common::column_label(column, &discs);
            note.run(column)
                .into_iter()
                .fold(label, |label, note| label + ". " + &note)
        };
        let hovering = move || aim.get().filter(|&(aimed, _)| aimed == column);
        view! {
            <button
                type="button"
                class="column"
                aria-label=tracked(label)
                tabindex=tracked(move || {
                    if tab_stop.get() == column { "0" } else { "-1" }.to_owned()
                })
                data-closed=flag(move || !open.read()[column])
                data-fallen=flag(move || contents.read().columns[column].has_fallen)
                data-armed=flag(move || armed.get() == Some(column))
                on:focus=move |_| {
                    tab_stop.set(column);
                    point(Some(column));
                }
                on:click=move |event| click(event, column)
            >
                {cells::column(column, &grid.read_value()[column])}
                <span
                    class="disc preview"
                    data-player=tracked(move || {
                        hovering().map(|(_, player)| player.name().to_owned())
                    })
                ></span>
            </button>
        }
    };
    let row = move |row: usize| {
        let label = memo(move || row_label(row));
        view! { <li>{tracked(move || label.get())}</li> }
    };

    view! {
        <div
            class="board"
            style:--columns=size.columns.to_string()
            style:--rows=size.rows.to_string()
            role="toolbar"
            aria-label=common::BOARD.tracked()
            node_ref=board
            on:keydown=navigate
            on:pointerdown=press_down
            on:pointermove=drag
            on:pointerup=lift
            on:pointercancel=move |_| gesture.write_value().cancel()
            on:pointerleave=move |_| gesture.write_value().cancel()
        >
            {(0..size.columns).map(button).collect_view()}
            {cells::row_numbers(size.rows)}
            {tracked(move || lines.with(|(won, outlined)| cells::lines(won, outlined)))}
        </div>
        <ul class="visually-hidden" aria-label=common::BY_ROWS.tracked()>
            {(0..size.rows).map(row).collect_view()}
        </ul>
    }
    .into_any()
}

/// A signal for each cell of `contents`, by column then row, which changes only when that cell does.
fn follow(contents: Memo<Contents>) -> StoredValue<Vec<Vec<RwSignal<Drawn>>>> {
    let columns = contents.get_untracked().columns;
    let grid = columns.iter().map(|column| cells::signals(&column.cells));
    let grid = StoredValue::new(grid.collect::<Vec<_>>());
    effect(move || {
        let (contents, grid) = (contents.read(), grid.read_value());
        let looks = contents.columns.iter().flat_map(|column| &column.cells);
        for (look, cell) in looks.zip(grid.iter().flatten()) {
            if cell.read_untracked().look != *look {
                let mut cell = cell.write();
                cell.falls |= cell.look.disc.is_none() && look.disc.is_some();
                cell.look = look.clone();
            }
        }
    });
    grid
}
