//! Reads a Rust value from a JavaScript one, as `serde_wasm_bindgen` wrote it or `JSON.parse` gave it.
//!
//! That crate's own reader words its errors, which brings float formatting and much else into the
//! first load. Here an error says nothing: what cannot be read is set aside whatever the cause.

use std::{cell::RefCell, fmt};

use js_sys::{Array, Map, Object};
use serde::de::{self, DeserializeOwned, DeserializeSeed, Visitor};
use wasm_bindgen::{JsCast, JsValue};

/// The `T` that `value` describes, if it describes one.
pub fn decode<T: DeserializeOwned>(value: JsValue) -> Option<T> {
    T::deserialize(Decoder(value)).ok()
}

/// For `#[serde(with = "decode::untouched")]` on a `JsValue`, such as a `Blob`, that must cross as it is.
pub mod untouched {
    use serde::{Deserializer, de};
    pub use serde_wasm_bindgen::preserve::serialize;
    use wasm_bindgen::JsValue;

    /// Works only under [`decode`](super::decode), which sets the value aside when asked for bytes.
    ///
    /// # Errors
    ///
    /// Under any other deserializer.
    pub fn deserialize<'de, D: Deserializer<'de>>(decoder: D) -> Result<JsValue, D::Error> {
        decoder.deserialize_bytes(de::IgnoredAny)?;
        super::SET_ASIDE
            .take()
            .ok_or_else(|| de::Error::custom("not a JavaScript value"))
    }
}

thread_local! {
    static SET_ASIDE: RefCell<Option<JsValue>> = const { RefCell::new(None) };
}

#[derive(Debug)]
struct Mismatch;

impl fmt::Display for Mismatch {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("the value has another shape")
    }
}

impl std::error::Error for Mismatch {}

impl de::Error for Mismatch {
    #[inline(always)]
    fn custom<T: fmt::Display>(_: T) -> Self {
        Self
    }
}

type Decoded<T> = Result<T, Mismatch>;

struct Decoder(JsValue);

impl Decoder {
    fn integer(&self) -> Decoded<i64> {
        self.0
            .as_f64()
            .filter(|&number| number == number as i64 as f64)
            .map(|number| number as i64)
            .ok_or(Mismatch)
    }

    fn items(self) -> Decoded<Items> {
        Ok(Items {
            array: self.0.dyn_into().map_err(|_| Mismatch)?,
            next: 0,
        })
    }

    /// Keys and values in turn.
    fn entries(self) -> Decoded<Items> {
        let pairs = match self.0.dyn_ref::<Map>() {
            Some(map) => Array::from(map),
            None if self.0.is_object() && !self.0.is_array() => {
                Object::entries(self.0.unchecked_ref::<Object>())
            }
            None => return Err(Mismatch),
        };
        Ok(Items {
            array: pairs.flat(1),
            next: 0,
        })
    }
}

/// Defines each method as a call to `$target`.
macro_rules! forward {
    ($target:ident: $($method:ident($($ignored:ty),*))*) => {$(
        fn $method<V: Visitor<'de>>(self, $(_: $ignored,)* visitor: V) -> Decoded<V::Value> {
            self.$target(visitor)
        }
    )*};
}

type Name = &'static str;
type Names = &'static [&'static str];

impl<'de> de::Deserializer<'de> for Decoder {
    type Error = Mismatch;

    /// Untagged and flattened types are not supported: they would bring back the bulk.
    fn deserialize_any<V: Visitor<'de>>(self, _: V) -> Decoded<V::Value> {
        Err(Mismatch)
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Decoded<V::Value> {
        visitor.visit_bool(self.0.as_bool().ok_or(Mismatch)?)
    }

    fn deserialize_i64<V: Visitor<'de>>(self, visitor: V) -> Decoded<V::Value> {
        visitor.visit_i64(self.integer()?)
    }

    fn deserialize_f64<V: Visitor<'de>>(self, visitor: V) -> Decoded<V::Value> {
        visitor.visit_f64(self.0.as_f64().ok_or(Mismatch)?)
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Decoded<V::Value> {
        visitor.visit_string(self.0.as_string().ok_or(Mismatch)?)
    }

    fn deserialize_bytes<V: Visitor<'de>>(self, visitor: V) -> Decoded<V::Value> {
        SET_ASIDE.set(Some(self.0));
        visitor.visit_unit()
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Decoded<V::Value> {
        if self.0.is_null_or_undefined() {
            visitor.visit_none()
        } else {
            visitor.visit_some(self)
        }
    }

    fn deserialize_unit<V: Visitor<'de>>(self, visitor: V) -> Decoded<V::Value> {
        visitor.visit_unit()
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: Name, visitor: V) -> Decoded<V::Value> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Decoded<V::Value> {
        visitor.visit_seq(self.items()?)
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Decoded<V::Value> {
        visitor.visit_map(self.entries()?)
    }

    /// A variant is its name, or an object with its name as the only key.
    fn deserialize_enum<V: Visitor<'de>>(self, _: Name, _: Names, visitor: V) -> Decoded<V::Value> {
        visitor.visit_enum(if self.0.is_string() {
            Items {
                array: Array::of1(&self.0),
                next: 0,
            }
        } else {
            self.entries()?
        })
    }

    forward!(deserialize_i64: deserialize_i8() deserialize_i16() deserialize_i32());
    forward!(deserialize_i64: deserialize_u8() deserialize_u16() deserialize_u32() deserialize_u64());
    forward!(deserialize_f64: deserialize_f32());
    forward!(deserialize_string: deserialize_char() deserialize_str() deserialize_identifier());
    forward!(deserialize_any: deserialize_byte_buf());
    forward!(deserialize_unit: deserialize_unit_struct(Name) deserialize_ignored_any());
    forward!(deserialize_seq: deserialize_tuple(usize) deserialize_tuple_struct(Name, usize));
    forward!(deserialize_map: deserialize_struct(Name, Names));
}

/// The values still to be read from a list, a map or a variant.
struct Items {
    array: Array,
    next: u32,
}

impl Items {
    fn next(&mut self) -> Option<Decoder> {
        self.next += 1;
        (self.next <= self.array.length()).then(|| Decoder(self.array.get(self.next - 1)))
    }

    fn expect(&mut self) -> Decoded<Decoder> {
        self.next().ok_or(Mismatch)
    }
}

impl<'de> de::SeqAccess<'de> for Items {
    type Error = Mismatch;

    fn next_element_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Decoded<Option<S::Value>> {
        self.next().map(|item| seed.deserialize(item)).transpose()
    }
}

impl<'de> de::MapAccess<'de> for Items {
    type Error = Mismatch;

    fn next_key_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Decoded<Option<S::Value>> {
        de::SeqAccess::next_element_seed(self, seed)
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Decoded<S::Value> {
        seed.deserialize(self.expect()?)
    }
}

impl<'de> de::EnumAccess<'de> for Items {
    type Error = Mismatch;
    type Variant = Self;

    fn variant_seed<S: DeserializeSeed<'de>>(mut self, seed: S) -> Decoded<(S::Value, Self)> {
        Ok((seed.deserialize(self.expect()?)?, self))
    }
}

impl<'de> de::VariantAccess<'de> for Items {
    type Error = Mismatch;

    fn unit_variant(self) -> Decoded<()> {
        Ok(())
    }

    fn newtype_variant_seed<S: DeserializeSeed<'de>>(mut self, seed: S) -> Decoded<S::Value> {
        seed.deserialize(self.expect()?)
    }

    fn tuple_variant<V: Visitor<'de>>(mut self, _: usize, visitor: V) -> Decoded<V::Value> {
        visitor.visit_seq(self.expect()?.items()?)
    }

    fn struct_variant<V: Visitor<'de>>(mut self, _: Names, visitor: V) -> Decoded<V::Value> {
        visitor.visit_map(self.expect()?.entries()?)
    }
}
