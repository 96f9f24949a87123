use quatre_club::{
    Opponent,
    game::{Event, Match},
};
use quatre_engine::{Outcome, ladder::Rung};
use quatre_page::route::{LearnPage, View};

use super::{
    earned,
    help::HelpOffer,
    words::{ending as words, ladder, play},
};
use crate::{
    i18n::{common, players, rules},
    prelude::*,
    state::{
        reviewed,
        session::{Session, session},
    },
    ui::{Button, LinkButton, announcer::announce_too},
};

/// The card that follows a finished game: its result, what it earned, and what to do next. It stands
/// below the controls, clear of the winning four and of a finger that is still on the board.
#[component]
pub fn Ending() -> impl IntoView {
    let session = session();
    let first_win = memo(move || earned::first_win(session));
    let occasion = move || {
        let name = |rung| if rung >= Rung::HARD { "great" } else { "first" };
        first_win.get().map(|rung| name(rung).to_owned())
    };
    let title = move || match first_win.get() {
        Some(rung) => words::first_win(rung),
        None => session.round(words::result),
    };
    let gains = memo(move || {
        let level = earned::step(session).map(words::level);
        Vec::from_iter(
            [level, earned::record(session).map(words::record)]
                .into_iter()
                .flatten(),
        )
    });
    let caveat = memo(move || earned::caveat(session));
    effect(move || caveat.get().iter().for_each(|caveat| announce_too(caveat)));
    effect(move || {
        if let Some(rung) = first_win.get() {
            announce_too(&untrack(|| words::first_win(rung)));
        }
    });
    let remarks = move || {
        let forfeit = session.round(|round| Some(players::forfeit(&round.seats, round.forfeit?)));
        let why = rules::ending(&session.game.read()).map(|why| why.to_string());
        Vec::from_iter(forfeit.into_iter().chain(why).chain(caveat.get())).join(" ")
    };
    let review = move || {
        View::review(
            session.game.get(),
            session.round(|round| round.began),
            session.seats.read().own_side(),
        )
        .to_string()
    };
    effect(move || reviewed::note(&session.game.read(), &session.seats.read()));
    let practice = memo(move || match session.seats.read().against()? {
        (Opponent::Rung(rung), side)
            if session.outcome.get()? == Outcome::Win(side.opponent())
                && session.rules.get().is_classic() =>
        {
            Some(LearnPage::Practice(side, rung))
        }
        _ => None,
    });
    let chip = |gain: String| view! { <span class="gain">{gain}</span> };
    view! {
        <section class="ending" data-occasion=tracked(occasion)>
            <div class="ending-title">
                <h2>{tracked(title)}</h2>
                {tracked(move || gains.get().into_iter().map(chip).collect_view().into_any())}
            </div>
            <p>{tracked(remarks)}</p>
            <When is=tracked(move || session.seats.read().are_both_here())>
                <HelpOffer />
            </When>
            <NextGame />
            <LinkButton class="quiet" label=play::REVIEW href=tracked(review) />
            {tracked(move || {
                let link = |page: LearnPage| {
                    view! {
                        <LinkButton
                            class="quiet"
                            label=common::PRACTISE
                            href=tracked(move || page.href())
                        />
                    }
                };
                practice.get().map(link).into_any()
            })}
        </section>
    }
}

/// A rematch, unless the person has earned another opponent.
#[component]
fn NextGame() -> impl IntoView {
    let session = session();
    let challenge = memo(move || challenge(session));
    let label = move || {
        let next = challenge
            .get()
            .map_or_else(|| session.ask(Match::next_opponent), Opponent::Rung);
        if session
            .seats
            .read()
            .against()
            .is_none_or(|(faced, _)| faced == next)
        {
            play::REMATCH.to_string()
        } else {
            ladder::take_on(next)
        }
    };
    let start = move |()| match challenge.get_untracked() {
        Some(rung) => session.send(Event::Challenge(rung)),
        None => session.new_game(),
    };
    view! { <Button class="primary" label=tracked(label) on_press=Callback::new(start) /> }
}

/// The rung above the one just beaten for the first time, unless the person's level leads higher still.
fn challenge(session: Session) -> Option<Rung> {
    let above = earned::first_win(session)?.above()?;
    (session.ask(Match::next_opponent) < Opponent::Rung(above)).then_some(above)
}
