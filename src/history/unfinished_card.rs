use quatre_club::{
    people::{Person, Profile},
    records::{LastPlayed, SavedRound},
};
use quatre_page::route::View;

use super::{filter::Filter, words::games as history};
use crate::{
    platform::{page, storage},
    prelude::*,
    state::{
        people::{self, everyone},
        rounds,
    },
    ui::{Button, Confirm},
};

const FIRST_PAGE: usize = 3;
/// A finished game that has not changed for this long is on no tab's board that anyone remembers.
const STALE_MS: u64 = 30 * 24 * 60 * 60 * 1000;

/// The games that were left before their end.
#[component]
pub fn UnfinishedCard(filter: Filter) -> impl IntoView {
    sweep();
    let games = memo(move || {
        let games = people::unfinished_of(filter.person.get()).into_iter();
        let with_people = |saved: SavedRound| {
            let seated = saved.round.people;
            (
                saved,
                everyone(|people| seated.map(|id| people.get(id?).map(Person::profile))),
            )
        };
        // A live game is listed with its friend.
        Vec::from_iter(
            games
                .filter(|saved| saved.round.room().is_none())
                .map(with_people),
        )
    });
    let shown = RwSignal::new(FIRST_PAGE);
    let (asking, to_forget) = (RwSignal::new(false), StoredValue::new(0));
    let row = move |(SavedRound { at, round }, people): (_, [Option<Profile>; 2])| {
        let id = round.id;
        let forget = move |()| {
            to_forget.set_value(id);
            asking.set(true);
        };
        view! {
            <li>
                <a
                    class="icon-next"
                    href=View::Resume(id).to_string()
                    data-opened=filter.is_opened(id)
                    on:click=move |_| filter.open(id)
                >
                    <span class="disc" data-player=round.turn().map(|turn| turn.name())></span>
                    <span>
                        <b>{history::RESUME.get()}</b>
                        " "
                        {history::who_played(&round.seats, &people, None)}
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
