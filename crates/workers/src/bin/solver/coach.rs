//! The answers to the questions of `quatre_messages::coach`.

use quatre_engine::{
    Cell,
    coach::{Budget, Known, Unsolved, bad_moves, critique, hint, review},
    course::{Start, trap},
    rules::{AnyGame, Move},
};
use quatre_messages::coach::{
    Answer, BadMovesOf, BestLineOf, BestMoveOf, CritiqueOf, HintFor, MovesOf, OutlookOf, ReviewOf,
    StartReplyTo, TrapIn,
};
use quatre_workers::Server;

use crate::searching;

/// `server`, answering the coach's questions too.
pub fn answer_on(server: Server) -> Server {
    server
        .on(|OutlookOf(game, budget), _| {
            answer(game, budget, |game, known| known.outlook(game.position()))
        })
        .on(|MovesOf(game), _| {
            answer(game, Budget::MOVE, |game, known| {
                known.moves(game.position())
            })
        })
        .on(|BestLineOf(game), _| answer(game, Budget::GAME, best_line))
        .on(|BestMoveOf(game), _| {
            answer(game, Budget::MOVE, |game, known| {
                Ok(known.best_move(game.position())?.map(Cell::column))
            })
        })
        .on(|HintFor(game, given), _| {
            answer(game, Budget::MOVE, move |game, known| {
                hint(game, given, known)
            })
        })
        .on(|CritiqueOf(game, given), _| {
            answer(game, Budget::MOVE, move |game, known| {
                critique(game, given, known)
            })
        })
        .on(|ReviewOf(game, (given, side)), _| {
            answer(game, Budget::GAME, move |game, known| {
                review(game, given, side, known)
            })
        })
        .on(|StartReplyTo(game), _| async move { Ok(Start::reply(game.position())) })
        .on(|TrapIn(game, (given, side)), _| {
            answer(game, Budget::GAME, move |game, known| {
                trap(game, given, side, known)
            })
        })
        .on(|BadMovesOf(game, (given, sides)), _| {
            answer(game, Budget::GAME, move |game, known| {
                bad_moves(game, given, &sides, known)
            })
        })
}

fn best_line(game: &AnyGame, known: &Known) -> Result<Vec<Move>, Unsolved> {
    let (mut position, mut cells) = (game.position(), known.best_line(game.position())?);
    if cells.is_empty() {
        cells.extend(hint(game, 0, known)?.map(|hint| hint.cell));
    }
    let play = |cell| {
        let play = position.move_at(cell);
        position = position.play_at(cell);
        play
    };
    Ok(cells.into_iter().map(play).collect())
}

/// [`Known::complete`], in slices that can be cancelled.
async fn answer<G: Clone + Into<AnyGame>, T>(
    game: G,
    budget: Budget,
    question: impl Fn(&G, &Known) -> Result<T, Unsolved>,
) -> Answer<T> {
    let mut known = Known::about(game.clone(), budget);
    loop {
        let unsolved = match question(&game, &known) {
            Ok(answer) => return Ok(answer),
            Err(unsolved) => unsolved,
        };
        let found = searching::run(unsolved.position(), known.task(unsolved), drop).await?;
        known.insert(unsolved, found.answer);
    }
}
