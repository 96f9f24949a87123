use quatre_engine::{
    Cell, Cells, Column, HEIGHT, Player, WIDTH,
    reader::{Form, PositionError},
};
use quatre_page::route::AnalysisPage;

use super::{
    pasted::positions,
    words::{board as words, paste},
};
use crate::{
    i18n::common,
    platform::storage::StoredText,
    prelude::*,
    ui::{Button, Choices, announcer::announce, sheet_closer},
};

/// The discs placed so far. They stay until they are analysed or given up, however the sheet is closed.
const DRAFT: StoredText = StoredText::of_tab("placed-discs");

/// What a press does to a column: drop this side's disc, or remove the top one.
const BRUSHES: [Option<Player>; 3] = [Some(Player::Red), Some(Player::Yellow), None];

/// Discs in any order and number, from the bottom of each column up.
type Stacks = [Vec<Player>; WIDTH];

fn discs(stacks: &Stacks, side: Player) -> Cells {
    let cells = Column::ALL
        .into_iter()
        .flat_map(|column| column.cells().iter());
    cells
        .filter(|cell| stacks[cell.column().index()].get(cell.row()) == Some(&side))
        .collect()
}

/// Lets a position be set up disc by disc, from the one on the board of `page`.
#[component]
pub fn Editor(page: AnalysisPage, on_done: Callback<AnalysisPage>) -> impl IntoView {
    let (position, start) = (
        page.moves.0.clone().unwrap_or_default().position(),
        page.start,
    );
    let stack = |column: Column| {
        column
            .cells()
            .iter()
            .filter_map(|cell| Some(start.colour(position.disc(cell)?)))
            .collect()
    };
    let (on_board, to_move): (Stacks, _) = (Column::ALL.map(stack), start.colour(position.turn()));
    let draft = DRAFT
        .get()
        .and_then(|json| serde_json::from_str(&json).ok());
    let stacks = RwSignal::<Stacks>::new(draft.unwrap_or_else(|| on_board.clone()));
    let (brush, mover) = (RwSignal::new(Some(to_move)), RwSignal::new(to_move));
    let is_changed = memo(move || *stacks.read() != on_board);
    effect(move || {
        DRAFT.set(
            &serde_json::to_string(&is_changed.get().then(|| stacks.get())).unwrap_or_default(),
        );
    });
    let options = memo(move || positions(Player::BOTH.map(|side| discs(&stacks.read(), side))));
    let is_open_question = move || {
        options
            .read()
            .as_ref()
            .is_ok_and(|options| options.len() > 1)
    };
    let chosen = memo(move || -> Result<AnalysisPage, PositionError> {
        // A position left as it was keeps the moves that were really played.
        if !is_changed.get() && (mover.get() == to_move || !is_open_question()) {
            return Ok(page.clone());
        }
        // With equal counts, whoever is to move began.
        let mut options = options.get()?;
        options.sort_by_key(|option| option.start.first != mover.get());
        Ok(options.swap_remove(0))
    });
    let verdict = move || match chosen.get() {
        Ok(page) => paste::preview(&page, Form::Columns),
        Err(cause) => paste::position_error(cause),
    };
    let name = move |column: Column| {
        let discs: Vec<_> = stacks.read()[column.index()]
            .iter()
            .map(|&side| common::colour(side).get())
            .collect();
        words::stack(column, &discs.join(", "))
    };
    let press = move |column: Column| {
        stacks.update(
            |stacks| match (&mut stacks[column.index()], brush.get_untracked()) {
                (stack, Some(side)) if stack.len() < HEIGHT => stack.push(side),
                (_, Some(_)) => {}
                (stack, None) => _ = stack.pop(),
            },
        );
        announce(&untrack(|| format!("{}. {}", name(column), verdict())));
    };
    let cell = move |cell: Cell| {
        let owner = move || {
            stacks.read()[cell.column().index()]
                .get(cell.row())
                .map(|side| side.name().to_owned())
        };
        view! {
            <span class="cell">
                <span class="disc" data-player=tracked(owner)></span>
            </span>
        }
    };
    let column = move |column: Column| {
        view! {
            <button
                type="button"
                class="column"
                aria-label=tracked(move || name(column))
                on:click=move |_| press(column)
            >
                {column.cells().iter().map(cell).collect_view()}
            </button>
        }
    };
    let done = move |()| {
        DRAFT.set("");
        chosen
            .get_untracked()
            .into_iter()
            .for_each(|page| on_done.run(page));
    };
    let close = sheet_closer();
    let give_up = move |()| {
        DRAFT.set("");
        close.run(());
    };
    view! {
        <div class="editor">
            <Choices
                name="brush"
                legend=words::BRUSH
                options=&BRUSHES
                label=words::brush
                chosen=tracked(move || brush.get())
                on_choose=Callback::new(move |side| brush.set(side))
            />
            <div class="board" role="group" aria-label=common::BOARD.tracked()>
                {Vec::from(Column::ALL.map(column))}
            </div>
            <div class="verdict">
                <p hidden=tracked(is_open_question)>{tracked(verdict)}</p>
                <When is=tracked(is_open_question)>
                    <Choices
                        name="mover"
                        legend=words::TO_MOVE
                        options=&Player::BOTH
                        label=common::turn
                        chosen=tracked(move || mover.get())
                        on_choose=Callback::new(move |side| mover.set(side))
                    />
                </When>
            </div>
            <div class="actions">
                <Button
                    class="primary"
                    label=common::ANALYSE
                    on_press=Callback::new(done)
                    enabled=tracked(move || chosen.read().is_ok())
                />
                <Button
                    label=words::CLEAR
                    on_press=Callback::new(move |()| stacks.set(Stacks::default()))
                />
                <Button class="quiet" label=common::CANCEL on_press=Callback::new(give_up) />
            </div>
        </div>
    }
}
