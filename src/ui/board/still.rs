use super::{
    cells,
    contents::{ColumnLook, Contents, Size},
};
use crate::prelude::*;

/// A small board that is only a picture.
#[component]
pub fn StillBoard(
    size: Size,
    contents: Contents,
    /// What it shows, in words.
    description: Tracked<String>,
) -> impl IntoView {
    let column = |(index, look): (usize, &ColumnLook)| {
        view! { <span class="column">{cells::column(index, &cells::signals(&look.cells))}</span> }
    };
    view! {
        <span
            class="board diagram"
            style:--columns=size.columns.to_string()
            style:--rows=size.rows.to_string()
            role="img"
            aria-label=description
        >
            {contents.columns.iter().enumerate().map(column).collect_view()}
            {cells::row_numbers(size.rows)}
            {cells::lines(&[], &contents.outlined)}
        </span>
    }
}
