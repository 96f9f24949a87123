//! Records in a real browser's storage. Each test has a record to itself.

use crate::platform::storage::{self, StorageFault};
use leptos::prelude::window;
use quatre_club::records::Record;
use serde::{Deserialize, Serialize};
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};

wasm_bindgen_test_configure!(run_in_browser);

const NAMES: [&str; 4] = ["damaged", "newer", "large", "older"];

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
struct Note<const INDEX: usize, const VERSION: u32 = 1> {
    text: String,
}

impl<const INDEX: usize, const VERSION: u32> Record for Note<INDEX, VERSION> {
    const NAME: &'static str = NAMES[INDEX];
    const VERSION: u32 = VERSION;

    fn migrate(_: u32, data: &str) -> Option<Self> {
        serde_json::from_str(data).ok().map(|text| Self { text })
    }
}

fn local() -> web_sys::Storage {
    window().local_storage().unwrap().unwrap()
}

fn put(key: &str, text: &str) {
    local().set_item(&(storage::scope() + key), text).unwrap();
}

fn stored(key: &str) -> Option<String> {
    local().get_item(&(storage::scope() + key)).unwrap()
}

fn fault(name: &str) -> Option<StorageFault> {
    let has_it = |&fault: &StorageFault| storage::faults(fault).iter().any(|found| found == name);
    StorageFault::ALL.into_iter().find(has_it)
}

#[wasm_bindgen_test]
fn a_damaged_record_is_set_aside() {
    for damage in [
        "{oops",
        "null",
        r#"{"version":1,"data":{"text":7}}"#,
        r#"{"version":1,"data":[]}"#,
        r#"{"data":{"text":""}}"#,
    ] {
        put("damaged", damage);
        storage::update(|note: &mut Note<0>| note.text += "new");
        assert_eq!(storage::load::<Note<0>>().text, "new");
        assert_eq!(fault("damaged"), Some(StorageFault::Damaged));
        assert!(
            storage::set_aside().iter().any(|(_, text)| text == damage),
            "{damage}"
        );
    }
}

#[wasm_bindgen_test]
fn a_newer_record_is_left_alone() {
    let newer = r#"{"version":2,"data":{"text":"later"}}"#;
    put("newer", newer);
    storage::update(|note: &mut Note<1>| note.text += "mine");
    assert_eq!(storage::load::<Note<1>>().text, "mine");
    assert_eq!(stored("newer").unwrap(), newer);
    assert_eq!(fault("newer"), Some(StorageFault::Newer));
}

#[wasm_bindgen_test]
fn a_record_that_does_not_fit_lives_in_memory_until_it_does() {
    storage::update(|note: &mut Note<2>| note.text = "x".repeat(11_000_000));
    assert_eq!(
        (stored("large"), fault("large")),
        (None, Some(StorageFault::Full))
    );
    storage::update(|note: &mut Note<2>| note.text.truncate(1));
    assert_eq!(
        stored("large").unwrap(),
        r#"{"version":1,"data":{"text":"x"}}"#
    );
    assert_eq!(fault("large"), None);
}

#[wasm_bindgen_test]
fn an_older_record_is_migrated_and_stays_for_its_own_release() {
    let older = r#"{"version":1,"data":"old"}"#;
    put("older", older);
    storage::update(|note: &mut Note<3, 2>| note.text += " and new");
    assert_eq!(
        stored("older.2").unwrap(),
        r#"{"version":2,"data":{"text":"old and new"}}"#
    );
    assert_eq!(
        (stored("older").unwrap().as_str(), fault("older")),
        (older, None)
    );
}
