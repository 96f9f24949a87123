//! The worker that holds the exact solver.

mod book;
mod play;
mod searching;

use quatre_workers::Server;

fn main() {
    Server::default()
        .on(play::perfect_move)
        .on(play::scores)
        .on(play::ponder)
        .serve();
}
