use quatre_club::{Standing, people::Profile};

use super::words::games as history;
use crate::{
    i18n::players,
    prelude::*,
    state::people::everyone,
    ui::{Button, Emblem},
};

/// A family fits, and a class does not push the games out of sight.
const FIRST_PAGE: usize = 6;

/// Everyone's wins, draws and losses.
#[component]
pub fn StandingsCard() -> impl IntoView {
    let standings = memo(|| everyone(|people| people.standings()));
    let shown = RwSignal::new(FIRST_PAGE);
    let row = |(profile, Standing { wins, draws }): (Profile, Standing)| {
        view! {
            <tr>
                <th scope="row">
                    <Emblem number=profile.emblem />
                    <bdi>{players::person(&profile)}</bdi>
                </th>
                {Vec::from(
                    [wins[0], draws, wins[1]].map(|count| view! { <td>{count.to_string()}</td> }),
                )}
            </tr>
        }
    };
    let headings = [history::PLAYER, history::WON, history::DRAWN, history::LOST];
    view! {
        <section class="card standings" hidden=tracked(move || standings.read().len() < 2)>
            <h3>{history::STANDINGS.tracked()}</h3>
            <table>
                <thead>
                    <tr>
                        {Vec::from(
                            headings.map(|text| view! { <th scope="col">{text.tracked()}</th> }),
                        )}
                    </tr>
                </thead>
                <tbody>
                    {tracked(move || {
                        standings.get().into_iter().take(shown.get()).map(row).collect_view()
                    })}
                </tbody>
            </table>
            <When is=tracked(move || { standings.read().len() > shown.get() })>
                <Button
                    label=history::SHOW_MORE
                    on_press=Callback::new(move |()| *shown.write() += 10 * FIRST_PAGE)
                />
            </When>
        </section>
    }
}
