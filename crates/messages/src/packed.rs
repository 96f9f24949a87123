use js_sys::Uint8Array;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};
use serde_wasm_bindgen::preserve;

/// A value that travels as bytes. Reading nested enums that way takes far less code than reading
/// them from JavaScript objects, which keeps the play bundle small.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Packed<T>(pub T);

impl<T: Serialize> Serialize for Packed<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let bytes = postcard::to_allocvec(&self.0).map_err(ser::Error::custom)?;
        preserve::serialize(&Uint8Array::from(&bytes[..]), serializer)
    }
}

impl<'de, T: de::DeserializeOwned> Deserialize<'de> for Packed<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let bytes: Uint8Array = preserve::deserialize(deserializer)?;
        let value = postcard::from_bytes(&bytes.to_vec());
        value
            .map(Self)
            .map_err(|_| de::Error::custom("not a packed answer"))
    }
}
