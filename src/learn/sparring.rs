use gloo_timers::future::TimeoutFuture;
use quatre_club::{Opponent, people::PersonId};
use quatre_engine::{Column, IllegalMove, coach::Fault};
use quatre_messages::coach::{OutlookOf, TipFor, VerdictOn};

use super::{
    bout::{Aim, Bout, Stage},
    words::sparring as words,
};
use crate::{
    coach::{
        Coach, CoachDown, MarksKey, Speech, draw_danger, draw_tip,
        words::{hints, tips},
    },
    i18n::common,
    platform::{storage::StoredText, worker::WorkerDown},
    prelude::*,
    state::{opponents, people::current, solver::consult},
    ui::{
        Button, ClassicBoard, Marker, Scene,
        shortcuts::{Shortcut, on_shortcut},
    },
};

/// The bout under way in this tab and whose it is, which a reload comes back to.
const UNDER_WAY: StoredText = StoredText::of_tab("bout");
/// Time to see one's own disc land before the rung's falls.
const REPLY_DELAY_MS: u32 = 600;

/// A board on which the player faces a rung, with a hint and an undo at hand.
#[component]
pub fn Sparring(
    bout: RwSignal<Bout>,
    /// The button that leads on, beside the hint and the undo.
    onward: AnyView,
    /// What follows the buttons.
    children: Children,
) -> impl IntoView {
    let (coach, side) = (Coach::provide(), bout.read_untracked().side);
    keep_through_reloads(bout);
    let state = memo(move || bout.get());
    coach.work(move || advance(bout, state.get()));

    let hinted = RwSignal::new(None);
    let hint = coach.watch(move || {
        let is_wanted =
            |game: &_| state.with(|now| now.stage == Stage::Asking && now.game == *game);
        hinted.get().filter(is_wanted).map(|game| TipFor(game, 0))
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
            bout.write().help();
            hinted.set(Some(bout.read_untracked().game.clone()));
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
            (None, Some(hint)) => (title, tips::advice(state.read().game.position(), &hint)),
            (None, None) => (title, detail),
        }
    });
    let scene = memo(move || {
        let now = state.get();
        let scene = Scene::of(now.shown());
        match (&now.stage, hint.get().flatten()) {
            // The move to find is not shown: the player tries again, or asks.
            (Stage::Wrong(_, teaching), _) => match &teaching.fault {
                Some(Fault::Allows(attack) | Fault::PlaysUnder(attack)) => {
                    draw_danger(scene, attack)
                }
                _ if words::shows_the_move(teaching.rule) => scene,
                _ => scene.outlining(&teaching.lines),
            }
            .marked(Marker::Danger, teaching.played),
            (_, Some(hint)) => draw_tip(&now.game, &hint),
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

/// Takes up the stored bout if it is this person's go at the same thing, and stores each change.
fn keep_through_reloads(bout: RwSignal<Bout>) {
    let person = untrack(|| current(|person| person.ids.clone()));
    let stored = UNDER_WAY
        .get()
        .and_then(|json| serde_json::from_str::<(PersonId, Bout)>(&json).ok());
    let is_same = |(id, kept): &(PersonId, Bout)| {
        bout.with_untracked(|new| {
            person.contains(id)
                && (kept.aim, kept.side, &kept.start) == (new.aim, new.side, &new.start)
        })
    };
    if let Some((_, kept)) = stored.filter(is_same) {
        bout.set(kept);
    }
    effect(move || {
        UNDER_WAY.set(&serde_json::to_string(&(person.first(), bout.get())).unwrap_or_default());
    });
}

/// Does the computer's part of the stage that `now` is in. Any change to the bout cancels it.
async fn advance(bout: RwSignal<Bout>, now: Bout) -> Result<(), WorkerDown> {
    match &now.stage {
        Stage::Checking(game) => {
            if let Some((judgement, objection)) = consult(&VerdictOn(game.clone())).await? {
                bout.write().judge(judgement, objection);
            }
        }
        Stage::Replying => {
            let delay = TimeoutFuture::new(REPLY_DELAY_MS);
            let decision =
                opponents::choose(Opponent::Rung(now.rung()), now.game.clone(), &[], drop).await;
            let (column, mut next) = (
                decision
                    .ok()
                    .and_then(|decision| decision.play.classic())
                    .ok_or(WorkerDown)?,
                now.game.clone(),
            );
            let outlook = match (now.aim, next.play(column)) {
                (Aim::Practise(_), Ok(())) => Some(consult(&OutlookOf(next)).await?),
                _ => None,
            };
            delay.await;
            bout.write().reply(column, outlook);
        }
        Stage::Asking | Stage::Wrong(..) | Stage::Over => {}
    }
    Ok(())
}
