use quatre_page::route::View;
use quatre_room::{Action, TakeBack};

use super::invitation::link_with_letter;
use crate::{
    frame::focus_board,
    friend::{line::Line, words},
    i18n::{Text, players},
    prelude::*,
    ui::{Button, LinkButton, ShareButton},
};

/// The buttons that come and go: the answer to a request, the link that carries a move, the rematch.
#[component]
pub fn NextStep(line: Line) -> impl IntoView {
    let answers = line.watch(|shown| match shown.view.seat_request {
        Some(asker) => Some([Action::GrantSeat(asker), Action::RefuseSeat(asker)]),
        None => (shown.view.take_back == TakeBack::ToAnswer)
            .then_some([Action::GrantTakeBack, Action::DeclineTakeBack]),
    });
    let letter_label = line.watch(|shown| {
        let label = if shown.has_just_moved() {
            words::SEND_MOVE
        } else {
            words::SEND_NEWS
        };
        shown.needs_letter().then_some(label)
    });
    let is_over = line.watch(|shown| shown.round().outcome().is_some());
    let may_withdraw = line.watch(|shown| shown.view.may_withdraw());
    let step = move || match answers.get() {
        Some(answers) => view! { <Answer line answers /> }.into_any(),
        None => letter_label
            .get()
            .map(|label| view! { <Letter line label /> })
            .into_any(),
    };
    view! {
        {tracked(step)}
        {tracked(move || is_over.get().then(|| view! { <Ending line /> }).into_any())}
        <When is=tracked(move || may_withdraw.get())>
            <Button
                class="quiet"
                label=words::WITHDRAW
                on_press=and_return_to_board(line, Action::Withdraw)
            />
        </When>
    }
}

/// Does `action`, and moves the focus to the board, since the button pressed is about to go.
fn and_return_to_board(line: Line, action: Action) -> Callback<()> {
    Callback::new(move |()| {
        line.act(action.clone());
        focus_board();
    })
}

#[component]
fn Answer(line: Line, answers: [Action; 2]) -> impl IntoView {
    let [yes, no] = answers;
    view! {
        <div class="answer">
            <Button class="primary" label=words::ACCEPT on_press=and_return_to_board(line, yes) />
            <Button label=words::DECLINE on_press=and_return_to_board(line, no) />
        </div>
    }
}

#[component]
fn Letter(line: Line, label: Text) -> impl IntoView {
    let address = link_with_letter(line);
    view! {
        <div class="send-move">
            <ShareButton class="primary icon-share" label link=tracked(move || address.get()) />
        </div>
    }
}

#[component]
fn Ending(line: Line) -> impl IntoView {
    let review = line.watch(|shown| {
        View::review(
            shown.view.table.game.clone(),
            0,
            shown.round().seats.own_side(),
        )
        .to_string()
    });
    let forfeit = line.watch(|shown| {
        let round = shown.round();
        round
            .forfeit
            .map(|forfeit| players::forfeit(&round.seats, forfeit))
    });
    let may_ask = line.watch(|shown| !shown.view.may_withdraw() && !shown.view.resigning);
    // The link that carries the last move comes before the rematch.
    let class = line.watch(|shown| {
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
                    label=words::REMATCH
                    on_press=line.doing(Action::Rematch)
                    enabled=tracked(move || may_ask.get())
                />
            }
        };
        class.get().map(button).into_any()
    };
    view! {
        <div class="ending">
            {tracked(rematch)}
            <LinkButton
                class="icon-review"
                label=words::REVIEW
                href=tracked(move || review.get())
            /> <p>{tracked(move || forfeit.get().unwrap_or_default())}</p>
        </div>
    }
}
