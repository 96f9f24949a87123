use quatre_engine::{Cells, Player};

use super::words::{marks as words, sides::colour};
use crate::{
    prelude::*,
    ui::{Marker, Scene},
};

const ALL: [Marker; 7] = [
    Marker::Target,
    Marker::Danger,
    Marker::Step(Player::Red, 1),
    Marker::Threat(Player::Red),
    Marker::Threat(Player::Yellow),
    Marker::Line,
    Marker::Share(Player::Yellow),
];

/// What the coach's markers mean.
#[component]
pub fn MarksKey(
    /// The board whose markers to explain; all of them, if not given.
    #[prop(optional, into)]
    scene: Option<Signal<Scene>>,
) -> impl IntoView {
    let is_numbered = |marker: Marker| marker.step() > Some(0);
    let is_drawn = move |marker: Marker| {
        let is_it = |&(drawn, cells): &(Marker, Cells)| {
            (drawn == marker || (is_numbered(drawn) && is_numbered(marker))) && !cells.is_empty()
        };
        scene.is_none_or(|scene| scene.read().marks.iter().any(is_it))
    };
    let entry = move |marker: Marker| {
        view! {
            <li hidden=tracked(move || !is_drawn(marker))>
                <span
                    class="cell"
                    aria-hidden="true"
                    data-marks=tracked(move || marker.painted(colour).name().to_owned())
                    data-step=marker.step().map(|step| step.to_string())
                ></span>
                {tracked(move || words::meaning(marker))}
            </li>
        }
    };
    view! {
        <ul class="marks-key" aria-label=words::KEY.tracked()>
            {Vec::from(ALL.map(entry))}
        </ul>
    }
}
