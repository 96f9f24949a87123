//! What the commands do with a game that the ladder or the solver does not know.

use anyhow::{Context, Result, bail};
use quatre_engine::{
    SeededRng,
    rules::{
        AnyGame, LONGEST_GAME, Move,
        search::{Choice, Level, Scope, Search, Thinking, Verdict},
    },
    solver::{Solver, Task},
};

use crate::players::Opponent;

/// PopOut has no end to search to, so the search for a proof is given up after about ten seconds.
const NODES_FOR_A_PROOF: u64 = 60_000_000;

/// The move of `opponent`, and the text that `--debug` shows for it.
pub fn choose(
    opponent: Opponent,
    game: &AnyGame,
    solver: &mut Solver,
    rng: &mut SeededRng,
) -> Result<(Move, String)> {
    let Opponent::Rung(rung) = opponent else {
        bail!("the Apprentice plays only the classic game");
    };
    let Choice {
        play,
        verdict,
        plies,
        nodes,
    } = Thinking::new(Level::of(rung), game, rng)?.finish(solver);
    let found = match verdict {
        None => return Ok((play, "a random move".to_owned())),
        Some(Verdict::Estimate(value)) => format!("estimate {value}"),
        Some(proved) => format!("proved score {}", proved.score(game).unwrap_or_default()),
    };
    Ok((play, format!("{found}, {plies} plies, {nodes} nodes")))
}

/// The exact score of a game of PopOut, and how many positions it took.
pub fn solve_popout(game: &AnyGame, table_mb: usize) -> Result<(i32, u64)> {
    let survey = Search::new(game, Scope::Best, LONGEST_GAME, table_mb)?.finish(NODES_FOR_A_PROOF);
    let score = survey.moves[0].1.score(game);
    Ok((
        score.with_context(|| {
            format!(
                "nothing is proved within {} moves, and PopOut has no end to search to",
                survey.plies
            )
        })?,
        survey.nodes.into(),
    ))
}

/// The score of each drop and then of each pop: `-` where it is illegal, and `?` where nothing is proved.
pub fn analyze_popout(game: &AnyGame, table_mb: usize) -> Result<String> {
    let columns = 0..game.rules().width() as u8;
    let survey = Search::new(game, Scope::All, LONGEST_GAME, table_mb)?.finish(NODES_FOR_A_PROOF);
    let score = |play| match survey.moves.iter().find(|&&(found, _)| found == play) {
        Some((_, verdict)) => verdict
            .score(game)
            .map_or("?".to_owned(), |score| score.to_string()),
        None => "-".to_owned(),
    };
    let pops = columns.clone().map(Move::Pop);
    Ok(Vec::from_iter(columns.map(Move::Drop).chain(pops).map(score)).join(" "))
}
