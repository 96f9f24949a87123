use quatre_engine::Game;

use super::{
    PasteForm,
    desk::{Desk, analyse},
    editor::Editor,
    sharing::Sharing,
    words::board as words,
};
use crate::{
    coach::game_in_progress,
    i18n::common,
    prelude::*,
    ui::{Button, Dialog},
};

/// The ways to get a game onto the analysis board, and off it.
#[component]
pub fn Tools(desk: Desk) -> impl IntoView {
    let [opening, editing, sharing] = [(); 3].map(|()| RwSignal::new(false));
    let opens = |dialog: RwSignal<bool>| Callback::new(move |()| dialog.set(true));
    let close = move || {
        [opening, editing, sharing]
            .into_iter()
            .for_each(|dialog| dialog.set(false));
    };
    let start = Callback::new(move |game: Game| {
        close();
        analyse(game);
    });
    let in_progress = move || {
        game_in_progress().map(|game| {
            view! {
                <Button
                    label=words::GAME_IN_PROGRESS
                    on_press=Callback::new(move |()| start.run(game.clone()))
                />
                <p class="aside">{words::WILL_BE_ASSISTED.tracked()}</p>
            }
        })
    };
    view! {
        <div class="coach-actions">
            <Button label=words::OPEN on_press=opens(opening) />
            <Button label=words::SET_UP on_press=opens(editing) />
            <Button label=common::SHARE on_press=opens(sharing) />
        </div>
        <Dialog open=opening title=words::OPEN class="analysis-tool">
            {in_progress()}
            <PasteForm on_open=Callback::new(move |()| close()) />
            <div class="actions">
                <Button
                    label=words::EMPTY_BOARD
                    on_press=Callback::new(move |()| start.run(Game::new()))
                />
                <Button label=common::CLOSE on_press=Callback::new(move |()| close()) />
            </div>
        </Dialog>
        <Dialog open=editing title=words::SET_UP_TITLE class="analysis-tool">
            <Editor start=desk.shown.get_untracked() on_done=start />
            <Button class="quiet" label=common::CANCEL on_press=Callback::new(move |()| close()) />
        </Dialog>
        <Dialog open=sharing title=common::SHARE class="analysis-tool">
            <Sharing page=desk.page.get_untracked() />
            <Button class="quiet" label=common::CLOSE on_press=Callback::new(move |()| close()) />
        </Dialog>
    }
}
