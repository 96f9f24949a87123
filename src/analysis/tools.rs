use quatre_engine::rules::{AnyGame, Rules};
use quatre_page::route::AnalysisPage;

use super::{
    editor::Editor,
    offer::Offer,
    paste::PasteForm,
    recent::Recent,
    sharing::Sharing,
    state::{AnalysisState, analyse},
    words::board as words,
};
use crate::{
    i18n::common,
    prelude::*,
    ui::{Button, Dialog},
};

/// The ways to get a game onto the analysis board, and off it.
#[component]
pub fn Tools(analysis: AnalysisState) -> impl IntoView {
    let [opening, editing, sharing] = [(); 3].map(|()| RwSignal::new(false));
    let opens = |dialog: RwSignal<bool>| Callback::new(move |()| dialog.set(true));
    let close = move || {
        [opening, editing, sharing]
            .into_iter()
            .for_each(|dialog| dialog.set(false));
    };
    let start = Callback::new(move |page| {
        close();
        analyse(page);
    });
    let rules = move || analysis.shown.read().rules();
    let empty = move |rules| start.run(AnalysisPage::of(AnyGame::new(rules)));
    view! {
        <div class="coach-actions">
            <Button label=words::OPEN on_press=opens(opening) />
            <Button label=words::SET_UP on_press=opens(editing) />
            <Button label=common::SHARE on_press=opens(sharing) />
        </div>
        <Dialog open=opening title=words::OPEN class="analysis-tool">
            <Offer analysis />
            <PasteForm />
            <Recent shown=analysis.page.get_untracked() on_choose=start />
            <div class="actions">
                <Button
                    label=words::EMPTY_BOARD
                    on_press=Callback::new(move |()| empty(untrack(rules)))
                />
                <When is=tracked(move || !rules().is_classic())>
                    <Button
                        label=words::CLASSIC_BOARD
                        on_press=Callback::new(move |()| empty(Rules::CLASSIC))
                    />
                </When>
                <Button label=common::CLOSE on_press=Callback::new(move |()| close()) />
            </div>
        </Dialog>
        <Dialog open=editing title=words::SET_UP_TITLE class="analysis-tool">
            <Editor page=analysis.page.get_untracked() on_done=start />
        </Dialog>
        <Dialog open=sharing title=common::SHARE class="analysis-tool">
            <Sharing page=analysis.page.get_untracked() />
            <Button class="quiet" label=common::CLOSE on_press=Callback::new(move |()| close()) />
        </Dialog>
    }
}
