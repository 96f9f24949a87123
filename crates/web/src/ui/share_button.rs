use leptos::prelude::*;

use super::{
    announcer::announce,
    button::Button,
    i18n::{Text, common},
    live::{Live, live},
};
use crate::platform::share::{Shared, share};

/// Shares a link, then shows it for as long as it is current.
#[component]
pub fn ShareButton(
    /// The link, from [`address::absolute`](crate::platform::address::absolute).
    link: Live<String>,
    /// Its text.
    #[prop(default = common::SHARE)]
    label: Text,
    /// Its classes, as for a [`Button`].
    #[prop(default = "icon-share")]
    class: &'static str,
    /// Called at each press.
    #[prop(optional)]
    on_share: Option<Callback<()>>,
) -> impl IntoView {
    let link = Signal::derive(link);
    let shared = RwSignal::new(None::<(String, Text)>);
    let press = move |()| {
        on_share.inspect(|on_share| on_share.run(()));
        let link = link.get_untracked();
        leptos::task::spawn_local(async move {
            let message = match share(&link).await {
                Shared::BySheet => return,
                Shared::Copied => common::LINK_COPIED,
                Shared::Refused => common::COPY_THIS_LINK,
            };
            announce(message.get());
            shared.try_set(Some((link, message)));
        });
    };
    let message = move || {
        shared
            .get()
            .filter(|(shared, _)| *shared == link.get())
            .map(|(_, message)| message)
    };
    view! {
        <Button label class on_press=Callback::new(press) />
        <p class="shared-link" hidden=live(move || message().is_none())>
            {live(move || message().map(Text::get).unwrap_or_default().to_owned())}
            <input
                readonly
                aria-label=common::LINK.live()
                value=live(move || shared.get().map(|(link, _)| link))
            />
        </p>
    }
}
