use super::{announcer::announce, button::Button};
use crate::{
    i18n::{Text, common},
    platform::share::{Delivery, share},
    prelude::*,
};

/// Shares a link, then shows it for as long as it is current.
#[component]
pub fn ShareButton(
    /// The whole address to share.
    link: Tracked<String>,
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
    let sent = RwSignal::new(None::<(String, Text)>);
    let press = move |()| {
        on_share.inspect(|on_share| on_share.run(()));
        let link = link.get_untracked();
        leptos::task::spawn_local(async move {
            let message = match share(&link).await {
                Delivery::BySheet => return,
                Delivery::Copied => common::LINK_COPIED,
                Delivery::Refused => common::COPY_THIS_LINK,
            };
            announce(message.get());
            sent.try_set(Some((link, message)));
        });
    };
    let message = move || {
        sent.get()
            .filter(|(sent, _)| *sent == link.get())
            .map(|(_, message)| message)
    };
    view! {
        <Button label class on_press=Callback::new(press) />
        <p class="shared-link" hidden=tracked(move || message().is_none())>
            {tracked(move || message().map(Text::get).unwrap_or_default().to_owned())}
            <input
                readonly
                aria-label=common::LINK.tracked()
                value=tracked(move || sent.get().map(|(link, _)| link))
            />
        </p>
    }
}
