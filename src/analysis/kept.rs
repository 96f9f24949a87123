//! Each person's latest analyses, so that their variations outlast a visit elsewhere.

use quatre_club::people::PersonId;
use quatre_page::route::{AnalysisPage, Route, View};

use crate::{platform::storage::StoredText, prelude::*, state::session::session};

/// Whose each analysis is and its address, from the latest.
const KEPT: StoredText = StoredText::of_device("analyses");
const MOST_KEPT: usize = 30;
/// A shorter line that another begins with is more likely another game.
const SHORTEST_TO_RECOGNISE: usize = 6;

fn person() -> PersonId {
    session().setup.read_untracked().player.id
}

fn all() -> Vec<(PersonId, String)> {
    KEPT.get()
        .and_then(|json| serde_json::from_str(&json).ok())
        .unwrap_or_default()
}

/// The analyses of the device's person, from the latest.
pub fn own() -> impl Iterator<Item = AnalysisPage> {
    let addresses = all().into_iter().filter(|(id, _)| *id == person());
    addresses.filter_map(|(_, address)| match address.parse() {
        Ok(Route {
            view: View::Analysis(page),
            ..
        }) => Some(page),
        _ => None,
    })
}

/// Keeps `page` as the latest, in place of `former`.
pub fn replace(former: &AnalysisPage, page: &AnalysisPage) {
    let [former, entry] =
        [former, page].map(|page| (person(), View::Analysis(page.clone()).to_string()));
    let mut all = all();
    all.retain(|kept| *kept != former && *kept != entry);
    all.insert(0, entry);
    all.truncate(MOST_KEPT);
    KEPT.set(&serde_json::to_string(&all).unwrap_or_default());
}

/// `page` with the variations already tried on its game, kept as the latest.
pub fn take_up(page: AnalysisPage) -> AnalysisPage {
    let (game, is_bare) = (page.lines.main(), page.lines.branches().len() == 1);
    let holds_it = |kept: &AnalysisPage| {
        let is_sure = |line: &_| line == game || game.ply() >= SHORTEST_TO_RECOGNISE;
        kept.start == page.start && kept.lines.line_through(game).is_some_and(is_sure)
    };
    let known = own().find(holds_it).filter(|_| is_bare && game.ply() > 0);
    let whole = AnalysisPage {
        lines: known.as_ref().unwrap_or(&page).lines.clone(),
        ..page
    };
    replace(known.as_ref().unwrap_or(&whole), &whole);
    whole
}
