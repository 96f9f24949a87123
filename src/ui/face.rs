use quatre_club::Opponent;
use quatre_engine::ladder::Rung;

use crate::prelude::*;

/// What a face shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mood {
    #[default]
    Calm,
    Thinking,
    Pleased,
    Worried,
    Won,
    Lost,
}

/// Which eyes and mouths fit a head, in the order of the rows of `site/faces.svg`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Species {
    Animal = 1,
    Bird,
    Robot,
}

impl Species {
    /// The named levels are robots, and the rungs between them are creatures.
    pub fn of(opponent: Opponent) -> Self {
        const CHICK: u8 = 1;
        const OWL: u8 = 8;
        match opponent {
            Opponent::Rung(rung) if matches!(rung.number(), CHICK | OWL) => Self::Bird,
            Opponent::Rung(rung) if rung.level().is_none() => Self::Animal,
            Opponent::Rung(_) | Opponent::Apprentice => Self::Robot,
        }
    }
}

/// An opponent's face. It is decoration: put its name beside it.
#[component]
pub fn Face(opponent: Opponent, #[prop(optional)] mood: Option<Memo<Mood>>) -> impl IntoView {
    let head = match opponent {
        Opponent::Rung(rung) => rung.index(),
        Opponent::Apprentice => Rung::COUNT,
    };
    let name = move || {
        match mood.map_or(Mood::Calm, |mood| mood.get()) {
            Mood::Calm => "calm",
            Mood::Thinking => "thinking",
            Mood::Pleased => "pleased",
            Mood::Worried => "worried",
            Mood::Won => "won",
            Mood::Lost => "lost",
        }
        .to_owned()
    };
    view! {
        <span
            class="face"
            aria-hidden="true"
            data-mood=tracked(name)
            style:--head=head.to_string()
            style:--species=(Species::of(opponent) as u8).to_string()
        ></span>
    }
}
