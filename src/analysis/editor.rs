use quatre_engine::{
    Cells, Player,
    reader::PositionError,
    rules::{Place, Rules},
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
type Stacks = Vec<Vec<Player>>;

fn discs(rules: Rules, stacks: &Stacks, side: Player) -> Cells {
    let cells = rules.all_cells().iter();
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
    let rules = position.rules();
    let stack = |column: usize| {
        let sides = (0..rules.height()).filter_map(|row| position.disc((column, row)));
        sides.map(|side| start.colour(side)).collect()
    };
    let (on_board, to_move): (Stacks, _) = (
        (0..rules.width()).map(stack).collect(),
        start.colour(position.turn()),
    );
    let fits = |draft: &Stacks| {
        draft.len() == rules.width() && draft.iter().all(|stack| stack.len() <= rules.height())
    };
    let draft = DRAFT
        .get()
        .and_then(|json| serde_json::from_str(&json).ok());
    let stacks = RwSignal::new(draft.filter(fits).unwrap_or_else(|| on_board.clone()));
    let (brush, mover) = (RwSignal::new(Some(to_move)), RwSignal::new(to_move));
    let is_changed = memo(move || *stacks.read() != on_board);
    effect(move || {
        DRAFT.set(
            &serde_json::to_string(&is_changed.get().then(|| stacks.get())).unwrap_or_default(),
        );
    });
    let options = memo(move || {
        positions(
            rules,
            Player::BOTH.map(|side| discs(rules, &stacks.read(), side)),
        )
    });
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
        let mut options = options.get()?;
        let to_move = |page: &AnalysisPage| page.start.colour(Player::at_ply(page.start.given));
        options.sort_by_key(|option| to_move(option) != mover.get());
        Ok(options.swap_remove(0))
    });
    let verdict = move || match chosen.get() {
        Ok(page) => paste::state(&page),
        Err(cause) => paste::position_error(cause),
    };
    let name = move |column: usize| {
        let discs: Vec<_> = stacks.read()[column]
            .iter()
            .map(|&side| common::colour(side).get())
            .collect();
        words::stack(column, &discs.join(", "))
    };
    let press = move |column: usize| {
        stacks.update(
            |stacks| match (&mut stacks[column], brush.get_untracked()) {
                (stack, Some(side)) if stack.len() < rules.height() => stack.push(side),
                (_, Some(_)) => {}
                (stack, None) => _ = stack.pop(),
            },
        );
        announce(&untrack(|| format!("{}. {}", name(column), verdict())));
    };
    let cell = move |(column, row): Place| {
        let owner = move || {
            stacks.read()[column]
                .get(row)
                .map(|side| side.name().to_owned())
        };
        view! {
            <span class="cell">
                <span class="disc" data-player=tracked(owner)></span>
            </span>
        }
    };
    let column = move |column: usize| {
        view! {
            <button
                type="button"
                class="column"
                aria-label=tracked(move || name(column))
                on:click=move |_| press(column)
            >
                {(0..rules.height()).map(|row| cell((column, row))).collect_view()}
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
                {(0..rules.width()).map(column).collect_view()}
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
                    on_press=Callback::new(move |()| stacks.set(vec![Vec::new(); rules.width()]))
                />
                <Button class="quiet" label=common::CANCEL on_press=Callback::new(give_up) />
            </div>
        </div>
    }
}
