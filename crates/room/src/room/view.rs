//! What a device's knowledge of a room comes to, for the person in front of it.

use super::Room;
use crate::{
    agreement::{Agreement, Role},
    view::{RoomView, Standing, TakeBack},
    wishes::Wishes,
};

impl Room {
    /// What to show.
    pub fn view(&self, now: u64) -> RoomView {
        let name = |role| self.statement_of(role).map(|said| said.name.clone());
        let (standing, is_over) = (self.standing(), self.table().outcome().is_some());
        let reaction = self
            .reaction
            .filter(|shown| now < shown.until && shown.after_ending == is_over);
        let has_sat = self.invitation.is_host(self.me) || self.own.person.is_some();
        let common = RoomView {
            standing,
            names: Role::BOTH.map(|role| name(role).unwrap_or_default()),
            has_heard: !self.heard.is_empty(),
            has_lost_seat: standing == Standing::Watching && has_sat && self.own.seating.moved > 0,
            table: self.table().clone(),
            next_rules: self.table().game.rules(),
            is_in_progress: matches!(standing, Standing::Asking(_)),
            has_news: matches!(standing, Standing::Asking(_)),
            reaction: reaction.map(|shown| (shown.by, shown.reaction)),
            ..RoomView::default()
        };
        let Standing::Seated(role) = standing else {
            return common;
        };
        let (table, friend) = (&self.own.table, self.friend());
        let (mine, theirs) = (
            self.own.wishes,
            friend.map(|friend| friend.wishes).unwrap_or_default(),
        );
        let has_guest = self.own.seating.guest.is_some();
        let resigning = mine.resign == table.number() && !is_over;
        let is_on = has_guest && !is_over && !resigning;
        let take_back = if is_on {
            take_back(table, role, mine, theirs)
        } else {
            TakeBack::Unavailable
        };
        let offers = [(role, mine), (role.other(), theirs)];
        let rematch_asked_by = offers
            .into_iter()
            .find(|(_, wishes)| wishes.offer(table).is_some())
            .map(|(role, _)| role);
        let known_stage =
            friend.map_or(Agreement::default().stage(), |friend| friend.table.stage());
        let has_guest_moved =
            table.number() > 1 || table.game.ply() > 1 || table.take_backs > 0 || is_over;
        RoomView {
            friend_known: self.statement_of(role.other()).is_some(),
            people: Role::BOTH.map(|role| self.statement_of(role)?.person),
            is_in_progress: !is_over
                || known_stage < table.stage()
                || rematch_asked_by == Some(role),
            next_rules: mine.next_rules(table),
            friends_offer: theirs.offer(table),
            presence: self.heartbeat.presence(now),
            has_news: known_stage < table.stage() && table.turn() != Some(role)
                || (has_guest && friend.is_none())
                || resigning
                || rematch_asked_by == Some(role)
                || mine.is_withdrawn(table.stage())
                || matches!(take_back, TakeBack::Asked | TakeBack::Granted)
                || (mine.decline == table.stage() && theirs.asks_take_back(table) && is_on),
            may_move: table.turn() == Some(role),
            may_resign: is_on,
            may_free_seat: role == Role::Host && has_guest && !has_guest_moved && !resigning,
            seat_request: self.seat_request().map(|(asker, _)| *asker),
            resigning,
            take_back,
            rematch_asked_by,
            ..common
        }
    }
}

fn take_back(table: &Agreement, role: Role, mine: Wishes, theirs: Wishes) -> TakeBack {
    let stage = table.stage();
    let friend_asks = theirs.asks_take_back(table) && table.taken_back(role.other()).is_some();
    if friend_asks && mine.grant == stage {
        TakeBack::Granted
    } else if friend_asks && mine.decline != stage {
        TakeBack::ToAnswer
    } else if table.taken_back(role).is_none() {
        TakeBack::Unavailable
    } else if mine.ask == stage && theirs.decline == stage {
        TakeBack::Declined
    } else if mine.asks_take_back(table) {
        TakeBack::Asked
    } else {
        TakeBack::Available
    }
}
