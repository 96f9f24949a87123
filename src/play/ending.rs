use quatre_club::{
    game::{Match, Round},
    journal::Played,
    route::View,
};
use quatre_engine::Outcome;

use super::{
    figures::figures,
    session::{Session, session},
    way_up::WayUp,
    words::{ladder, play},
};
use crate::{
    i18n::players,
    people::KeepProgress,
    prelude::*,
    state::journal,
    ui::{Button, LinkButton, announcer::announce_too},
};

/// What follows a finished game. It stands below the controls, clear of the winning four and of a
/// finger that is still on the board.
#[component]
pub fn Ending() -> impl IntoView {
    let session = session();
    let review =
        move || View::review(session.game.get(), session.seats.read().own_side()).to_string();
    let rematch = move || match session.ask(Match::next_opponent) {
        next if next == session.setup.read().opponent => play::REMATCH.to_string(),
        next => ladder::take_on(next),
    };
    let note = memo(move || what_counts(session));
    effect(move || note.get().iter().for_each(|note| announce_too(note)));
    let forfeit =
        move || session.round(|round| Some(players::forfeit(&round.seats, round.forfeit?)));
    let remarks = move || {
        forfeit()
            .into_iter()
            .chain(note.get())
            .collect::<Vec<_>>()
            .join(" ")
    };
    view! {
        <div class="ending">
            <Button
                class="primary icon-rematch"
                label=tracked(rematch)
                on_press=Callback::new(move |()| session.new_game())
            />
            <LinkButton class="icon-review" label=play::REVIEW href=tracked(review) />
            <p>{tracked(remarks)}</p>
            <WayUp />
            <KeepProgress />
        </div>
    }
}

/// Says so wherever the scores or the record differ from what the board suggests.
fn what_counts(session: Session) -> Option<String> {
    let round = session.round(Round::clone);
    let outcome = round.outcome().filter(|_| !round.seats.is_watched())?;
    let counted = journal::with(|journal| journal.game(round.id).cloned());
    let Some(counted) = counted else {
        return (!round.counts() && journal::is_loaded()).then(|| play::NOT_COUNTED.to_string());
    };
    if (&counted.moves, counted.forfeit) != (&round.game(), round.forfeit) {
        return Some(play::first_ending_counts(&round, counted.outcome()?));
    }
    let (_, side) = round.seats.against()?;
    match Played::record_claim(&counted) {
        Some((opponent, discs)) => {
            let is_record = figures().scoreboard.read().fastest(opponent) == Some(discs);
            is_record.then(|| play::NEW_RECORD.to_string())
        }
        None => (outcome == Outcome::Win(side)).then(|| play::NO_RECORD.to_string()),
    }
}
