//! The rules of a room, as a state machine. Times are milliseconds on a clock that never goes back.

mod seats;
mod view;

use quatre_club::people::Who;
use quatre_engine::{
    Player,
    rules::{Move, Rules},
};

use crate::{
    agreement::{Agreement, Role},
    invitation::Invitation,
    keys::Author,
    presence::Heartbeat,
    rate_limit::RateLimit,
    refusal::Refusal,
    statement::{Reaction, Statement},
    view::{Standing, TakeBack},
};

const REACTION_SHOWN: u64 = 5_000;
/// How many statements are kept from browsers that have no seat.
const MAX_VISITORS: usize = 8;

/// What a player does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// Makes a move.
    Play(Move),
    /// Gives up the game.
    Resign,
    /// Asks to take back their last move.
    AskTakeBack,
    /// Accepts the other's request for a take-back.
    GrantTakeBack,
    /// Turns that request down.
    DeclineTakeBack,
    /// Asks for another game under these rules, or accepts one. During a game it only chooses the rules.
    Rematch(Rules),
    /// Withdraws their request for a take-back or a rematch.
    Withdraw,
    /// Takes the free seat, as this person.
    Join(Who),
    /// Asks for a seat that another browser has.
    AskSeat(Role),
    /// Gives the friend's seat to the browser that asks for it.
    GrantSeat(Author),
    /// Turns that request down.
    RefuseSeat(Author),
    /// Frees the seat of a guest who has not moved.
    FreeSeat,
    /// Says one of the fixed things.
    React(Reaction),
    /// Says who they are.
    Introduce(Who),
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
    /// Whether this device has opened the room or asked for a seat. Until then it says nothing.
    has_voice: bool,
    /// For each other author, all their statements merged.
    heard: Vec<(Author, Statement)>,
    /// For a device with no seat: the furthest table that the players' statements bore out.
    watched: Agreement,
    heartbeat: Heartbeat,
    /// The serial from which this device's statements hold all that it has done.
    news: u32,
    reaction: Option<ShownReaction>,
    reaction_budgets: [RateLimit; 2],
}

impl Room {
    /// Enters the room as `me`, knowing nothing of it yet.
    pub fn new(invitation: Invitation, me: Author) -> Self {
        Self {
            invitation,
            me,
            own: Statement {
                table: Agreement::new(invitation.rules()),
                ..Statement::default()
            },
            has_voice: invitation.is_host(me),
            heard: Vec::new(),
            watched: Agreement::new(invitation.rules()),
            heartbeat: Heartbeat::default(),
            news: 0,
            reaction: None,
            reaction_budgets: [RateLimit::new(3, 3_000); 2],
        }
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

    /// What the holder of `role` has said since a seat last moved.
    fn word_of(&self, role: Role) -> Option<&Statement> {
        self.statement_of(role)
            .filter(|said| said.seating.moved == self.own.seating.moved)
    }

    fn friend(&self) -> Option<&Statement> {
        self.word_of(self.role()?.other())
    }

    /// Everything worth keeping, by author. [`Self::recall`] reads it back.
    pub fn memory(&self) -> Vec<(Author, Statement)> {
        let own = self.has_voice.then(|| (self.me, self.own.clone()));
        own.into_iter().chain(self.heard.clone()).collect()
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
        let (own, stage, number) = (&mut self.own, view.table.stage(), view.table.number());
        let asker = view.seat_request;
        match (action, view.standing) {
            (Action::Join(who), Standing::Invited) => self.join(who),
            (
                Action::AskSeat(seat),
                Standing::Watching | Standing::Refused | Standing::Asking(_),
            ) => self.claim(seat),
            (Action::GrantSeat(to), Standing::Seated(role)) if asker == Some(to) => {
                self.give(role.other(), Some(to));
            }
            (Action::RefuseSeat(to), _) if asker == Some(to) => self.refuse(to),
            (Action::FreeSeat, _) if view.may_free_seat => self.give(Role::Guest, None),
            (Action::Play(play), _) if view.may_move => match own.table.played(play) {
                Some(table) => own.table = table,
                None => return false,
            },
            (Action::Resign, _) if view.may_resign => own.wishes.resign = number,
            (Action::AskTakeBack, _) if view.take_back == TakeBack::Available => {
                own.wishes.ask = stage;
                own.wishes.set_withdrawn(stage, false);
            }
            (Action::GrantTakeBack, _) if view.take_back == TakeBack::ToAnswer => {
                own.wishes.grant = stage;
            }
            (Action::DeclineTakeBack, _) if view.take_back == TakeBack::ToAnswer => {
                own.wishes.decline = stage;
            }
            (Action::Rematch(rules), Standing::Seated(_)) => {
                let before = own.wishes;
                own.wishes.propose(rules, &own.table);
                if own.wishes == before {
                    return false;
                }
            }
            (Action::Withdraw, _) if view.may_withdraw() => own.wishes.set_withdrawn(stage, true),
            (Action::Introduce(who), Standing::Seated(_)) if own.introduce(who.clone()) => {}
            (Action::React(reaction), Standing::Seated(role))
                if self.reaction_budgets[role as usize].spend(now) =>
            {
                let count = own.reaction.map_or(0, |(count, _)| count);
                own.reaction = Some((count.saturating_add(1), reaction));
                self.show(role, reaction, now);
                self.heartbeat.hurry();
                return true;
            }
            _ => return false,
        }
        self.heartbeat.stir(now);
        self.tell_news();
        self.settle();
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
        if statement.table.number() == 1 && statement.table.game.rules() != self.invitation.rules()
        {
            return Err(Refusal::Illegal);
        } else if author == self.me {
            if is_live && statement.serial >= self.own.serial {
                self.heartbeat.other_tab_spoke(statement, now);
            }
            self.has_voice = true;
            self.own.merge(statement);
        } else {
            self.learn_seating(author, statement);
            if let Some(role) = self.role_across(author, statement) {
                self.hear_friend(author, role, statement, is_live, now)?;
            } else if self.has_left_out(author, statement) {
                // A late visitor learns from the answer that the seat is taken.
                if is_live && !statement.leaving {
                    self.heartbeat.hurry();
                }
                return Err(Refusal::NoSeat);
            } else if is_live
                && statement.alone
                && self.role().is_none()
                && self.role_of(author).is_some()
            {
                // A player has come, and the relay may not have kept this device's request for a seat.
                self.heartbeat.hurry();
            }
            if is_live {
                self.hear_reaction(author, statement, now);
            }
            self.keep(author, statement);
        }
        self.settle();
        Ok(())
    }

    fn hear_friend(
        &mut self,
        author: Author,
        role: Role,
        statement: &Statement,
        is_live: bool,
        now: u64,
    ) -> Result<(), Refusal> {
        let is_behind = statement.table.stage() < self.own.table.stage();
        if !is_behind && statement.table != self.own.table {
            if !self.own.allows(role, &statement.table) {
                return Err(Refusal::Illegal);
            }
            self.own.table.clone_from(&statement.table);
            self.heartbeat.stir(now);
            // No move will follow to show the friend that the ending has arrived.
            if self.own.table.outcome().is_some() {
                self.tell_news();
            }
        }
        if role == Role::Guest && self.own.seating.guest.is_none() {
            self.own.seating.guest = Some(author);
            self.heartbeat.forget_friend();
            self.heartbeat.stir(now);
            self.tell_news();
        }
        let latest = self.friend().map_or(0, |friend| friend.serial);
        if is_live
            && statement.serial >= latest
            && self.heartbeat.heard(statement, now)
            && (statement.alone || is_behind)
        {
            self.heartbeat.hurry();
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
        } else {
            self.heard.push((author, statement.clone()));
        }
        let visitors = Vec::from_iter(
            (0..self.heard.len()).filter(|&index| self.role_of(self.heard[index].0).is_none()),
        );
        if visitors.len() > MAX_VISITORS {
            self.heard.remove(visitors[0]);
        }
    }

    /// Draws the consequences of what both players have said.
    fn settle(&mut self) {
        if self.role().is_none() {
            if let Some(table) = self
                .borne_out()
                .filter(|table| table.stage() >= self.watched.stage())
            {
                self.watched = table.clone();
            }
            return;
        }
        while let Some(table) = self.agreed_change() {
            self.own.table = table;
            self.tell_news();
        }
    }

    /// The table after a rematch, a resignation or a take-back that falls to this player to carry out.
    fn agreed_change(&self) -> Option<Agreement> {
        let (role, table) = (self.role()?, &self.own.table);
        let (mine, theirs) = (self.own.wishes, self.friend()?.wishes);
        let (stage, number) = (table.stage(), table.number());
        match table.turn() {
            None => {
                let rules = mine
                    .offer(table)
                    .filter(|&rules| theirs.offer(table) == Some(rules))?;
                // Two players who both switch to the other's rules must not start two games.
                let may_start =
                    |next: &Agreement| !mine.has_switched(table) || next.role(Player::Red) == role;
                table
                    .rematch(rules)
                    .filter(|next| next.number() > number && may_start(next))
            }
            turn if turn != Some(role) => None,
            _ if mine.resign == number => table.resigned_by(role),
            _ if theirs.resign == number => table.resigned_by(role.other()),
            _ if theirs.asks_take_back(table) && mine.grant == stage => {
                table.taken_back(role.other())
            }
            _ if mine.asks_take_back(table) && theirs.grant == stage => table.taken_back(role),
            _ => None,
        }
    }

    /// The furthest table that a watcher can believe. Once both players are heard, neither can move for the other.
    fn borne_out(&self) -> Option<&Agreement> {
        let (host, guest) = match Role::BOTH.map(|role| self.word_of(role)) {
            [Some(host), Some(guest)] => (host, guest),
            [host, guest] => return host.or(guest).map(|only| &only.table),
        };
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

    /// Notes a change that must reach a relay, unlike a heartbeat or a reaction.
    fn tell_news(&mut self) {
        // Of two tabs' names, the one with the greater serial wins.
        self.own.serial = self.own.serial.saturating_add(1);
        self.news = self.own.serial;
        self.heartbeat.hurry();
    }

    /// The serial from which this device's statements hold all that it has done in this visit.
    pub(crate) fn news(&self) -> u32 {
        self.news
    }

    /// Asks for a statement at the next chance.
    pub fn speak_soon(&mut self) {
        self.heartbeat.hurry();
    }

    /// Asks for one unless there was one lately.
    pub(crate) fn wake(&mut self, now: u64) {
        self.heartbeat.wake(now);
    }

    /// Whether it is time for a statement. Whoever neither has a seat nor asks for one makes none.
    pub fn wants_to_speak(&self, now: u64) -> bool {
        match self.standing() {
            Standing::Seated(_) => self
                .heartbeat
                .is_due(self.own.table.outcome().is_none(), now),
            Standing::Asking(_) => self.heartbeat.is_due(false, now),
            Standing::Invited | Standing::Watching | Standing::Refused => false,
        }
    }

    /// Makes the next statement.
    pub fn speak(&mut self, now: u64) -> Statement {
        self.own.serial = self.own.serial.saturating_add(1);
        Statement {
            alone: self.heartbeat.spoke(now),
            ..self.own.clone()
        }
    }

    /// What this player knows and wants, without counting as a statement made.
    pub(crate) fn own_statement(&self) -> &Statement {
        &self.own
    }
}
