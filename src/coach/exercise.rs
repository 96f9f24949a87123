use gloo_timers::future::TimeoutFuture;
use quatre_engine::{Column, Game, IllegalMove, coach::Hint};
use quatre_messages::coach::{HintFor, LessonOf};

use super::{
    attempt::{Attempt, Challenge, Help, Phase},
    drawing::draw_lesson,
    key::MarksKey,
    link::{Coach, CoachDown},
    speech::Speech,
    words::{exercise as words, hints},
};
use crate::{
    coach::{draw_hint, draw_plan},
    i18n::common,
    platform::worker::WorkerDown,
    prelude::*,
    state::{address, solver::consult},
    ui::{
        Button, ClassicBoard, Confirm, Marker, Scene,
        shortcuts::{Shortcut, on_shortcut},
    },
};

/// Time to see one's own disc land before the defence falls.
const REPLY_DELAY_MS: u32 = 500;

/// A position where the player has to find the right moves: a puzzle, or a mistake to put right.
#[component]
pub fn Exercise(
    start: Game,
    challenge: Challenge,
    /// Called when it is solved without a look at the answer.
    #[prop(optional)]
    on_solved: Option<Callback<()>>,
    /// Called at each wrong move.
    #[prop(optional)]
    on_wrong: Option<Callback<()>>,
    /// Called when the answer is shown.
    #[prop(optional)]
    on_answer_seen: Option<Callback<()>>,
    /// Whether solving it still counts for something, so that the answer comes with a warning.
    #[prop(optional, into)]
    counts: Signal<bool>,
    /// Where "Skip" and "Next" lead.
    next: Tracked<String>,
    /// What follows the exercise's own buttons.
    children: Children,
) -> impl IntoView {
    let (coach, side) = (Coach::provide(), start.position().turn());
    let attempt = RwSignal::new(Attempt::new(start.clone(), challenge));
    let phase = memo(move || attempt.read().phase.clone());
    coach.work(move || advance(attempt, phase.get(), on_solved, on_wrong));
    let hint = coach.watch(move || {
        attempt.with(|attempt| (attempt.help != Help::None).then(|| HintFor(attempt.base.clone())))
    });
    let hint = move || hint.get().flatten().map(|hint| attempt.read().focus(hint));

    let refusal = RwSignal::new(None::<IllegalMove>);
    let press = move |column: Column| refusal.set(attempt.write().press(column).err());
    let is_warning = RwSignal::new(false);
    let give = move |help| {
        refusal.set(None);
        attempt.write().ask_again(help);
        on_answer_seen
            .filter(|_| help == Help::Answer)
            .inspect(|seen| seen.run(()));
    };
    let help = move |help| {
        let (is_open, is_unseen) =
            attempt.with_untracked(|attempt| (attempt.takes_a_move(), !attempt.saw_an_answer));
        match help {
            _ if !is_open => {}
            Help::Answer if is_unseen && counts.get_untracked() => is_warning.set(true),
            _ => give(help),
        }
    };
    let more_help = move || {
        help(if attempt.read_untracked().help == Help::None {
            Help::Nudge
        } else {
            Help::Answer
        });
    };
    on_shortcut(move |shortcut| {
        match shortcut {
            Shortcut::Column(column) => press(column),
            Shortcut::Letter('h') => more_help(),
            Shortcut::Letter(_) => return false,
        }
        true
    });

    let speech = memo(move || match refusal.get() {
        Some(cause) => (common::illegal_move(cause), String::new()),
        None => words::speech(&attempt.read(), challenge, hint().as_ref()),
    });
    let scene = memo(move || scene(&attempt.read(), challenge, hint().as_ref()));
    let is_solved = move || matches!(*phase.read(), Phase::Solved(..));
    let is_wrong = move || matches!(*phase.read(), Phase::Wrong(..));
    let tone = move || {
        if is_solved() {
            Some("good")
        } else {
            is_wrong().then_some("bad")
        }
    };
    let takes_a_move = move || attempt.read().takes_a_move();
    let restart = move |()| {
        refusal.set(None);
        attempt.set(Attempt::new(start.clone(), challenge));
    };

    view! {
        <div class="stage coached exercise">
            <div class="board-side">
                <ClassicBoard
                    start=Signal::derive(address::start)
                    scene
                    preview=Signal::derive(move || takes_a_move().then_some(side))
                    on_press=Callback::new(press)
                />
            </div>
            <Speech side speech tone=Signal::derive(tone) />
            <CoachDown coach />
            <div class="coach-actions">
                <span hidden=tracked(move || is_solved() || is_wrong())>
                    <Button
                        class="icon-hint"
                        label=hints::HINT
                        on_press=Callback::new(move |()| more_help())
                        enabled=tracked(takes_a_move)
                    />
                </span>
                <span hidden=tracked(move || !is_wrong())>
                    <Button
                        class="primary"
                        label=common::RETRY
                        on_press=Callback::new(move |()| help(Help::None))
                    />
                </span>
                <span hidden=tracked(is_solved)>
                    <Button
                        label=words::SEE_THE_ANSWER
                        on_press=Callback::new(move |()| help(Help::Answer))
                        enabled=tracked(takes_a_move)
                    />
                </span>
                <span hidden=tracked(move || !is_solved())>
                    <Button
                        class="icon-undo"
                        label=words::START_OVER
                        on_press=Callback::new(restart)
                    />
                </span>
                <a
                    class=tracked(move || {
                        if is_solved() { "button primary" } else { "button" }.to_owned()
                    })
                    href=next
                >
                    {tracked(move || {
                        if is_solved() { words::NEXT } else { words::SKIP }.to_string()
                    })}
                </a>
            </div>
            <MarksKey scene=Signal::from(scene) />
            <Confirm
                open=is_warning
                title=words::SEE_THE_ANSWER_FIRST
                detail=words::WILL_NOT_COUNT
                yes=words::SEE_THE_ANSWER
                on_confirm=Callback::new(move |()| give(Help::Answer))
            />
            {children()}
        </div>
    }
}

/// Does the coach's part of `phase`: judging a move, or defending.
async fn advance(
    attempt: RwSignal<Attempt>,
    phase: Phase,
    on_solved: Option<Callback<()>>,
    on_wrong: Option<Callback<()>>,
) -> Result<(), WorkerDown> {
    match phase {
        Phase::Checking(game) => {
            if let Some(lesson) = consult(&LessonOf(game)).await? {
                attempt.write().judge(lesson);
            }
        }
        Phase::Replying(game) => {
            TimeoutFuture::new(REPLY_DELAY_MS).await;
            if let Some(defence) = consult(&HintFor(game)).await? {
                attempt.write().reply(defence.cell.column());
            }
        }
        Phase::Solved(..) => {
            if let Some(on_solved) = on_solved.filter(|_| !attempt.read_untracked().saw_an_answer) {
                on_solved.run(());
            }
        }
        Phase::Wrong(..) => on_wrong.into_iter().for_each(|on_wrong| on_wrong.run(())),
        Phase::Asking => {}
    }
    Ok(())
}

fn scene(attempt: &Attempt, challenge: Challenge, hint: Option<&Hint>) -> Scene {
    let scene = Scene::of(attempt.game());
    match (&attempt.phase, hint, challenge) {
        (Phase::Wrong(_, lesson), ..) => draw_lesson(scene, lesson),
        (Phase::Asking, Some(hint), _) if attempt.help == Help::Answer => draw_hint(scene, hint),
        (Phase::Solved(..), _, Challenge::Drill(_, None)) => scene.with_threats(),
        (Phase::Asking, _, Challenge::Mend(column, _)) => {
            let played = scene.position.playable() & column.cells();
            scene.marked(Marker::Danger, played)
        }
        (Phase::Asking, _, Challenge::Follow) => match attempt.plan() {
            Some(plan) => draw_plan(scene, &plan),
            None => scene,
        },
        _ => scene,
    }
}
