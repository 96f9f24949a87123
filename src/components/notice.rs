use leptos::prelude::*;
use quatre_web::{
    Live,
    components::Button,
    i18n::{Text, common},
    live,
};

/// The messages that the player has closed. They stay closed from one view to the next.
#[derive(Clone, Copy, Default)]
pub struct ClosedNotices(RwSignal<Vec<String>>);

/// A message that stays until it no longer holds, or until the player acts on it.
#[component]
pub fn Notice(
    /// The message, if there is one to show.
    message: Live<Option<String>>,
    /// Its button. By default the button closes it.
    #[prop(optional)]
    action: Option<(Text, Callback<()>)>,
    /// Whether it can wait for its turn to be read out.
    #[prop(optional)]
    calm: bool,
) -> impl IntoView {
    let message = Memo::new(move |_| message());
    let closed = use_context::<ClosedNotices>().unwrap_or_default().0;
    let (label, on_press) = action.unwrap_or((
        common::CLOSE,
        Callback::new(move |()| closed.write().extend(message.get())),
    ));
    let notice = move || {
        let text = message.get().filter(|text| !closed.read().contains(text));
        text.map(|text| {
            view! {
                <div class="notice" data-calm=calm>
                    <p role=if calm { "status" } else { "alert" }>{text}</p>
                    <Button label on_press />
                </div>
            }
        })
        .into_any()
    };
    live(notice)
}
