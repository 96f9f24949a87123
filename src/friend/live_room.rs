//! The room that this tab is in, as signals.

use gloo_timers::callback::Interval;
use quatre_club::people::Who;
use quatre_room::{Action, Invitation, Refusal, RoomView, Saved};

use super::{
    requests, results, rooms,
    snapshot::RoomSnapshot,
    socket::SocketEvent,
    visit::{Visit, now},
};
use crate::{
    platform::{page, storage},
    prelude::*,
    state::{journal, room::MAY_HAVE_UNSENT, session::session},
};

const TICK_MS: u32 = 500;
/// Each room that is looked into costs a connection to every relay.
const MOST_LOOKED_INTO: usize = 12;

#[derive(Clone, Copy)]
pub struct LiveRoom {
    /// The room that this tab is in, and any errands.
    visits: StoredValue<Vec<Visit>, LocalStorage>,
    /// Whether another tab has stored a room since this one last looked.
    is_behind: StoredValue<bool>,
    /// The room, if this tab is in one.
    pub shown: RwSignal<Option<RoomSnapshot>>,
}

/// The live room, which listens to the play screen and the browser for as long as the page lives.
pub fn live_room() -> LiveRoom {
    lasting(LiveRoom::start)
}

impl LiveRoom {
    fn start() -> Self {
        let live_room = Self {
            visits: StoredValue::new_local(Vec::new()),
            is_behind: StoredValue::new(false),
            shown: RwSignal::new(None),
        };
        effect(move || {
            storage::track_other_tabs();
            live_room.is_behind.set_value(true);
        });
        for name in ["online", "pageshow", "visibilitychange"] {
            page::listen(name, move || {
                if name != "visibilitychange" || !document().hidden() {
                    live_room.step_here(Visit::come_back);
                    live_room.step(|visit| visit.client.woke(now()));
                }
            });
        }
        page::listen("offline", move || live_room.step(Visit::disconnect));
        page::listen("pagehide", move || {
            live_room.step(|visit| visit.client.leave(now()));
        });
        Interval::new(TICK_MS, move || live_room.step(|_| {})).forget();
        let is_loaded = memo(journal::is_loaded);
        effect(move || {
            // What a look finds may have to correct the journal.
            if is_loaded.get() {
                MAY_HAVE_UNSENT.set("");
                untrack(|| live_room.look_into(|room| room.has_news));
            }
        });
        requests::follow(live_room);
        live_room
    }

    /// Sends what is due and fetches the news, unseen, in each `wanted` room whose game is in progress.
    pub fn look_into(self, wanted: fn(&RoomView) -> bool) {
        let rooms = rooms::all().into_iter().filter(|(invitation, saved)| {
            let view = saved.view(*invitation);
            saved.is_active(&view, now().unix) && wanted(&view)
        });
        for (invitation, saved) in rooms.take(MOST_LOOKED_INTO) {
            self.connect(invitation, saved, Visit::leave);
        }
    }

    /// Leaves the room that this tab is in.
    pub fn leave(self) {
        self.step_here(Visit::leave);
    }

    /// Takes in the letter of a link.
    pub fn read_letter(self, letter: &str) -> Result<(), Refusal> {
        let mut read = Ok(());
        self.step_here(|visit| read = visit.client.read_letter(letter, now()));
        read
    }

    /// Enters a room with the key that this device has for it, or else with `fresh`.
    pub fn enter(self, invitation: Invitation, fresh: Saved) {
        self.connect(invitation, fresh, |_| {});
        self.step(|visit| match visit.invitation == invitation {
            true => visit.come_back(),
            false => visit.leave(),
        });
        // The seat goes to whoever began its game, or else to whoever opens the room.
        let is_seated =
            (self.shown.read_untracked().as_ref()).is_some_and(|shown| shown.view.role().is_some());
        let opener = is_seated.then(|| session().setup.read_untracked().player.id);
        if let Some(person) = rooms::player_of(invitation).or(opener) {
            self.step_here(|visit| {
                if visit.client.person().is_none() {
                    visit.client.seat(person);
                }
            });
        }
    }

    /// Starts a visit and `prepare`s it, unless there is one already.
    fn connect(self, invitation: Invitation, fresh: Saved, prepare: fn(&mut Visit)) {
        let report = move |relay, event| {
            self.step(|visit| match &event {
                _ if visit.invitation != invitation => {}
                SocketEvent::Opened => visit.client.opened(relay),
                // A refusal that matters to the player shows as the client's `friend_fault`.
                SocketEvent::Text(text) => _ = visit.client.received(relay, text, now()),
                SocketEvent::Closed => visit.client.closed(relay, now()),
            });
        };
        let mut visits = self.visits.write_value();
        if visits.iter().all(|visit| visit.invitation != invitation) {
            let mut visit = Visit::new(invitation, fresh, report);
            prepare(&mut visit);
            visits.push(visit);
        }
    }

    /// Clears a room from this device for good.
    pub fn forget(self, invitation: Invitation) {
        if self
            .shown
            .read_untracked()
            .as_ref()
            .is_some_and(|shown| shown.invitation == invitation)
        {
            session().leave_room();
        }
        self.visits
            .write_value()
            .retain(|visit| visit.invitation != invitation);
        rooms::forget(invitation);
    }

    /// Does `action`, if the room allows it.
    pub fn act(self, action: Action) {
        // Another tab may have moved an instant ago, before the browser could say so.
        self.is_behind.set_value(true);
        self.step_here(|visit| _ = visit.client.act(action.clone(), now()));
    }

    /// Takes a seat or asks for one, by `action`, on behalf of `who`.
    pub fn sit(self, who: &Who, action: Action) {
        self.step_here(|visit| visit.client.seat(who.id));
        self.act(action);
    }

    /// Accepts the friend's offer of a rematch, or else makes one.
    pub fn rematch(self) {
        let ended = self
            .shown
            .get_untracked()
            .filter(|shown| shown.view.table.outcome().is_some());
        ended
            .into_iter()
            .for_each(|shown| self.act(shown.view.rematch()));
    }

    /// A callback that does `action`.
    pub fn doing(self, action: Action) -> Callback<()> {
        Callback::new(move |()| self.act(action.clone()))
    }

    /// All that this player knows, as a text for a link.
    pub fn letter(self) -> String {
        let mut visits = self.visits.write_value();
        let here = visits.iter_mut().find(|visit| !visit.is_errand());
        here.map(|visit| visit.client.write_letter(now()))
            .unwrap_or_default()
    }

    /// What `look` sees in the room, kept up to date. Outside a room it is the default.
    pub fn watch<T>(self, look: fn(&RoomSnapshot) -> T) -> Memo<T>
    where
        T: Default + PartialEq + Send + Sync + 'static,
    {
        memo(move || self.shown.read().as_ref().map(look).unwrap_or_default())
    }

    fn step_here(self, mut change: impl FnMut(&mut Visit)) {
        self.step(|visit| {
            if !visit.is_errand() {
                change(visit);
            }
        });
    }

    /// Applies `change` to every visit, and carries out all that follows from it.
    fn step(self, mut change: impl FnMut(&mut Visit)) {
        let (mut here, is_behind) = (None, std::mem::take(&mut *self.is_behind.write_value()));
        self.visits.write_value().retain_mut(|visit| {
            if is_behind {
                visit.catch_up();
            }
            change(visit);
            visit.flush();
            let (shown, is_new) = visit.shown();
            if is_new && shown.view.has_news {
                MAY_HAVE_UNSENT.set("true");
            }
            if !visit.is_errand() {
                here = Some(shown);
            } else if is_new {
                session().note_from_room(&shown.round());
                untrack(|| results::record(&shown));
            }
            !visit.is_over()
        });
        if self.shown.with_untracked(|before| *before != here) {
            self.shown.set(here);
        }
    }
}
