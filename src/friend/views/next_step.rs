use quatre_page::route::View;
use quatre_room::{Action, TakeBack};

use super::invitation::link_with_letter;
use crate::{
    frame::focus_board,
    friend::{live_room::LiveRoom, words},
    i18n::{Text, players},
    prelude::*,
    state::reviewed,
    ui::{Button, LinkButton, ShareButton, announcer::announce},
};

/// The buttons that come and go: the answer to a request, the link that carries a move, the rematch.
#[component]
pub fn NextStep(live_room: LiveRoom) -> impl IntoView {
    let answers = live_room.watch(|shown| match shown.view.seat_request {
        Some(asker) => Some([Action::GrantSeat(asker), Action::RefuseSeat(asker)]),
        None => (shown.view.take_back == TakeBack::ToAnswer)
            .then_some([Action::GrantTakeBack, Action::DeclineTakeBack]),
    });
    let letter_label = live_room.watch(|shown| {
        let label = if shown.has_just_moved() {
            words::SEND_MOVE
        } else {
            words::SEND_NEWS
        };
        shown.needs_letter().then_some(label)
    });
    // A request for a seat comes first, so that its reason is in sight beside its buttons.
    let is_over = live_room
        .watch(|shown| shown.view.seat_request.is_none() && shown.round().outcome().is_some());
    let may_withdraw =
        live_room.watch(|shown| shown.view.seat_request.is_none() && shown.view.may_withdraw());
    let withdraw = move |()| {
        live_room.act(Action::Withdraw);
        focus_board();
        announce(&words::WITHDRAWN.to_string());
    };
    let step = move || match answers.get() {
        Some(answers) => view! { <Answer live_room answers /> }.into_any(),
        None => letter_label
            .get()
            .map(|label| view! { <Letter live_room label /> })
            .into_any(),
    };
    view! {
        {tracked(step)}
        {tracked(move || is_over.get().then(|| view! { <Ending live_room /> }).into_any())}
        <When is=tracked(move || may_withdraw.get())>
            <Button class="quiet" label=words::WITHDRAW on_press=Callback::new(withdraw) />
        </When>
    }
}

/// Does `action`, and moves the focus to the board, since the button pressed is about to go.
fn and_return_to_board(live_room: LiveRoom, action: Action) -> Callback<()> {
    Callback::new(move |()| {
        live_room.act(action.clone());
        focus_board();
    })
}

#[component]
fn Answer(live_room: LiveRoom, answers: [Action; 2]) -> impl IntoView {
    let [yes, no] = answers;
    view! {
        <div class="answer">
            <Button
                class="primary"
                label=words::ACCEPT
                on_press=and_return_to_board(live_room, yes)
            />
            <Button label=words::DECLINE on_press=and_return_to_board(live_room, no) />
        </div>
    }
}

#[component]
fn Letter(live_room: LiveRoom, label: Text) -> impl IntoView {
    let address = link_with_letter(live_room);
    view! {
        <div class="send-move">
            <ShareButton class="primary icon-share" label link=tracked(move || address.get()) />
        </div>
    }
}

#[component]
fn Ending(live_room: LiveRoom) -> impl IntoView {
    let review = live_room.watch(|shown| {
        View::review(
            shown.view.table.game.clone(),
            0,
            shown.round().seats.own_side(),
        )
        .to_string()
    });
    let played =
        live_room.watch(|shown| Some((shown.view.table.game.clone(), shown.round().seats)));
    effect(move || {
        played
            .get()
            .iter()
            .for_each(|(game, seats)| reviewed::note(game, seats));
    });
    let forfeit = live_room.watch(|shown| {
        let round = shown.round();
        round
            .forfeit
            .map(|forfeit| players::forfeit(&round.seats, forfeit))
    });
    let may_ask = live_room.watch(|shown| {
        shown.view.offer_to_answer().is_some()
            || !(shown.view.may_withdraw() || shown.view.resigning)
    });
    let label = live_room.watch(|shown| {
        words::rematch(
            shown,
            shown.view.friends_offer.unwrap_or(shown.view.next_rules),
        )
    });
    // An offer of other rules can be answered with one's own.
    let own_rules = live_room.watch(|shown| {
        let rules = shown.view.next_rules;
        let differs = shown.view.friends_offer.is_some_and(|offer| offer != rules)
            && !shown.view.may_withdraw();
        differs.then(|| (rules, words::rather(rules)))
    });
    let counter_offer = move || {
        let button = |(rules, label): (_, String)| {
            view! {
                <Button
                    class="quiet"
                    label=tracked(move || label.clone())
                    on_press=and_return_to_board(live_room, Action::Rematch(rules))
                />
            }
        };
        own_rules.get().map(button).into_any()
    };
    // The link that carries the last move comes before the rematch.
    let class = live_room.watch(|shown| {
        shown.view.role().map(|_| {
            if shown.needs_letter() {
                "icon-rematch"
            } else {
                "primary icon-rematch"
            }
        })
    });
    let rematch = move || {
        let button = |class| {
            view! {
                <Button
                    class
                    label=tracked(move || label.get())
                    on_press=Callback::new(move |()| live_room.rematch())
                    enabled=tracked(move || may_ask.get())
                />
            }
        };
        class.get().map(button).into_any()
    };
    view! {
        <div class="ending">
            {tracked(rematch)}
            <LinkButton class="quiet" label=words::REVIEW href=tracked(move || review.get()) />
            <p>{tracked(move || forfeit.get().unwrap_or_default())}</p>
        </div>
        {tracked(counter_offer)}
    }
}
