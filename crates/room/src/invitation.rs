//! What a link holds, and all that is derived from it.

use std::{fmt, str::FromStr};

use hkdf::Hkdf;
use rand::CryptoRng;
use sha2::Sha256;

use crate::keys::{Author, random};
use quatre_engine::rules::Rules;

const VERSION: u8 = 2;
const CHECK_BYTES: usize = 2;

/// The way into a room: its secret, and enough of the host's key to recognise the host.
///
/// It is written in hexadecimal, since messengers take `_` and `-` for formatting or leave them
/// out of a link, and it ends with a check, so that a damaged link is not taken for an empty room.
///
/// ```
/// use quatre_room::{Invitation, InvitationError};
///
/// assert_eq!("1abc".parse::<Invitation>(), Err(InvitationError::Damaged));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Invitation {
    version: u8,
    secret: [u8; 16],
    host: [u8; 12],
    rules: Rules,
}

/// Why a text is not an invitation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum InvitationError {
    /// It was cut short or altered.
    #[error("the invitation is incomplete or altered")]
    Damaged,
    /// A later release made it.
    #[error("the invitation is of a newer version")]
    Newer,
}

impl Invitation {
    /// Opens a new room for `host`, whose games have these `rules`.
    pub fn new(host: Author, rules: Rules, rng: &mut impl CryptoRng) -> Self {
        Self {
            version: VERSION,
            rules,
            secret: random(rng),
            host: std::array::from_fn(|index| host.0[index]),
        }
    }

    /// The rules of the room's games.
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// The secret, the host's key, then the rules as text unless they are classic.
    fn bytes(&self) -> Vec<u8> {
        let rules = if self.rules.is_classic() {
            String::new()
        } else {
            self.rules.to_string()
        };
        [&self.secret[..], &self.host, rules.as_bytes()].concat()
    }

    /// Whether `author` opened this room.
    pub fn is_host(&self, author: Author) -> bool {
        author.0.starts_with(&self.host)
    }

    /// The id of the room's game `number`. It is the same on every device, and reveals no secret.
    pub fn game_id(&self, number: u32) -> u64 {
        // 52 bits, so that it travels whole as a JavaScript number.
        u64::from_be_bytes(self.derive(&format!("game {number}"))) >> 12
    }

    /// The label under which relays file the room's events.
    pub fn topic(&self) -> String {
        hex::encode(self.derive::<16>("topic"))
    }

    /// The kind of the room's events. Both are addressable, so a relay keeps only each author's latest.
    pub(crate) const fn kind(&self) -> u16 {
        match self.version {
            // NIP-78's application data, which relays may now serve to its author alone.
            1 => 30078,
            // No NIP assigns this one.
            _ => 34476,
        }
    }

    fn check(&self) -> [u8; CHECK_BYTES] {
        match self.version {
            1 => self.derive("check"),
            version => self.derive(&format!("check {version}")),
        }
    }

    pub(crate) fn cipher_key(&self) -> [u8; 32] {
        self.derive("cipher")
    }

    fn derive<const N: usize>(&self, purpose: &str) -> [u8; N] {
        let mut bytes = [0; N];
        Hkdf::<Sha256>::new(Some(b"quatre-en-ligne"), &self.bytes())
            .expand(purpose.as_bytes(), &mut bytes)
            .expect("HKDF gives up to 8,160 bytes");
        bytes
    }
}

impl fmt::Display for Invitation {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let bytes = [&self.bytes()[..], &self.check()].concat();
        write!(formatter, "{}{}", self.version, hex::encode(bytes))
    }
}

impl FromStr for Invitation {
    type Err = InvitationError;

    fn from_str(text: &str) -> Result<Self, InvitationError> {
        let version = text.get(..1).and_then(|digit| digit.parse().ok());
        if version > Some(VERSION) {
            return Err(InvitationError::Newer);
        }
        let read = || {
            let version = version.filter(|&version| version > 0)?;
            let bytes = hex::decode(&text[1..]).ok()?;
            let (&secret, rest) = bytes.split_first_chunk()?;
            let (&host, rest) = rest.split_first_chunk()?;
            let (rules, &check) = rest.split_last_chunk()?;
            let rules = if rules.is_empty() {
                Rules::CLASSIC
            } else {
                str::from_utf8(rules).ok()?.parse().ok()?
            };
            let invitation = Self {
                version,
                secret,
                host,
                rules,
            };
            (check == invitation.check() && bytes.starts_with(&invitation.bytes()))
                .then_some(invitation)
        };
        read().ok_or(InvitationError::Damaged)
    }
}
