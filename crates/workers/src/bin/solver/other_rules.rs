//! The answer to the question of `quatre_messages::other_rules`.

use quatre_messages::{
    coach::Answer,
    other_rules::{Purpose, SurveyOf},
};
use quatre_rules::{
    LONGEST_GAME,
    search::{Level, Scope, Search, Survey},
};
use quatre_workers::{Reporter, now, yield_now};

/// About ten milliseconds' work, after which the question can be cancelled.
const NODES_IN_A_SLICE: u64 = 30_000;
const TABLE_MB: usize = 8;

pub async fn survey(SurveyOf { game, purpose }: SurveyOf, _: Reporter<SurveyOf>) -> Answer<Survey> {
    let of_all_moves = || Search::new(&game, Scope::All, LONGEST_GAME, TABLE_MB);
    let (search, milliseconds) = match purpose {
        Purpose::Move(Level::Strongest) => (Level::Strongest.search(&game), 1000.0),
        Purpose::Move(level) => (level.search(&game), f64::INFINITY),
        Purpose::Advice => (of_all_moves(), 600.0),
        Purpose::Review => (of_all_moves(), 100.0),
    };
    let Ok(mut search) = search else {
        return Ok(Survey::default());
    };
    let end = now() + milliseconds;
    while !search.step(NODES_IN_A_SLICE) && now() < end {
        yield_now().await;
    }
    Ok(search.survey())
}
