use quatre_club::{GameId, Opponent, game::Round};
use quatre_engine::Outcome;

use super::{
    lines::{Cue, lines},
    outlook::Outlook,
};
use crate::{
    i18n::Text,
    platform::storage::StoredText,
    prelude::*,
    state::session::{Activity, Session, session},
};

/// The last lines said in this tab, each with its game.
const SAID: StoredText = StoredText::of_tab("lines-said");
/// A line can come back once this many others have been said, which takes about fifteen games.
const REMEMBERED: usize = 40;

/// The bubble of the computer that a person faces. It speaks once a game for each cue, and stays
/// silent rather than repeat itself.
#[component]
pub fn Speech() -> impl IntoView {
    let session = session();
    let occasion = memo(move || {
        let (opponent, _) = session.seats.read().against()?;
        Some((session.moment.read().0, opponent, cue(session)?))
    });
    let line = RwSignal::new(None);
    effect(move || {
        line.set(
            occasion
                .get()
                .and_then(|(game, opponent, cue)| fresh_line(game, opponent, cue)),
        );
    });
    tracked(move || {
        let bubble = |line: Text| view! { <p class="bubble">{line.tracked()}</p> };
        line.get().map(bubble).into_any()
    })
}

fn cue(session: Session) -> Option<Cue> {
    let (_, person) = session.seats.read().against()?;
    match session.outcome.get() {
        _ if !session.round(Round::counts) => None,
        Some(Outcome::Win(winner)) if winner == person => Some(Cue::Lost),
        Some(Outcome::Win(_)) => Some(Cue::Won),
        Some(Outcome::Draw) => Some(Cue::Drawn),
        None if session.round(Round::is_blank) => Some(Cue::Preamble),
        None => match (session.activity(), Outlook::of(session, person.opponent())) {
            (_, Outlook::Winning) => Some(Cue::Trap),
            (_, Outlook::Losing) => Some(Cue::Trapped),
            (Activity::Moved(decision), _) if decision.remembers => Some(Cue::Remembers),
            _ => None,
        },
    }
}

/// The first line for `cue` that has not been said lately, which is then noted as said.
fn fresh_line(game: GameId, opponent: Opponent, cue: Cue) -> Option<Text> {
    let stored = SAID.get().unwrap_or_default();
    let said: Vec<_> = stored
        .lines()
        .filter_map(|line| line.split_once(' '))
        .collect();
    let occasion = format!("{game}:{}", cue as u8);
    if said.iter().any(|&(when, _)| when == occasion) {
        return None;
    }
    let line =
        lines(opponent, cue).find(|line| said.iter().all(|&(_, text)| text != line.get()))?;
    let earlier = stored.lines().take(REMEMBERED - 1).collect::<Vec<_>>();
    SAID.set(&format!("{occasion} {line}\n{}", earlier.join("\n")));
    Some(line)
}
