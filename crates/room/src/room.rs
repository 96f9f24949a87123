//! The rules of a room, as a state machine. Times are milliseconds on a clock that never goes back.

use quatre_club::Name;
use quatre_engine::Column;

use crate::{
    agreement::{Agreement, Role},
    budget::Budget,
    invitation::Invitation,
    keys::Author,
    refusal::Refusal,
    statement::{Reaction, Statement},
    view::{RoomView, TakeBack},
};

/// How often a player repeats their statement while the other is there, and while alone.
const PULSE: u64 = 15_000;
const PULSE_ALONE: u64 = 60_000;
/// The silence after which the other player is taken to be away. It outlasts one lost pulse.
const SILENCE: u64 = 35_000;
const REACTION_SHOWN: u64 = 5_000;
/// How many statements are kept from visitors, until it is known which of them is the guest.
const MAX_VISITORS: usize = 8;

/// What a player does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// Drops a disc.
    Play(Column),
    /// Gives up the game.
    Resign,
    /// Asks to take back their last move.
    AskTakeBack,
    /// Accepts the other's request for a take-back.
    GrantTakeBack,
    /// Turns that request down.
    DeclineTakeBack,
    /// Asks for another game, or accepts one.
    Rematch,
    /// Says one of the fixed things.
    React(Reaction),
    /// Changes their name.
    Rename(Name),
}

/// How a statement came.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    /// As it was made, which shows that its author is there.
    Live,
    /// From a relay's store, a link or this device's storage. It may be days old.
    Stored,
}

#[derive(Clone, Copy, Debug)]
struct ShownReaction {
    by: Role,
    reaction: Reaction,
    until: u64,
    /// Whether the game was over. A reaction made before the ending must not hide it.
    after_ending: bool,
}

/// One device's knowledge of a room.
#[derive(Clone, Debug)]
pub struct Room {
    invitation: Invitation,
    me: Author,
    own: Statement,
    /// For each other author, all their statements merged.
    heard: Vec<(Author, Statement)>,
    /// For a watcher: the furthest table that both players' statements bore out.
    watched: Agreement,
    /// The serial of the friend's last live statement, and until when it shows that they are there.
    presence: (u32, u64),
    reaction: Option<ShownReaction>,
    reaction_budgets: [Budget; 2],
    /// When the last statement was made, or `None` if one is wanted at once.
    spoke_at: Option<u64>,
}

impl Room {
    /// Enters the room as `me`, knowing nothing of it yet.
    pub fn new(invitation: Invitation, me: Author) -> Self {
        Self {
            invitation,
            me,
            own: Statement::default(),
            heard: Vec::new(),
            watched: Agreement::default(),
            presence: (0, 0),
            reaction: None,
            reaction_budgets: [Budget::new(3, 3_000); 2],
            spoke_at: None,
        }
    }

    /// This device's seat, or `None` for a watcher. A visitor counts as the guest until the host
    /// names another, so that they can play while the host is away.
    pub fn role(&self) -> Option<Role> {
        self.role_of(self.me)
            .or(self.guest().is_none().then_some(Role::Guest))
    }

    /// The seat that `author` is known to have.
    pub fn role_of(&self, author: Author) -> Option<Role> {
        if self.invitation.is_host(author) {
            Some(Role::Host)
        } else {
            (self.guest() == Some(author)).then_some(Role::Guest)
        }
    }

    /// Whether what `author` says can change the game: they have a seat, or may yet get one.
    pub fn listens_to(&self, author: Author) -> bool {
        self.role_of(author).is_some() || self.guest().is_none()
    }

    fn guest(&self) -> Option<Author> {
        if self.invitation.is_host(self.me) {
            return self.own.guest;
        }
        let from_host = self
            .heard
            .iter()
            .find(|(author, _)| self.invitation.is_host(*author));
        from_host?.1.guest
    }

    fn statement_of(&self, role: Role) -> Option<&Statement> {
        if self.role() == Some(role) {
            return Some(&self.own);
        }
        let found = self
            .heard
            .iter()
            .find(|(author, _)| self.role_of(*author) == Some(role));
        found.map(|(_, statement)| statement)
    }

    fn friend(&self) -> Option<&Statement> {
        self.statement_of(self.role()?.other())
    }

    /// Everything worth keeping, by author. [`Self::recall`] reads it back.
    pub fn memory(&self) -> Vec<(Author, Statement)> {
        [&[(self.me, self.own.clone())], &self.heard[..]].concat()
    }

    /// Adds a [`Self::memory`] from an earlier visit or from another tab.
    pub fn recall(&mut self, memory: &[(Author, Statement)], now: u64) {
        for (author, statement) in memory {
            // What is refused now is from a visitor who has since been left without a seat.
            _ = self.hear(*author, statement, Arrival::Stored, now);
        }
    }

    /// Does `action`, and says whether it was allowed.
    pub fn act(&mut self, action: Action, now: u64) -> bool {
        let view = self.view(now);
        let Some(role) = view.role else { return false };
        let (own, stage, number) = (&mut self.own, view.table.stage(), view.table.number());
        match action {
            Action::Play(column) if view.may_move => match own.table.played(column) {
                Some(table) => own.table = table,
                None => return false,
            },
            Action::Resign if view.may_resign => own.wishes.resign = number,
            Action::AskTakeBack if view.take_back == TakeBack::Available => own.wishes.ask = stage,
            Action::GrantTakeBack if view.take_back == TakeBack::ToAnswer => {
                own.wishes.grant = stage;
            }
            Action::DeclineTakeBack if view.take_back == TakeBack::ToAnswer => {
                own.wishes.decline = stage;
            }
            Action::Rematch if own.table.outcome().is_some() && own.wishes.rematch < number => {
                own.wishes.rematch = number;
            }
            Action::React(reaction) if self.reaction_budgets[role as usize].spend(now) => {
                let count = own.reaction.map_or(0, |(count, _)| count);
                own.reaction = Some((count.saturating_add(1), reaction));
                self.show(role, reaction, now);
            }
            Action::Rename(name) if name != own.name => {
                own.name = name;
                // The name with the greater serial wins when two tabs merge.
                own.serial = own.serial.saturating_add(1);
            }
            _ => return false,
        }
        self.settle();
        self.speak_soon();
        true
    }

    /// Takes in a statement that `author` is known to have signed.
    ///
    /// # Errors
    ///
    /// If the author has no seat, or changed the game against the rules.
    pub fn hear(
        &mut self,
        author: Author,
        statement: &Statement,
        arrival: Arrival,
        now: u64,
    ) -> Result<(), Refusal> {
        let is_live = arrival == Arrival::Live;
        if author == self.me {
            self.hear_other_tab(statement, is_live, now);
        } else if !self.listens_to(author) {
            // A late visitor learns from the answer that the seat is taken.
            if is_live && !statement.leaving {
                self.speak_soon();
            }
            return Err(Refusal::NoSeat);
        } else {
            if self.is_friend(author, statement) {
                self.hear_friend(author, statement, is_live, now)?;
            }
            if is_live {
                self.hear_reaction(author, statement, now);
            }
            self.keep(author, statement);
        }
        self.settle();
        Ok(())
    }

    /// Whether `statement` comes from across the board, rather than to a watcher or from a rival.
    fn is_friend(&self, author: Author, statement: &Statement) -> bool {
        match self.role() {
            Some(Role::Host) => true,
            Some(Role::Guest) => {
                self.invitation.is_host(author)
                    && statement.guest.is_none_or(|guest| guest == self.me)
            }
            None => false,
        }
    }

    fn hear_other_tab(&mut self, statement: &Statement, is_live: bool, now: u64) {
        let is_new = statement.serial >= self.own.serial;
        self.own.merge(statement);
        if is_live && is_new {
            // That tab's pulse serves for this one, but its goodbye must be taken back.
            self.spoke_at = self.spoke_at.and((!statement.leaving).then_some(now));
        }
    }

    fn hear_friend(
        &mut self,
        author: Author,
        statement: &Statement,
        is_live: bool,
        now: u64,
    ) -> Result<(), Refusal> {
        let role = self.role_of(author).unwrap_or(Role::Guest);
        let is_behind = statement.table.stage() < self.own.table.stage();
        if !is_behind {
            if !self.own.allows(role, &statement.table) {
                return Err(Refusal::Illegal);
            }
            self.own.table.clone_from(&statement.table);
        }
        if role == Role::Guest && self.own.guest.is_none() {
            self.own.guest = Some(author);
            self.speak_soon();
        }
        let latest = self.friend().map_or(0, |friend| friend.serial);
        if is_live && statement.serial >= latest && statement.serial > self.presence.0 {
            self.presence = (
                statement.serial,
                if statement.leaving { 0 } else { now + SILENCE },
            );
            if (statement.alone || is_behind) && !statement.leaving {
                self.speak_soon();
            }
        }
        Ok(())
    }

    fn hear_reaction(&mut self, author: Author, statement: &Statement, now: u64) {
        if let Some(role) = self.role_of(author)
            && let Some((_, reaction)) = statement.reaction
            && self
                .statement_of(role)
                .is_some_and(|known| known.reaction < statement.reaction)
            && self.reaction_budgets[role as usize].spend(now)
        {
            self.show(role, reaction, now);
        }
    }

    fn show(&mut self, by: Role, reaction: Reaction, now: u64) {
        let after_ending = self.table().outcome().is_some();
        self.reaction = Some(ShownReaction {
            by,
            reaction,
            until: now + REACTION_SHOWN,
            after_ending,
        });
    }

    fn table(&self) -> &Agreement {
        if self.role().is_some() {
            &self.own.table
        } else {
            &self.watched
        }
    }

    fn keep(&mut self, author: Author, statement: &Statement) {
        if let Some((_, known)) = self.heard.iter_mut().find(|(known, _)| *known == author) {
            known.merge(statement);
        } else if self.heard.len() < MAX_VISITORS || self.role_of(author).is_some() {
            self.heard.push((author, statement.clone()));
        }
        if let Some(guest) = self.guest() {
            self.heard
                .retain(|&(author, _)| author == guest || self.invitation.is_host(author));
        }
    }

    /// Draws the consequences of what both players have said.
    fn settle(&mut self) {
        if self.role().is_none() {
            if let Some(table) = self
                .borne_out()
                .filter(|table| table.stage() > self.watched.stage())
            {
                self.watched = table.clone();
            }
            return;
        }
        while let Some(table) = self.agreed_change() {
            self.own.table = table;
            self.speak_soon();
        }
    }

    /// The table after a rematch, a resignation or a take-back that falls to this player to carry out.
    fn agreed_change(&self) -> Option<Agreement> {
        let (role, table) = (self.role()?, &self.own.table);
        let (mine, theirs) = (self.own.wishes, self.friend()?.wishes);
        let (stage, number) = (table.stage(), table.number());
        match table.turn() {
            None if mine.rematch == number && theirs.rematch == number => {
                table.rematch().filter(|next| next.number() > number)
            }
            turn if turn != Some(role) => None,
            _ if mine.resign == number => table.resigned_by(role),
            _ if theirs.resign == number => table.resigned_by(role.other()),
            _ if theirs.ask == stage && mine.grant == stage => table.taken_back(role.other()),
            _ if mine.ask == stage && theirs.grant == stage => table.taken_back(role),
            _ => None,
        }
    }

    /// The furthest table that a watcher can believe: neither player alone can move for the other.
    fn borne_out(&self) -> Option<&Agreement> {
        let host = self.statement_of(Role::Host)?;
        let guest = self.statement_of(Role::Guest)?;
        let (behind, ahead, mover) = if host.table.stage() < guest.table.stage() {
            (host, guest, Role::Guest)
        } else {
            (guest, host, Role::Host)
        };
        Some(if behind.allows(mover, &ahead.table) {
            &ahead.table
        } else {
            &behind.table
        })
    }

    /// Asks for a statement at the next chance.
    pub fn speak_soon(&mut self) {
        self.spoke_at = None;
    }

    /// Whether it is time for a statement. A watcher makes none.
    pub fn wants_to_speak(&self, now: u64) -> bool {
        let pulse = if self.is_friend_here(now) {
            PULSE
        } else {
            PULSE_ALONE
        };
        self.role().is_some() && self.spoke_at.is_none_or(|then| now >= then + pulse)
    }

    /// Makes the next statement.
    pub fn speak(&mut self, now: u64) -> Statement {
        self.spoke_at = Some(now);
        self.own.serial = self.own.serial.saturating_add(1);
        Statement {
            alone: !self.is_friend_here(now),
            ..self.own.clone()
        }
    }

    /// What this player knows and wants, without counting as a statement made.
    pub(crate) fn own_statement(&self) -> &Statement {
        &self.own
    }

    fn is_friend_here(&self, now: u64) -> bool {
        now < self.presence.1
    }

    /// What to show.
    pub fn view(&self, now: u64) -> RoomView {
        let name = |role| self.statement_of(role).map(|said| said.name.clone());
        let common = RoomView {
            names: Role::BOTH.map(|role| name(role).unwrap_or_default()),
            table: self.table().clone(),
            reaction: self
                .reaction
                .filter(|shown| {
                    now < shown.until && shown.after_ending == self.table().outcome().is_some()
                })
                .map(|shown| (shown.by, shown.reaction)),
            ..RoomView::default()
        };
        let Some(role) = self.role() else {
            return common;
        };
        let (table, friend) = (&self.own.table, self.friend());
        let (mine, theirs) = (
            self.own.wishes,
            friend.map(|friend| friend.wishes).unwrap_or_default(),
        );
        let resigning = mine.resign == table.number() && table.outcome().is_none();
        let is_on = self.guest().is_some() && table.outcome().is_none() && !resigning;
        let take_back = if is_on {
            self.take_back(role)
        } else {
            TakeBack::Unavailable
        };
        let rematch_asked_by = [(role, mine), (role.other(), theirs)]
            .into_iter()
            .find(|(_, wishes)| wishes.rematch == table.number() && table.outcome().is_some())
            .map(|(role, _)| role);
        let known_stage =
            friend.map_or(Agreement::default().stage(), |friend| friend.table.stage());
        RoomView {
            role: Some(role),
            friend_known: friend.is_some(),
            friend_here: self.is_friend_here(now),
            has_news: known_stage < table.stage() && table.turn() != Some(role)
                || resigning
                || rematch_asked_by == Some(role)
                || matches!(take_back, TakeBack::Asked | TakeBack::Granted),
            may_move: table.turn() == Some(role),
            may_resign: is_on,
            resigning,
            take_back,
            rematch_asked_by,
            ..common
        }
    }

    fn take_back(&self, role: Role) -> TakeBack {
        let (table, stage) = (&self.own.table, self.own.table.stage());
        let (mine, theirs) = (
            self.own.wishes,
            self.friend()
                .map(|friend| friend.wishes)
                .unwrap_or_default(),
        );
        let friend_asks = theirs.ask == stage && table.taken_back(role.other()).is_some();
        if friend_asks && mine.grant == stage {
            TakeBack::Granted
        } else if friend_asks && mine.decline != stage {
            TakeBack::ToAnswer
        } else if mine.ask == stage && theirs.decline == stage {
            TakeBack::Declined
        } else if mine.ask == stage {
            TakeBack::Asked
        } else if table.taken_back(role).is_some() {
            TakeBack::Available
        } else {
            TakeBack::Unavailable
        }
    }
}
