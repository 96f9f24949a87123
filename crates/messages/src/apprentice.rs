//! Questions for the Apprentice's worker. Each carries the page's storage scope, which names the
//! database, so that any of them can be the first.

use std::{fmt, str::FromStr};

use quatre_engine::{
    Column, Game, Player,
    apprentice::{Approach, Choice, Figures, Reason, Style, Trap, Victory, format::FormatError},
};
use serde::{Deserialize, Serialize};
use wasm_bindgen::JsValue;

use crate::{Question, Worker, solver::SolverFailure};

/// Why the memory is not being saved. The Apprentice plays on with what it has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum MemoryFault {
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
pub enum MemoryError {
    /// Storage is at fault.
    Storage(MemoryFault),
    /// Another tab changed the memory meanwhile.
    OtherTab,
    /// The site's data was cleared meanwhile, and the memory with it.
    Cleared,
    /// The file is not a sound memory.
    File(FormatError),
    /// Perfect, whom it was to beat, could not start.
    NoPerfect(SolverFailure),
    /// The browser could not read or make the file.
    FileAccess,
}

impl From<MemoryFault> for MemoryError {
    fn from(fault: MemoryFault) -> Self {
        Self::Storage(fault)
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
    /// The result that it expects, from -1 to 1.
    pub expected: f32,
    /// A line of figures per column, as `quatre move --debug` prints them.
    pub table: String,
    /// What is wrong with storage, if anything.
    pub fault: Option<MemoryFault>,
}

/// Asks what it thinks of each column. The answer is `None` if the game is over.
#[derive(Debug, Serialize, Deserialize)]
pub struct Assess(pub Choose);

/// Teaches finished games. The answer is `None` once they are all safely stored.
#[derive(Debug, Serialize, Deserialize)]
pub struct Learn {
    /// The storage scope.
    pub scope: String,
    /// Each is a [`FinishedGame`] as text. However often one is sent, it is learned once.
    pub games: Vec<String>,
}

/// A finished game that the Apprentice took part in. As text it is `1234/yellow/0:4455667`, so two
/// endings of one game are both learned.
///
/// ```
/// use quatre_engine::Player;
/// use quatre_messages::apprentice::FinishedGame;
///
/// let finished: FinishedGame = "1234/red/2:4455667".parse().unwrap();
/// assert_eq!((finished.side, finished.given), (Player::Red, 2));
/// assert_eq!(finished.to_string(), "1234/red/2:4455667");
///
/// // The first release wrote only the id, and learned each game as its loser.
/// assert_eq!("1234:4455667".parse::<FinishedGame>().unwrap().side, Player::Yellow);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FinishedGame {
    /// The game's id.
    pub id: u64,
    /// The Apprentice's colour.
    pub side: Player,
    /// How many moves were on the board before it took over.
    pub given: usize,
    /// The moves.
    pub game: Game,
}

/// A text that is not a [`FinishedGame`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NotAFinishedGame;

impl fmt::Display for FinishedGame {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let side = self.side.name();
        write!(formatter, "{}/{side}/{}:{}", self.id, self.given, self.game)
    }
}

impl FromStr for FinishedGame {
    type Err = NotAFinishedGame;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let read = || {
            let (label, moves) = text.split_once(':')?;
            let (mut fields, game) = (label.split('/'), moves.parse::<Game>().ok()?);
            Some(Self {
                id: fields.next()?.parse().ok()?,
                side: match fields.next() {
                    Some(name) => Player::BOTH.into_iter().find(|side| side.name() == name)?,
                    None => game.position().turn(),
                },
                given: fields.next().map_or(Ok(0), str::parse).ok()?,
                game,
            })
        };
        read().ok_or(NotAFinishedGame)
    }
}

/// Asks what it would change in a game that it has lost and learned from. The answer is the number
/// of moves before its mistake, and the column that it now plays there.
#[derive(Debug, Serialize, Deserialize)]
pub struct Regret(pub Choose);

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
    /// How many of the games learned are not stored, and would go with the tab.
    pub unsaved: u64,
    /// The traps that it fell into, the latest first.
    pub traps: Vec<Trap>,
    /// Its latest win against Perfect.
    pub victory: Option<Victory>,
    /// What is wrong with storage, if anything.
    pub fault: Option<MemoryFault>,
}

/// Runs self-play, saving on the way.
#[derive(Debug, Serialize, Deserialize)]
pub struct Train {
    /// The storage scope.
    pub scope: String,
    /// How many games to play. With none, the Apprentice only takes a test.
    pub games: u32,
    /// Whether to stop sooner, once it has beaten Perfect.
    pub until_perfect: bool,
    /// How to play them.
    pub approach: Approach,
    /// The seed, as for `quatre train`.
    pub seed: u64,
}

/// How a training ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trained {
    /// The games played.
    pub played: u32,
    /// Whether it beat Perfect on the way.
    pub beat_perfect: bool,
}

/// How far a training has come.
#[derive(Debug, Serialize, Deserialize)]
pub struct TrainingProgress {
    /// The games played so far.
    pub played: u32,
    /// Whether it is taking a test.
    pub is_testing: bool,
    /// An estimate, once there is enough to go by.
    pub seconds_left: Option<u32>,
    /// The memory's figures, if it has just been saved.
    pub figures: Option<Figures>,
}

/// Makes the training under way take a last test, save and answer.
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

/// Asks what a file holds, if it is a sound memory.
#[derive(Debug, Serialize, Deserialize)]
pub struct CheckFile(pub File);

/// Asks how many bytes the memory takes as a file, or `None` if it has learned nothing. Unlike
/// [`Describe`], this reads little of it.
#[derive(Debug, Serialize, Deserialize)]
pub struct Measure {
    /// The storage scope.
    pub scope: String,
}

/// Asks how a file differs from the memory. The answer is `None` if they are the same.
#[derive(Debug, Serialize, Deserialize)]
pub struct Compare {
    /// The storage scope.
    pub scope: String,
    /// The file.
    pub file: File,
}

/// How many games two memories have learned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Comparison {
    /// The file's.
    pub in_file: u64,
    /// The present memory's.
    pub here: u64,
}

/// Replaces the memory with a file's, or changes nothing.
#[derive(Debug, Serialize, Deserialize)]
pub struct Import {
    /// The storage scope.
    pub scope: String,
    /// The file.
    pub file: File,
    /// Whether the player has agreed to lose the present memory. If not, and there is one, nothing
    /// is imported and the answer is `false`.
    pub overwrite: bool,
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
    Assess: () => Option<Choice>;
    Regret: () => Option<(u8, Column)>;
    Learn: () => Option<MemoryFault>;
    Describe: () => Description;
    Train: TrainingProgress => Result<Trained, MemoryError>;
    StopTraining: () => ();
    Export: () => Result<File, MemoryError>;
    CheckFile: () => Result<Figures, MemoryError>;
    Measure: () => Option<u32>;
    Compare: () => Result<Option<Comparison>, MemoryError>;
    Import: () => Result<bool, MemoryError>;
    Erase: () => Result<(), MemoryError>;
}
