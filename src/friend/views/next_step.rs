use quatre_club::route::View;
use quatre_room::{Action, TakeBack};

use super::invitation::link_with_letter;
use crate::{
    frame::focus_board,
    friend::{line::Line, shown::Shown, words},
    i18n::{Text, players},
    prelude::*,
    ui::{Button, LinkButton, ShareButton},
};

/// The buttons that come and go: the answer to a request, the link that carries a move, the rematch.
#[component]
pub fn NextStep(line: Line) -> impl IntoView {
    let must_answer = line.watch(|shown| shown.view.take_back == TakeBack::ToAnswer);
    let letter_label = line.watch(letter_label);
    let is_over = line.watch(|shown| shown.view.table.outcome().is_some());
    let step = move || match letter_label.get() {
        _ if must_answer.get() => view! { <Answer line /> }.into_any(),
        label => label
            .map(|label| view! { <Letter line label /> })
            .into_any(),
    };
    view! {
        {tracked(step)}
        {tracked(move || is_over.get().then(|| view! { <Ending line /> }).into_any())}
    }
}

fn letter_label(shown: &Shown) -> Option<Text> {
    let view = &shown.view;
    let is_move = view.table.game.ply() > 0
        && view.role
            == Some(
                view.table
                    .role(view.table.game.position().turn().opponent()),
            )
        && view.table.resigned.is_none()
        && view.rematch_asked_by.is_none()
        && !view.resigning
        && !matches!(view.take_back, TakeBack::Asked | TakeBack::Granted);
    shown.needs_letter().then_some(if is_move {
        words::SEND_MOVE
    } else {
        words::SEND_NEWS
    })
}

/// Does `action`, and moves the focus to the board, since the button pressed is about to go.
fn and_return_to_board(line: Line, action: Action) -> Callback<()> {
    Callback::new(move |()| {
        line.act(action.clone());
        focus_board();
    })
}

#[component]
fn Answer(line: Line) -> impl IntoView {
    view! {
        <div class="answer">
            <Button
                class="primary"
                label=words::ACCEPT
                on_press=and_return_to_board(line, Action::GrantTakeBack)
            />
            <Button
                label=words::DECLINE
                on_press=and_return_to_board(line, Action::DeclineTakeBack)
            />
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
    let may_ask = line.watch(|shown| shown.view.rematch_asked_by != shown.view.role);
    // The link that carries the last move comes before the rematch.
    let class = line.watch(|shown| {
        shown.view.role.map(|_| {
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
