//! The records of version 1, which are only ever read. Each conversion gives the same ids
//! every time, so it can be repeated.

use quatre_engine::{Game, Player, puzzles::Day};
use serde::{Deserialize, Serialize};

use super::record::Record;
use crate::{
    GameId, Mode, Name, Opponent, Seat, Seats, Setup, Timestamp,
    game::{Counts, Origin, Round},
    journal::{Entry, Fact, FastestWin, Played, Tally},
};

/// The settings, as a backup holds them. Today's record of settings reads these fields as they are.
#[derive(Serialize, Deserialize)]
pub(crate) struct Preferences {
    language: Option<OldLanguage>,
    sound: bool,
    shortcuts: bool,
    speed: OldSpeed,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum OldLanguage {
    Fr,
    En,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum OldSpeed {
    Slow,
    Normal,
    Fast,
}

impl Record for Preferences {
    const NAME: &'static str = "preferences";
}

/// Scores, records and the last 500 games.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Results {
    tallies: Vec<OldTally>,
    records: Vec<OldRecord>,
    games: Vec<OldGame>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct OldTally {
    source: u64,
    red: u32,
    yellow: u32,
    draws: u32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct OldRecord {
    level: String,
    discs: u32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct OldGame {
    id: GameId,
    ended: Timestamp,
    moves: Game,
    against: Option<(String, Player)>,
    assisted: bool,
}

impl Record for Results {
    const NAME: &'static str = "results";
}

impl Results {
    /// All of it as facts: the games first, in their order.
    pub fn entries(self) -> Vec<Entry> {
        let games = self.games.into_iter().map(|game| {
            let person = || Seat::Here(Name::default());
            let seats = match game.against {
                Some((level, side)) => {
                    Seats::new(side, person(), format!("computer:{level}").into())
                }
                None => Seats::new(Player::Red, person(), person()),
            };
            let played = Played {
                id: game.id,
                moves: game.moves.into(),
                seats,
                people: [None, None],
                fork_of: None,
                began: 0,
                assisted: game.assisted,
                forfeit: None,
                series: None,
                revision: 0,
                tallied: true,
            };
            Entry::new(Fact::Game(played), game.ended, game.ended)
        });
        let tallies = self.tallies.into_iter().map(
            |OldTally {
                 source,
                 red,
                 yellow,
                 draws,
             }| {
                let counts = Counts { red, yellow, draws };
                Fact::Tally(Tally { source, counts })
            },
        );
        let records = self.records.into_iter().map(|OldRecord { level, discs }| {
            Fact::Record(FastestWin {
                opponent: level,
                discs,
            })
        });
        games.chain(tallies.chain(records).map(undated)).collect()
    }
}

fn undated(fact: Fact) -> Entry {
    Entry::new(fact, 0, 0)
}

/// The puzzles solved, and the days of the streak.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Puzzles {
    solved: Vec<u64>,
    days: Vec<Day>,
}

impl Record for Puzzles {
    const NAME: &'static str = "puzzles";
}

impl Puzzles {
    /// All of it as facts.
    pub fn entries(self) -> Vec<Entry> {
        let solved = self.solved.into_iter().map(Fact::Puzzle);
        let days = self.days.into_iter().map(Fact::Daily);
        solved.chain(days).map(undated).collect()
    }
}

/// Who played.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct OldSetup {
    mode: Mode,
    level: Opponent,
    side: Player,
    red: Opponent,
    yellow: Opponent,
}

impl From<&OldSetup> for Setup {
    fn from(old: &OldSetup) -> Self {
        Self {
            mode: old.mode,
            opponent: old.level,
            matched: false,
            side: old.side,
            red: old.red,
            yellow: old.yellow,
            ..Self::default()
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct OldRound {
    id: GameId,
    setup: OldSetup,
    line: Game,
    ply: usize,
    assisted: bool,
    linked: bool,
    counted: bool,
}

/// The game in progress, and those that undo and redo could bring back.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Rounds {
    current: OldRound,
    earlier: Vec<OldRound>,
    later: Vec<OldRound>,
}

impl Record for Rounds {
    const NAME: &'static str = "game";
}

impl Rounds {
    /// The choices for the game in progress.
    pub fn setup(&self) -> Setup {
        (&self.current.setup).into()
    }

    /// The id of the game in progress.
    pub fn current_id(&self) -> GameId {
        self.current.id
    }

    /// The game in progress, and the others that are unfinished.
    pub fn into_rounds(self) -> Vec<Round> {
        let convert = |old: OldRound| Round {
            ply: old.ply.min(old.line.ply()),
            line: old.line.into(),
            assisted: old.assisted,
            origin: match (old.counted, old.linked) {
                (true, _) => Origin::AlreadyOver,
                (false, true) => Origin::Link,
                (false, false) => Origin::Usual,
            },
            people: [None, None],
            ..Round::new(old.id, &(&old.setup).into())
        };
        let mut rounds = vec![convert(self.current)];
        let others = self.earlier.into_iter().chain(self.later).map(convert);
        rounds.extend(others.filter(|round| round.outcome().is_none() && !round.is_blank()));
        rounds
    }
}

/// The games of a tab that `?pos=` had opened. It is in session storage.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct LinkedGame {
    /// The value of `?pos=`.
    pub link: Option<String>,
    /// The games.
    pub rounds: Rounds,
}

impl Record for LinkedGame {
    const NAME: &'static str = "linked-game";
}
