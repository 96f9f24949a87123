use quatre_engine::{
    Cell, Cells, Column, Game, HEIGHT, Player, WIDTH,
    reader::{Form, order_moves},
};

use super::words::{board as words, paste};
use crate::{
    i18n::common,
    prelude::*,
    ui::{Button, Choices, announcer::announce},
};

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

/// Lets a position be set up disc by disc, from that of `start`.
#[component]
pub fn Editor(start: Game, on_done: Callback<Game>) -> impl IntoView {
    let stack = |column: Column| {
        column
            .cells()
            .iter()
            .filter_map(|cell| start.position().disc(cell))
            .collect()
    };
    let stacks = RwSignal::<Stacks>::new(Column::ALL.map(stack));
    let brush = RwSignal::new(Some(start.position().turn()));
    let game = memo(move || {
        let [red, yellow] = Player::BOTH.map(|side| discs(&stacks.read(), side));
        // A position left as it was keeps the moves that were really played.
        order_moves(red, yellow).map(|game| {
            if game.position() == start.position() {
                start.clone()
            } else {
                game
            }
        })
    });
    let verdict = move || match game.get() {
        Ok(game) => paste::preview(&game, Form::Columns),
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
        game.get_untracked()
            .into_iter()
            .for_each(|game| on_done.run(game));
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
            <p class="verdict">{tracked(verdict)}</p>
            <div class="actions">
                <Button
                    class="primary"
                    label=common::ANALYSE
                    on_press=Callback::new(done)
                    enabled=tracked(move || game.read().is_ok())
                />
                <Button
                    label=words::CLEAR
                    on_press=Callback::new(move |()| stacks.set(Stacks::default()))
                />
            </div>
        </div>
    }
}
