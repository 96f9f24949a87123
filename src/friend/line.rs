//! The line to a friend: the room that this tab is in, as signals.

use gloo_timers::callback::Interval;
use quatre_club::{Name, route::RoomLink};
use quatre_engine::Column;
use quatre_room::{Action, Invitation, InvitationError, Refusal, Role, Saved};

use super::{
    shown::Shown,
    socket::SocketEvent,
    visit::{Visit, now},
    words,
};
use crate::{
    i18n::language,
    platform::{
        page, random,
        storage::{self, Memento},
    },
    play::session::{Aside, session},
    prelude::*,
    state::{
        room::{self, Room, RoomNews, room},
        rounds,
    },
    ui::announcer::announce_too,
};

const TICK_MS: u32 = 500;

/// The name last given, which the next room starts with.
const OWN_NAME: Memento = Memento::of_device("live-name");

/// What was wrong with the link that was opened.
#[derive(Clone, Copy, PartialEq)]
pub enum LinkFault {
    Invitation(InvitationError),
    Letter(Refusal),
}

#[derive(Clone, Copy)]
pub struct Line {
    visit: StoredValue<Option<Visit>, LocalStorage>,
    /// Whether another tab has stored a room since this one last looked.
    is_behind: StoredValue<bool>,
    /// The room, if this tab is in one.
    pub shown: RwSignal<Option<Shown>>,
}

/// The line, which listens to the play screen and the browser for as long as the page lives.
pub fn line() -> Line {
    lasting(Line::start)
}

impl Line {
    fn start() -> Self {
        let line = Self {
            visit: StoredValue::new_local(None),
            is_behind: StoredValue::new(false),
            shown: RwSignal::new(None),
        };
        effect(move || {
            storage::track_other_tabs();
            line.is_behind.set_value(true);
        });
        for name in ["online", "pageshow", "visibilitychange"] {
            page::listen(name, move || {
                if name != "visibilitychange" || !document().hidden() {
                    line.step(|visit| visit.client.woke());
                }
            });
        }
        page::listen("offline", move || line.step(Visit::disconnect));
        page::listen("pagehide", move || line.step(Visit::say_goodbye));
        Interval::new(TICK_MS, move || line.step(|_| {})).forget();
        line.follow_requests();
        line
    }

    /// Enters and leaves rooms as the play screen asks, and tells it what happens in them.
    fn follow_requests(self) {
        let play = Callback::new(move |column| self.act(Action::Play(column)));
        let tell = move || match self.shown.get_untracked() {
            Some(shown) => show_on_board(&shown, play),
            None => room().set(Room::Outside),
        };
        effect(move || {
            let wanted = room().get();
            untrack(|| match wanted {
                Room::Inside(_) => {}
                Room::Outside => self.leave(),
                Room::Opening => {
                    let (invitation, saved) = Saved::host(random::secret());
                    self.enter(invitation, saved);
                    tell();
                }
                Room::Entering(link) => {
                    let fault = self.follow(&link).err();
                    tell();
                    if let Some(fault) = fault {
                        session().remark(Aside::BadInvitation(words::link_fault(fault)));
                    }
                }
            });
        });
        effect(move || {
            _ = (self.shown.read(), language());
            if untrack(room::news).is_some() {
                untrack(tell);
            }
        });
    }

    fn follow(self, link: &RoomLink) -> Result<(), LinkFault> {
        let invitation = link.invitation.parse().map_err(LinkFault::Invitation)?;
        if self
            .shown
            .read()
            .as_ref()
            .is_none_or(|shown| shown.invitation != invitation)
        {
            self.enter(invitation, Saved::visitor(random::secret()));
        }
        let mut read = Ok(());
        if !link.letter.is_empty() {
            self.step(|visit| read = visit.client.read_letter(&link.letter, now()));
        }
        read.map_err(LinkFault::Letter)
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
                visit.client.act(Action::Rename(own_name()), now());
            }
        });
    }

    fn leave(self) {
        self.step(Visit::say_goodbye);
        self.visit.set_value(None);
        self.shown.set(None);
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
        memo(move || self.shown.read().as_ref().map(look).unwrap_or_default())
    }

    /// Applies `change` to the room, and carries out all that follows from it.
    fn step(self, change: impl FnOnce(&mut Visit)) {
        let shown = self.visit.write_value().as_mut().map(|visit| {
            if self.is_behind.get_value() {
                visit.catch_up();
            }
            change(visit);
            visit.flush();
            self.is_behind.set_value(false);
            visit.shown()
        });
        if self.shown.with_untracked(|before| *before != shown) {
            self.shown.set(shown);
        }
    }
}

/// The name of the device's person, or else the one last given in a room.
fn own_name() -> Name {
    let known = Some(session().setup.read().player.name.clone()).filter(|name| !name.is_empty());
    known.unwrap_or_else(|| OWN_NAME.get().unwrap_or_default().into())
}

fn show_on_board(shown: &Shown, play: Callback<Column>) {
    let (mut round, headline) = (shown.round(), words::headline(shown));
    // The game stays with whoever began it, even if the device changes hands.
    let seated =
        rounds::find(round.id).and_then(|stored| stored.people.into_iter().flatten().next());
    if let Some(side) = round.seats.own_side() {
        round.people[side as usize] = seated.or(Some(session().setup.read().player.id));
    }
    let former_headline = room::news().and_then(|news| news.headline);
    room().set(Room::Inside(RoomNews {
        game: round.id,
        wins: Role::BOTH.map(|role| shown.view.table.score()[role as usize].into()),
        headline: headline.clone(),
        presence: words::presence(shown),
        play,
    }));
    session().show_from_room(round);
    if let Some(headline) = headline.filter(|now| Some(now) != former_headline.as_ref()) {
        announce_too(&headline);
    }
}
