//! Whether the friend has come while the person was not looking, and they have not looked since.

use quatre_room::{Presence, RoomView, Stage};

use super::snapshot::RoomSnapshot;
use crate::{platform::page, prelude::*, state::address};

#[derive(Clone, Copy, Default, PartialEq)]
struct Arrival {
    is_awaited: bool,
    is_unseen: bool,
    stage: Option<Stage>,
}

impl Arrival {
    fn after(self, room: &RoomView, is_looking: bool) -> Self {
        let stage = Some(room.table.stage());
        let is_here = room.presence == Presence::Here && !room.awaits_guest();
        // A move says more than an arrival.
        let is_news = self.is_awaited || (self.is_unseen && stage == self.stage);
        // It takes seconds of silence to be away, and an invited friend may come sooner than that.
        let is_absent = room.awaits_guest() || room.presence == Presence::Away;
        Self {
            is_awaited: is_absent || (self.is_awaited && !is_here),
            is_unseen: is_here && is_news && !is_looking,
            stage,
        }
    }
}

pub fn is_unseen(shown: RwSignal<Option<RoomSnapshot>>) -> Memo<bool> {
    let arrival = RwSignal::new(Arrival::default());
    effect(move || {
        let is_looking = page::is_visible() && address::view().is_play();
        arrival.set(match &*shown.read() {
            Some(shown) => arrival.get_untracked().after(&shown.view, is_looking),
            None => Arrival::default(),
        });
    });
    memo(move || arrival.get().is_unseen)
}

#[cfg(test)]
mod tests {
    use quatre_room::{
        Presence::{Away, Here, Unknown},
        Role, Standing,
    };

    use super::*;

    /// Each step is whether the friend has a seat, their presence, and whether the host is looking.
    fn is_unseen_after(steps: &[(bool, Presence, bool)]) -> bool {
        let step = |arrival: Arrival, &(friend_known, presence, is_looking)| {
            let room = RoomView {
                standing: Standing::Seated(Role::Host),
                friend_known,
                presence,
                ..RoomView::default()
            };
            arrival.after(&room, is_looking)
        };
        steps.iter().fold(Arrival::default(), step).is_unseen
    }

    #[test]
    fn an_invited_friend_is_announced_however_soon_they_come() {
        for presence in [Unknown, Away, Here] {
            let (waiting, joined) = ((false, presence, true), (true, Here, false));
            assert!(is_unseen_after(&[waiting, joined, joined]));
            assert!(is_unseen_after(&[waiting, (true, Unknown, false), joined]));
            assert!(!is_unseen_after(&[waiting, (true, Here, true), joined]));
        }
    }

    #[test]
    fn a_friend_who_never_left_is_no_news() {
        assert!(!is_unseen_after(&[
            (true, Unknown, false),
            (true, Here, false)
        ]));
        assert!(is_unseen_after(&[(true, Away, false), (true, Here, false)]));
    }
}
