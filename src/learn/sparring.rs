use gloo_timers::future::TimeoutFuture;
use quatre_engine::{
    Column, IllegalMove, Position,
    ladder::{Method, Rung},
    search::Search,
};
use quatre_messages::coach::{ColumnsOf, HintFor, LessonOf};

use super::{
    bout::{Bout, Stage, good_opening_moves},
    words::sparring as words,
};
use crate::{
    coach::{Coach, CoachDown, MarksKey, Speech, consult, draw_hint, draw_lesson, words::hints},
    i18n::common,
    platform::{random, worker::WorkerDown},
    prelude::*,
    ui::{
        Button, ClassicBoard, Marker, Scene,
        shortcuts::{Shortcut, on_shortcut},
    },
};

/// Time to see one's own disc land before the rung's falls.
const REPLY_DELAY_MS: u32 = 600;
/// A few milliseconds' work on a slow phone.
const NODES_PER_SLICE: u32 = 10_000;

/// A board on which the player faces a rung, with a hint and an undo at hand.
#[component]
pub fn Sparring(
    bout: RwSignal<Bout>,
    /// Called when the player asks for the hint.
    #[prop(optional)]
    on_hint: Option<Callback<()>>,
    /// The button that leads on, beside the hint and the undo.
    onward: AnyView,
    /// What follows the buttons.
    children: Children,
) -> impl IntoView {
    let (coach, side) = (Coach::provide(), bout.read_untracked().side);
    let state = memo(move || bout.get());
    coach.work(move || advance(bout, state.get()));

    let hinted = RwSignal::new(None);
    let hint = coach.watch(move || {
        let is_wanted =
            |game: &_| state.with(|now| now.stage == Stage::Asking && now.game == *game);
        hinted.get().filter(is_wanted).map(HintFor)
    });
    let refusal = RwSignal::new(None::<IllegalMove>);
    let press = move |column: Column| refusal.set(bout.write().press(column).err());
    let undo = move || {
        refusal.set(None);
        bout.write().undo();
    };
    let takes_a_move = move || state.read().takes_a_move();
    let ask_hint = move || {
        if untrack(takes_a_move) {
            refusal.set(None);
            bout.write().stage = Stage::Asking;
            hinted.set(Some(bout.read_untracked().game.clone()));
            on_hint.inspect(|on_hint| on_hint.run(()));
        }
    };
    on_shortcut(move |shortcut| {
        match shortcut {
            Shortcut::Column(column) => press(column),
            Shortcut::Letter('h') => ask_hint(),
            Shortcut::Letter('u') => undo(),
            Shortcut::Letter(_) => return false,
        }
        true
    });

    let speech = memo(move || {
        let (title, detail) = words::speech(&state.read());
        match (refusal.get(), hint.get().flatten()) {
            (Some(cause), _) => (common::illegal_move(cause), String::new()),
            (None, Some(hint)) => (title, hints::advice(state.read().game.position(), &hint)),
            (None, None) => (title, detail),
        }
    });
    let scene = memo(move || {
        let now = state.get();
        let scene = Scene::of(now.shown());
        match (&now.stage, hint.get().flatten()) {
            (Stage::Wrong(_, lesson, good), _) => {
                let landings = good
                    .iter()
                    .filter_map(|&column| now.game.position().landing(column));
                landings.fold(draw_lesson(scene, lesson), |scene, cell| {
                    scene.marked(Marker::Target, cell)
                })
            }
            (_, Some(hint)) => draw_hint(scene, &hint),
            (_, None) => scene,
        }
    });
    let tone = move || match state.read().stage {
        Stage::Over if state.read().is_achieved() => Some("good"),
        Stage::Over | Stage::Wrong(..) => Some("bad"),
        _ => None,
    };

    view! {
        <div class="stage coached exercise sparring">
            <div class="board-side">
                <ClassicBoard
                    scene
                    preview=Signal::derive(move || takes_a_move().then_some(side))
                    on_press=Callback::new(press)
                />
            </div>
            <Speech side speech tone=Signal::derive(tone) />
            <CoachDown coach />
            <div class="coach-actions">
                <Button
                    label=hints::HINT
                    on_press=Callback::new(move |()| ask_hint())
                    enabled=tracked(takes_a_move)
                />
                <Button
                    label=words::TAKE_BACK
                    on_press=Callback::new(move |()| undo())
                    enabled=tracked(move || state.read().undo_target().is_some())
                />
                {onward}
            </div>
            <MarksKey scene=Signal::from(scene) />
            {children()}
        </div>
    }
    .into_any()
}

/// Does the computer's part of the stage that `now` is in. Any change to the bout cancels it.
async fn advance(bout: RwSignal<Bout>, now: Bout) -> Result<(), WorkerDown> {
    match &now.stage {
        Stage::Checking(game) => {
            let outlooks = consult(&ColumnsOf(now.game.clone())).await?;
            let (good, column) = (good_opening_moves(outlooks), game.moves()[now.game.ply()]);
            if good.contains(&column) {
                bout.write().accept(game.clone(), outlooks[column.index()]);
            } else if let Some(lesson) = consult(&LessonOf(game.clone())).await? {
                bout.write().stage = Stage::Wrong(game.clone(), lesson, good);
            }
        }
        Stage::Replying => {
            let delay = TimeoutFuture::new(REPLY_DELAY_MS);
            let column = move_of(now.rung(), now.game.position()).await;
            delay.await;
            bout.write().reply(column);
        }
        Stage::Asking | Stage::Wrong(..) | Stage::Over => {}
    }
    Ok(())
}

async fn move_of(rung: Rung, position: Position) -> Column {
    let mut rng = random::rng();
    let Method::Search(strength) = rung.method(&mut rng) else {
        unreachable!("no rung of the course uses the solver");
    };
    let mut search = Search::new(position, strength, &mut rng).expect("the game is not over");
    loop {
        TimeoutFuture::new(0).await;
        if let Some(choice) = search.step(NODES_PER_SLICE) {
            return choice.column;
        }
    }
}
