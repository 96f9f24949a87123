use leptos::{ev, prelude::*};
use quatre_web::{
    live,
    ui::{
        Button,
        i18n::{Text, common},
        shortcuts,
    },
};

use super::Reading;
use crate::i18n::review as words;

type Stride = fn(usize) -> usize;

const FIRST: Stride = |_| 0;
const PREVIOUS: Stride = |ply| ply.saturating_sub(1);
const NEXT: Stride = |ply| ply + 1;
const LAST: Stride = |_| usize::MAX;

/// Steps through the moves, by buttons and by the arrow keys.
#[component]
pub(super) fn Stepper(reading: Reading) -> impl IntoView {
    let destination = move |stride: Stride| {
        let (subject, place) = (reading.subject.read_value(), reading.place.read());
        let (line, ply) = subject.line(&place);
        (stride(ply).min(line.ply()) != ply).then(|| subject.along(line, stride(ply)))
    };
    let step = move |stride| {
        untrack(|| destination(stride))
            .into_iter()
            .for_each(|place| reading.open(&place));
    };
    // On the board the arrows choose a column, and it has then used the key.
    let keys = window_event_listener(ev::keydown, move |event| {
        let stride = match event.key().as_str() {
            _ if event.default_prevented() || !shortcuts::is_bare(&event) => return,
            "ArrowLeft" => PREVIOUS,
            "ArrowRight" => NEXT,
            _ => return,
        };
        event.prevent_default();
        step(stride);
    });
    on_cleanup(move || keys.remove());

    let button = move |(class, label, stride): (&'static str, Text, Stride)| {
        view! {
            <Button
                class
                label
                on_press=Callback::new(move |()| step(stride))
                enabled=live(move || destination(stride).is_some())
            />
        }
    };
    let position = Memo::new(move |_| reading.shown().position());
    let turn = move || {
        position
            .get()
            .outcome()
            .map_or_else(|| common::turn(position.get().turn()), common::outcome)
    };
    view! {
        <div class="stepper">
            {button(("icon-only icon-first", words::FIRST, FIRST))}
            {button(("icon-only icon-previous", words::PREVIOUS, PREVIOUS))} <p>{live(turn)}</p>
            {button(("icon-only icon-next", words::NEXT, NEXT))}
            {button(("icon-only icon-last", words::LAST, LAST))}
        </div>
    }
}
