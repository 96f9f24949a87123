use quatre_engine::help::Help;
use quatre_page::draft::Place;

use crate::{play::words::help as words, prelude::*, state::drafting::Drafting, ui::Choices};

/// The help of whoever takes `place`. Only the classic game has any.
#[component]
pub fn HelpPicker(drafting: Drafting, place: Place) -> impl IntoView {
    let setup = drafting.setup;
    let chosen = memo(move || match place {
        Place::Alone => setup.read().help,
        _ => setup.read().series.help[place.player()],
    });
    let choose = move |help| {
        let setup = &mut drafting.draft.write().setup;
        match place {
            Place::Alone => setup.help = help,
            _ => setup.series.help[place.player()] = help,
        }
    };
    let about = move || match (chosen.get(), place) {
        (help, Place::Alone) if !help.is_none() => {
            format!("{} {}", words::about(help), words::COUNTS_AS_HELP)
        }
        (help, _) => words::about(help),
    };
    view! {
        <div class="help-picker" hidden=tracked(move || !setup.read().rules.is_classic())>
            <Choices
                name=["help", "help-1", "help-2"][place as usize]
                legend=words::legend(place)
                options=&Help::ALL
                label=words::step
                chosen=tracked(move || chosen.get())
                on_choose=Callback::new(choose)
            />
            <p class="aside" aria-live="polite">
                {tracked(about)}
            </p>
        </div>
    }
    .into_any()
}
