//! What a room's games leave in the journal, besides what the match records of them.

use quatre_club::journal::Fact;

use super::snapshot::RoomSnapshot;
use crate::state::journal;

/// Once a game is over: notes who the friend is, and corrects an ending that crossed theirs.
pub fn record(shown: &RoomSnapshot) {
    let round = shown.round();
    let Some(meeting) = shown.meeting().filter(|_| round.outcome().is_some()) else {
        return;
    };
    if let Some((series, id)) = meeting.series.zip(meeting.id) {
        journal::record_by(shown.person, Fact::Friend { series, id });
    }
    if !shown.view.resigning {
        journal::revise(&round);
    }
}
