//! Records in a real browser's storage. Each test has a kind of record to itself.

#![cfg(target_arch = "wasm32")]

use leptos::prelude::window;
use quatre_web::storage::{self, Kind, Record, Trouble, results::Results};
use serde::{Deserialize, Serialize};
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};

wasm_bindgen_test_configure!(run_in_browser);

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
struct Note<const KIND: usize> {
    text: String,
}

impl<const KIND: usize> Record for Note<KIND> {
    const KIND: Kind = Kind::ALL[KIND];
}

fn local() -> web_sys::Storage {
    window().local_storage().unwrap().unwrap()
}

fn stored(kind: Kind) -> Option<String> {
    local().get_item(&kind.key()).unwrap()
}

#[wasm_bindgen_test]
fn the_frozen_results_open_and_save_unchanged() {
    let frozen = include_str!("../../../tests/fixtures/results-v1.json").trim();
    local().set_item(&Kind::Results.key(), frozen).unwrap();
    storage::update(|results: &mut Results| assert_eq!(results.games.len(), 2));
    assert_eq!(
        (
            stored(Kind::Results).unwrap().as_str(),
            storage::trouble(Kind::Results)
        ),
        (frozen, None)
    );
}

#[wasm_bindgen_test]
fn a_damaged_record_is_set_aside() {
    type Damaged = Note<{ Kind::Game as usize }>;
    for damage in [
        "{oops",
        "null",
        r#"{"version":1,"data":{"text":7}}"#,
        r#"{"version":1,"data":[]}"#,
        r#"{"data":{"text":""}}"#,
    ] {
        local().set_item(&Kind::Game.key(), damage).unwrap();
        storage::update(|note: &mut Damaged| note.text += "new");
        assert_eq!(storage::load::<Damaged>().text, "new");
        assert_eq!(storage::trouble(Kind::Game), Some(Trouble::Damaged));
        let values = (0..local().length().unwrap()).map(|index| {
            local()
                .get_item(&local().key(index).unwrap().unwrap())
                .unwrap()
        });
        assert!(values.flatten().any(|value| value == damage), "{damage}");
    }
}

#[wasm_bindgen_test]
fn a_newer_record_is_left_alone() {
    type Newer = Note<{ Kind::Puzzles as usize }>;
    let newer = r#"{"version":2,"data":{"text":"later"}}"#;
    local().set_item(&Kind::Puzzles.key(), newer).unwrap();
    storage::update(|note: &mut Newer| note.text += "mine");
    assert_eq!(storage::load::<Newer>().text, "mine");
    assert_eq!(
        (
            stored(Kind::Puzzles).unwrap().as_str(),
            storage::trouble(Kind::Puzzles)
        ),
        (newer, Some(Trouble::Newer))
    );
}

#[wasm_bindgen_test]
fn a_record_that_does_not_fit_lives_in_memory_until_it_does() {
    type Large = Note<{ Kind::Apprentice as usize }>;
    storage::update(|note: &mut Large| note.text = "x".repeat(11_000_000));
    assert_eq!(
        (stored(Kind::Apprentice), storage::trouble(Kind::Apprentice)),
        (None, Some(Trouble::Full))
    );
    storage::update(|note: &mut Large| note.text.truncate(1));
    assert_eq!(
        stored(Kind::Apprentice).unwrap(),
        r#"{"version":1,"data":{"text":"x"}}"#
    );
    assert_eq!(storage::trouble(Kind::Apprentice), None);
}
