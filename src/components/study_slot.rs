use leptos::prelude::*;
use quatre_web::{components::LinkButton, host, i18n::common, live, task::Task};

use super::notice::Notice;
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
            Task::spawn(async move {
                let loaded = host::load_study().await;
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
        (bundle.get() == Bundle::Failed && !playing.get()).then(|| frame::STUDY_FAILED.to_string())
    };
    view! {
        <div class="study" hidden=live(move || playing.get())>
            <LinkButton class="quiet back icon-previous" label=frame::BACK_TO_GAME href=live(|| "#/".to_owned()) />
            <p class="loading" hidden=live(move || bundle.get() != Bundle::Loading)>{common::LOADING.live()}</p>
            <Notice message=live(failure) action=(common::RETRY, Callback::new(move |()| bundle.set(Bundle::Loading))) />
            <div id="study"></div>
        </div>
    }
}
