use gloo_timers::future::TimeoutFuture;
use quatre_engine::{
    Cells,
    coach::{Budget, Hint},
};
use quatre_messages::coach::{BestMoveOf, CritiqueOf, HintFor, OutlookOf, StartReplyTo};

use super::{Exercise, Help, Opponent, Phase, Task};
use crate::{
    coach::{
        Coach, CoachBoard, CoachDown, MarksKey, Speech,
        drawing::{draw_hint, draw_refusal},
        words::{exercise as words, hints},
    },
    frame::Presses,
    i18n::common,
    platform::worker::WorkerDown,
    prelude::*,
    state::{address, opponents, solver::consult},
    ui::{
        Button, Confirm, Marker, Scene,
        shortcuts::{Shortcut, on_shortcut},
    },
};

/// Time to see one's own disc land before the opponent's falls.
const REPLY_DELAY_MS: u32 = 500;

/// The board of an `exercise` that was made for `task`, with the coach's words and its buttons.
#[component]
pub fn ExerciseView(
    task: Task,
    exercise: RwSignal<Exercise>,
    /// Whether solving it still counts for something, so that the answer comes with a warning.
    #[prop(optional, into)]
    counts: Signal<bool>,
    /// Whether the board always shows both sides' threats.
    #[prop(optional)]
    with_threats: bool,
    /// The button that leads on.
    onward: AnyView,
    /// What follows the buttons.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let (coach, side) = (Coach::provide(), exercise.read_untracked().side);
    let now = memo(move || exercise.get());
    coach.work(move || advance(exercise, now.get()));
    let hint = coach.watch(move || {
        let now = now.read();
        (now.help != Help::None).then(|| HintFor((&now.game).into(), address::start().given))
    });
    let hint = move || {
        let hint = hint.get().flatten()?;
        Some(match now.read().judge {
            Some(judge) => judge.focus(hint),
            None => hint,
        })
    };

    let former = coach.watch(move || {
        let (mut game, column) = (now.read().start.clone(), task.played()?);
        game.play(column)
            .ok()
            .map(|()| CritiqueOf(game.into(), address::start().given))
    });

    let takes_a_move = move || now.read().takes_a_move();
    let presses = Presses::classic(
        move || now.read().game.clone(),
        takes_a_move,
        move |column| exercise.write().play(column),
    );
    let is_warning = RwSignal::new(false);
    let ask = move |help| {
        presses.release();
        let is_first_answer = help == Help::Answer && !now.read_untracked().saw_an_answer;
        match untrack(|| takes_a_move() && is_first_answer && counts.get()) {
            true => is_warning.set(true),
            false => exercise.write().ask(help),
        }
    };
    let ask_more = move || match now.with_untracked(|now| now.help) {
        Help::None => ask(Help::Nudge),
        Help::Nudge | Help::Answer => ask(Help::Answer),
    };
    let undo = move || {
        presses.release();
        exercise.write().undo();
    };
    let is_a_game = task.rung().is_some();
    on_shortcut(move |shortcut| {
        match shortcut {
            Shortcut::Letter('h') => ask_more(),
            Shortcut::Letter('u') if is_a_game => undo(),
            _ => return false,
        }
        true
    });

    let speech = memo(move || match presses.message() {
        Some(message) => (message, String::new()),
        None => words::speech(
            task,
            &now.read(),
            hint().as_ref(),
            former.get().flatten().as_ref(),
        ),
    });
    let scene = memo(move || {
        let (now, hint) = (now.read(), hint());
        let scene = scene(task, &now, hint.as_ref());
        let is_plain = now.help != Help::Answer && now.game.outcome().is_none();
        if with_threats && is_plain {
            scene.with_threats()
        } else {
            scene
        }
    });
    let is_solved = move || now.read().is_solved();
    let is_refused = move || matches!(now.read().phase, Phase::Refused(..));
    let tone = move || match now.read().phase {
        Phase::Over if is_solved() => Some("good"),
        Phase::Over | Phase::Refused(..) => Some("bad"),
        _ => None,
    };
    let hint_button = move |class| {
        view! {
            <Button
                class
                label=hints::HINT
                on_press=Callback::new(move |()| ask_more())
                enabled=tracked(takes_a_move)
            />
        }
    };
    let buttons = if is_a_game {
        view! {
            {hint_button("")}
            <Button
                label=words::TAKE_BACK
                on_press=Callback::new(move |()| undo())
                enabled=tracked(move || now.read().undo_target().is_some())
            />
        }
        .into_any()
    } else {
        view! {
            <span hidden=tracked(move || {
                is_solved() || is_refused()
            })>{hint_button("icon-hint")}</span>
            <span hidden=tracked(move || !is_refused())>
                <Button
                    class="primary"
                    label=common::RETRY
                    on_press=Callback::new(move |()| ask(Help::None))
                />
            </span>
            <span hidden=tracked(is_solved)>
                <Button
                    label=words::SEE_THE_ANSWER
                    on_press=Callback::new(move |()| ask(Help::Answer))
                    enabled=tracked(takes_a_move)
                />
            </span>
            <span hidden=tracked(move || !is_solved())>
                <Button
                    class="icon-undo"
                    label=words::START_OVER
                    on_press=Callback::new(move |()| exercise.write().start_over())
                />
            </span>
        }
        .into_any()
    };

    view! {
        <div class=["stage coached exercise", if is_a_game { " against-rung" } else { "" }]
            .concat()>
            <div class="board-side">
                <CoachBoard
                    scene
                    presses
                    preview=Signal::derive(move || takes_a_move().then_some(side))
                />
            </div>
            <Speech side speech tone=Signal::derive(tone) />
            <CoachDown coach />
            <div class="coach-actions">{buttons} {onward}</div>
            <MarksKey scene=Signal::from(scene) />
            <Confirm
                open=is_warning
                title=words::SEE_THE_ANSWER_FIRST
                detail=words::WILL_NOT_COUNT
                yes=words::SEE_THE_ANSWER
                on_confirm=Callback::new(move |()| exercise.write().ask(Help::Answer))
            />
            {children.map(|children| children())}
        </div>
    }
    .into_any()
}

/// "Skip", which becomes "Next" once `exercise` is solved.
#[component]
pub fn NextLink(exercise: RwSignal<Exercise>, href: Tracked<String>) -> impl IntoView {
    let is_solved = move || exercise.read().is_solved();
    view! {
        <a
            class=tracked(move || if is_solved() { "button primary" } else { "button" }.to_owned())
            href=href
        >
            {tracked(move || if is_solved() { words::NEXT } else { words::SKIP }.to_string())}
        </a>
    }
}

/// Does the computer's part of the phase that `now` is in. Any change to the exercise cancels it.
async fn advance(exercise: RwSignal<Exercise>, now: Exercise) -> Result<(), WorkerDown> {
    match now.phase {
        Phase::Checking(game) => {
            let given = untrack(address::start).given;
            if let Some(critique) = consult(&CritiqueOf(game.into(), given)).await? {
                exercise.write().decide(critique);
            }
        }
        Phase::Replying => {
            let (delay, mut game) = (TimeoutFuture::new(REPLY_DELAY_MS), now.game);
            let column = match now.opponent {
                Opponent::Rung(rung) => {
                    let opponent = quatre_club::Opponent::Rung(rung);
                    let decided = opponents::choose(opponent, game.clone(), &[], drop).await;
                    decided.ok().and_then(|decision| decision.play.classic())
                }
                Opponent::RepeatableHard => consult(&StartReplyTo(game.clone())).await?,
                _ => consult(&BestMoveOf(game.clone())).await?,
            };
            let column = column.ok_or(WorkerDown)?;
            // Only a rung makes errors for the coach to point out.
            let is_watched = now.judge.is_some() && now.opponent != Opponent::BestDefence;
            let outlook = match is_watched && game.play(column).is_ok() {
                true => Some(consult(&OutlookOf(game.into(), Budget::MOVE)).await?),
                false => None,
            };
            delay.await;
            exercise.write().reply(column, outlook);
        }
        Phase::Asking | Phase::Refused(..) | Phase::Over => {}
    }
    Ok(())
}

fn scene(task: Task, exercise: &Exercise, hint: Option<&Hint>) -> Scene {
    let scene = Scene::of(exercise.shown());
    match (&exercise.phase, hint, task) {
        // The refused disc has its cross, and a rule may speak of the opponent's last one.
        (Phase::Refused(_, critique), ..) => draw_refusal(
            Scene {
                last: exercise.game.last_cell(),
                ..scene
            },
            critique,
            task.fault(critique),
            words::gives_rule(task, critique),
        ),
        (Phase::Asking, Some(hint), _) if exercise.help == Help::Answer => {
            draw_hint(&(&exercise.game).into(), hint)
        }
        (Phase::Over, _, Task::Drill(_, None)) => scene.with_threats(),
        (Phase::Asking, ..) => {
            let played = task
                .played()
                .and_then(|column| scene.position.cell_of(column.into()));
            scene.marked(Marker::Danger, played.into_iter().collect::<Cells>())
        }
        _ => scene,
    }
}
