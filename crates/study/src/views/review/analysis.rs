use leptos::{html, prelude::*};
use quatre_club::route::{Route, View};
use quatre_engine::{Column, Game, IllegalMove, Player, coach::Lesson};
use quatre_messages::coach::{BestLineOf, ColumnsOf, LessonOf};
use quatre_web::{
    live,
    platform::address,
    ui::{
        Board, Button, Marker, Scene, ShareButton, Switch,
        announcer::announce,
        hints,
        i18n::common,
        shortcuts::{Shortcut, on_shortcut},
    },
};

use super::{
    Place, Reading, graph::Graph, move_list::MoveList, outlooks::Outlooks, stepper::Stepper,
    summary::Summary,
};
use crate::{
    coach::{CoachDown, PlayOn, draw_lesson},
    i18n::review as words,
};

/// The board at any step of the game or of a variation, with what the coach says of it.
#[component]
pub(super) fn Analysis(reading: Reading) -> impl IntoView {
    let Reading { coach, place, .. } = reading;
    let shown = Memo::new(move |_| reading.shown());
    let on_summary = Memo::new(move |_| place.get() == Place::Summary);
    let lesson = coach.watch(move || (!on_summary.get()).then(|| LessonOf(shown.get())));
    let lesson = Signal::derive(move || lesson.get().flatten());
    let columns = coach.watch(move || Some(ColumnsOf(shown.get())));
    let show_threats = RwSignal::new(false);
    follow_best_line(reading);

    let refusal = RwSignal::new(None::<(Game, IllegalMove)>);
    let press = move |column: Column| {
        let next = reading
            .subject
            .read_value()
            .after(&place.read_untracked(), column);
        match next {
            Ok(next) => reading.open(&next),
            Err(cause) => refusal.set(Some((shown.get_untracked(), cause))),
        }
    };
    Effect::new(move || {
        if let Some((_, cause)) = refusal.get() {
            announce(&common::illegal_move(cause));
        }
    });
    let refused = move || {
        refusal
            .get()
            .filter(|(game, _)| *game == shown.get())
            .map(|(_, cause)| common::illegal_move(cause))
    };
    on_shortcut(move |shortcut| {
        if let Shortcut::Column(column) = shortcut {
            press(column);
        }
        matches!(shortcut, Shortcut::Column(_))
    });

    let scene = Memo::new(move |_| scene(&shown.read(), lesson.get().as_ref(), show_threats.get()));
    let note = move |column: Column| {
        let outlook = columns.get().and_then(|columns| columns[column.index()]);
        words::column_note(shown.read().position(), column, outlook, show_threats.get())
    };
    let speech = move || match on_summary.get() {
        true => view! { <Summary reading /> }.into_any(),
        false => view! { <Comment reading shown lesson /> }.into_any(),
    };
    view! {
        <h2>{words::HEADING.live()}</h2>
        <div
            class="stage coached analysis"
            data-complete=live(move || reading.is_complete().then(String::new))
        >
            // A click leaves the focus off the board, so that the arrow keys go on stepping.
            <div class="board-side" on:mousedown=|event| event.prevent_default()>
                <Board
                    scene
                    preview=Signal::stored(None)
                    on_press=Callback::new(press)
                    note=Callback::new(note)
                />
                <Outlooks shown columns />
                <Stepper reading />
            </div>
            <p class="aside" hidden=live(move || refused().is_none())>
                {live(move || refused().unwrap_or_default())}
            </p>
            <CoachDown coach />
            {live(speech)}
            <Graph reading />
            <MoveList reading />
            <div class="actions">
                <Switch
                    label=words::SHOW_THREATS
                    on=live(move || show_threats.get())
                    on_toggle=Callback::new(move |on| show_threats.set(on))
                />
                <ShareButton link=live(move || address::absolute(
                    &Route {
                        view: View::Analysis(shown.get().into()),
                        ..Route::default()
                    },
                )) />
            </div>
            <PlayOn game=shown />
            <p class="aside">{words::HOW_TO.live()}</p>
        </div>
    }
}

/// What the coach says of the last move on the board, and what can be done about it.
#[component]
fn Comment(reading: Reading, shown: Memo<Game>, lesson: Signal<Option<Lesson>>) -> impl IntoView {
    let in_variation =
        move || shown.with(|shown| reading.subject.read_value().fork(shown) < shown.ply());
    let played_from = move || {
        shown
            .read()
            .ply()
            .checked_sub(1)
            .filter(|_| !in_variation())
    };
    let is_turning_point =
        move || played_from().is_some_and(|ply| reading.review.read().turning_point() == Some(ply));
    let comment = Memo::new(move |_| {
        words::comment(
            &shown.read(),
            lesson.get().as_ref(),
            in_variation(),
            is_turning_point(),
        )
    });
    Effect::new(move || {
        let (title, detail) = comment.get();
        announce(&format!(
            "{title}. {} {detail}",
            common::last_move(&shown.read())
        ));
    });
    // When the control that led here is gone, reading resumes at the coach's words.
    let speech = NodeRef::<html::Div>::new();
    Effect::new(move || {
        reading.place.track();
        let focused = document().active_element();
        let is_lost =
            focused.is_none_or(|element| element.matches("body, [hidden] *").unwrap_or(false));
        if let Some(speech) = speech.get().filter(|_| is_lost) {
            _ = speech.focus();
        }
    });
    let went_wrong = move || {
        lesson
            .get()
            .is_some_and(|lesson| lesson.judgement.went_wrong())
    };
    let mover = move || {
        shown
            .read()
            .last_cell()
            .map(|_| shown.read().position().turn().opponent().name().to_owned())
    };
    let retry = move |()| {
        played_from()
            .into_iter()
            .for_each(|ply| reading.open(&Place::Retry(ply)));
    };
    let rejoin = move |()| {
        let fork = reading.subject.read_value().fork(&shown.read());
        reading.open(&Place::Step(fork));
    };
    view! {
        <div
            class="speech"
            tabindex="-1"
            node_ref=speech
            data-tone=live(move || went_wrong().then(|| "bad".to_owned()))
            aria-busy=live(move || (mover().is_some() && lesson.get().is_none()).to_string())
        >
            <p class="speech-title">
                <span class="disc" data-player=live(mover)></span>
                {live(move || comment.get().0)}
            </p>
            <p>{live(move || comment.get().1)}</p>
        </div>
        <div class="coach-actions">
            <span hidden=live(move || !went_wrong() || in_variation())>
                <Button
                    class="primary"
                    label=words::RETRY_THIS_MOVE
                    on_press=Callback::new(retry)
                />
            </span>
            <span hidden=live(move || shown.read().outcome().is_some())>
                <Button
                    label=hints::PLAY_IT_OUT
                    on_press=Callback::new(move |()| reading.open(&Place::PlayOut(shown.get())))
                />
            </span>
            <span hidden=live(move || !in_variation())>
                <Button
                    class="icon-undo"
                    label=words::END_VARIATION
                    on_press=Callback::new(rejoin)
                />
            </span>
        </div>
    }
}

/// Turns a request to play the game out into the first step of the best line.
fn follow_best_line(reading: Reading) {
    reading.coach.work(move || {
        let start = matches!(*reading.place.read(), Place::PlayOut(_)).then(|| reading.shown());
        async move {
            let Some(mut line) = start else { return Ok(()) };
            let first = line.ply() + 1;
            for column in hints::consult(&BestLineOf(line.clone())).await? {
                line.play(column).expect("the best line is legal");
            }
            // Where the game began as the best line does, the two part later.
            let subject = reading.subject.get_value();
            let parting = Some(subject.fork(&line) + 1).filter(|&ply| ply <= line.ply());
            let place = subject.along(&line, first.max(parting.unwrap_or_default()));
            address::replace(subject.view(&place));
            Ok(())
        }
    });
}

fn scene(game: &Game, lesson: Option<&Lesson>, show_threats: bool) -> Scene {
    let mut scene = Scene::of(game);
    for player in Player::BOTH.into_iter().filter(|_| show_threats) {
        scene = scene.marked(Marker::Threat(player), game.position().threats(player));
    }
    match lesson {
        Some(lesson) if lesson.judgement.went_wrong() => draw_lesson(scene, lesson),
        _ => scene,
    }
}
