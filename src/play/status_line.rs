use quatre_club::game::Match;

use super::{
    feedback::situation,
    help::Helping,
    words::{help, status},
};
use crate::{
    frame::Presses,
    prelude::*,
    state::{
        room,
        session::{Activity, session},
    },
};

/// A longer text may take two lines.
const LONG_CHARACTERS: usize = 24;

/// Whose turn it is, or who won.
#[component]
pub fn StatusLine(presses: Presses, helping: Helping) -> impl IntoView {
    let session = session();
    let text = memo(move || match (presses.message(), session.activity()) {
        (Some(message), _) => message,
        _ if helping.held.read().is_some() => help::HELD.to_string(),
        (_, Activity::Searching(progress)) => status::progress(progress),
        _ if room::is_entering() => status::AWAITING_ROOM.to_string(),
        _ => room::news()
            .and_then(|news| news.headline)
            .unwrap_or_else(|| status::status(&situation(session))),
    });
    let phase = memo(move || match session.outcome.get() {
        Some(_) => "over",
        None if session.ask(Match::is_thinking)
            && !matches!(session.activity(), Activity::Failed(_)) =>
        {
            "thinking"
        }
        None => "waiting",
    });
    view! {
        <div
            class="status-line"
            data-phase=tracked(move || phase.get().to_owned())
            data-long=flag(move || text.read().chars().count() > LONG_CHARACTERS)
            data-moves=tracked(move || session.game.read().to_string())
        >
            <p>{tracked(move || text.get())}</p>
        </div>
    }
}
