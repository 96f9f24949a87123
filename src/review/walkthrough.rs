use quatre_engine::{Cells, Column, coach::Teaching};
use quatre_page::route::{ReviewPlace, View};

use super::{
    chapter::{Chapter, chapters},
    frames::Frame,
    reading::Reading,
    words,
};
use crate::{
    coach::{CoachDown, awaited, on_arrows},
    i18n::common,
    prelude::*,
    state::address,
    ui::{
        Button, ClassicBoard, Disc, LinkButton, Marker, Scene,
        announcer::announce,
        shortcuts::{Shortcut, on_shortcut},
    },
};

/// A chapter of the review, a disc at each tap. The address holds the chapter and the frame.
#[component]
pub fn Walkthrough(reading: Reading, place: Memo<ReviewPlace>) -> impl IntoView {
    let all = memo(move || match &*reading.findings.read() {
        Some((teaching, victory)) => chapters(
            &reading.game.read(),
            reading.reader,
            teaching.as_ref(),
            victory.as_ref(),
        ),
        None => vec![Chapter::still(&reading.game.read(), awaited())],
    });
    let at = memo(move || {
        let (chapter, frame) = match place.get() {
            ReviewPlace::More(frame) if all.read().len() > 1 => (1, frame),
            ReviewPlace::Story(frame) => (0, frame),
            _ => (0, 0),
        };
        (chapter, frame.min(all.read()[chapter].frames.len() - 1))
    });
    let chapter = memo(move || all.read().get(at.get().0).cloned().unwrap_or_default());
    let frames_left = move || chapter.read().frames.len().saturating_sub(at.get().1 + 1);
    let trial = memo(move || chapter.get().trial.filter(|_| frames_left() == 0));
    let tried = RwSignal::new(None::<Column>);
    let shown = memo(move || match (&*trial.read(), tried.get()) {
        (Some(teaching), Some(column)) => judge(teaching, column),
        _ => (
            chapter
                .read()
                .frames
                .get(at.get().1)
                .cloned()
                .unwrap_or_default(),
            false,
        ),
    });

    let step = move |stride: isize| {
        let (number, frame) = at.get_untracked();
        if let Some(frame) = frame
            .checked_add_signed(stride)
            .filter(|&frame| frame < chapter.read_untracked().frames.len())
        {
            tried.set(None);
            address::replace(reading.view(place_of(number, frame)));
        }
    };
    let press = move |column| match trial.read_untracked().is_some() {
        true => tried.set(Some(column)),
        false => step(1),
    };
    on_arrows(step);
    on_shortcut(move |shortcut| {
        if let Shortcut::Column(column) = shortcut {
            press(column);
        }
        matches!(shortcut, Shortcut::Column(_))
    });
    effect(move || {
        let headline = if at.get().1 == 0 {
            chapter.get().headline
        } else {
            String::new()
        };
        announce(format!("{headline} {}", shown.read().0.caption).trim());
    });

    let is_asking = move || trial.read().is_some() && !shown.read().1;
    let onward = move || match frames_left() {
        0 if reading.findings.read().is_some() => words::PLAY_AGAIN,
        1 if chapter.read().trial.is_some() => words::LET_ME_TRY,
        _ => words::NEXT,
    };
    let go_on = move |()| match untrack(frames_left) {
        0 => address::go(&View::Play),
        _ => step(1),
    };
    view! {
        <div class="stage coached story" data-complete=flag(move || reading.is_complete())>
            <div class="headline">
                <h2>
                    {tracked(move || chapter.get().name)} <small>
                        <Disc player=reading.start.colour(reading.reader) />
                        {tracked(move || words::you_are(reading.reader))}
                    </small>
                </h2>
                <p>{tracked(move || chapter.get().headline)}</p>
            </div>
            // A click leaves the focus off the board, so that the arrow keys go on stepping.
            <div class="board-side" on:mousedown=|event| event.prevent_default()>
                <ClassicBoard
                    start=Signal::derive(address::start)
                    scene=memo(move || shown.get().0.scene)
                    preview=Signal::stored(None)
                    on_press=Callback::new(press)
                />
            </div>
            <p class="speech" data-tone=tracked(move || shown.read().1.then(|| "good".to_owned()))>
                {tracked(move || shown.get().0.caption)}
            </p>
            <CoachDown coach=reading.coach />
            <div class="story-steps" data-asking=flag(is_asking)>
                <Button
                    class="icon-only icon-previous"
                    label=words::PREVIOUS
                    on_press=Callback::new(move |()| step(-1))
                    enabled=tracked(move || at.get().1 != 0)
                />
                <progress
                    aria-hidden="true"
                    max=tracked(move || chapter.read().frames.len().to_string())
                    value=tracked(move || (at.get().1 + 1).to_string())
                ></progress>
                <Button
                    class="primary"
                    label=tracked(move || onward().to_string())
                    on_press=Callback::new(go_on)
                    enabled=tracked(move || reading.findings.read().is_some())
                />
            </div>
            <Further
                reading
                other=memo(move || {
                    let number = 1 - at.get().0;
                    Some((all.read().get(number)?.name.clone(), place_of(number, 0)))
                })
                chapter
            />
        </div>
    }
}

const fn place_of(chapter: usize, frame: usize) -> ReviewPlace {
    match chapter {
        0 => ReviewPlace::Story(frame),
        _ => ReviewPlace::More(frame),
    }
}

/// What playing `column` comes to in the mirror image of a lesson's position, and whether it is right.
fn judge(teaching: &Teaching, column: Column) -> (Frame, bool) {
    let mut game = teaching.game.mirrored();
    if let Err(cause) = game.play(column) {
        return (
            Frame {
                scene: Scene::of(&game),
                caption: common::illegal_move(cause),
            },
            false,
        );
    }
    let is_among = |cells: Cells| !(cells & column.mirrored().cells()).is_empty();
    let (marker, caption) = match is_among(teaching.good) {
        true => (Some(Marker::Target), words::RIGHT),
        false if is_among(teaching.sound) && !is_among(teaching.played.into()) => {
            (None, words::ALSO_SOUND)
        }
        false => (Some(Marker::Danger), words::WRONG),
    };
    let lines: Vec<_> = teaching.lines.iter().map(|line| line.mirrored()).collect();
    let mut scene = Scene::of(&game).outlining(&lines);
    scene
        .marks
        .extend(marker.zip(game.last_cell().map(Cells::from)));
    (
        Frame {
            scene,
            caption: caption.to_string(),
        },
        is_among(teaching.good),
    )
}

/// The rest of the review, for whoever asks.
#[component]
fn Further(
    reading: Reading,
    other: Memo<Option<(String, ReviewPlace)>>,
    chapter: Memo<Chapter>,
) -> impl IntoView {
    let every_move = move || {
        let game = reading.game.get();
        let ply = chapter
            .read()
            .trial
            .as_ref()
            .map_or(game.ply(), |lesson| lesson.game.ply());
        let analysis = reading.page(ReviewPlace::Story(0)).analysis(game.clone());
        View::Analysis(analysis.at(game.prefix(ply))).to_string()
    };
    let links = memo(move || {
        let plan = chapter
            .read()
            .plan
            .map(|ply| (words::TRY_THE_PLAN.to_string(), ReviewPlace::Plan(ply)));
        let retries = if reading.is_complete() {
            reading.retries()
        } else {
            Vec::new()
        };
        let retry = retries
            .first()
            .map(|&ply| (words::retry_all(retries.len()), ReviewPlace::Retry(ply)));
        Vec::from_iter([plan, other.get(), retry].into_iter().flatten())
    });
    let link = move |(label, place): (String, ReviewPlace)| {
        view! {
            <a class="button quiet" href=reading.href(place)>
                {label}
            </a>
        }
    };
    view! {
        <div class="actions further">
            {tracked(move || links.get().into_iter().map(link).collect_view().into_any())}
            <LinkButton class="quiet" label=words::EVERY_MOVE href=tracked(every_move) />
        </div>
    }
}
