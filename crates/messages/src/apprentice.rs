//! Questions for the Apprentice's worker. Each carries the page's storage scope, which names the
//! database, so that any of them can be the first.

use quatre_engine::{
    Column, Game,
    apprentice::{Figures, Preferences, Reason, Style, format::FormatError},
};
use serde::{Deserialize, Serialize};
use wasm_bindgen::JsValue;

use crate::{Question, Worker};

/// Why the memory is not being saved. The Apprentice plays on with what it has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Trouble {
    /// The browser allows no storage.
    Blocked,
    /// There is no room left.
    Full,
    /// The stored memory cannot all be read. It is left as it is.
    Damaged,
    /// A later release wrote the stored memory. It is left as it is.
    Newer,
}

/// Why something asked of the memory was not done.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Failure {
    /// Storage is at fault.
    Storage(Trouble),
    /// Another tab changed the memory meanwhile.
    OtherTab,
    /// The file is not a sound memory.
    File(FormatError),
    /// The browser could not read or make the file.
    FileAccess,
}

impl From<Trouble> for Failure {
    fn from(trouble: Trouble) -> Self {
        Self::Storage(trouble)
    }
}

/// Asks for a move in an unfinished game.
#[derive(Debug, Serialize, Deserialize)]
pub struct Choose {
    /// The storage scope.
    pub scope: String,
    /// The game so far.
    pub game: Game,
    /// How to choose.
    pub style: Style,
    /// Breaks ties.
    pub seed: u64,
}

/// The Apprentice's move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Move {
    /// Where it plays.
    pub column: Column,
    /// Why.
    pub reason: Reason,
    /// A line of figures per column, as `quatre move --debug` prints them.
    pub table: String,
    /// What is wrong with storage, if anything.
    pub trouble: Option<Trouble>,
}

/// Teaches finished games. The answer is `None` once they are all safely stored.
#[derive(Debug, Serialize, Deserialize)]
pub struct Learn {
    /// The storage scope.
    pub scope: String,
    /// Each made by [`lesson`]. However often one is sent, it is learned once.
    pub lessons: Vec<String>,
}

/// A finished game as it is sent and stored, such as `1234:4455667`.
pub fn lesson(id: u64, game: &Game) -> String {
    format!("{id}:{game}")
}

/// The game of a [`lesson`].
pub fn game_of(lesson: &str) -> Option<Game> {
    lesson.split_once(':')?.1.parse().ok()
}

/// Asks what the memory holds. This reads all of it.
#[derive(Debug, Serialize, Deserialize)]
pub struct Describe {
    /// The storage scope.
    pub scope: String,
}

/// What the memory holds.
#[derive(Debug, Serialize, Deserialize)]
pub struct Description {
    /// Its figures.
    pub figures: Figures,
    /// What is wrong with storage, if anything.
    pub trouble: Option<Trouble>,
}

/// Runs self-play, saving on the way. The answer is the number of games played.
#[derive(Debug, Serialize, Deserialize)]
pub struct Train {
    /// The storage scope.
    pub scope: String,
    /// How many games to play. With none, the Apprentice only takes a test.
    pub games: u32,
    /// How to play them.
    pub preferences: Preferences,
    /// The seed, as for `quatre train`.
    pub seed: u64,
}

/// How far a training has come.
#[derive(Debug, Serialize, Deserialize)]
pub struct TrainingProgress {
    /// The games played so far.
    pub played: u32,
    /// An estimate, once there is enough to go by.
    pub seconds_left: Option<u32>,
    /// The memory's figures, if it has just been saved.
    pub figures: Option<Figures>,
}

/// Makes the training under way save and answer now.
#[derive(Debug, Serialize, Deserialize)]
pub struct StopTraining;

/// Asks for the memory as a file.
#[derive(Debug, Serialize, Deserialize)]
pub struct Export {
    /// The storage scope.
    pub scope: String,
}

/// A `Blob` or a `File`, which crosses to and from the worker without a copy.
#[derive(Debug, Serialize, Deserialize)]
pub struct File(#[serde(with = "serde_wasm_bindgen::preserve")] pub JsValue);

/// Asks whether a file is a sound memory.
#[derive(Debug, Serialize, Deserialize)]
pub struct CheckFile(pub File);

/// Replaces the memory with a file's, or changes nothing.
#[derive(Debug, Serialize, Deserialize)]
pub struct Import {
    /// The storage scope.
    pub scope: String,
    /// The file.
    pub file: File,
}

/// Empties the memory.
#[derive(Debug, Serialize, Deserialize)]
pub struct Erase {
    /// The storage scope.
    pub scope: String,
}

macro_rules! questions {
    ($($question:ident: $progress:ty => $answer:ty;)*) => {$(
        impl Question for $question {
            const WORKER: Worker = Worker::Apprentice;
            const NAME: &'static str = stringify!($question);
            type Progress = $progress;
            type Answer = $answer;
        }
    )*};
}

questions! {
    Choose: () => Move;
    Learn: () => Option<Trouble>;
    Describe: () => Description;
    Train: TrainingProgress => Result<u32, Failure>;
    StopTraining: () => ();
    Export: () => Result<File, Failure>;
    CheckFile: () => Result<(), Failure>;
    Import: () => Result<(), Failure>;
    Erase: () => Result<(), Failure>;
}
