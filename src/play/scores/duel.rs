use quatre_club::Standing;

use crate::{
    play::{
        pair,
        words::{play, scores},
    },
    prelude::*,
    state::{figures::figures, session::session},
};

/// More stars than this cannot be counted at a glance.
const MOST_STARS: u32 = 10;

/// The score of the two who play, from the left, once it is known.
fn standing() -> Option<Standing> {
    let watched = session().ask(|state| state.round().seats.is_watched().then(|| state.watched()));
    let watched = watched.map(|counts| Standing {
        wins: [counts.red, counts.yellow],
        draws: counts.draws,
    });
    watched.or_else(|| figures().standing())
}

/// The score between the two players.
#[component]
pub fn Duel() -> impl IntoView {
    let (session, standing) = (session(), memo(standing));
    let end = move |place: usize| {
        let side = memo(move || pair::side_at(place));
        let wins = move || {
            standing.get().map_or("…".to_owned(), |standing| {
                standing.wins[place].to_string()
            })
        };
        view! {
            <p>
                <span class="visually-hidden">
                    {tracked(move || session.round(|round| play::seat_name(round, side.get())))} " "
                </span>
                <span class="disc" data-player=tracked(move || side.get().name().to_owned())></span>
                <Stars place />
                <b data-series=tracked(move || {
                    figures().standing().map(|_| (place + 1).to_string())
                })>{tracked(wins)}</b>
            </p>
        }
    };
    let remarks = move || {
        let draws = standing
            .get()
            .map(|standing| standing.draws)
            .filter(|&draws| draws > 0);
        let goal = figures().series_goal().map(play::series_goal);
        Vec::from_iter(goal.into_iter().chain(draws.map(scores::draws))).join(" · ")
    };
    view! { <div class="duel">{Vec::from([0, 1].map(end))} <small>{tracked(remarks)}</small></div> }
}

/// A star for each win of the player at `place`, and an empty one for each that they still need.
#[component]
pub fn Stars(place: usize) -> impl IntoView {
    let counts = memo(move || {
        let wins = standing()
            .map_or(0, |standing| standing.wins[place])
            .min(MOST_STARS);
        (wins, figures().series_goal().map_or(wins, u32::from))
    });
    let stars = move || {
        let (wins, slots) = counts.get();
        let star = |slot| view! { <span data-won=(0..wins).contains(&slot)></span> };
        (0..slots).map(star).collect_view().into_any()
    };
    view! {
        <span class="stars" aria-hidden="true">
            {tracked(stars)}
        </span>
    }
    .into_any()
}
