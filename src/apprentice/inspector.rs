//! A board on which to try any position, and see what the Apprentice thinks beside the truth.

use leptos::html;
use quatre_engine::{
    Cell, Column, Game,
    apprentice::{Choice, Trap},
    coach::Outlook,
    rules::Move,
};
use quatre_messages::{
    apprentice::{Assess, Choose},
    coach::MovesOf,
};

use super::{
    trainer::Trainer,
    words::{inspector as texts, report::Report},
};
use crate::{
    coach::{CoachBoard, is_live, note_help, words::hints},
    frame::Presses,
    i18n::common,
    platform::{job::Job, storage::scope, worker},
    prelude::*,
    ui::{Button, Marker, Scene},
};

/// What the two workers have said of the position shown.
#[derive(Clone, Copy)]
struct Opinions {
    choice: RwSignal<Option<Choice>>,
    /// `Some(None)` once the solver has failed.
    truth: RwSignal<Option<Option<Truth>>>,
}

type Truth = Vec<(Cell, Outlook)>;

impl Opinions {
    fn follow(trainer: Trainer, shown: Memo<Game>) -> Self {
        let (choice, truth) = (RwSignal::new(None), RwSignal::new(None));
        effect(move || {
            note_help(shown.read().position());
            let question = MovesOf(shown.get().into());
            choice.set(None);
            truth.set(None);
            if untrack(|| is_live(&question.0, &question.0)) {
                return;
            }
            let answer = async move { worker::ask(&question).await.ok()?.ok() };
            Job::spawn(async move { truth.set(Some(answer.await)) }).until_cleanup();
        });
        effect(move || {
            // It changes its mind as it learns.
            trainer.figures.track();
            let (game, style) = (shown.get(), trainer.approach().style);
            if untrack(|| is_live(&game, &game)) {
                return;
            }
            let question = Assess(Choose {
                scope: scope(),
                game,
                style,
                seed: 0,
            });
            Job::spawn(async move { choice.set(worker::ask(&question).await.ok().flatten()) })
                .until_cleanup();
        });
        Self { choice, truth }
    }

    fn outlook(self, column: Column) -> Option<Outlook> {
        let mut moves = self.truth.get().flatten()?.into_iter();
        moves.find_map(|(cell, outlook)| (cell.column() == column).then_some(outlook))
    }

    /// `game` with a tick where it would play, and a cross where it has been caught.
    fn scene(self, game: &Game) -> Scene {
        let (mut scene, choice) = (Scene::of(game), self.choice.get());
        let Some(choice) = choice else { return scene };
        let refuted = choice
            .assessments
            .iter()
            .filter(|row| row.is_refuted && row.column != choice.column);
        let marks = refuted
            .map(|row| (Marker::Danger, row.column))
            .chain([(Marker::Target, choice.column)]);
        for (marker, column) in marks {
            if let Some(cell) = game.position().landing(column) {
                scene = scene.marked(marker, cell);
            }
        }
        scene
    }

    fn comment(self, game: &Game) -> String {
        match (game.outcome(), self.choice.get()) {
            (Some(outcome), _) => common::outcome(outcome),
            (None, Some(choice)) => {
                texts::comment(game.position().turn(), &choice, self.truth.get())
            }
            (None, None) => String::new(),
        }
    }
}

#[component]
pub fn InspectorCard(trainer: Trainer) -> impl IntoView {
    let card = NodeRef::<html::Section>::new();
    let (line, ply) = (RwSignal::new(Game::new()), RwSignal::new(0));
    let shown = memo(move || line.read().prefix(ply.get()));
    let opinions = Opinions::follow(trainer, shown);
    let is_victory = move || {
        trainer
            .victory
            .read()
            .as_ref()
            .filter(|victory| victory.game == *shown.read())
            .map(|victory| victory.games)
    };
    let comment =
        move || is_victory().map_or_else(|| opinions.comment(&shown.read()), texts::victory);

    let show = move |game: Game, at: usize| {
        line.set(game);
        ply.set(at);
    };
    let reveal = move |game: Game, at: usize| {
        show(game, at);
        if let Some(card) = card.get_untracked() {
            card.scroll_into_view();
            _ = card.focus();
        }
    };
    let reveal_victory = move || {
        if let Some(victory) = trainer.victory.get_untracked() {
            reveal(victory.game.clone(), victory.game.ply());
        }
    };
    effect(move || {
        let Some(news) = trainer.news.get() else {
            return;
        };
        trainer.news.set(None);
        if matches!(news, Report::BeatPerfect(_)) {
            // After the view's own arrival, which takes the focus.
            request_animation_frame(move || _ = card.try_with_untracked(|_| reveal_victory()));
        }
    });
    let presses = Presses::classic(
        move || shown.get(),
        || true,
        move |column| {
            let mut game = shown.get();
            if game.play(column).is_ok() {
                show(game.clone(), game.ply());
            }
        },
    );

    let opinion = move |column: Column| {
        let choice = opinions.choice.read();
        let row = choice
            .as_ref()?
            .assessments
            .iter()
            .find(|row| row.column == column)?;
        Some(texts::opinion(row, trainer.approach().style))
    };
    let note = Callback::new(move |play: Move| {
        let column = play.classic()?;
        Some(texts::column_note(
            &opinion(column)?,
            opinions.outlook(column),
        ))
    });
    let opinion_cell = move |column| {
        let is_chosen = move || {
            opinions
                .choice
                .read()
                .as_ref()
                .is_some_and(|choice| choice.column == column)
        };
        view! {
            <span data-chosen=flag(
                is_chosen,
            )>{tracked(move || opinion(column).unwrap_or_default())}</span>
        }
    };
    let truth_cell = move |column| {
        let sign = move || {
            opinions
                .outlook(column)
                .map(|outlook| outlook.sign().to_string())
        };
        view! {
            <span data-sign=tracked(
                sign,
            )>
                {tracked(move || opinions.outlook(column).map(texts::truth).unwrap_or_default())}
            </span>
        }
    };
    let scene = memo(move || opinions.scene(&shown.read()));
    let preview =
        memo(move || shown.with(|game| game.outcome().is_none().then(|| game.position().turn())));
    let has_moves = move || ply.get() > 0;
    let has_more = move || ply.get() < line.read().ply();
    view! {
        <section class="card mind" tabindex="-1" node_ref=card aria-labelledby="apprentice-mind">
            <h3 id="apprentice-mind">{texts::HEADING.tracked()}</h3>
            <p class="aside">
                {tracked(move || {
                    if is_live(&shown.get(), &shown.get()) {
                        hints::LIVE_GAME
                    } else {
                        texts::HOW_TO
                    }
                        .to_string()
                })}
            </p>
            <div class="bench">
                <CoachBoard scene presses preview note />
                <div class="opinions" aria-hidden="true">
                    <p>
                        {tracked(move || {
                            texts::opinion_heading(trainer.approach().style).to_string()
                        })}
                    </p>
                    <div data-row="opinion">{Vec::from(Column::ALL.map(opinion_cell))}</div>
                    <p>{texts::TRUTH.tracked()}</p>
                    <div data-row="truth">{Vec::from(Column::ALL.map(truth_cell))}</div>
                </div>
            </div>
            <div class="actions steps">
                <Button
                    label=texts::BACK
                    enabled=tracked(has_moves)
                    on_press=Callback::new(move |()| *ply.write() -= 1)
                />
                <Button
                    label=texts::FORWARD
                    enabled=tracked(has_more)
                    on_press=Callback::new(move |()| *ply.write() += 1)
                />
                <Button
                    label=texts::CLEAR
                    enabled=tracked(has_moves)
                    on_press=Callback::new(move |()| ply.set(0))
                />
            </div>
            <p class="status comment" aria-live="polite">
                {tracked(comment)}
            </p>
            <Button
                label=texts::SEE_VICTORY
                enabled=tracked(move || trainer.victory.read().is_some())
                on_press=Callback::new(move |()| reveal_victory())
            />
            <Traps trainer on_pick=Callback::new(move |trap: Trap| reveal(trap.game, trap.ply)) />
        </section>
    }
}

/// The traps that it fell into, each a button that puts the position on the board.
#[component]
fn Traps(trainer: Trainer, on_pick: Callback<Trap>) -> impl IntoView {
    let item = move |trap: Trap| {
        let described = trap.clone();
        view! {
            <li>
                <Button
                    class="quiet"
                    label=tracked(move || texts::trap(&described))
                    on_press=Callback::new(move |()| on_pick.run(trap.clone()))
                />
            </li>
        }
    };
    let count = move || trainer.traps.read().len();
    view! {
        <details class="traps">
            <summary>{tracked(move || texts::traps(count()))}</summary>
            <p class="aside">{tracked(move || texts::traps_note(count() == 0).to_string())}</p>
            <ul>
                {tracked(move || {
                    trainer.traps.get().into_iter().map(item).collect_view().into_any()
                })}
            </ul>
        </details>
    }
}
