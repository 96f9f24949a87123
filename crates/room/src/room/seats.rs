//! Taking a seat, and moving one to another browser.

use quatre_club::people::Who;

use super::{MAX_VISITORS, Room};
use crate::{
    agreement::{Agreement, Role},
    keys::Author,
    seating::{Claim, Seating},
    statement::Statement,
    view::Standing,
    wishes::Wishes,
};

impl Room {
    /// This device's seat, if it has one.
    pub fn role(&self) -> Option<Role> {
        self.role_of(self.me)
    }

    /// The seat that `author` has.
    pub fn role_of(&self, author: Author) -> Option<Role> {
        self.seating().role_of(author, &self.invitation)
    }

    /// The seating as it will be once the host has heard what this device has. Someone who has
    /// joined thus counts as the guest until the host names another, and can play while the host is away.
    fn seating(&self) -> Seating {
        let known = self.own.seating;
        let has_seat = |author| known.role_of(author, &self.invitation).is_some();
        if known.guest.is_some() || has_seat(self.me) {
            return known;
        }
        let own = self.has_voice.then_some((self.me, &self.own));
        let mut voices = own
            .into_iter()
            .chain(self.heard.iter().map(|(author, said)| (*author, said)));
        let first = voices.find(|&(author, said)| !has_seat(author) && said.claim().joins(known));
        Seating {
            guest: first.map(|(author, _)| author),
            ..known
        }
    }

    pub(super) fn standing(&self) -> Standing {
        let seating = self.seating();
        let claim = self
            .own
            .claim
            .filter(|claim| claim.under == seating.version());
        let is_refused = |claim: Claim| {
            self.statement_of(claim.seat.other())
                .is_some_and(|said| said.refused.contains(&(self.me, claim)))
        };
        match (self.role(), claim) {
            (Some(role), _) => Standing::Seated(role),
            (None, _) if seating.guest.is_none() => Standing::Invited,
            (None, Some(claim)) if is_refused(claim) => Standing::Refused,
            (None, Some(claim)) => Standing::Asking(claim.seat),
            (None, None) => Standing::Watching,
        }
    }

    /// The seat of `author`, if `statement` comes from across the board.
    pub(super) fn role_across(&self, author: Author, statement: &Statement) -> Option<Role> {
        let (other, seating) = (self.role()?.other(), self.seating());
        let joins = statement.claim().joins(seating);
        let is_current = statement.seating.moved == seating.moved;
        (is_current && (joins || self.role_of(author) == Some(other))).then_some(other)
    }

    /// Whether this player has no use for `statement`: its author has no seat, and asks for none.
    pub(super) fn has_left_out(&self, author: Author, statement: &Statement) -> bool {
        self.role().is_some()
            && self.role_of(author).is_none()
            && statement.claim().under < self.own.seating.version()
    }

    /// The browser that asks for the friend's seat, and its statement.
    pub(super) fn seat_request(&self) -> Option<&(Author, Statement)> {
        let (seat, seating) = (self.role()?.other(), self.seating());
        self.heard.iter().find(|(author, said)| {
            self.role_of(*author).is_none()
                && said.claim().is_for(seat, seating)
                && !self.own.refused.contains(&(*author, said.claim()))
        })
    }

    pub(super) fn claim(&mut self, seat: Role) {
        let tries = self
            .own
            .claim
            .map_or(0, |claim| claim.tries.saturating_add(1));
        self.own.claim = Some(Claim {
            under: self.seating().version(),
            tries,
            seat,
        });
        self.has_voice = true;
        // The seat keeps its name even if this browser is closed before it is given.
        if let Some(holder) = self.statement_of(seat) {
            self.own.name = holder.name.clone();
        }
    }

    pub(super) fn join(&mut self, who: Who) {
        self.claim(Role::Guest);
        self.own.introduce(who);
        self.own.table = Agreement::new(self.invitation.rules());
        // A watcher takes the host's word for the table, but a player checks it.
        if let Some(host) = self
            .friend()
            .filter(|host| self.own.allows(Role::Host, &host.table))
        {
            self.own.table = host.table.clone();
        }
    }

    pub(super) fn give(&mut self, seat: Role, holder: Option<Author>) {
        self.own.unseated = self.seating().guest.filter(|_| seat == Role::Guest);
        self.own.seating = self.seating().with(seat, holder, self.own.table.number());
        self.own.refused.clear();
        self.heartbeat.forget_friend();
    }

    pub(super) fn refuse(&mut self, asker: Author) {
        let claim = self.seat_request().map(|(_, said)| (asker, said.claim()));
        self.own.refused.retain(|&(author, _)| author != asker);
        self.own.refused.truncate(MAX_VISITORS - 1);
        self.own.refused.splice(0..0, claim);
    }

    /// Takes up a later seating. A player believes only the other player. A browser with no seat
    /// cannot tell who that is, since the statements that led there may have expired.
    pub(super) fn learn_seating(&mut self, author: Author, statement: &Statement) {
        let (known, told) = (self.own.seating, statement.seating);
        let Some(speaker) = told.role_of(author, &self.invitation) else {
            return;
        };
        let is_holder = known.role_of(author, &self.invitation) == Some(speaker)
            || (speaker == Role::Guest && statement.claim().joins(known));
        let is_crossed = told.overrules(known);
        let is_believed = match known.role_of(self.me, &self.invitation) {
            // The host's gift never got out, and the other pair has played on. It lapses.
            Some(_) if known.overrules(told) => {
                told.is_settled(statement.table.number())
                    && self.own.unseated == Some(author)
                    && self.friend().is_none()
            }
            None if known.overrules(told) => false,
            _ if is_crossed && known.is_settled(self.table().number()) => false,
            Some(_) if is_crossed => speaker == Role::Host,
            Some(_) => is_holder && told.version() > known.version(),
            None if is_crossed => true,
            None => {
                told.version() > known.version()
                    || (is_holder && speaker == Role::Host && told.version() == known.version())
            }
        };
        if !is_believed || told == known {
            return;
        }
        let (before, had_seat) = (self.seating(), self.role().is_some());
        self.own.seating = told;
        if told.moved > known.moved || is_crossed {
            self.watched = Agreement::new(self.invitation.rules());
        }
        match self.role() {
            Some(role) if !had_seat => self.take_over(role, before, statement),
            Some(_) => {}
            None => {
                (self.own.table, self.own.wishes) =
                    (Agreement::new(self.invitation.rules()), Default::default());
            }
        }
    }

    /// Sits down where another browser sat under the seating `before`. The table is the `giver`'s,
    /// which holds every accepted move, with the last move of that browser if it is still on its way.
    fn take_over(&mut self, role: Role, before: Seating, giver: &Statement) {
        let former = self
            .heard
            .iter()
            .find(|(author, _)| before.role_of(*author, &self.invitation) == Some(role));
        let former = former.map(|(_, said)| said.clone()).unwrap_or_default();
        let is_ahead =
            former.table.stage() > giver.table.stage() && giver.allows(role, &former.table);
        self.own.table = if is_ahead {
            former.table
        } else {
            giver.table.clone()
        };
        (self.own.name, self.own.person) = (former.name, former.person);
        // Wishes made under a seating that was overruled are about another game.
        let is_overruled = giver.seating.overrules(former.seating);
        self.own.wishes = if is_overruled {
            Wishes::default()
        } else {
            former.wishes
        };
        self.heartbeat.forget_friend();
        self.tell_news();
    }
}
