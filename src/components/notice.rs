use leptos::prelude::*;
use quatre_web::{
    Live,
    components::Button,
    i18n::{Text, common},
    live,
};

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
    let closed = RwSignal::new(None);
    let (label, on_press) = action.unwrap_or((
        common::CLOSE,
        Callback::new(move |()| closed.set(message.get())),
    ));
    let notice = move || {
        let text = message
            .get()
            .filter(|text| closed.read().as_ref() != Some(text));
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
