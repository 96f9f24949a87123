//! Why something that arrived was ignored.

/// The longest frame or letter that is read. An honest one is about a quarter of this.
pub const MAX_MESSAGE_BYTES: usize = 4096;

/// Why a message was ignored. A refused message changes nothing in the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    /// It is over [`MAX_MESSAGE_BYTES`].
    #[error("the message is too large")]
    TooLarge,
    /// Its author has sent too many, too fast.
    #[error("too many messages")]
    TooMany,
    /// It does not have the shape of a message, or its game breaks the rules.
    #[error("the message is malformed")]
    Malformed,
    /// It was not encrypted by its author with this room's secret.
    #[error("the message is not of this room")]
    OtherRoom,
    /// Its signature is not its author's.
    #[error("the signature is wrong")]
    WrongSignature,
    /// It speaks a later version of the protocol.
    #[error("the message is of a newer version")]
    Newer,
    /// Its author has no seat.
    #[error("the author has no seat")]
    NoSeat,
    /// It changes the game in a way that its author had no right to.
    #[error("the message breaks the rules")]
    Illegal,
}
