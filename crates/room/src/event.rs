//! A statement as a Nostr event: encrypted with the room's secret, and signed with a seat's key.

use base64::{Engine, prelude::BASE64_STANDARD};
use chacha20poly1305::{
    KeyInit, XChaCha20Poly1305,
    aead::{Aead, Payload},
};
use rand::CryptoRng;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::{
    invitation::Invitation,
    keys::{Author, SeatKey, random},
    refusal::{MAX_MESSAGE_BYTES, Refusal},
};

/// How long a relay is asked to keep an event (NIP-40), in seconds.
pub(crate) const LIFETIME: u64 = 14 * 24 * 3600;

/// A Nostr event, as NIP-01 defines it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Event {
    /// The hash of the other fields, which is what is signed.
    #[serde(with = "hex")]
    pub id: [u8; 32],
    /// Who claims to have made it.
    pub pubkey: Author,
    /// In Unix seconds. It orders nothing but a relay's replacements.
    pub created_at: u64,
    kind: u16,
    tags: Vec<Vec<String>>,
    content: String,
    #[serde(with = "hex")]
    sig: [u8; 64],
}

impl Event {
    /// Encrypts and signs `plain`.
    pub fn seal(
        plain: &[u8],
        invitation: &Invitation,
        key: &SeatKey,
        created_at: u64,
        rng: &mut impl CryptoRng,
    ) -> Self {
        let (author, nonce) = (key.author(), random::<24>(rng));
        // Binding the text to its author stops a relay from signing a copy of it to take a seat.
        let encrypted = cipher(invitation)
            .encrypt(
                &nonce.into(),
                Payload {
                    msg: plain,
                    aad: &author.0,
                },
            )
            .expect("only a text of 256 GiB fails");
        let mut event = Self::unsigned(
            invitation,
            author,
            created_at,
            &[&nonce[..], &encrypted].concat(),
        );
        event.sig = key.sign(&event.id, rng);
        event
    }

    fn unsigned(invitation: &Invitation, pubkey: Author, created_at: u64, sealed: &[u8]) -> Self {
        let expiration = created_at.saturating_add(LIFETIME).to_string();
        let mut event = Self {
            id: [0; 32],
            pubkey,
            created_at,
            kind: invitation.kind(),
            tags: vec![
                vec!["d".into(), invitation.topic()],
                vec!["expiration".into(), expiration],
            ],
            content: BASE64_STANDARD.encode(sealed),
            sig: [0; 64],
        };
        event.id = event.digest();
        event
    }

    fn digest(&self) -> [u8; 32] {
        let fields = (
            0,
            self.pubkey,
            self.created_at,
            self.kind,
            &self.tags,
            &self.content,
        );
        Sha256::digest(serde_json::to_vec(&fields).expect("an event has only plain fields")).into()
    }

    /// Decrypts the event, then checks its signature, which costs far more.
    ///
    /// # Errors
    ///
    /// If it was not made for this room, or not by the author that it names.
    pub fn open(&self, invitation: &Invitation) -> Result<Vec<u8>, Refusal> {
        let sealed = BASE64_STANDARD
            .decode(&self.content)
            .or(Err(Refusal::Malformed))?;
        let (&nonce, msg) = sealed.split_first_chunk::<24>().ok_or(Refusal::Malformed)?;
        let plain = cipher(invitation)
            .decrypt(
                &nonce.into(),
                Payload {
                    msg,
                    aad: &self.pubkey.0,
                },
            )
            .or(Err(Refusal::OtherRoom))?;
        if self.id != self.digest() || !self.pubkey.signed(&self.id, &self.sig) {
            return Err(Refusal::WrongSignature);
        }
        Ok(plain)
    }

    /// The event as a *letter*: a text for a link, which stands in for a relay when none answers.
    ///
    /// It is Base64 without `+` or `/`, which mean something in an address, and without `_`,
    /// which messengers take for formatting.
    pub fn to_letter(&self) -> String {
        let sealed = BASE64_STANDARD.decode(&self.content).unwrap_or_default();
        let bytes = [
            &self.pubkey.0[..],
            &self.created_at.to_be_bytes(),
            &self.sig,
            &sealed,
        ]
        .concat();
        // Messengers leave a final punctuation mark out of a link, so a letter ends with a letter.
        LETTER.encode(bytes) + LETTER_END
    }

    /// Reads what [`Self::to_letter`] wrote. The event has yet to be opened.
    ///
    /// # Errors
    ///
    /// If the letter is too long, or is cut short.
    pub fn from_letter(letter: &str, invitation: &Invitation) -> Result<Self, Refusal> {
        if letter.len() > MAX_MESSAGE_BYTES {
            return Err(Refusal::TooLarge);
        }
        let read = || {
            let bytes = LETTER.decode(letter.strip_suffix(LETTER_END)?).ok()?;
            let (&author, rest) = bytes.split_first_chunk()?;
            let (&created_at, rest) = rest.split_first_chunk()?;
            let (&sig, sealed) = rest.split_first_chunk()?;
            Some(Self {
                sig,
                ..Self::unsigned(
                    invitation,
                    Author(author),
                    u64::from_be_bytes(created_at),
                    sealed,
                )
            })
        };
        read().ok_or(Refusal::Malformed)
    }
}

const LETTER_END: &str = "z";
const LETTER: base64::engine::GeneralPurpose = {
    use base64::{
        alphabet::Alphabet,
        engine::general_purpose::{GeneralPurpose, NO_PAD},
    };
    match Alphabet::new("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-.") {
        Ok(alphabet) => GeneralPurpose::new(&alphabet, NO_PAD),
        Err(_) => panic!("the alphabet has 64 distinct characters"),
    }
};

fn cipher(invitation: &Invitation) -> XChaCha20Poly1305 {
    XChaCha20Poly1305::new(&invitation.cipher_key().into())
}
