//! The room that this tab is in, as signals. It answers the play screen's requests.

use gloo_timers::callback::Interval;
use leptos::prelude::*;
use quatre_club::{records::Record, route::RoomLink};
use quatre_room::{Action, Invitation, InvitationError, Refusal, Saved};
use quatre_web::platform::{
    bridge::{self, PageEvent},
    random,
    room::RoomRequest,
    storage::Memento,
};

use crate::{
    shown::Shown,
    socket::SocketEvent,
    visit::{Visit, now},
};

const TICK_MS: u32 = 500;

/// The name last given, which the next room starts with.
const OWN_NAME: Memento = Memento::shared("live-name");

/// What was wrong with the link that was opened.
#[derive(Clone, Copy, PartialEq)]
pub enum LinkFault {
    Invitation(InvitationError),
    Letter(Refusal),
}

#[derive(Clone, Copy)]
pub struct Desk {
    visit: StoredValue<Option<Visit>, LocalStorage>,
    /// Whether another tab has stored a room since this one last looked.
    is_behind: StoredValue<bool>,
    /// The room, if this tab is in one.
    pub shown: RwSignal<Option<Shown>>,
    pub link_fault: RwSignal<Option<LinkFault>>,
    /// Fires when the play screen asks for a room, and must be told of it even if nothing changed.
    pub asked: Trigger,
}

impl Desk {
    /// Starts listening to the play screen and the browser, for as long as the page lives.
    pub fn start() -> Self {
        let desk = Self {
            visit: StoredValue::new_local(None),
            is_behind: StoredValue::new(false),
            shown: RwSignal::new(None),
            link_fault: RwSignal::new(None),
            asked: Trigger::new(),
        };
        bridge::listen_to(move |request| untrack(|| desk.answer(&request)));
        bridge::listen(move |event| match event {
            PageEvent::Record(name) if name == Saved::NAME => desk.is_behind.set_value(true),
            PageEvent::Visibility if !document().hidden() => desk.step(|visit| visit.client.woke()),
            _ => {}
        });
        for name in ["online", "pageshow"] {
            window_event_listener_untyped(name, move |_| desk.step(|visit| visit.client.woke()));
        }
        window_event_listener_untyped("offline", move |_| desk.step(Visit::disconnect));
        window_event_listener_untyped("pagehide", move |_| desk.step(Visit::say_goodbye));
        Interval::new(TICK_MS, move || desk.step(|_| {})).forget();
        desk
    }

    fn answer(self, request: &RoomRequest) {
        match request {
            RoomRequest::Host => {
                let (invitation, saved) = Saved::host(random::secret());
                self.enter(invitation, saved);
            }
            RoomRequest::Enter(link) => self.follow(link),
            RoomRequest::Drop(column) => self.act(Action::Play(*column)),
            RoomRequest::Leave => self.leave(),
            RoomRequest::Draw => {}
        }
    }

    fn follow(self, link: &RoomLink) {
        let invitation = match link.invitation.parse() {
            Ok(invitation) => invitation,
            Err(error) => return self.link_fault.set(Some(LinkFault::Invitation(error))),
        };
        if self
            .shown
            .read()
            .as_ref()
            .is_none_or(|shown| shown.invitation != invitation)
        {
            self.enter(invitation, Saved::visitor(random::secret()));
        }
        if !link.letter.is_empty() {
            self.step(|visit| {
                let refusal = visit.client.read_letter(&link.letter, now()).err();
                self.link_fault.set(refusal.map(LinkFault::Letter));
            });
        }
        self.asked.notify();
    }

    fn enter(self, invitation: Invitation, fresh: Saved) {
        self.leave();
        let report = move |relay, event| {
            self.step(|visit| match event {
                SocketEvent::Opened => visit.client.opened(relay),
                // A refusal that matters to the player shows as the client's `friend_fault`.
                SocketEvent::Text(text) => _ = visit.client.received(relay, &text, now()),
                SocketEvent::Closed => visit.client.closed(relay, now()),
            });
        };
        self.visit
            .set_value(Some(Visit::new(invitation, fresh, report)));
        self.step(|visit| {
            let view = visit.client.view(now());
            if view
                .role
                .is_some_and(|role| view.names[role as usize].is_empty())
            {
                visit.client.act(
                    Action::Rename(OWN_NAME.get().unwrap_or_default().into()),
                    now(),
                );
            }
        });
    }

    fn leave(self) {
        self.step(Visit::say_goodbye);
        self.visit.set_value(None);
        self.shown.set(None);
        self.link_fault.set(None);
    }

    /// Does `action`, if the room allows it.
    pub fn act(self, action: Action) {
        if let Action::Rename(name) = &action {
            OWN_NAME.set(name.as_str());
        }
        // Another tab may have moved an instant ago, before the browser could say so.
        self.is_behind.set_value(true);
        self.step(|visit| _ = visit.client.act(action, now()));
    }

    /// A callback that does `action`.
    pub fn doing(self, action: Action) -> Callback<()> {
        Callback::new(move |()| self.act(action.clone()))
    }

    /// All that this player knows, as a text for a link.
    pub fn letter(self) -> String {
        let mut visit = self.visit.write_value();
        visit
            .as_mut()
            .map(|visit| visit.client.write_letter(now()))
            .unwrap_or_default()
    }

    /// What `look` sees in the room, kept up to date. Outside a room it is the default.
    pub fn watch<T>(self, look: fn(&Shown) -> T) -> Memo<T>
    where
        T: Default + PartialEq + Send + Sync + 'static,
    {
        Memo::new(move |_| self.shown.read().as_ref().map(look).unwrap_or_default())
    }

    /// Applies `change` to the room, and carries out all that follows from it.
    fn step(self, change: impl FnOnce(&mut Visit)) {
        let shown = self.visit.write_value().as_mut().map(|visit| {
            if self.is_behind.get_value() {
                visit.catch_up();
            }
            change(visit);
            visit.flush();
            // This tab's own saving has just raised the flag.
            self.is_behind.set_value(false);
            visit.shown()
        });
        if self.shown.with_untracked(|before| *before != shown) {
            self.shown.set(shown);
        }
    }
}
