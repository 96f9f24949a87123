use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::value::RawValue;

/// Something that is stored, as the JSON `{"version": …, "data": …}`.
///
/// Each version has a key of its own. A tab of an older release thus goes on writing its record
/// undisturbed, and a release that is rolled back finds its own again.
pub trait Record: Serialize + DeserializeOwned {
    /// Its name, from which its keys are made.
    const NAME: &'static str;
    /// The format's version. Raising it takes an arm in [`migrate`](Self::migrate) and a frozen sample.
    const VERSION: u32 = 1;

    /// The record that `data` stands for in an older `version`, if it is sound.
    fn migrate(_version: u32, _data: &str) -> Option<Self> {
        None
    }
}

/// The key of one version of the record `name`.
///
/// ```
/// use quatre_club::records::key_of;
///
/// assert_eq!([1, 2].map(|version| key_of("game", version)), ["game", "game.2"]);
/// ```
pub fn key_of(name: &str, version: u32) -> String {
    match version {
        1 => name.to_owned(),
        _ => format!("{name}.{version}"),
    }
}

/// Why a stored text gives no record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    /// A later release wrote it.
    Newer,
    /// It makes no sense.
    Damaged,
}

#[derive(Deserialize)]
struct Envelope<'a> {
    version: u32,
    #[serde(borrow)]
    data: &'a RawValue,
}

/// The text that stores `record`.
pub fn encode<T: Record>(record: &T) -> String {
    let data = serde_json::to_string(record).expect("a record has only string keys");
    format!(r#"{{"version":{},"data":{data}}}"#, T::VERSION)
}

/// The record that `text` stores, in this version or an older one.
///
/// # Errors
///
/// If it is damaged, or of a later version.
pub fn decode<T: Record>(text: &str) -> Result<T, Unreadable> {
    let Envelope { version, data } = open(text, T::VERSION)?;
    let record = if version == T::VERSION {
        serde_json::from_str(data.get()).ok()
    } else {
        T::migrate(version, data.get())
    };
    record.ok_or(Unreadable::Damaged)
}

fn open(text: &str, newest: u32) -> Result<Envelope<'_>, Unreadable> {
    match serde_json::from_str::<Envelope<'_>>(text) {
        Ok(envelope) if envelope.version > newest => Err(Unreadable::Newer),
        envelope => envelope.map_err(|_| Unreadable::Damaged),
    }
}
