//! A game under any rules on a board, with PopOut's own controls under it.

use quatre_engine::Player;
use quatre_rules::{AnyGame, Move, Place, Rules};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::{
    Button,
    board::{Board, CellLook, ColumnLook, Contents, Line, Marker, Size},
};
use crate::{i18n::rules as words, prelude::*};

/// A [`Board`] that shows `game`, which must keep these `rules`, and speaks in moves.
#[component]
pub fn AnyBoard(
    rules: Rules,
    #[prop(into)] game: Signal<AnyGame>,
    /// Whose turn it is to press, if it is anyone's.
    #[prop(into)]
    preview: Signal<Option<Player>>,
    /// The moves to point out.
    #[prop(into)]
    marks: Signal<Vec<(Marker, Move)>>,
    /// Called with each move tried, also one that is not legal.
    on_move: Callback<Move>,
    /// Gives words to add to a move's name for screen readers.
    #[prop(optional)]
    note: Option<Callback<Move, Option<String>>>,
    /// The move that waits for a second press, if one does.
    #[prop(optional, into)]
    armed: Signal<Option<Move>>,
) -> impl IntoView {
    // An effect runs after the clean-up of the board that this one replaces.
    effect(move || fit_page_to(rules));
    on_cleanup(|| fit_page_to(Rules::CLASSIC));
    // The game changes its rules for an instant before this board is removed.
    let game = memo(move || {
        Some(game.get())
            .filter(|game| game.rules() == rules)
            .unwrap_or(AnyGame::new(rules))
    });
    let is_open = move |play| preview.get().is_some() && game.read().check(play).is_ok();
    let pop = move |column: usize| {
        let play = Move::Pop(column as u8);
        let marker = move || {
            marks
                .read()
                .iter()
                .find(|(_, marked)| *marked == play)
                .map(|(marker, _)| marker.name().to_owned())
        };
        let label = move || {
            note.and_then(|note| note.run(play))
                .into_iter()
                .fold(words::pop(column), |label, note| label + ". " + &note)
        };
        view! {
            <button
                type="button"
                aria-label=tracked(label)
                aria-disabled=tracked(move || (!is_open(play)).to_string())
                tabindex=tracked(move || if is_open(play) { "0" } else { "-1" }.to_owned())
                data-advice=tracked(marker)
                data-armed=flag(move || armed.get() == Some(play))
                data-last=flag(move || game.read().moves().last() == Some(&play))
                on:click=move |event| {
                    if event.detail() < 2 {
                        on_move.run(play);
                    }
                }
            ></button>
        }
    };
    let pops = move || {
        view! {
            <div class="pops" role="group" aria-label=words::POP_ROW.tracked()>
                {(0..rules.width()).map(pop).collect_view()}
            </div>
            <When is=tracked(move || is_open(Move::Draw))>
                <Button
                    class="call-draw"
                    label=words::CALL_DRAW
                    on_press=Callback::new(move |()| on_move.run(Move::Draw))
                />
            </When>
        }
    };
    let armed_column = move || match armed.get()? {
        Move::Drop(column) => Some(column.into()),
        Move::Pop(_) | Move::Draw => None,
    };
    view! {
        <Board
            size=Size {
                columns: rules.width(),
                rows: rules.height(),
            }
            contents=memo(move || contents(&game.read(), &marks.read()))
            preview
            on_press=Callback::new(move |index: usize| on_move.run(Move::Drop(index as u8)))
            note=Callback::new(move |index: usize| note?.run(Move::Drop(index as u8)))
            armed=Signal::derive(armed_column)
        />
        {rules.has_pops().then(pops)}
    }
    .into_any()
}

fn contents(game: &AnyGame, marks: &[(Marker, Move)]) -> Contents {
    let (rules, position) = (game.rules(), game.position());
    let lines: Vec<_> = position
        .winning_lines()
        .into_iter()
        .map(|(from, to)| Line { from, to })
        .collect();
    let cell_of = |play| match play {
        Move::Drop(column) => Some((column.into(), position.height(column.into()))),
        Move::Pop(column) => Some((column.into(), 0)),
        Move::Draw => None,
    };
    let look = |place: Place| CellLook {
        disc: position.disc(place),
        is_last: game.last_place() == Some(place),
        is_winning: lines.iter().any(|line| line.has(place)),
        markers: marks
            .iter()
            .filter(|&&(_, play)| cell_of(play) == Some(place))
            .map(|&(marker, _)| marker)
            .collect(),
    };
    let column = |index: usize| ColumnLook {
        is_open: position.height(index) < rules.height(),
        has_fallen: game.moves().last() == Some(&Move::Pop(index as u8)),
        cells: (0..rules.height()).map(|row| look((index, row))).collect(),
    };
    Contents {
        columns: (0..rules.width()).map(column).collect(),
        lines,
        outlined: Vec::new(),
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
