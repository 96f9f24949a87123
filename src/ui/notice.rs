use super::{Button, announcer::announce_too};
use crate::{
    i18n::{Text, common},
    prelude::*,
};

/// The causes of the notices that the player has closed. They stay closed from one view to the
/// next and in either language, until the cause goes away. If it comes back, so does its notice.
#[derive(Clone, Copy, Default)]
struct ClosedNotices(RwSignal<Vec<String>>);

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
    message: Tracked<Option<Message>>,
    /// Its button. By default the button closes it.
    #[prop(optional)]
    action: Option<(Text, Callback<()>)>,
    /// Whether it can wait for its turn to be read out.
    #[prop(optional)]
    calm: bool,
) -> impl IntoView {
    let message = memo(message);
    let cause = memo(move || message.get().map(|message| message.cause));
    let closed = lasting(ClosedNotices::default).0;
    let is_shown = memo(move || {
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
    let mut former = None;
    effect(move || {
        if let Some(former) = std::mem::replace(&mut former, cause.get()) {
            closed.write().retain(|closed| *closed != former);
        }
        if calm && is_shown.get_untracked() {
            announce_too(&untrack(text));
        }
    });
    let close = Callback::new(move |()| closed.write().extend(cause.get()));
    let (label, on_press) = action.unwrap_or((common::CLOSE, close));
    tracked(move || {
        let notice = || {
            view! {
                <div class="notice" data-calm=calm>
                    <p role=(!calm).then_some("alert")>{tracked(text)}</p>
                    <Button label on_press />
                </div>
            }
        };
        is_shown.get().then(notice).into_any()
    })
}
