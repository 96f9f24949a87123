use leptos::prelude::*;
use quatre_club::route::View;
use quatre_room::{Action, TakeBack};
use quatre_web::{
    live,
    platform::page,
    ui::{
        Button, LinkButton, ShareButton,
        i18n::{Text, players},
    },
};

use super::invitation::link_with_letter;
use crate::{desk::Desk, i18n, shown::Shown};

/// The buttons that come and go: the answer to a request, the link that carries a move, the rematch.
#[component]
pub fn NextStep(desk: Desk) -> impl IntoView {
    let must_answer = desk.watch(|shown| shown.view.take_back == TakeBack::ToAnswer);
    let letter_label = desk.watch(letter_label);
    let is_over = desk.watch(|shown| shown.view.table.outcome().is_some());
    let step = move || match letter_label.get() {
        _ if must_answer.get() => view! { <Answer desk /> }.into_any(),
        label => label
            .map(|label| view! { <Letter desk label /> })
            .into_any(),
    };
    view! {
        {live(step)}
        {live(move || is_over.get().then(|| view! { <Ending desk /> }).into_any())}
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
        i18n::SEND_MOVE
    } else {
        i18n::SEND_NEWS
    })
}

/// Does `action`, and moves the focus to the board, since the button pressed is about to go.
fn and_return_to_board(desk: Desk, action: Action) -> Callback<()> {
    Callback::new(move |()| {
        desk.act(action.clone());
        page::focus(".play .column[tabindex='0']");
    })
}

#[component]
fn Answer(desk: Desk) -> impl IntoView {
    view! {
        <div class="answer">
            <Button
                class="primary"
                label=i18n::ACCEPT
                on_press=and_return_to_board(desk, Action::GrantTakeBack)
            />
            <Button
                label=i18n::DECLINE
                on_press=and_return_to_board(desk, Action::DeclineTakeBack)
            />
        </div>
    }
}

#[component]
fn Letter(desk: Desk, label: Text) -> impl IntoView {
    let address = link_with_letter(desk);
    view! {
        <div class="send-move">
            <ShareButton class="primary icon-share" label link=live(move || address.get()) />
        </div>
    }
}

#[component]
fn Ending(desk: Desk) -> impl IntoView {
    let review = desk.watch(|shown| {
        View::review(
            shown.view.table.game.clone(),
            shown.round().seats.own_side(),
        )
        .to_string()
    });
    let forfeit = desk.watch(|shown| {
        let round = shown.round();
        round
            .forfeit
            .map(|forfeit| players::forfeit(&round.seats, forfeit))
    });
    let may_ask = desk.watch(|shown| shown.view.rematch_asked_by != shown.view.role);
    // The link that carries the last move comes before the rematch.
    let class = desk.watch(|shown| {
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
                    label=i18n::REMATCH
                    on_press=desk.doing(Action::Rematch)
                    enabled=live(move || may_ask.get())
                />
            }
        };
        class.get().map(button).into_any()
    };
    view! {
        <div class="ending">
            {live(rematch)}
            <LinkButton class="icon-review" label=i18n::REVIEW href=live(move || review.get()) />
            <p>{live(move || forfeit.get().unwrap_or_default())}</p>
        </div>
    }
}
