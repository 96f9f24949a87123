//! The answers to the questions of `quatre_messages::coach`.

use quatre_engine::coach::{
    Known, Unsolved, hint, lesson, moments, objection, teaching_from, tip_from, victory_from,
};
use quatre_messages::coach::{
    Answer, BestLineOf, ColumnsOf, HintFor, LessonOf, MomentsOf, OutlookOf, ReviewFor, TipFor,
    VerdictOn,
};
use quatre_workers::Server;

use crate::searching;

/// `server`, answering the coach's questions too.
pub fn answer_on(server: Server) -> Server {
    server
        .on(|OutlookOf(game), _| answer(move |known| known.outlook(game.position())))
        .on(|ColumnsOf(game), _| answer(move |known| known.columns(game.position())))
        .on(|BestLineOf(game), _| answer(move |known| known.best_line(game.position())))
        .on(|HintFor(game), _| answer(move |known| hint(game.position(), known)))
        .on(|TipFor(game, given), _| answer(move |known| tip_from(&game, given, known)))
        .on(|ReviewFor(game, (side, given)), _| {
            answer(move |known| {
                Ok((
                    teaching_from(&game, given, side, known)?,
                    victory_from(&game, given, known)?,
                ))
            })
        })
        .on(|VerdictOn(game), _| {
            answer(move |known| {
                let Some((before, column)) = game.steps().last() else {
                    return Ok(None);
                };
                let judgement = known.judge(before, game.position())?;
                Ok(Some((
                    judgement,
                    objection(&game.prefix(before.ply()), column, known)?,
                )))
            })
        })
        .on(|MomentsOf(game, side), _| answer(move |known| moments(&game, side, known)))
        .on(|LessonOf(game), _| {
            answer(move |known| match game.steps().last() {
                Some((position, column)) => lesson(position, column, known),
                None => Ok(None),
            })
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
