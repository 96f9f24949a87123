use quatre_page::route::AnalysisPage;

use super::{kept, words::board as words};
use crate::prelude::*;

/// The person's earlier analyses, from the latest, but for the one that is `shown`.
#[component]
pub fn Recent(shown: AnalysisPage, on_choose: Callback<AnalysisPage>) -> impl IntoView {
    let is_other = |page: &AnalysisPage| page.lines != shown.lines && page.lines.main().ply() > 0;
    let pages = Vec::from_iter(kept::own().filter(is_other));
    let is_empty = pages.is_empty();
    let entry = |page: AnalysisPage| {
        let page = StoredValue::new(page);
        view! {
            <li>
                <button type="button" on:click=move |_| on_choose.run(page.get_value())>
                    {tracked(move || words::kept(&page.read_value()))}
                </button>
            </li>
        }
    };
    view! {
        <details class="branches recent" hidden=is_empty>
            <summary>{words::RECENT.tracked()}</summary>
            <ul>{pages.into_iter().map(entry).collect_view()}</ul>
        </details>
    }
}
