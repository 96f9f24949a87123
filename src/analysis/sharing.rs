use js_sys::{Array, Object, Reflect};
use leptos::task::spawn_local;
use quatre_engine::rules::AnyPosition;
use quatre_page::route::{AnalysisPage, Preamble, Route, View};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Clipboard, ClipboardItem};

use super::{picture, words::board as words};
use crate::{
    i18n::Text,
    prelude::*,
    state::address,
    ui::{Button, ShareButton, announcer::announce, files::download},
};

/// The marks for an empty cell, Red and Yellow.
const TEXT: [&str; 3] = [". ", "R ", "Y "];
const EMOJI: [&str; 3] = ["⚪", "🔴", "🟡"];

/// The analysis as a link, or its board as moves, text or a picture.
#[component]
pub fn Sharing(page: AnalysisPage) -> impl IntoView {
    let game = page.moves.0.clone().unwrap_or_default();
    let (position, start) = (game.position(), page.start);
    let link = address::absolute(&Route {
        view: View::Analysis(page),
        ..Route::default()
    });
    // What became of the last copy, and its text if that has to be copied by hand.
    let outcome = RwSignal::new(None::<(Text, Option<String>)>);
    let report = move |message: Text, text| {
        announce(message.get());
        outcome.try_set(Some((message, text)));
    };
    let copies = move |label: Text, text: String| {
        let copy = move |()| {
            let text = text.clone();
            spawn_local(async move {
                match copy(|clipboard| Ok(clipboard.write_text(&text).unchecked_into())).await {
                    true => report(words::COPIED, None),
                    false => report(words::COPY_BY_HAND, Some(text)),
                }
            });
        };
        view! { <Button label on_press=Callback::new(copy) /> }
    };
    let copy_picture = move |()| {
        spawn_local(async move {
            let write = |clipboard: Clipboard| {
                // Safari wants the write to start during the press, so it is given a promise.
                let kinds = Object::new();
                Reflect::set(&kinds, &"image/png".into(), &picture::png(position, start))?;
                let item =
                    ClipboardItem::new_with_record_from_str_to_blob_promise(kinds.unchecked_ref())?;
                Ok(clipboard.write(&Array::of1(&item)).unchecked_into())
            };
            report(
                if copy(write).await {
                    words::COPIED
                } else {
                    words::PICTURE_REFUSED
                },
                None,
            );
        });
    };
    let save_picture = move |()| {
        spawn_local(async move {
            if let Ok(png) = JsFuture::from(picture::png(position, start)).await {
                download("quatre-en-ligne.png", png.unchecked_ref());
            }
        });
    };
    let by_hand = move || outcome.get().and_then(|(_, text)| text);
    view! {
        <div class="sharing">
            <ShareButton
                link=tracked(move || link.clone())
                label=words::SHARE_LINK
                class="primary icon-share"
            />
            {(game.ply() > 0 && start.given == 0)
                .then(|| copies(words::COPY_MOVES, game.to_string()))}
            {copies(words::COPY_GRID, grid(position, start, TEXT))}
            {copies(words::COPY_EMOJI, grid(position, start, EMOJI))}
            <Button label=words::COPY_PICTURE on_press=Callback::new(copy_picture) />
            <Button label=words::SAVE_PICTURE on_press=Callback::new(save_picture) />
            <p>
                {tracked(move || {
                    outcome.get().map(|(message, _)| message.to_string()).unwrap_or_default()
                })}
            </p>
            <pre hidden=tracked(move || {
                by_hand().is_none()
            })>{tracked(move || by_hand().unwrap_or_default())}</pre>
        </div>
    }
}

/// Whether the browser has a clipboard, and let `write` use it.
async fn copy(write: impl FnOnce(Clipboard) -> Result<js_sys::Promise, JsValue>) -> bool {
    let clipboard = window().navigator().clipboard();
    match (!clipboard.is_undefined()).then(|| write(clipboard)) {
        Some(Ok(written)) => JsFuture::from(written).await.is_ok(),
        _ => false,
    }
}

/// `position` as rows of `marks`, under its rules unless they are classic. The paste field reads it back.
fn grid(position: AnyPosition, start: Preamble, marks: [&str; 3]) -> String {
    let rules = position.rules();
    let mark =
        |place| marks[(position.disc(place)).map_or(0, |side| 1 + start.colour(side) as usize)];
    let row = |row| {
        let cells = (0..rules.width()).map(|column| mark((column, row)));
        cells.collect::<String>().trim_end().to_owned()
    };
    let title = (!rules.is_classic()).then(|| format!("{rules}:"));
    Vec::from_iter(title.into_iter().chain((0..rules.height()).rev().map(row))).join("\n")
}
