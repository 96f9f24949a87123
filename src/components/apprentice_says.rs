use leptos::prelude::*;
use quatre_club::{Opponent, Seat, route::View};
use quatre_engine::{Column, Game, Outcome};
use quatre_web::{
    live,
    platform::{apprentice::is_training, bridge::bridge, job::Job},
    ui::{LinkButton, Marker, i18n::apprentice::memory_fault},
};

use super::notice::{Message, Notice};
use crate::{
    i18n::apprentice::{self as texts, Remark},
    opponents::{
        Reasoning,
        apprentice::{regret, saving},
    },
    state::{Session, session},
};

/// While the Apprentice plays: what it has to say, a link to its page, and a warning if what it
/// learns is not saved.
#[component]
pub fn ApprenticeSays() -> impl IntoView {
    let session = session();
    if is_training() {
        // After a reload, the study bundle is the one to say that the training has stopped.
        Job::spawn(async { _ = bridge().load_bundle("study").await }).until_cleanup();
    }
    let absent = move || !session.seats.read().involve(Opponent::Apprentice);
    let (remark, change) = (follow_moves(session), follow_losses(session));
    let sentence = move || {
        let game = session.game.read();
        match (game.outcome(), change.get()) {
            (_, Some((ply, mistake, column))) => {
                texts::lesson(session.seats.read().is_watched(), ply, mistake, column)
            }
            (Some(_), None) if !session.round(|round| round.counts) => String::new(),
            (Some(Outcome::Draw), _) => texts::DRAW.to_string(),
            (Some(_), _) if has_lost(session, &game) => texts::LOST.to_string(),
            (Some(_), _) => texts::WON.to_string(),
            _ if game.ply() == 0 => texts::GREETING.to_string(),
            _ => remark
                .get()
                .map(|remark| remark.text().to_string())
                .unwrap_or_default(),
        }
    };
    let warning = move || match saving() {
        _ if absent() => None,
        Ok(fault) => fault.map(|fault| Message::new("not saved", memory_fault(fault))),
        Err(_) => Some(Message::new("not learned", texts::NOT_LEARNED)),
    };
    view! {
        <div class="apprentice-says" hidden=live(absent)>
            <p aria-live="polite">{live(sentence)}</p>
            <LinkButton label=texts::PANEL href=live(|| View::Apprentice.to_string()) />
        </div>
        <Notice message=live(warning) />
    }
}

/// Explains the marks that it puts on the board after a loss. On a phone, what it says is further
/// down than the eye goes.
#[component]
pub fn TrapKey() -> impl IntoView {
    let session = session();
    let is_shown =
        move || !session.marks.read().is_empty() && has_lost(session, &session.game.read());
    view! {
        <p class="trap-key" aria-hidden="true" hidden=live(move || !is_shown())>
            {texts::TRAP_KEY.live()}
        </p>
    }
}

fn has_lost(session: Session, game: &Game) -> bool {
    let last_mover = game.position().turn().opponent();
    game.outcome() == Some(Outcome::Win(last_mover))
        && session.seats.read()[last_mover.opponent()] == Seat::Computer(Opponent::Apprentice)
}

/// What it says of its last move, unless that would only repeat its last remark of this game.
fn follow_moves(session: Session) -> RwSignal<Option<Remark>> {
    let (shown, said) = (RwSignal::new(None), StoredValue::new(None));
    Effect::new(move || {
        let remark = match session.decision.get().map(|decision| decision.reasoning) {
            Some(Reasoning::Apprentice {
                reason, expected, ..
            }) => Remark::about(reason, expected),
            _ => None,
        };
        let news = remark.map(|remark| (session.moment.read_untracked().0, remark));
        shown.set(remark.filter(|&remark| remark == Remark::Trap || news != said.get_value()));
        if news.is_some() {
            said.set_value(news);
        }
    });
    shown
}

/// Once it has lost: the moves before its mistake, that mistake, and what it will play instead.
/// The two cells are marked on the board.
fn follow_losses(session: Session) -> RwSignal<Option<(usize, Column, Column)>> {
    let change = RwSignal::new(None);
    Effect::new(move || {
        let (_, game) = session.moment.get();
        change.set(None);
        if !has_lost(session, &game) {
            return;
        }
        let explain = async move {
            let (ply, column) = regret(&game).await?;
            let ply = usize::from(ply);
            let (position, mistake) = game.steps().nth(ply)?;
            session.marks.set(vec![
                (Marker::Danger, position.landing(mistake)?.into()),
                (Marker::Target, position.landing(column)?.into()),
            ]);
            Some((ply, mistake, column))
        };
        Job::spawn(async move { change.set(explain.await) }).until_cleanup();
    });
    change
}
