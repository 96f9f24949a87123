//! The analysis board and the review for games that are not classic. They show what the search
//! proves in a moment, and mark the rest as estimates.

mod analysis;
mod review;
mod words;

use quatre_page::route::{OtherPage, View};

use self::{analysis::Analysis, review::Review};
use crate::{i18n::rules, prelude::*, state::address};

#[component]
pub fn OtherRules() -> impl IntoView {
    // The address names another view for an instant before this one is removed.
    let page = memo_from_last(|last: Option<&OtherPage>| match address::view() {
        View::Other(page) => page,
        _ => last
            .cloned()
            .unwrap_or_else(|| OtherPage::of(Default::default(), None)),
    });
    // An analysis stays in place from one move to the next, and a review is of one game.
    let subject = memo(move || {
        page.with(|page| {
            page.moves
                .0
                .as_ref()
                .map(|game| (game.rules(), page.is_review.then(|| page.clone())))
                .map_err(|&error| error)
        })
    });
    tracked(move || match subject.get() {
        Ok((_, Some(page))) => untrack(|| view! { <Review page /> }.into_any()),
        Ok((rules, None)) => untrack(|| view! { <Analysis rules page /> }.into_any()),
        Err(error) => view! {
            <p class="card" role="alert">
                {rules::bad_notation(error)}
            </p>
        }
        .into_any(),
    })
}
