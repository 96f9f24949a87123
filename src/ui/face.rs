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

impl Mood {
    const fn name(self) -> &'static str {
        match self {
            Self::Calm => "calm",
            Self::Thinking => "thinking",
            Self::Pleased => "pleased",
            Self::Worried => "worried",
            Self::Won => "won",
            Self::Lost => "lost",
        }
    }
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
    face("face", head, Species::of(opponent), mood)
}

/// The face of the animal that is someone's `emblem`.
#[component]
pub fn AnimalFace(emblem: u8, mood: Memo<Mood>) -> impl IntoView {
    const PENGUIN: u8 = 10;
    let species = if emblem == PENGUIN {
        Species::Bird
    } else {
        Species::Animal
    };
    face("face animal", emblem.into(), species, Some(mood))
}

fn face(class: &'static str, head: usize, species: Species, mood: Option<Memo<Mood>>) -> AnyView {
    view! {
        <span
            class=class
            aria-hidden="true"
            data-mood=tracked(move || mood.map_or(Mood::Calm, |mood| mood.get()).name().to_owned())
            style:--head=head.to_string()
            style:--species=(species as u8).to_string()
        ></span>
    }
    .into_any()
}
