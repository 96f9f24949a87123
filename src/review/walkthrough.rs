use quatre_engine::{
    Cells, Player,
    coach::{Critique, Mark},
    rules::AnyGame,
};
use quatre_messages::coach::CritiqueOf;
use quatre_page::route::{LearnPage, ReviewPlace, View};

use super::{
    chapter::{Chapter, chapters},
    frames::Frame,
    state::ReviewState,
    words,
};
use crate::{
    coach::{CoachBoard, CoachDown, Judge, Verdict, awaited, on_arrows, words::marks},
    frame::Presses,
    prelude::*,
    state::{address, session::session},
    ui::{Button, Disc, LinkButton, Marker, Scene, announcer::announce},
};

/// A chapter of the review, a disc at each tap. The address holds the chapter and the frame.
#[component]
pub fn Walkthrough(review: ReviewState, place: Memo<ReviewPlace>) -> impl IntoView {
    let all = memo(move || match &*review.findings.read() {
        Some(found) => chapters(&review.game.read(), review.reader, found),
        None => vec![Chapter::still(&review.game.read(), awaited())],
    });
    let at = memo(move || {
        let (chapter, frame) = match place.get() {
            ReviewPlace::More(frame) if all.read().len() > 1 => (1, frame),
            ReviewPlace::Story(frame) => (0, frame),
            ReviewPlace::Won(frame) => (all.read().iter())
                .position(|one| one.is_victory)
                .map_or((0, 0), |chapter| (chapter, frame)),
            _ => (0, 0),
        };
        (chapter, frame.min(all.read()[chapter].frames.len() - 1))
    });
    let chapter = memo(move || all.read().get(at.get().0).cloned().unwrap_or_default());
    let frames_left = move || chapter.read().frames.len().saturating_sub(at.get().1 + 1);
    let trial = memo(move || chapter.get().trial.filter(|_| frames_left() == 0));
    let tried = RwSignal::new(None::<AnyGame>);
    let answer = (review.coach).watch(move || Some(CritiqueOf(tried.get()?, review.start.given)));
    let shown = memo(move || match (&*trial.read(), tried.get()) {
        (Some(taught), Some(game)) => judge(taught, &game, answer.get().flatten()),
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
            address::replace(review.view(place_of(number, frame)));
        }
    };
    let mirrored = move || Some(trial.read().as_ref()?.game.mirrored());
    let presses = Presses::new(
        memo(move || {
            (
                mirrored().unwrap_or_else(|| review.game.get()),
                trial.read().is_some(),
            )
        }),
        Callback::new(move |play| match untrack(mirrored) {
            Some(game) => tried.set(game.after(play)),
            None => step(1),
        }),
    );
    on_arrows(step);
    let lesson_ply = move || chapter.read().trial.as_ref().map_or(0, Critique::ply);
    effect(move || {
        let headline = if at.get().1 == 0 {
            chapter.get().headline
        } else {
            String::new()
        };
        let Frame { scene, caption } = shown.get().0;
        // Whoever cannot see the ring is told once where it is.
        let key = key_cell(&scene).filter(|_| scene.position.ply() == lesson_ply());
        announce(format!("{headline} {caption} {}", key.unwrap_or_default()).trim());
    });

    let is_over = move || frames_left() == 0 && review.findings.read().is_some();
    let is_asking = move || trial.read().is_some() && !shown.read().1;
    let onward = move || match frames_left() {
        1 if chapter.read().trial.is_some() => words::LET_ME_TRY,
        _ => words::NEXT,
    };
    view! {
        <div
            class="stage coached story"
            data-complete=flag(move || review.findings.read().is_some())
        >
            <div class="headline">
                <h2>
                    {tracked(move || chapter.get().name)} <small>
                        <Disc player=review.start.colour(review.reader) />
                        {tracked(move || words::whose(
                            review.reader,
                            review.side.is_some(),
                            review.seats.read_value().as_ref(),
                        ))}
                    </small>
                </h2>
                <p>{tracked(move || chapter.get().headline)}</p>
            </div>
            // A click leaves the focus off the board, so that the arrow keys go on stepping.
            <div class="board-side" on:mousedown=|event| event.prevent_default()>
                <CoachBoard
                    scene=memo(move || shown.get().0.scene)
                    presses
                    is_locked=Signal::derive(move || trial.read().is_none())
                />
            </div>
            <p class="speech" data-tone=tracked(move || shown.read().1.then(|| "good".to_owned()))>
                {tracked(move || presses.message().unwrap_or_else(|| shown.get().0.caption))}
            </p>
            <CoachDown coach=review.coach />
            <div class="story-steps" data-asking=flag(is_asking)>
                <Button
                    class="icon-only icon-previous"
                    label=words::PREVIOUS
                    on_press=Callback::new(move |()| step(-1))
                    enabled=tracked(move || at.get().1 != 0)
                />
                <progress
                    aria-hidden="true"
                    hidden=tracked(is_over)
                    max=tracked(move || chapter.read().frames.len().to_string())
                    value=tracked(move || (at.get().1 + 1).to_string())
                ></progress>
                // It is beside the button that was just pressed, and not in its place.
                <When is=tracked(is_over)>
                    <Button
                        class="primary again"
                        label=words::PLAY_AGAIN
                        on_press=Callback::new(|()| play_again())
                    />
                </When>
                <Button
                    class="primary onward"
                    label=tracked(move || onward().to_string())
                    on_press=Callback::new(move |()| step(1))
                    enabled=tracked(move || frames_left() > 0)
                />
            </div>
            <Further
                review
                others=memo(move || {
                    let link = |(number, other): (usize, Chapter)| {
                        (other.link.unwrap_or(other.name), place_of(number, 0))
                    };
                    let all = all.get().into_iter().enumerate();
                    all.filter(|&(number, _)| number != at.get().0).map(link).collect()
                })
                chapter
            />
        </div>
    }
}

/// Where the dotted cell of `scene` is, in words.
fn key_cell(scene: &Scene) -> Option<String> {
    let is_key = |&&(marker, cells): &&(Marker, Cells)| marker == Marker::Key && !cells.is_empty();
    let &(marker, cells) = scene.marks.iter().find(is_key)?;
    Some(marks::marked(marker, cells))
}

/// Goes to the play screen, with a new game unless one is under way.
fn play_again() {
    if untrack(|| session().outcome.get().is_some() && !session().is_in_room()) {
        session().new_game();
    }
    address::go(&View::Play);
}

const fn place_of(chapter: usize, frame: usize) -> ReviewPlace {
    match chapter {
        0 => ReviewPlace::Story(frame),
        1 => ReviewPlace::More(frame),
        _ => ReviewPlace::Won(frame),
    }
}

/// What the last move of `game` comes to in the mirror image of the position that was `taught`, and
/// whether it is right. Its own critique, the `answer`, is `None` while it is awaited.
fn judge(taught: &Critique, game: &AnyGame, answer: Option<Critique>) -> (Frame, bool) {
    let judge = Judge::Rule(game.rules().mirror(taught.by_rule));
    let is_unproved =
        (answer.as_ref()).is_some_and(|answer| answer.judgement.mark() == Mark::Unproved);
    let verdict = answer.map(|answer| judge.verdict(&answer, 0));
    let (marker, caption) = match verdict {
        Some(Verdict::Right) => (Some(Marker::Target), words::RIGHT.to_string()),
        Some(Verdict::NotAsked) if is_unproved => (None, words::NOT_REFUTED.to_string()),
        Some(Verdict::NotAsked) => (None, words::ALSO_SOUND.to_string()),
        Some(Verdict::Bad) => (Some(Marker::Danger), words::WRONG.to_string()),
        None => (None, awaited()),
    };
    let lines: Vec<_> = taught
        .lines
        .iter()
        .map(|&line| game.rules().mirror(line))
        .collect();
    let mut scene = Scene::of(game).outlining(&lines);
    scene
        .marks
        .extend(marker.zip(game.last_cell().map(Cells::from)));
    (Frame { scene, caption }, verdict == Some(Verdict::Right))
}

/// The rest of the review, for whoever asks.
#[component]
fn Further(
    review: ReviewState,
    others: Memo<Vec<(String, ReviewPlace)>>,
    chapter: Memo<Chapter>,
) -> impl IntoView {
    let every_move = move || {
        let game = review.game.get();
        let ply = chapter
            .read()
            .trial
            .as_ref()
            .map_or(game.ply(), Critique::ply);
        let analysis = review.page(ReviewPlace::Story(0)).analysis(game.clone());
        View::Analysis(analysis.at(game.prefix(ply))).to_string()
    };
    // The queue is that of the device's person, who has played the computer.
    let is_own = (review.seats.read_value().as_ref())
        .is_some_and(|seats| seats.against().is_some())
        && review.game.read_untracked().rules().is_classic();
    let link = move |(label, place): (String, ReviewPlace)| {
        view! {
            <a class="button quiet" href=review.href(place)>
                {label}
            </a>
        }
    };
    let others_review = move |(side, view): (Player, View)| {
        let label = move || words::review_for(side, review.seats.read_value().as_ref());
        view! { <LinkButton class="quiet" label=tracked(label) href=tracked(move || view.to_string()) /> }
    };
    view! {
        <div class="actions further">
            {tracked(move || others.get().into_iter().map(link).collect_view().into_any())}
            {is_own
                .then(|| {
                    view! {
                        <LinkButton
                            class="quiet"
                            label=words::TO_GO_OVER
                            href=tracked(|| LearnPage::Mistakes(0).href())
                        />
                    }
                })} <LinkButton class="quiet" label=words::EVERY_MOVE href=tracked(every_move) />
            {review.others_review().map(others_review)}
        </div>
    }
}
