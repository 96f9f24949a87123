//! The answers to the questions of `quatre_messages::coach`.

use quatre_engine::{
    coach::{Known, Unsolved, bad_moves, critique, hint, review},
    course::{Start, trap},
};
use quatre_messages::coach::{
    Answer, BadMovesOf, BestLineOf, BestMoveOf, ColumnsOf, CritiqueOf, HintFor, OutlookOf,
    ReviewOf, StartReplyTo, TrapIn,
};
use quatre_workers::Server;

use crate::searching;

/// `server`, answering the coach's questions too.
pub fn answer_on(server: Server) -> Server {
    server
        .on(|OutlookOf(game), _| answer(move |known| known.outlook(game.position())))
        .on(|ColumnsOf(game), _| answer(move |known| known.columns(game.position())))
        .on(|BestLineOf(game), _| answer(move |known| known.best_line(game.position())))
        .on(|BestMoveOf(game), _| answer(move |known| known.best_move(game.position())))
        .on(|HintFor(game, given), _| answer(move |known| hint(&game, given, known)))
        .on(|CritiqueOf(game, given), _| answer(move |known| critique(&game, given, known)))
        .on(|ReviewOf(game, (given, side)), _| {
            answer(move |known| review(&game, given, side, known))
        })
        .on(|StartReplyTo(game), _| answer(move |_| Ok(Start::reply(game.position()))))
        .on(|TrapIn(game, (given, side)), _| answer(move |known| trap(&game, given, side, known)))
        .on(|BadMovesOf(game, (given, sides)), _| {
            answer(move |known| bad_moves(&game, given, &sides, known))
        })
}

/// [`Known::complete`], in slices that can be cancelled.
async fn answer<T>(question: impl Fn(&Known) -> Result<T, Unsolved>) -> Answer<T> {
    let mut known = Known::default();
    loop {
        let unsolved = match question(&known) {
            Ok(answer) => return Ok(answer),
            Err(unsolved) => unsolved,
        };
        let found = searching::run(unsolved.position(), unsolved.task(), drop).await?;
        known.insert(unsolved, found.answer);
    }
}
