use quatre_engine::{Game, Player, course::Topic, ladder::Rung, puzzles::Day};
use serde::{Deserialize, Serialize};

use super::{
    played::Played,
    study::{AnswerSeen, Examined, LessonDone, Revision, Run, Stop},
};
use crate::{
    GameId, Series,
    game::Counts,
    id_from,
    people::{Claim, Gift, Label, Merge, PersonId},
};

/// Something that happened.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Fact {
    /// A game ended.
    Game(Played),
    /// A game against a rung was left a few moves from a forced loss.
    GaveUp {
        /// The game, which may yet be finished.
        game: GameId,
        /// Its opponent.
        rung: Rung,
    },
    /// This game against a rung was won after its first ending had been undone.
    Recovered(GameId),
    /// The scores or the records were reset.
    Reset(Reset),
    /// The reset with this id was undone.
    ResetUndone(u64),
    /// The puzzle with this key was solved.
    Puzzle(u64),
    /// The puzzle of this day was solved on that day.
    Daily(Day),
    /// A puzzle's answer was shown.
    AnswerSeen(AnswerSeen),
    /// A lesson was finished.
    Lesson(LessonDone),
    /// The coach went through a game.
    Examined(Examined),
    /// A past mistake was tried again.
    Revision(Revision),
    /// A practice game went so far unaided.
    Run(Run),
    /// The coach stopped a move in a practice game.
    Stop(Stop),
    /// From earlier releases: the coach stopped the move that followed these.
    Missed(Game),
    /// The position with this key, which an earlier release kept, is not fit to go over.
    Dropped(u64),
    /// The placement found that the path can start at this lesson.
    Placed(Topic),
    /// A run of mixed puzzles had this many solved, which was a record.
    PuzzleRun(usize),
    /// A game that was already in the journal was won against this rung, by these other moves.
    LaterWin(Rung, Game),
    /// A person was added, renamed, hidden or given another emblem.
    Label(Label),
    /// The label with this id was undone.
    LabelUndone(u64),
    /// Two people were made one.
    Merge(Merge),
    /// The merge with this id was undone.
    MergeUndone(u64),
    /// A finished game was given to other people.
    Gift(Gift),
    /// Some facts that name nobody are someone's.
    Claim(Claim),
    /// The friend at the other end of this live series has this id on their own device.
    Friend {
        /// The series.
        series: u64,
        /// The id.
        id: PersonId,
    },
    /// A series has these terms from now on.
    Series {
        /// How many terms it had before.
        revision: usize,
        /// The terms.
        terms: Series,
    },
    /// Version 1 had counted this many games.
    Tally(Tally),
    /// Version 1 had this record.
    Record(FastestWin),
    /// The journal has been brought up to this version.
    Version(u32),
}

impl Fact {
    /// Its id. It follows from what happened, so two tabs that see the same thing give the same id.
    pub fn id(&self) -> String {
        match self {
            Self::Game(game) if game.moves.rules().is_classic() => Self::id_of_game(game.id),
            Self::Game(game) => Self::id_of_other_game(game.id),
            Self::GaveUp { game, .. } => format!("gave-up:{game}"),
            Self::Recovered(game) => format!("recovered:{game}"),
            Self::Reset(reset) => format!("reset:{}", reset.id),
            Self::ResetUndone(reset) => format!("reset-undone:{reset}"),
            Self::Puzzle(key) => format!("puzzle:{key}"),
            Self::Daily(day) => format!("daily:{day}"),
            Self::AnswerSeen(AnswerSeen { key, day }) => format!("answer-seen:{key}:{day}"),
            Self::Lesson(LessonDone { who, topic, .. }) => {
                format!("lesson:{}:{}", topic.name(), who.as_str())
            }
            Self::Examined(found) => Self::id_of_examined(found.game, found.side),
            Self::Revision(Revision { who, key, day, .. }) => {
                format!("revision:{key}:{day}:{}", who.as_str())
            }
            Self::Run(run) => format!("run:{}", run.id),
            Self::Stop(Stop { moves, day, .. }) => format!("stop:{moves}:{day}"),
            Self::Dropped(key) => format!("dropped:{key}"),
            Self::Placed(topic) => format!("placed:{}", topic.name()),
            Self::PuzzleRun(solved) => format!("puzzle-run:{solved}"),
            Self::LaterWin(rung, moves) => format!("later-win:{}:{moves}", rung.number()),
            Self::Missed(game) => format!("missed:{game}"),
            Self::Label(label) => format!("label:{}", label.id),
            Self::LabelUndone(label) => format!("label-undone:{label}"),
            Self::Merge(merge) => format!("merge:{}", merge.id),
            Self::MergeUndone(merge) => format!("merge-undone:{merge}"),
            Self::Gift(gift) => format!("gift:{}", gift.id),
            Self::Version(version) => format!("version:{version}"),
            Self::Claim(Claim { person, covers }) => {
                format!("claim:{}:{}", person.0, id_from(&covers.concat()))
            }
            Self::Friend { series, id } => format!("friend:{series}:{}", id.0),
            Self::Series { revision, terms } => format!("series:{}:{revision}", terms.id),
            Self::Tally(Tally { source, counts }) => {
                let Counts { red, yellow, draws } = counts;
                format!("tally:{source}:{red}:{yellow}:{draws}")
            }
            Self::Record(FastestWin { opponent, discs }) => format!("record:{opponent}:{discs}"),
        }
    }

    pub(crate) fn id_of_examined(game: GameId, side: Player) -> String {
        format!("examined:{game}:{}", side.name())
    }

    /// An older release refuses a backup in which a `game:` is not classic, and keeps any other line as it is.
    pub(crate) fn id_of_other_game(id: GameId) -> String {
        format!("other-game:{id}")
    }

    pub(crate) fn id_of_game(id: GameId) -> String {
        format!("game:{id}")
    }
}

/// What a reset applies to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Figure {
    /// Red's wins, Yellow's wins and the draws.
    Scores,
    /// The fastest wins.
    Records,
}

/// A reset names the facts that it takes out of a figure, rather than a date. It thus spares a
/// game that it could not see, on another device or under a wrong clock.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reset {
    /// Its id, drawn at random.
    pub id: u64,
    /// The figure reset.
    pub figure: Figure,
    /// The ids of the facts that no longer count towards it.
    pub covers: Vec<String>,
}

/// The scores of one browser under version 1, which kept only its last 500 games. A tally only
/// grows, so of two with the same source the larger includes the smaller.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    /// Tells it from the tallies of other browsers.
    pub source: u64,
    /// What it had counted.
    pub counts: Counts,
}

/// The fewest of the player's own discs that beat an opponent.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FastestWin {
    /// The opponent's stored name, which may be one that only a later release knows.
    pub opponent: String,
    /// The discs it took.
    pub discs: u32,
}
