/// How a game came to the board, which decides who may change it and whether it counts.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Origin {
    /// It was started here, from the players' usual choices.
    #[default]
    Usual,
    /// Its opponent was asked for, so "At my level" leaves it alone.
    Requested,
    /// A link opened it, or was made from it so that a friend can reply.
    Link,
    /// It was already over when it was opened, so it counts for nobody.
    AlreadyOver,
    /// It is played live, in the room with this invitation. Only that room may change it.
    Room(String),
}
