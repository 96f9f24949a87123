//! What the copies of the site at other paths on this host have stored.

use quatre_club::records::{self, Record};

use super::area::{StorageArea, scope};

/// The storage of one copy of the site, named by its [`scope`].
#[derive(PartialEq, Eq)]
pub struct StorageCopy(pub String);

/// The other copies in which someone has played.
pub fn other_copies() -> Vec<StorageCopy> {
    let mut copies = Vec::new();
    for key in StorageArea::Local.all_keys() {
        if let Some(end) = key.find("/:").filter(|_| key.starts_with("quatre:/")) {
            let (other, key) = key.split_at(end + 2);
            let is_play =
                key == "game" || starts_with_any(key, &["round:", "other-round:", "apprentice"]);
            let copy = StorageCopy(other.to_owned());
            if (is_play || is_result(key)) && other != scope() && !copies.contains(&copy) {
                copies.push(copy);
            }
        }
    }
    copies
}

fn is_result(key: &str) -> bool {
    starts_with_any(key, &["journal-", "results", "puzzles"])
}

fn starts_with_any(key: &str, prefixes: &[&str]) -> bool {
    prefixes.iter().any(|prefix| key.starts_with(prefix))
}

impl StorageCopy {
    /// Whether it has a finished game, or any other fact.
    pub fn has_results(&self) -> bool {
        let keys = StorageArea::Local.all_keys();
        (keys.iter()).any(|key| key.strip_prefix(&self.0).is_some_and(is_result))
    }

    /// The text under `key`.
    pub fn text(&self, key: &str) -> Option<String> {
        let storage = StorageArea::Local.open()?;
        storage.get_item(&[&self.0, key].concat()).ok()?
    }

    /// The keys that start with `prefix`, each with its text.
    pub fn texts(&self, prefix: &str) -> Vec<(String, String)> {
        let read = |key: String| {
            let key = key
                .strip_prefix(&self.0)
                .filter(|key| key.starts_with(prefix))?;
            Some((key.to_owned(), self.text(key)?))
        };
        StorageArea::Local
            .all_keys()
            .into_iter()
            .filter_map(read)
            .collect()
    }

    /// Its record, from the latest version that has a readable one.
    pub fn find<T: Record>(&self) -> Option<T> {
        let read = |version| records::decode(&self.text(&records::key_of(T::NAME, version))?).ok();
        (1..=T::VERSION).rev().find_map(read)
    }

    /// Stores here its texts whose keys start with `prefix`, unless this copy has its own.
    pub fn bring_over(&self, prefix: &str) {
        for (key, text) in self.texts(prefix) {
            if StorageArea::Local.read(&key).is_none() {
                super::area::write(&key, Some(&text));
            }
        }
    }
}
