use crate::prelude::*;

/// A person's emblem, which is one of the animals of `site/animals.svg`. It is decoration: put their name beside it.
#[component]
pub fn Emblem(number: u8) -> impl IntoView {
    view! { <span class="emblem" aria-hidden="true" style:--animal=number.to_string()></span> }
}
