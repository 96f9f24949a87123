use quatre_club::{Opponent, learning::PathStep};
use quatre_engine::{Cell, Cells, Game, HEIGHT, Player, ladder::Rung, rules::Rules};

use crate::{prelude::*, ui::Face};

/// What stands for `step` on the path. It is decoration.
pub fn picture(step: PathStep) -> AnyView {
    let face = |rung| view! { <Face opponent=Opponent::Rung(rung) /> }.into_any();
    let inner = match step {
        PathStep::Lesson(topic) => thumbnail(&topic.example()),
        PathStep::Start(start) => thumbnail(&start.game()),
        PathStep::Opponent(rung) => face(rung),
        PathStep::Final => face(Rung::HARD),
    };
    view! { <span class="picture-of">{inner}</span> }.into_any()
}

/// A board too small for anything but its discs. Each is a stroke of no length, with round ends.
fn thumbnail(game: &Game) -> AnyView {
    let dots = |cells: Cells| -> String {
        let dot = |cell: Cell| format!("M{} {}h0", cell.column().number(), HEIGHT - cell.row());
        cells.iter().map(dot).collect()
    };
    let discs =
        |side: Player| view! { <path class=side.name() d=dots(game.position().discs(side)) /> };
    view! {
        <svg viewBox="0.3 0.3 7.4 6.4" aria-hidden="true">
            <path d=dots(Rules::CLASSIC.all_cells()) />
            {Vec::from(Player::BOTH.map(discs))}
        </svg>
    }
    .into_any()
}
