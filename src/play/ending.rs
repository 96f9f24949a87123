use quatre_club::{
    Opponent,
    game::{Event, Match, Versus},
};
use quatre_engine::{Outcome, course::Start, ladder::Rung};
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
        figures::figures,
        reviewed,
        session::{Session, session},
    },
    ui::{Button, LinkButton, announcer::announce_too},
};

/// The card that follows a finished game: what it earned, and what to do next. The status line gives the
/// result. It stands below the controls, clear of the winning four and of a finger that is still on the board.
#[component]
pub fn Ending() -> impl IntoView {
    let session = session();
    let first_win = memo(move || earned::first_win(session));
    let occasion = move || {
        let name = |rung| if rung >= Rung::HARD { "great" } else { "first" };
        first_win.get().map(|rung| name(rung).to_owned())
    };
    let title = move || Some(view! { <h2>{words::first_win(first_win.get()?)}</h2> });
    let gains = memo(move || {
        let is_provisional =
            (figures().climb.read().as_ref()).is_some_and(|climb| climb.rating.is_provisional());
        let gains = [
            earned::rated(session).map(|game| words::rating(game, is_provisional)),
            earned::record(session).map(words::record),
            (earned::has_medal(session) && first_win.get().is_none())
                .then(|| words::MEDAL.to_string()),
        ];
        Vec::from_iter(gains.into_iter().flatten())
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
    let has_lost = memo(move || {
        let side = session.seats.read().against().map(|(_, side)| side);
        side.is_some_and(|side| session.outcome.get() == Some(Outcome::Win(side.opponent())))
    });
    let practice = memo(move || match session.seats.read().against()? {
        (Opponent::Rung(rung), side) if has_lost.get() && session.rules.get().is_classic() => {
            Some(LearnPage::Practice(side, rung))
        }
        _ => None,
    });
    let chip = |gain: String| view! { <span class="gain">{gain}</span> };
    view! {
        <section
            class="ending"
            aria-label=words::GAME_OVER.tracked()
            data-occasion=tracked(occasion)
        >
            <div class="ending-title">
                {tracked(move || title().into_any())}
                {tracked(move || gains.get().into_iter().map(chip).collect_view().into_any())}
            </div>
            <p>{tracked(remarks)}</p>
            <When is=tracked(move || session.seats.read().are_both_here())>
                <HelpOffer />
            </When>
            {tracked(move || {
                let review = |class| {
                    view! { <LinkButton class label=play::REVIEW href=tracked(review) /> }
                };
                if let Some(again) = same_start(session) {
                    let (rematch, path) = (
                        tracked(move || again.to_string()),
                        tracked(|| LearnPage::Home.href()),
                    );
                    let has_medal = earned::has_medal(session);
                    return view! {
                        {(!has_medal).then(|| review("primary"))}
                        <LinkButton
                            class=if has_medal { "primary" } else { "quiet" }
                            label=words::TO_THE_PATH
                            href=path
                        />
                        <LinkButton class="quiet" label=play::REMATCH href=rematch />
                    }
                        .into_any();
                }
                match practice.get() {
                    Some(page) => {
                        view! {
                            {review("primary")}
                            <NextGame class="quiet" />
                            <LinkButton
                                class="quiet"
                                label=common::PRACTISE
                                href=tracked(move || page.href())
                            />
                        }
                            .into_any()
                    }
                    None if has_lost.get() => {
                        view! {
                            {review("primary")}
                            <NextGame class="quiet" />
                        }
                            .into_any()
                    }
                    None => {
                        view! {
                            <NextGame class="primary" />
                            {review("quiet")}
                        }
                            .into_any()
                    }
                }
            })}
        </section>
    }
}

/// The same game again, if it was against Hard from one of the eight starts.
fn same_start(session: Session) -> Option<View> {
    let (opponent, side) = session.seats.read().against()?;
    let given = session
        .classic()?
        .prefix(session.round(|round| round.began));
    let is_start = Start::of(&given, side).is_some_and(|start| start.game().ply() == given.ply());
    (is_start && opponent == Opponent::Rung(Rung::HARD))
        .then(|| View::play_from(given, Some(Versus::Computer(opponent))))
}

/// The next game. If it is against another opponent, a rematch is on offer too.
#[component]
fn NextGame(class: &'static str) -> impl IntoView {
    let session = session();
    let challenge = memo(move || challenge(session));
    let faced = memo(move || Some(session.seats.read().against()?.0));
    let other = memo(move || {
        let next =
            (challenge.get()).map_or_else(|| session.ask(Match::next_opponent), Opponent::Rung);
        (next != faced.get()?).then_some(next)
    });
    let start = move |()| match challenge.get_untracked() {
        Some(rung) => session.send(Event::Challenge(rung)),
        None => session.new_game(),
    };
    let rematch = move || match (faced.get()?, other.get()?) {
        (Opponent::Rung(rung), _) if class == "primary" => Some(view! {
            <Button
                class="quiet"
                label=play::REMATCH
                on_press=session.sender(Event::Challenge(rung))
            />
        }),
        _ => None,
    };
    view! {
        <Button
            class
            label=tracked(move || {
                other.get().map_or_else(|| play::REMATCH.to_string(), ladder::take_on)
            })
            on_press=Callback::new(start)
        />
        {tracked(move || rematch().into_any())}
    }
}

/// The rung above the one just beaten for the first time, unless the person's level leads higher still.
fn challenge(session: Session) -> Option<Rung> {
    let above = earned::first_win(session)?.above()?;
    (session.ask(Match::next_opponent) < Opponent::Rung(above)).then_some(above)
}
