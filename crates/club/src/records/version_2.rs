//! Version 2 of the choices of who plays, in which a person was a name. It is only ever read.

use quatre_engine::Player;
use serde::Deserialize;

use super::LastPlayed;
use crate::{ClockRule, GameId, Mode, Name, Opponent, Series, Setup, people::Who};

#[derive(Deserialize)]
pub(super) struct OldLastPlayed {
    setup: OldSetup,
    current: GameId,
}

#[derive(Deserialize)]
struct OldSetup {
    mode: Mode,
    opponent: Opponent,
    #[serde(default)]
    matched: bool,
    #[serde(default)]
    player: Name,
    side: Player,
    alternate: bool,
    pair: OldPair,
    red: Opponent,
    yellow: Opponent,
}

#[derive(Deserialize)]
struct OldPair {
    names: [Name; 2],
    first: Player,
    swap: bool,
    series: u64,
    goal: Option<u8>,
    clock: Option<ClockRule>,
}

impl From<OldLastPlayed> for LastPlayed {
    fn from(OldLastPlayed { setup, current }: OldLastPlayed) -> Self {
        let series = Series {
            id: setup.pair.series,
            people: setup.pair.names.map(Who::named),
            first: setup.pair.first,
            swap: setup.pair.swap,
            goal: setup.pair.goal,
            clocks: setup.pair.clock.map(|rule| [rule; 2]),
            ..Series::default()
        };
        let setup = Setup {
            mode: setup.mode,
            opponent: setup.opponent,
            matched: setup.matched,
            player: Who::named(setup.player).unwrap_or_default(),
            side: setup.side,
            alternate: setup.alternate,
            series,
            red: setup.red,
            yellow: setup.yellow,
            ..Setup::default()
        };
        Self { setup, current }
    }
}
