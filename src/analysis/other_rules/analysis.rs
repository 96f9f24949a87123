use quatre_club::game::Versus;
use quatre_engine::Level;
use quatre_messages::other_rules::{Purpose, SurveyOf};
use quatre_page::route::{OtherPage, Route, View};
use quatre_rules::{AnyGame, LONGEST_GAME, Move, Rules, search::Verdict};

use super::words;
use crate::{
    analysis::words::board as texts,
    coach::{
        Coach, CoachDown, Speech, awaited, is_live, note_help, on_arrows,
        words::{hints, surveys},
    },
    frame::Presses,
    i18n::{Text, common, rules},
    prelude::*,
    state::address,
    ui::{AnyBoard, Button, LinkButton, Marker, ShareButton},
};

/// A board on which any move can be tried, with what each gives above its column.
#[component]
pub fn Analysis(rules: Rules, page: Memo<OtherPage>) -> impl IntoView {
    let (coach, shown) = (
        Coach::provide(),
        memo(move || page.get().moves.0.unwrap_or_default()),
    );
    let is_on_course = move || page.read().game.starts_with(&shown.read());
    let is_withheld = memo(move || is_live(&shown.get(), &shown.get()));
    let survey = coach.watch(move || {
        (!is_withheld.get()).then(|| SurveyOf {
            game: shown.get(),
            purpose: Purpose::Advice,
        })
    });
    effect(move || note_help(shown.read().position()));
    let verdict = move |play| {
        survey
            .get()?
            .moves
            .into_iter()
            .find(|&(found, _)| found == play)
            .map(|(_, verdict)| verdict)
    };
    let show = move |game: AnyGame| address::replace(View::Other(page.get_untracked().at(game)));
    let try_move = move |play| {
        let mut game = shown.get_untracked();
        if game.play(play).is_ok() {
            show(game);
        }
    };
    let presses = Presses::new(memo(move || (shown.get(), true)), Callback::new(try_move));

    let line = move || {
        if is_on_course() {
            page.get().game
        } else {
            shown.get()
        }
    };
    let destination = move |stride: isize| {
        Some(line().prefix(shown.read().ply().saturating_add_signed(stride)))
            .filter(|game| *game != *shown.read())
    };
    let step = move |stride| untrack(|| destination(stride)).into_iter().for_each(show);
    on_arrows(step);
    let stepper = move |class: &'static str, label: Text, stride: isize| {
        view! {
            <Button
                class
                label
                on_press=Callback::new(move |()| step(stride))
                enabled=tracked(move || destination(stride).is_some())
            />
        }
    };
    let best = move || Some(survey.get()?.moves.first()?.0);
    let speech = memo(move || {
        let game = shown.get();
        let detail = match (presses.message(), survey.get()) {
            (Some(message), _) => message,
            _ if is_withheld.get() => hints::LIVE_GAME.to_string(),
            _ if game.outcome().is_some() => format!(
                "{} {}",
                rules::last_move(&game),
                rules::ending(&game)
                    .map(|why| why.to_string())
                    .unwrap_or_default()
            ),
            (None, Some(survey)) => surveys::advice(&survey),
            (None, None) => awaited(),
        };
        (words::title(&game), detail)
    });
    let labels = move |class: &'static str, play: fn(u8) -> Move| {
        let label = move |column: usize| {
            let verdict = move || verdict(play(column as u8));
            view! {
                <span data-result=tracked(move || {
                    verdict().map(|verdict| result(verdict).to_owned())
                })>{tracked(move || verdict().map(surveys::verdict).unwrap_or_default())}</span>
            }
        };
        view! {
            <div class=class aria-hidden="true">
                {(0..rules.width()).map(label).collect_view()}
            </div>
        }
    };
    let fork = move || {
        let (game, shown) = (page.get().game, shown.get());
        let ply = game
            .moves()
            .iter()
            .zip(shown.moves())
            .take_while(|(one, other)| one == other)
            .count();
        show(game.prefix(ply));
    };
    let review = move || View::review(page.get().game, 0, page.get().side).to_string();
    let play_on = move || {
        View::play_from(shown.get(), Some(Versus::Computer(Level::Medium.into()))).to_string()
    };
    view! {
        <h2 class="visually-hidden">{texts::HEADING.tracked()}</h2>
        <div class="stage coached analysis other-rules">
            <div class="board-side">
                <AnyBoard
                    rules
                    game=shown
                    preview=Signal::derive(move || {
                        shown.read().outcome().is_none().then(|| shown.read().turn())
                    })
                    marks=Signal::derive(move || Vec::from_iter(
                        best().map(|play| (Marker::Target, play)),
                    ))
                    armed=Signal::derive(move || presses.armed())
                    on_move=Callback::new(move |play| presses.press(play))
                    note=Callback::new(move |play| verdict(play).map(surveys::verdict))
                />
                {labels("outlooks", Move::Drop)}
                {rules.has_pops().then(|| labels("outlooks of-pops", Move::Pop))}
                <div class="stepper">
                    {stepper("icon-only icon-first", texts::FIRST, -(LONGEST_GAME as isize))}
                    {stepper("icon-only icon-previous", texts::PREVIOUS, -1)}
                    <Button
                        class="primary"
                        label=words::BEST_MOVE
                        on_press=Callback::new(move |()| {
                            untrack(best).into_iter().for_each(try_move);
                        })
                        enabled=tracked(move || best().is_some())
                    /> {stepper("icon-only icon-next", texts::NEXT, 1)}
                    {stepper("icon-only icon-last", texts::LAST, LONGEST_GAME as isize)}
                </div>
            </div>
            <Speech
                side=Signal::derive(move || shown.read().turn())
                speech
                tone=Signal::stored(None)
            />
            <CoachDown coach />
            <div class="actions">
                <When is=tracked(move || !is_on_course())>
                    <Button
                        class="quiet icon-undo"
                        label=words::BACK_TO_THE_GAME
                        on_press=Callback::new(move |()| untrack(fork))
                    />
                </When>
                <LinkButton
                    class="quiet icon-review"
                    label=texts::SEE_THE_REVIEW
                    href=tracked(review)
                />
                <When is=tracked(move || shown.read().outcome().is_none())>
                    <LinkButton class="quiet" label=words::PLAY_ON href=tracked(play_on) />
                </When>
                <ShareButton
                    class="quiet icon-share"
                    label=common::SHARE
                    link=tracked(move || address::absolute(
                        &Route {
                            view: View::Other(page.get()),
                            ..Route::default()
                        },
                    ))
                />
            </div>
            <p class="aside">
                {tracked(move || format!("{}. {}", rules::name(rules), words::HOW_TO))}
            </p>
        </div>
    }
}

/// The name under which the style sheet colours `verdict`.
const fn result(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Win(_) => "win",
        Verdict::Draw => "draw",
        Verdict::Loss(_) => "loss",
        Verdict::Estimate(_) => "estimate",
    }
}
