//! The review of a game: its summary, the analysis board, and retrying mistakes.

mod analysis;
mod graph;
mod move_list;
mod outlooks;
mod place;
mod retry;
mod stepper;
mod summary;

use leptos::prelude::*;
use quatre_club::route::{ReviewPage, View};
use quatre_engine::{Game, Player, coach};
use quatre_messages::coach::OutlookOf;
use quatre_web::{
    live,
    platform::address,
    ui::{hints, i18n::common},
};

use self::place::{Place, Subject};
use crate::{
    coach::{Coach, scroll_to_top},
    i18n::review as words,
};

/// What every part of a review reads.
#[derive(Clone, Copy)]
struct Reading {
    subject: StoredValue<Subject>,
    place: Memo<Place>,
    /// It fills in from the last move backwards.
    review: RwSignal<coach::Review>,
    coach: Coach,
}

impl Reading {
    fn new(subject: Subject) -> Self {
        let review = RwSignal::new(coach::Review::new(subject.game.clone()));
        let subject = StoredValue::new(subject);
        let place = Memo::new(move |_| subject.read_value().place(page().place));
        let coach = Coach::default();
        coach.work(move || async move {
            while let Some(ply) = review.with_untracked(coach::Review::next_unsolved) {
                let game = subject.read_value().game.prefix(ply);
                let outlook = hints::consult(&OutlookOf(game)).await?;
                review.write().record(ply, outlook);
            }
            Ok(())
        });
        Self {
            subject,
            place,
            review,
            coach,
        }
    }

    fn href(self, place: &Place) -> String {
        self.subject.read_value().view(place).to_string()
    }

    /// Back returns to the summary, or from a variation to the game, but not through each step.
    fn open(self, place: &Place) {
        let depth = |place: &Place| match place {
            Place::Summary => 0,
            Place::Step(_) => 1,
            _ => 2,
        };
        let goes_deeper = depth(place) > depth(&self.place.read_untracked());
        let view = self.subject.read_value().view(place);
        if goes_deeper {
            address::go(&view);
        } else {
            address::replace(view);
        }
    }

    /// The game on the board.
    fn shown(self) -> Game {
        let (subject, place) = (self.subject.read_value(), self.place.read());
        let (line, ply) = subject.line(&place);
        line.prefix(ply)
    }

    fn is_complete(self) -> bool {
        self.review.read().next_unsolved().is_none()
    }

    /// The moves worth another go: the player's, or both sides' if it is not known who played.
    fn moments(self) -> Vec<usize> {
        let own = self.subject.read_value().side;
        let sides = Player::BOTH
            .into_iter()
            .filter(|&side| own.is_none_or(|own| own == side));
        let mut plies: Vec<_> = sides
            .flat_map(|side| self.review.read().moments(side))
            .collect();
        plies.sort_unstable();
        plies
    }
}

/// The review that the address names. An analysis is a review for both sides, at its last move.
fn page() -> ReviewPage {
    let moves = match address::view() {
        View::Review(page) => return page,
        View::Analysis(moves) => moves,
        _ => Game::new().into(),
    };
    ReviewPage {
        moves,
        side: None,
        place: Place::Step(usize::MAX),
    }
}

#[component]
pub fn Review() -> impl IntoView {
    let subject = Memo::new(|_| Subject::of(&page()));
    live(move || match subject.get() {
        Ok(subject) => view! { <Pages subject /> }.into_any(),
        Err(error) => view! {
            <div class="sheet">
                <h2>{words::HEADING.live()}</h2>
                <p class="card" role="alert">
                    {live(move || common::notation_error(error))}
                </p>
            </div>
        }
        .into_any(),
    })
}

#[component]
fn Pages(subject: Subject) -> impl IntoView {
    let reading = Reading::new(subject);
    let retried = Memo::new(move |_| match reading.place.get() {
        Place::Retry(ply) => Some(ply),
        _ => None,
    });
    Effect::new(move || {
        retried.track();
        scroll_to_top();
    });
    live(move || match retried.get() {
        Some(ply) => view! { <retry::Retry reading ply /> }.into_any(),
        None => view! { <analysis::Analysis reading /> }.into_any(),
    })
}
