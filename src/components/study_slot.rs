use leptos::prelude::*;
use quatre_web::{
    live,
    platform::{
        bridge::bridge,
        job::Job,
        obstacle::{self, Obstacle},
    },
    ui::i18n::{common, remedy::with_remedy},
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
                let loaded = bridge().load_bundle("study").await;
                bundle.set(if loaded.is_ok() {
                    Bundle::Ready
                } else {
                    Bundle::Failed
                });
            })
            .until_cleanup();
        }
    });
    // Trying again cannot mend an outdated page, whose own notice offers the update.
    let failure = move || {
        (bundle.get() == Bundle::Failed
            && !playing.get()
            && obstacle::latest() != Obstacle::Outdated)
            .then(|| Message::new("study", with_remedy(frame::STUDY_FAILED)))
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
