use quatre_engine::{Column, WIDTH, coach::Outlook};

use super::words::board as words;
use crate::prelude::*;

/// Over each column, what it would give the side to move. Screen readers get it in the column's name.
#[component]
pub fn Labels(columns: Signal<Option<[Option<Outlook>; WIDTH]>>) -> impl IntoView {
    let label = move |column: Column| {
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
            <span data-result=tracked(result) data-best=flag(is_best)>
                <b>
                    {tracked(move || {
                        outlook()
                            .map(|outlook| words::result(outlook).to_string())
                            .unwrap_or_default()
                    })}
                </b>
                {tracked(move || {
                    outlook().and_then(Outlook::moves).map(words::in_moves).unwrap_or_default()
                })}
            </span>
        }
    };
    view! {
        <div class="outlooks" aria-hidden="true">
            {Vec::from(Column::ALL.map(label))}
        </div>
    }
}
