//! Asking the coach, which lives in the solver's worker.

use quatre_messages::{Question, coach::Answer};

use crate::platform::{
    load_failure,
    worker::{WorkerDown, ask},
};

/// Puts one of the coach's questions. It fails if the worker, its opening book or its memory cannot
/// be had, and asking again tries again.
pub async fn consult<T>(question: &impl Question<Answer = Answer<T>>) -> Result<T, WorkerDown> {
    let answer = ask(question).await?;
    if let Err(failure) = answer {
        load_failure::report(failure.into()).await;
    }
    answer.map_err(|_| WorkerDown)
}
