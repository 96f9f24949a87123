use quatre_engine::{
    Cells, Player,
    coach::{Critique, Hint},
    rules::{AnyGame, Move},
};
use quatre_messages::coach::{CritiqueOf, HintFor, MovesOf};
use quatre_page::route::AnalysisPage;

use super::{
    graph::Graph,
    labels::{Labels, outlook_of},
    move_list::{Branches, MoveList},
    offer::Offer,
    state::AnalysisState,
    stepper::Stepper,
    tools::Tools,
    words::board as words,
};
use crate::{
    coach::{
        CoachBoard, CoachDown, MarksKey, PlayOn, awaited, draw_hint_in_full, draw_line,
        draw_mistake, is_live, note_help,
        words::{hints, sides},
    },
    frame::Presses,
    platform::storage::StoredText,
    prelude::*,
    ui::{Choices, Marker, Scene, Switch, announcer::announce},
};

/// Whoever hid the coach wants to think for themselves on the next board too.
const COACH_HIDDEN: StoredText = StoredText::of_device("coach-hidden");
const SIDES: [Option<Player>; 3] = [Some(Player::Red), Some(Player::Yellow), None];

/// The board, its labels and the coach's words. All three are about one move: the next.
#[component]
pub fn AnalysisBoard(
    analysis: AnalysisState,
    /// Whether the address named no game, so that the person's own is offered.
    came_empty_handed: bool,
) -> impl IntoView {
    let AnalysisState {
        coach, shown, line, ..
    } = analysis;
    let next = memo(move || line.read().moves().get(shown.read().ply()).copied());
    let critique = coach.watch(move || {
        next.get()
            .map(|_| CritiqueOf(line.read().prefix(shown.read().ply() + 1), analysis.given()))
    });
    let hint = coach.watch(move || {
        next.get()
            .is_none()
            .then(|| HintFor(shown.get(), analysis.given()))
    });
    let (critique, hint) = (
        move || critique.get().flatten(),
        move || hint.get().flatten(),
    );
    let outlooks = coach
        .watch(move || Some(MovesOf(shown.get())).filter(|_| shown.read().outcome().is_none()));
    let moves = memo(move || {
        let (position, outlooks) = (shown.read().position(), outlooks.get().unwrap_or_default());
        Vec::from_iter(
            outlooks
                .into_iter()
                .map(|(cell, outlook)| (position.move_at(cell), outlook)),
        )
    });
    let rules = memo(move || shown.read().rules());
    let show_lines = RwSignal::new(false);
    let is_withheld = memo(move || is_live(&shown.get(), &line.get()));
    let wants_hidden = RwSignal::new(COACH_HIDDEN.get().is_some_and(|hidden| hidden == "true"));
    let is_hidden = memo(move || wants_hidden.get() || is_withheld.get());
    effect(move || {
        COACH_HIDDEN.set(&wants_hidden.get().to_string());
        if !is_hidden.get() {
            note_help(shown.read().position());
        }
    });

    let labels = move |of_pops: bool| {
        let is_shown = move || !is_hidden.get() && (!of_pops || rules.get().has_pops());
        tracked(move || {
            is_shown()
                .then(|| view! { <Labels moves width=rules.get().width() of_pops /> })
                .into_any()
        })
    };

    // The game to which no more variations could be added.
    let full_at = RwSignal::new(None::<AnyGame>);
    let try_move = move |play| {
        let tried = shown.get_untracked().after(play);
        match tried.filter(|tried| analysis.page.read_untracked().lines.can_add(tried)) {
            Some(tried) => analysis.show(tried),
            None => full_at.set(Some(shown.get_untracked())),
        }
    };
    let presses = Presses::new(memo(move || (shown.get(), true)), Callback::new(try_move));

    let scene = memo(move || {
        if is_hidden.get() {
            return Scene::of(shown.get());
        }
        let scene = scene(
            &shown.read(),
            next.get(),
            critique(),
            hint(),
            show_lines.get(),
        );
        let sides = Player::BOTH.into_iter().filter(|_| show_lines.get());
        sides.fold(scene, |scene, side| {
            scene.marked(Marker::Threat(side), shown.read().position().threats(side))
        })
    });
    let comment = memo(move || {
        let (title, detail) = words::comment(&shown.read(), next.get(), critique(), hint());
        let is_full = full_at.read().as_ref() == Some(&shown.read());
        let detail = if is_full {
            Some(words::TOO_MANY_LINES.to_string())
        } else if is_withheld.get() {
            Some(hints::LIVE_GAME.to_string())
        } else if is_hidden.get() {
            Some(words::COACH_IS_HIDDEN.to_string())
        } else {
            detail
        };
        (title, detail)
    });
    effect(move || {
        if let (title, Some(detail)) = comment.get() {
            announce(&format!(
                "{} {title}. {detail}",
                sides::last_move(shown.get_untracked())
            ));
        }
    });
    let note = move |play| {
        let outlook = outlook_of(&moves.read(), play);
        words::move_note(shown.read().position(), play, outlook, show_lines.get())
            .filter(|_| !is_hidden.get())
    };
    let tone = move || {
        critique()
            .filter(|critique| critique.is_bad() && !is_hidden.get())
            .map(|_| "bad".to_owned())
    };
    let speaker = move || {
        shown.read().outcome().is_none().then(|| {
            sides::colour(shown.read().position().turn())
                .name()
                .to_owned()
        })
    };
    let is_complete =
        move || analysis.timeline.read().next_unsolved().is_none() && comment.read().1.is_some();
    let choose_side = move |colour: Option<Player>| {
        analysis.change(|page| AnalysisPage {
            side: colour.map(|colour| page.start.colour(colour)),
            ..page
        });
    };

    view! {
        <h2 class="visually-hidden">{words::HEADING.tracked()}</h2>
        {came_empty_handed.then(|| view! { <Offer analysis /> })}
        <div class="stage coached analysis" data-complete=flag(is_complete)>
            // A click leaves the focus off the board, so that the arrow keys go on stepping.
            <div class="board-side" on:mousedown=|event| event.prevent_default()>
                <CoachBoard scene presses note=Callback::new(note) />
                {labels(false)}
                {labels(true)}
                <Stepper analysis />
            </div>
            <Tools analysis />
            <CoachDown coach />
            <div class="speech" data-tone=tracked(tone)>
                <p class="speech-title">
                    <span class="disc" data-player=tracked(speaker)></span>
                    {tracked(move || comment.get().0)}
                </p>
                <p>
                    {tracked(move || presses.message().or(comment.get().1).unwrap_or_else(awaited))}
                </p>
            </div>
            <div class="actions">
                <Switch
                    label=words::SHOW_LINES
                    on=tracked(move || show_lines.get())
                    on_toggle=Callback::new(move |on| show_lines.set(on))
                />
                <Switch
                    label=words::HIDE_COACH
                    on=tracked(move || wants_hidden.get())
                    on_toggle=Callback::new(move |on| wants_hidden.set(on))
                />
            </div>
            <MarksKey scene=Signal::from(scene) />
            <MoveList analysis is_marked=Signal::derive(move || !is_hidden.get()) />
            <Branches analysis />
            <When is=tracked(move || !is_hidden.get())>
                <Graph analysis />
            </When>
            <Choices
                name="analysed-side"
                legend=words::YOUR_SIDE
                options=&SIDES
                label=words::side
                chosen=tracked(move || analysis.page.read().side.map(sides::colour))
                on_choose=Callback::new(choose_side)
            />
            <PlayOn game=shown />
            <p class="aside">{tracked(move || words::how_to(rules.get()))}</p>
        </div>
    }
}

/// `game`, with the move that comes `next` on its line and its `critique`, or else with the `hint`.
fn scene(
    game: &AnyGame,
    next: Option<Move>,
    critique: Option<Critique>,
    hint: Option<Hint>,
    with_lines: bool,
) -> Scene {
    let scene = Scene::of(game);
    match (
        next.and_then(|play| game.position().cell_of(play)),
        critique,
        hint,
    ) {
        (Some(cell), Some(critique), _) if critique.is_bad() => {
            let better: Cells = critique.better.into_iter().collect();
            draw_mistake(scene, cell, critique.fault.as_ref().filter(|_| with_lines))
                .marked(Marker::Target, better)
        }
        (Some(cell), ..) => draw_line(scene, &[cell]),
        (None, _, Some(hint)) if with_lines => draw_hint_in_full(game, &hint),
        (None, _, Some(hint)) => scene.marked(Marker::Target, hint.cell),
        (None, _, None) => scene,
    }
}
