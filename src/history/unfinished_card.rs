use quatre_club::{
    Seat,
    people::{People, Person},
    records::{LastPlayed, SavedRound},
};
use quatre_engine::Player;
use quatre_page::route::View;

use super::words::games as history;
use crate::{
    platform::{page, storage},
    prelude::*,
    state::{
        people::{self, current, everyone},
        rounds,
    },
    ui::{Button, Confirm},
};

const FIRST_PAGE: usize = 3;
/// A finished game that has not changed for this long is on no tab's board that anyone remembers.
const STALE_MS: u64 = 30 * 24 * 60 * 60 * 1000;

/// The games that were left before their end.
#[component]
pub fn UnfinishedCard() -> impl IntoView {
    sweep();
    let games = memo(|| {
        let mut games = people::unfinished_of(current(Person::id));
        // A live game is listed with its friend.
        games.retain(|saved| saved.round.room().is_none());
        for SavedRound { round, .. } in &mut games {
            for side in Player::BOTH {
                let name =
                    |people: &People| Some(people.get(round.people[side as usize]?)?.name.clone());
                if let Some(name) = everyone(name) {
                    round.seats[side] = Seat::Here(name);
                }
            }
        }
        games
    });
    let shown = RwSignal::new(FIRST_PAGE);
    let (asking, to_forget) = (RwSignal::new(false), StoredValue::new(0));
    let row = move |SavedRound { at, round }| {
        let id = round.id;
        let forget = move |()| {
            to_forget.set_value(id);
            asking.set(true);
        };
        view! {
            <li>
                <a class="icon-next" href=View::Resume(id).to_string()>
                    <span class="disc" data-player=round.turn().map(|turn| turn.name())></span>
                    <span>
                        <b>{history::RESUME.get()}</b>
                        " "
                        {history::who_played(&round.seats)}
                    </span>
                    " "
                    <small>{history::moves_so_far(&round.game(), at)}</small>
                </a>
                <Button
                    class="quiet icon-only icon-close"
                    label=history::FORGET
                    on_press=Callback::new(forget)
                />
            </li>
        }
    };
    view! {
        <section class="card" hidden=tracked(move || games.read().is_empty())>
            <h3>{history::UNFINISHED.tracked()}</h3>
            <ol class="games unfinished">
                {tracked(move || games.get().into_iter().take(shown.get()).map(row).collect_view())}
            </ol>
            <div hidden=tracked(move || games.read().len() <= shown.get())>
                <Button
                    label=history::SHOW_MORE
                    on_press=Callback::new(move |()| shown.set(usize::MAX))
                />
            </div>
        </section>
        <Confirm
            open=asking
            title=history::FORGET_QUESTION
            detail=history::FORGET_DETAIL
            yes=history::FORGET_YES
            on_confirm=Callback::new(move |()| rounds::remove(to_forget.get_value()))
        />
    }
}

/// Removes the blank and finished games that closed tabs have left behind. The journal has the finished ones.
fn sweep() {
    let (current, now) = (storage::load::<LastPlayed>().current, page::now());
    for SavedRound { at, round } in rounds::all() {
        let is_litter = (!round.is_worth_keeping()
            || (people::is_counted(&round) && !round.has_link()))
            && round.seats.are_known()
            && round.id != current;
        if is_litter && now.abs_diff(at) > STALE_MS {
            rounds::remove(round.id);
        }
    }
}
