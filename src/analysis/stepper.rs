use quatre_engine::rules::{AnyGame, LONGEST_GAME};
use quatre_page::route::View;

use super::{state::AnalysisState, words::board as words};
use crate::{
    coach::{best_line, on_arrows},
    i18n::Text,
    prelude::*,
    state::address,
    ui::Button,
};

const WHOLE_GAME: isize = LONGEST_GAME as isize;

/// Steps through the moves, by buttons and by the arrow keys. Between them is the one thing to do
/// next: see how the game would go on or, once it is over, its review.
#[component]
pub fn Stepper(analysis: AnalysisState) -> impl IntoView {
    let destination = move |stride: isize| {
        let ply = analysis.shown.read().ply();
        Some(
            ply.saturating_add_signed(stride)
                .min(analysis.line.read().ply())
                .max(analysis.given()),
        )
        .filter(|&to| to != ply)
    };
    let step = move |stride| {
        untrack(|| destination(stride))
            .into_iter()
            .for_each(|ply| analysis.step_to(ply));
    };
    on_arrows(step);
    let button = move |class: &'static str, label: Text, stride: isize| {
        view! {
            <Button
                class
                label
                on_press=Callback::new(move |()| step(stride))
                enabled=tracked(move || destination(stride).is_some())
            />
        }
    };

    let asked = RwSignal::new(None::<AnyGame>);
    analysis.coach.work(move || {
        // A step while the line is being looked for calls it off.
        let start = asked.get().filter(|start| *start == *analysis.shown.read());
        async move {
            if let Some(start) = start {
                let line = best_line(start.clone()).await?;
                analysis.change(|page| page.at(line.clone()).at(line.prefix(start.ply() + 1)));
            }
            if asked.read_untracked().is_some() {
                asked.set(None);
            }
            Ok(())
        }
    });
    let is_over = move || analysis.shown.read().outcome().is_some();
    let has_review = move || analysis.shown.read().ply() > analysis.given();
    let label = move || match analysis
        .timeline
        .read()
        .outlook(analysis.shown.read().ply())
    {
        _ if is_over() => words::SEE_THE_REVIEW,
        Some(outlook) if !outlook.is_proved() => words::ADVISED_MOVE,
        _ => words::BEST_LINE,
    };
    let go_on = move |()| match untrack(is_over) {
        true => address::go(&View::Review(
            analysis
                .page
                .get_untracked()
                .review(analysis.shown.get_untracked()),
        )),
        false => asked.set(Some(analysis.shown.get_untracked())),
    };
    view! {
        <div class="stepper">
            {button("icon-only icon-first", words::FIRST, -WHOLE_GAME)}
            {button("icon-only icon-previous", words::PREVIOUS, -1)}
            <Button
                class="primary"
                label=tracked(move || label().to_string())
                on_press=Callback::new(go_on)
                enabled=tracked(move || !is_over() || has_review())
            /> {button("icon-only icon-next", words::NEXT, 1)}
            {button("icon-only icon-last", words::LAST, WHOLE_GAME)}
        </div>
    }
}
