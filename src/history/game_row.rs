use quatre_club::{
    Timestamp,
    journal::Played,
    people::{People, Person, Profile},
};
use quatre_engine::{Player, solver::Verdict};
use quatre_page::route::View;

use super::{
    filter::{self, Filter},
    words::games as history,
};
use crate::{prelude::*, state::reviewed, ui::Button};

/// A finished game, as the list shows it.
#[derive(Clone, PartialEq)]
pub struct Row {
    /// Its seats have today's names.
    pub game: Played,
    pub at: Timestamp,
    /// The side whose result is shown, unless it is a game for two in everyone's list.
    pub side: Option<Player>,
    /// The person who had each colour.
    pub people: [Option<Profile>; 2],
}

impl Row {
    pub fn new(game: &Played, at: Timestamp, side: Option<Player>, people: &People) -> Self {
        Self {
            game: Played {
                seats: people.seats_of(game),
                ..game.clone()
            },
            at,
            side,
            people: Player::BOTH.map(|side| people.at(game, side).map(Person::profile)),
        }
    }
}

#[component]
pub fn GameRow(row: Row, filter: Filter, on_give: Callback<Row>) -> impl IntoView {
    let Row { game, side, .. } = &row;
    let (id, result) = (game.id, filter::result(game, *side));
    let review = View::review(game.moves.clone(), game.began, *side);
    let badge = match result {
        Verdict::Win => "result icon-win",
        Verdict::Draw => "result icon-draw",
        Verdict::Loss => "result icon-close",
    };
    let (heading, players) = (
        history::result(&row, result),
        history::who_played(&game.seats, &row.people, *side),
    );
    let (details, give_label) = (
        history::circumstances(game, row.at),
        history::give_label(&players),
    );
    let can_be_given = game.can_be_given();
    let row = StoredValue::new(row);
    let open = move |_| {
        reviewed::note(&row.read_value().game.moves, &row.read_value().game.seats);
        filter.open(id);
    };
    view! {
        <li>
            <a
                class="icon-next"
                href=review.to_string()
                data-opened=filter.is_opened(id)
                on:click=open
            >
                <i class=badge></i>
                <span>
                    <b>{heading}</b>
                    " "
                    {players}
                </span>
                " "
                <small>{details}</small>
            </a>
            {can_be_given
                .then(|| {
                    view! {
                        <Button
                            class="quiet icon-only icon-people"
                            label=tracked(move || give_label.clone())
                            on_press=Callback::new(move |()| on_give.run(row.get_value()))
                        />
                    }
                })}
        </li>
    }
}
