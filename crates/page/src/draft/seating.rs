use quatre_club::{
    journal::Fact,
    people::{People, Who},
};

use super::Pick;

/// Turns picks into people, and gathers the facts that this takes.
pub(super) struct Seating<'a> {
    pub people: &'a People,
    next_id: u64,
    pub facts: Vec<Fact>,
}

impl<'a> Seating<'a> {
    pub const fn new(people: &'a People, first_id: u64) -> Self {
        Self {
            people,
            next_id: first_id,
            facts: Vec::new(),
        }
    }

    pub const fn fresh_id(&mut self) -> u64 {
        self.next_id += 1;
        self.next_id - 1
    }

    /// A name typed for a known person who has none is theirs only if `is_own_name`. Whoever is seated
    /// takes `emblem`, if there is one.
    pub fn seat(&mut self, pick: &Pick, is_own_name: bool, emblem: Option<u8>) -> Option<Who> {
        let (Pick::Known(_, typed) | Pick::Guest(typed) | Pick::New(typed)) = pick;
        let known = match pick {
            Pick::Known(id, _) => self.people.get(*id),
            Pick::Guest(_) | Pick::New(_) => None,
        };
        let is_named = pick.gives_name(self.people);
        let id = self.fresh_id();
        let mut label = match known {
            Some(unnamed) if is_named && is_own_name => unnamed.renamed(id, typed.clone()),
            _ if is_named => self.people.newcomer(id, typed.clone()),
            Some(person) => match emblem.filter(|&emblem| emblem != person.emblem) {
                Some(emblem) => person.with_emblem(id, emblem),
                None => return Some(person.who()),
            },
            None => return None,
        };
        label.emblem = emblem.unwrap_or(label.emblem);
        let who = Who {
            id: label.people[0],
            name: label.name.clone(),
        };
        self.facts.push(Fact::Label(label));
        Some(who)
    }
}
