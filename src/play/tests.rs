//! The play screen's components, mounted in a real browser.

use gloo_timers::future::TimeoutFuture;
use leptos::task::tick;
use quatre_club::{Mode, Opponent, Setup, game::Event};
use quatre_engine::rules::Rules;
use quatre_engine::{Column, Game, Level, Player, rules::Move};
use wasm_bindgen::JsCast;
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};
use web_sys::{HtmlElement, KeyboardEvent, KeyboardEventInit};

use super::{
    mode_selector::ModeSelector, scores::ScorePanel, sheet::DifficultyPicker, words::settings,
};
use crate::{
    i18n::Language,
    prelude::*,
    state::{journal, language::set_language, session::session},
    ui::{GameBoard, Scene},
};

wasm_bindgen_test_configure!(run_in_browser);

/// A mounted component, in French.
struct Mounted(HtmlElement);

impl Mounted {
    fn new<V: IntoView + 'static>(component: impl FnOnce() -> V + 'static) -> Self {
        let root: HtmlElement = document().create_element("div").unwrap().unchecked_into();
        document().body().unwrap().append_child(&root).unwrap();
        let in_french = || {
            set_language(Language::French);
            component()
        };
        leptos::mount::mount_to(root.clone(), in_french).forget();
        Self(root)
    }

    fn all(&self, selector: &str) -> Vec<HtmlElement> {
        let found = self.0.query_selector_all(selector).unwrap();
        (0..found.length())
            .map(|index| found.get(index).unwrap().unchecked_into())
            .collect()
    }

    fn text(&self, selector: &str) -> String {
        self.all(selector)[0].text_content().unwrap()
    }

    async fn click(&self, label: &str) {
        let mut controls = self.all("label, button").into_iter();
        controls
            .find(|control| control.text_content().unwrap() == label)
            .unwrap()
            .click();
        tick().await;
    }
}

fn board(moves: &str) -> (Mounted, RwSignal<Vec<Column>>) {
    let scene = Scene::of(moves.parse::<Game>().unwrap());
    let pressed = RwSignal::new(Vec::new());
    let mounted = Mounted::new(move || {
        view! {
            <GameBoard
                scene
                preview=Some(Player::Red)
                on_press=Callback::new(move |play: Move| pressed.write().extend(play.classic()))
            />
        }
    });
    (mounted, pressed)
}

#[wasm_bindgen_test]
fn a_column_tells_its_free_places_and_discs() {
    let (board, pressed) = board("44411111");
    let columns = board.all("button");
    let name = |index: usize| columns[index].get_attribute("aria-label").unwrap();
    assert_eq!(
        name(3),
        "Colonne 4, 3 places libres, de bas en haut : rouge, jaune, rouge"
    );
    assert!(name(0).starts_with("Colonne 1, 1 place libre, "));
    assert_eq!(name(6), "Colonne 7, 6 places libres");
    columns[3].click();
    assert_eq!(pressed.get_untracked(), [Column::CENTRE]);
}

#[wasm_bindgen_test]
fn the_board_rings_every_winning_disc_and_marks_the_last() {
    let (board, _) = board("112244553");
    assert_eq!(board.all("[data-winning]").len(), 5);
    assert_eq!(
        board.all("[data-marks~=last] .disc"),
        board.all("button:nth-of-type(3) .cell [data-player]")
    );
}

#[wasm_bindgen_test]
fn a_held_enter_key_does_not_press_again() {
    let (board, _) = board("");
    let goes_through = |repeat| {
        let init = KeyboardEventInit::new();
        init.set_key("Enter");
        init.set_repeat(repeat);
        init.set_bubbles(true);
        init.set_cancelable(true);
        board.all("button")[3]
            .dispatch_event(
                &KeyboardEvent::new_with_keyboard_event_init_dict("keydown", &init).unwrap(),
            )
            .unwrap()
    };
    assert_eq!([false, true].map(goes_through), [true, false]);
}

#[wasm_bindgen_test]
async fn the_mode_selector_reports_a_choice() {
    let mode = RwSignal::new(Mode::Computer);
    let selector = Mounted::new(move || {
        view! {
            <ModeSelector
                name="mode"
                chosen=tracked(move || mode.get())
                on_choose=Callback::new(move |new| mode.set(new))
            />
        }
    });
    selector.click("À deux joueurs").await;
    assert_eq!(mode.get_untracked(), Mode::TwoPlayers);
}

#[wasm_bindgen_test]
async fn the_difficulty_picker_follows_its_value() {
    let level = RwSignal::new(Some(Opponent::from(Level::Medium)));
    let picker = Mounted::new(move || {
        view! {
            <DifficultyPicker
                name="level"
                legend=settings::DIFFICULTY
                rules=Signal::stored(Rules::CLASSIC)
                chosen=tracked(move || level.get())
                on_choose=Callback::new(move |new| level.set(new))
            />
        }
    });
    picker.click("Difficile").await;
    assert_eq!(level.get_untracked(), Some(Level::Hard.into()));
    level.set(Some(Level::Easy.into()));
    tick().await;
    assert_eq!(picker.text("input:checked + span"), "Facile");
}

#[wasm_bindgen_test]
async fn the_score_panel_counts_resets_and_undoes() {
    let panel = Mounted::new(|| {
        let session = session();
        session.send(Event::Configure(Setup {
            mode: Mode::TwoPlayers,
            ..session.setup.get_untracked()
        }));
        "17271727"
            .parse::<Game>()
            .unwrap()
            .moves()
            .iter()
            .for_each(|&column| session.send(Event::Play(column.into())));
        view! { <ScorePanel /> }
    });
    while !untrack(journal::is_loaded) {
        TimeoutFuture::new(0).await;
    }
    tick().await;
    let scores =
        || ["red", "yellow", "draws"].map(|name| panel.text(&format!("[data-score={name}]")));
    assert_eq!(scores(), ["0", "1", "0"]);
    panel.click("Remettre les scores à zéro").await;
    assert_eq!(scores(), ["0", "0", "0"]);
    panel.click("Annuler la remise à zéro").await;
    assert_eq!(scores(), ["0", "1", "0"]);
}
