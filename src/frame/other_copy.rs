use quatre_page::route::View;

use super::words;
use crate::{
    platform::chunk::chunks,
    prelude::*,
    state::{address, other_copies},
    ui::{Button, Draw, announcer::announce_too},
};

chunks! {
    extras: OTHER_COPY: Draw = || view! { <OtherCopy /> }.into_any();
}

/// Offers to bring over what was played at another address on this host. The history does the work.
#[component]
fn OtherCopy() -> impl IntoView {
    announce_too(words::OTHER_COPY.get());
    let accept = |()| {
        other_copies::accept();
        address::go(&View::history());
    };
    view! {
        <div class="notice" data-calm>
            <p>{words::OTHER_COPY.tracked()}</p>
            <Button label=words::BRING_OVER on_press=Callback::new(accept) />
            <Button
                class="quiet"
                label=words::NO_THANKS
                on_press=Callback::new(|()| other_copies::close())
            />
        </div>
    }
}
