//! The room that this tab is in, as signals.

use std::sync::Arc;

use gloo_timers::callback::Interval;
use quatre_club::people::Who;
use quatre_page::route::RoomLink;
use quatre_room::{Action, Invitation, InvitationError, Refusal, Saved};

use super::{
    arrival, news, rooms,
    snapshot::RoomSnapshot,
    socket::SocketEvent,
    visit::{Visit, now},
    words,
};
use crate::{
    i18n::language,
    platform::{page, random, storage},
    prelude::*,
    state::{
        room::{self, MAY_HAVE_UNSENT, Room, room},
        rounds,
        session::{GameNotice, session},
    },
};

const TICK_MS: u32 = 500;
/// After this many seconds, a move that found no relay waits for its room to be opened.
const LONGEST_UNSENT: u64 = 14 * 24 * 3600;

/// What was wrong with the link that was opened.
#[derive(Clone, Copy, PartialEq)]
pub enum LinkFault {
    Invitation(InvitationError),
    Letter(Refusal),
}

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
        untrack(|| live_room.send_what_was_left());
        live_room.follow_requests();
        live_room
    }

    fn send_what_was_left(self) {
        MAY_HAVE_UNSENT.set("");
        for (invitation, saved) in rooms::all() {
            if saved.is_undelivered()
                && now().unix < saved.touched + LONGEST_UNSENT
                && saved.view(invitation).has_news
            {
                self.look_in(invitation, saved);
            }
        }
    }

    /// Enters and leaves rooms as the play screen asks, and tells it what happens in them.
    fn follow_requests(self) {
        let play = Callback::new(move |play| self.act(Action::Play(play)));
        let arrival = arrival::is_unseen(self.shown);
        let tell = move || match self.shown.get_untracked() {
            Some(shown) => news::tell(&shown, arrival.get_untracked(), play),
            None => room().set(Room::Outside),
        };
        effect(move || {
            let wanted = room().get();
            untrack(|| match wanted {
                Room::Inside(_) => {}
                Room::Outside => self.step_here(Visit::leave),
                Room::Opening(rules) => {
                    let (invitation, saved) = Saved::host(rules, random::secret());
                    self.enter(invitation, saved);
                    self.act(Action::Rename(session().setup.read().player.name.clone()));
                    tell();
                }
                Room::Entering(link) => {
                    let fault = self.follow(&link).err();
                    tell();
                    if let Some(fault) = fault {
                        let why = move || words::link_fault(fault).to_string();
                        session().notify(GameNotice::BadInvitation(Arc::new(why)));
                    }
                }
            });
        });
        effect(move || {
            _ = (self.shown.read(), language(), arrival.get());
            if untrack(room::news).is_some() {
                untrack(tell);
            }
        });
    }

    fn follow(self, link: &RoomLink) -> Result<(), LinkFault> {
        let invitation = link.invitation.parse().map_err(LinkFault::Invitation)?;
        self.enter(invitation, Saved::visitor(random::secret()));
        let mut read = Ok(());
        if !link.letter.is_empty() {
            self.step_here(|visit| read = visit.client.read_letter(&link.letter, now()));
        }
        read.map_err(LinkFault::Letter)
    }

    fn enter(self, invitation: Invitation, fresh: Saved) {
        self.connect(invitation, fresh, |_| {});
        self.step(|visit| match visit.invitation == invitation {
            true => visit.come_back(),
            false => visit.leave(),
        });
        // The seat goes to whoever began its game, or else to whoever opens the room.
        let game = self
            .shown
            .read_untracked()
            .as_ref()
            .filter(|shown| shown.person.is_none() && shown.view.role().is_some())
            .map(|shown| shown.round().id);
        if let Some(game) = game {
            let began =
                rounds::find(game).and_then(|round| round.people.into_iter().flatten().next());
            let person = began.unwrap_or(session().setup.read_untracked().player.id);
            self.step_here(|visit| visit.client.seat(person));
        }
    }

    /// Sends what is due in a room and fetches its news, without showing it or being seen there.
    pub fn look_in(self, invitation: Invitation, saved: Saved) {
        self.connect(invitation, saved, Visit::leave);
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
            if is_new && visit.client.has_unsent(now()) {
                MAY_HAVE_UNSENT.set("true");
            }
            if !visit.is_errand() {
                here = Some(shown);
            } else if is_new {
                session().note_from_room(&shown.round());
            }
            !visit.is_over()
        });
        if self.shown.with_untracked(|before| *before != here) {
            self.shown.set(here);
        }
    }
}
