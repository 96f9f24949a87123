use super::{Message, Notice};
use crate::{
    i18n::{common, remedy::with_remedy},
    platform::{
        chunk::Chunk,
        job::Job,
        load_failure::{self, LoadFailure},
    },
    prelude::*,
};

/// Draws a part of the page.
pub type Draw = fn() -> AnyView;

#[derive(Clone, Copy)]
enum Download {
    UnderWay,
    Failed,
    Done(Draw),
}

/// A part that the page can do without, which appears once its code has come. If that fails, nothing is said.
#[component]
pub fn Eventually(
    chunk: Chunk<Draw>,
    /// While it is wanted; always, if not given.
    #[prop(optional)]
    when: Option<Tracked<bool>>,
) -> impl IntoView {
    let is_wanted = memo(move || when.as_ref().is_none_or(|when| when()));
    let draw = RwSignal::new(None);
    tracked(move || {
        let at_hand = is_wanted.get().then(|| draw.get().or(chunk.at_hand()));
        if let Some(None) = at_hand {
            let load = async move { _ = chunk.load().await.map(|loaded| draw.set(Some(loaded))) };
            Job::spawn(load).until_cleanup();
        }
        at_hand.flatten().map(untrack).into_any()
    })
}

/// A part of the page whose code may still have to be downloaded. If that fails, it says so in its
/// own place, and offers to try again.
#[component]
pub fn Lazy(chunk: Chunk<Draw>) -> impl IntoView {
    let download = RwSignal::new(chunk.at_hand().map_or(Download::UnderWay, Download::Done));
    effect(move || {
        if let Download::UnderWay = download.get() {
            let load = async move {
                download.set(chunk.load().await.map_or(Download::Failed, Download::Done));
            };
            Job::spawn(load).until_cleanup();
        }
    });
    // Trying again cannot mend an outdated page, whose own notice offers the update.
    let failure = || {
        (load_failure::latest() != LoadFailure::Outdated)
            .then(|| Message::new("not loaded", with_remedy(common::NOT_LOADED)))
    };
    let retry = Callback::new(move |()| download.set(Download::UnderWay));
    tracked(move || match download.get() {
        Download::UnderWay => {
            view! { <p class="loading">{common::LOADING.tracked()}</p> }.into_any()
        }
        Download::Failed => {
            view! { <Notice message=tracked(failure) action=(common::RETRY, retry) /> }.into_any()
        }
        Download::Done(draw) => untrack(draw),
    })
}
