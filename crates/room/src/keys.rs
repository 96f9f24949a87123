//! The keys that sign: BIP-340 Schnorr over secp256k1, as Nostr requires.

use k256::schnorr::{Signature, SigningKey, VerifyingKey};
use rand::CryptoRng;
use serde::{Deserialize, Serialize};

/// The public key of someone in a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Author(#[serde(with = "hex")] pub [u8; 32]);

impl Author {
    /// Whether this author made `signature` over `digest`.
    pub(crate) fn signed(self, digest: &[u8; 32], signature: &[u8; 64]) -> bool {
        let key = VerifyingKey::from_bytes(&self.0.into());
        let signature = Signature::try_from(&signature[..]);
        key.and_then(|key| key.verify_raw(digest, &signature?))
            .is_ok()
    }
}

/// The private key of one device in one room. It is never sent anywhere.
#[derive(Clone, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct SeatKey(SigningKey);

impl SeatKey {
    /// Draws a new key.
    pub fn new(rng: &mut impl CryptoRng) -> Self {
        loop {
            // One draw in 2^128 is not a valid key.
            if let Ok(key) = SigningKey::from_bytes(&random(rng).into()) {
                return Self(key);
            }
        }
    }

    /// The public half.
    pub fn author(&self) -> Author {
        Author(self.0.verifying_key().to_bytes().into())
    }

    pub(crate) fn sign(&self, digest: &[u8; 32], rng: &mut impl CryptoRng) -> [u8; 64] {
        let signature = self.0.sign_raw(digest, &random(rng));
        signature.expect("only a hash of zero fails").to_bytes()
    }
}

impl PartialEq for SeatKey {
    fn eq(&self, other: &Self) -> bool {
        self.author() == other.author()
    }
}

impl From<SeatKey> for String {
    fn from(key: SeatKey) -> Self {
        hex::encode(key.0.to_bytes())
    }
}

impl TryFrom<String> for SeatKey {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let bytes: [u8; 32] = hex::FromHex::from_hex(text).or(Err("a key is 64 hex digits"))?;
        SigningKey::from_bytes(&bytes.into())
            .map(Self)
            .or(Err("the key is out of range"))
    }
}

/// Draws `N` bytes.
pub(crate) fn random<const N: usize>(rng: &mut impl CryptoRng) -> [u8; N] {
    let mut bytes = [0; N];
    rng.fill_bytes(&mut bytes);
    bytes
}
