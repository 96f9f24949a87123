use quatre_club::route::AnalysisPage;
use quatre_engine::{
    Cells, Column, Game, Player,
    coach::{Hint, Lesson},
};
use quatre_messages::coach::{ColumnsOf, HintFor, LessonOf};

use super::{
    desk::Desk,
    graph::Graph,
    labels::Labels,
    move_list::{Branches, MoveList},
    stepper::Stepper,
    tools::Tools,
    words::board as words,
};
use crate::{
    coach::{CoachDown, MarksKey, PlayOn, awaited, draw_hint, draw_line, draw_mistake, note_help},
    i18n::common,
    prelude::*,
    ui::{
        Choices, ClassicBoard, Marker, Scene, Switch,
        announcer::announce,
        shortcuts::{Shortcut, on_shortcut},
    },
};

const SIDES: [Option<Player>; 3] = [Some(Player::Red), Some(Player::Yellow), None];

/// The board, its labels and the coach's words. All three are about one move: the next.
#[component]
pub fn AnalysisBoard(desk: Desk) -> impl IntoView {
    let Desk {
        coach, shown, line, ..
    } = desk;
    let next = memo(move || line.read().moves().get(shown.read().ply()).copied());
    let lesson = coach.watch(move || {
        next.get()
            .map(|_| LessonOf(line.read().prefix(shown.read().ply() + 1)))
    });
    let hint = coach.watch(move || next.get().is_none().then(|| HintFor(shown.get())));
    let (lesson, hint) = (move || lesson.get().flatten(), move || hint.get().flatten());
    let columns = coach.watch(move || Some(ColumnsOf(shown.get())));
    let show_threats = RwSignal::new(false);
    effect(move || note_help(shown.read().position()));

    let refusal = RwSignal::new(None::<(Game, String)>);
    let press = move |column: Column| {
        let mut tried = shown.get_untracked();
        let why_not = match tried.play(column) {
            Err(cause) => common::illegal_move(cause),
            Ok(()) if desk.page.read_untracked().lines.can_add(&tried) => return desk.show(tried),
            Ok(()) => words::TOO_MANY_LINES.to_string(),
        };
        refusal.set(Some((shown.get_untracked(), why_not)));
    };
    on_shortcut(move |shortcut| {
        if let Shortcut::Column(column) = shortcut {
            press(column);
        }
        matches!(shortcut, Shortcut::Column(_))
    });

    let scene = memo(move || {
        let scene = scene(&shown.read(), next.get(), lesson(), hint());
        let sides = Player::BOTH.into_iter().filter(|_| show_threats.get());
        sides.fold(scene, |scene, side| {
            scene.marked(Marker::Threat(side), shown.read().position().threats(side))
        })
    });
    let comment = memo(move || {
        let (title, detail) = words::comment(&shown.read(), next.get(), lesson(), hint());
        let refused = refusal.get().filter(|(game, _)| *game == *shown.read());
        (title, refused.map(|(_, why)| why).or(detail))
    });
    effect(move || {
        if let (title, Some(detail)) = comment.get() {
            announce(&format!(
                "{} {title}. {detail}",
                common::last_move(&shown.read_untracked())
            ));
        }
    });
    let note = move |column: Column| {
        let outlook = columns.get().and_then(|columns| columns[column.index()]);
        words::column_note(shown.read().position(), column, outlook, show_threats.get())
    };
    let tone = move || {
        lesson()
            .filter(|lesson| lesson.judgement.mark().is_error())
            .map(|_| "bad".to_owned())
    };
    let speaker = move || {
        shown
            .read()
            .outcome()
            .is_none()
            .then(|| shown.read().position().turn().name().to_owned())
    };
    let is_complete =
        move || desk.review.read().next_unsolved().is_none() && comment.read().1.is_some();
    let choose_side = move |side| desk.change(|page| AnalysisPage { side, ..page });

    view! {
        <h2 class="visually-hidden">{words::HEADING.tracked()}</h2>
        <div class="stage coached analysis" data-complete=flag(is_complete)>
            // A click leaves the focus off the board, so that the arrow keys go on stepping.
            <div class="board-side" on:mousedown=|event| event.prevent_default()>
                <ClassicBoard
                    scene
                    preview=Signal::stored(None)
                    on_press=Callback::new(press)
                    note=Callback::new(note)
                />
                <Labels columns />
                <Stepper desk />
            </div>
            <Tools desk />
            <CoachDown coach />
            <div class="speech" data-tone=tracked(tone)>
                <p class="speech-title">
                    <span class="disc" data-player=tracked(speaker)></span>
                    {tracked(move || comment.get().0)}
                </p>
                <p>{tracked(move || comment.get().1.unwrap_or_else(awaited))}</p>
            </div>
            <MarksKey scene=Signal::from(scene) />
            <MoveList desk />
            <Branches desk />
            <Graph desk />
            <Choices
                name="analysed-side"
                legend=words::YOUR_SIDE
                options=&SIDES
                label=words::side
                chosen=tracked(move || desk.page.read().side)
                on_choose=Callback::new(choose_side)
            />
            <Switch
                label=words::SHOW_THREATS
                on=tracked(move || show_threats.get())
                on_toggle=Callback::new(move |on| show_threats.set(on))
            />
            <PlayOn game=shown />
            <p class="aside">{words::HOW_TO.tracked()}</p>
        </div>
    }
}

/// `game`, with the move that comes `next` on its line and its `lesson`, or else with the `hint`.
fn scene(game: &Game, next: Option<Column>, lesson: Option<Lesson>, hint: Option<Hint>) -> Scene {
    let scene = Scene::of(game);
    match (
        next.and_then(|column| game.position().landing(column)),
        lesson,
        hint,
    ) {
        (Some(cell), Some(lesson), _) if lesson.judgement.went_wrong() => {
            let better: Cells = lesson.better.into_iter().collect();
            draw_mistake(scene, cell, lesson.fault.as_ref()).marked(Marker::Target, better)
        }
        (Some(cell), ..) => draw_line(scene, &[cell]),
        (None, _, Some(hint)) => draw_hint(scene, &hint),
        (None, _, None) => scene,
    }
}
