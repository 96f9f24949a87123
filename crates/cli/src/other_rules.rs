//! What the commands do with a game that is not classic.

use anyhow::{Context, Result, bail};
use quatre_engine::SeededRng;
use quatre_rules::{
    AnyGame, BadMove, LONGEST_GAME, Move,
    search::{self, Level, Scope, Search, Verdict},
};

use crate::players::Opponent;

/// About a second's work. A count of positions, unlike a clock, lets `--seed` repeat a move.
const NODES_FOR_A_MOVE: u64 = 6_000_000;
/// PopOut has no end to search to, so the search for a proof is given up after about ten seconds.
const NODES_FOR_A_PROOF: u64 = 10 * NODES_FOR_A_MOVE;

/// The move of `opponent`, and the text that `--debug` shows for it.
pub fn choose(opponent: Opponent, game: &AnyGame, rng: &mut SeededRng) -> Result<(Move, String)> {
    let Opponent::Rung(rung) = opponent else {
        bail!("the Apprentice plays only the classic game");
    };
    let level = Level::of(rung);
    let survey = level.search(game)?.finish(if level == Level::Strongest {
        NODES_FOR_A_MOVE
    } else {
        u64::MAX
    });
    let (play, verdict) = level.choose(game, &survey, rng).ok_or(BadMove::GameOver)?;
    let found = match verdict {
        None => return Ok((play, "a random move".to_owned())),
        Some(Verdict::Estimate(value)) => format!("estimate {value}"),
        Some(proved) => format!("proved score {}", proved.score(game).unwrap_or_default()),
    };
    Ok((
        play,
        format!("{found}, {} plies, {} nodes", survey.plies, survey.nodes),
    ))
}

/// The exact score, and how many positions it took.
pub fn solve(game: &AnyGame, table_mb: usize) -> Result<(i32, u64)> {
    if let Some((verdict, nodes)) = search::solve(game, table_mb) {
        return Ok((verdict.score(game).unwrap_or_default(), nodes));
    }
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

/// The score of each drop and, in PopOut, then of each pop: `-` where it is illegal, and `?` where nothing is proved.
pub fn analyze(game: &AnyGame, table_mb: usize) -> Result<String> {
    let (rules, columns) = (game.rules(), 0..game.rules().width() as u8);
    let nodes = if rules.has_pops() {
        NODES_FOR_A_PROOF
    } else {
        u64::MAX
    };
    let survey = Search::new(game, Scope::All, LONGEST_GAME, table_mb)?.finish(nodes);
    let score = |play| match survey.moves.iter().find(|&&(found, _)| found == play) {
        Some((_, verdict)) => verdict
            .score(game)
            .map_or("?".to_owned(), |score| score.to_string()),
        None => "-".to_owned(),
    };
    let pops = columns.clone().map(Move::Pop).filter(|_| rules.has_pops());
    Ok(Vec::from_iter(columns.map(Move::Drop).chain(pops).map(score)).join(" "))
}
