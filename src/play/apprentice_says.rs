use quatre_club::{Opponent, Seat};
use quatre_engine::{Column, Game, Outcome};
use quatre_page::route::View;

use super::{
    marks::Marks,
    words::apprentice::{self as texts, Remark},
};
use crate::{
    i18n::apprentice::memory_fault,
    platform::job::Job,
    prelude::*,
    state::{
        opponents::{
            Decision, Reasoning,
            apprentice::{regret, saving},
        },
        session::{Activity, Session, session},
        settings,
    },
    ui::{LinkButton, Marker, Message, Notice},
};

/// While the Apprentice plays: what it has to say, a link to its page, and a warning if what it
/// learns is not saved.
#[component]
pub fn ApprenticeSays() -> impl IntoView {
    let session = session();
    let (remark, change) = (follow_moves(session), follow_losses(session));
    let sentence = move || {
        let Some(game) = session.classic() else {
            return String::new();
        };
        match (game.outcome(), change.get()) {
            (_, Some((ply, mistake, column))) => {
                texts::regret(session.seats.read().is_watched(), ply, mistake, column)
            }
            (Some(_), None) if !session.round(|round| round.counts()) => String::new(),
            (Some(Outcome::Draw), _) => texts::DRAW.to_string(),
            (Some(_), _) if has_lost(session, &game) => texts::LOST.to_string(),
            (Some(_), _) => texts::WON.to_string(),
            _ if settings().silent_rivals => String::new(),
            _ if game.ply() == 0 => texts::GREETING.to_string(),
            _ => remark
                .get()
                .map(|remark| remark.text().to_string())
                .unwrap_or_default(),
        }
    };
    let warning = move || match saving() {
        Ok(fault) => fault.map(|fault| Message::new("not saved", memory_fault(fault))),
        Err(_) => Some(Message::new("not learned", texts::NOT_LEARNED)),
    };
    view! {
        <div class="apprentice-says">
            <p aria-live="polite">{tracked(sentence)}</p>
            <LinkButton label=texts::PANEL href=tracked(|| View::Apprentice.to_string()) />
        </div>
        <Notice message=tracked(warning) />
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
    effect(move || {
        let remark = match session.activity() {
            Activity::Moved(Decision {
                reasoning:
                    Reasoning::Apprentice {
                        reason, expected, ..
                    },
                ..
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
    let (change, marks) = (RwSignal::new(None), expect_context::<Marks>());
    effect(move || {
        let game = session.moment.read().1.classic();
        change.set(None);
        let Some(game) = game.filter(|game| has_lost(session, game)) else {
            return;
        };
        let explain = async move {
            let (ply, column) = regret(&game).await?;
            let ply = usize::from(ply);
            let (position, mistake) = game.steps().nth(ply)?;
            marks.draw(vec![
                (Marker::Danger, position.landing(mistake)?.into()),
                (Marker::Target, position.landing(column)?.into()),
            ]);
            Some((ply, mistake, column))
        };
        Job::spawn(async move { change.set(explain.await) }).until_cleanup();
    });
    change
}
