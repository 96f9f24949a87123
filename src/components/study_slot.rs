use leptos::prelude::*;
use quatre_web::{
    live,
    platform::{bridge::bridge, job::Job},
    ui::i18n::common,
};

use super::notice::{Message, Notice};
use crate::i18n::frame;

#[derive(Clone, Copy, PartialEq)]
enum Bundle {
    Loading,
    Ready,
    Failed,
}

/// Where the study bundle draws its views. It is fetched when one is first asked for.
#[component]
pub fn StudySlot(playing: Memo<bool>) -> impl IntoView {
    let bundle = RwSignal::new(Bundle::Loading);
    Effect::new(move || {
        if !playing.get() && bundle.get() == Bundle::Loading {
            Job::spawn(async move {
                let loaded = bridge().load_study().await;
                bundle.set(if loaded.is_ok() {
                    Bundle::Ready
                } else {
                    Bundle::Failed
                });
            })
            .until_cleanup();
        }
    });
    let failure = move || {
        (bundle.get() == Bundle::Failed && !playing.get())
            .then(|| Message::new("study", frame::STUDY_FAILED))
    };
    view! {
        <div class="study" hidden=live(move || playing.get())>
            <p class="loading" hidden=live(move || bundle.get() != Bundle::Loading)>
                {common::LOADING.live()}
            </p>
            <Notice
                message=live(failure)
                action=(common::RETRY, Callback::new(move |()| bundle.set(Bundle::Loading)))
            />
            <div id="study"></div>
        </div>
    }
}
