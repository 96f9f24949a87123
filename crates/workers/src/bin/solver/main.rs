//! The worker that holds the exact solver.

mod coach;
mod other_rules;
mod play;
mod searching;

use quatre_workers::Server;

fn main() {
    coach::answer_on(Server::default())
        .on(play::perfect_move)
        .on(play::ponder)
        .on(other_rules::level_move)
        .serve();
}
