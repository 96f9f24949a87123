use leptos::prelude::*;
use quatre_engine::{Column, Game, WIDTH, coach::Outlook};
use quatre_web::live;

use crate::i18n::review as words;

/// Over each column, what it would give the side to move. Screen readers get it in the column's name.
#[component]
pub(super) fn Outlooks(
    shown: Memo<Game>,
    columns: Signal<Option<[Option<Outlook>; WIDTH]>>,
) -> impl IntoView {
    let badge = move |column: Column| {
        let outlook = move || columns.get().and_then(|columns| columns[column.index()]);
        let result = move || {
            outlook()
                .map(|outlook| ["loss", "draw", "win"][(outlook.sign() + 1) as usize].to_owned())
        };
        let is_best = move || {
            columns
                .get()
                .is_some_and(|columns| columns.into_iter().max() == Some(outlook()))
        };
        view! {
            <span data-result=live(result) data-best=live(move || is_best().then(String::new))>
                <b>
                    {live(move || {
                        outlook()
                            .map(|outlook| words::result(outlook).to_string())
                            .unwrap_or_default()
                    })}
                </b>
                {live(move || {
                    outlook().and_then(Outlook::moves).map(words::in_moves).unwrap_or_default()
                })}
            </span>
        }
    };
    let to_move = move || {
        shown
            .read()
            .outcome()
            .is_none()
            .then(|| shown.read().position().turn().name().to_owned())
    };
    view! {
        <div class="outlooks" aria-hidden="true" data-player=live(to_move)>
            {Vec::from(Column::ALL.map(badge))}
        </div>
    }
}
