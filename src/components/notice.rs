use leptos::prelude::*;
use quatre_web::{
    Live, live,
    ui::{
        Button,
        announcer::announce_too,
        i18n::{Text, common},
    },
};

/// The causes of the notices that the player has closed. They stay closed from one view to the
/// next and in either language, until the cause goes away. If it comes back, so does its notice.
#[derive(Clone, Copy, Default)]
pub struct ClosedNotices(RwSignal<Vec<String>>);

/// What a notice has to say.
#[derive(Clone, PartialEq)]
pub struct Message {
    /// Names the cause, the same in both languages.
    pub cause: String,
    pub text: String,
}

impl Message {
    pub fn new(cause: impl Into<String>, text: impl ToString) -> Self {
        Self {
            cause: cause.into(),
            text: text.to_string(),
        }
    }
}

/// A message that stays until it no longer holds, or until the player acts on it.
#[component]
pub fn Notice(
    /// The message, if there is one to show.
    message: Live<Option<Message>>,
    /// Its button. By default the button closes it.
    #[prop(optional)]
    action: Option<(Text, Callback<()>)>,
    /// Whether it can wait for its turn to be read out.
    #[prop(optional)]
    calm: bool,
) -> impl IntoView {
    let message = Memo::new(move |_| message());
    let cause = Memo::new(move |_| message.get().map(|message| message.cause));
    let closed = use_context::<ClosedNotices>().unwrap_or_default().0;
    let is_shown = Memo::new(move |_| {
        cause
            .get()
            .is_some_and(|cause| !closed.read().contains(&cause))
    });
    let text = move || {
        message
            .get()
            .map(|message| message.text)
            .unwrap_or_default()
    };
    Effect::new(move |former: Option<Option<String>>| {
        let cause = cause.get();
        if let Some(former) = former.flatten() {
            closed.write().retain(|closed| *closed != former);
        }
        if calm && is_shown.get_untracked() {
            announce_too(&untrack(text));
        }
        cause
    });
    let close = Callback::new(move |()| closed.write().extend(cause.get()));
    let (label, on_press) = action.unwrap_or((common::CLOSE, close));
    live(move || {
        let notice = || {
            view! {
                <div class="notice" data-calm=calm>
                    <p role=(!calm).then_some("alert")>{live(text)}</p>
                    <Button label on_press />
                </div>
            }
        };
        is_shown.get().then(notice).into_any()
    })
}
