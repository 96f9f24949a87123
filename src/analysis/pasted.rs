//! What a pasted text holds.

use quatre_engine::{
    Cells, Column, Game, Player,
    reader::{self, Form, PositionError, ReadError, Reading, order_moves},
};
use quatre_page::route::{AnalysisPage, GameLink, OtherPage, Route, View};
use quatre_rules::{AnyGame, BadNotation};

use super::words::paste as words;
use crate::i18n::rules;

/// The text is read again at each keystroke, and a person can choose among only so many games.
const MAX_BYTES: usize = 10_000;
const MOST_FAULTS_SHOWN: usize = 3;

#[derive(Clone, Default, PartialEq)]
pub struct Pasted {
    /// Each game or position, and each other way to read one. The likeliest comes first.
    pub games: Vec<(AnalysisPage, Form)>,
    /// The first link to this site, which may say more than its moves.
    pub route: Route,
    /// A game that names its rules, which the engine's reader knows nothing of.
    ruled: Option<Result<AnyGame, BadNotation>>,
    /// The lines that could not be read.
    faults: Vec<(usize, ReadError)>,
    is_too_long: bool,
}

impl Pasted {
    pub fn read(text: &str) -> Self {
        let mut routes = text.split_whitespace().flat_map(str::parse::<Route>);
        let mut pasted = Self {
            route: routes
                .find(|route| *route != Route::default())
                .unwrap_or_default(),
            is_too_long: text.len() > MAX_BYTES,
            ..Self::default()
        };
        pasted.ruled = match (&pasted.route.view, &pasted.route.link) {
            (View::Other(OtherPage { moves, .. }) | View::PlayFrom(GameLink { moves, .. }), _)
            | (View::Play, Some(GameLink { moves, .. })) => Some(moves.0.clone()).filter(|game| {
                !matches!(game, Err(BadNotation::Classic(_)))
                    && !game.as_ref().is_ok_and(|game| game.rules().is_classic())
            }),
            _ => AnyGame::names_rules(text).then(|| text.parse()),
        };
        if let Some(Ok(game)) = &pasted.ruled {
            pasted.games.extend(
                game.classic()
                    .map(|game| (AnalysisPage::of(game), Form::Columns)),
            );
        }
        if pasted.is_too_long || pasted.ruled.is_some() || pasted.linked_view().is_some() {
            return pasted;
        }
        for entry in reader::read(text) {
            match entry.reading {
                Ok(reading) => pasted.games.extend(options(reading, &pasted.route.view)),
                Err(cause) => pasted.faults.push((entry.line, cause)),
            }
        }
        pasted
    }

    /// Where the text leads, if not to the classic analysis board: into a room, or to a game under other rules.
    pub fn linked_view(&self) -> Option<View> {
        match (&self.route.view, self.other_game()) {
            (View::Room(_), _) | (View::Other(_), Some(_)) => Some(self.route.view.clone()),
            (_, game) => Some(View::Other(OtherPage::of(game?, None))),
        }
    }

    pub fn other_game(&self) -> Option<AnyGame> {
        self.ruled
            .clone()?
            .ok()
            .filter(|game| !game.rules().is_classic())
    }

    pub fn complaint(&self) -> String {
        if let Some(Err(error)) = self.ruled {
            return rules::bad_notation(error);
        }
        match &self.faults[..] {
            _ if self.is_too_long => words::TOO_LONG.to_string(),
            [(_, cause)] if self.games.is_empty() => words::read_error(*cause),
            faults => {
                let mut faults = faults.to_vec();
                faults.sort_by_key(|(_, cause)| *cause == ReadError::NotAGame);
                let told = faults
                    .into_iter()
                    .take(MOST_FAULTS_SHOWN)
                    .map(|(line, cause)| words::on_line(line, cause));
                told.collect::<Vec<_>>().join(" ")
            }
        }
    }
}

/// The ways to take `reading`, which may come from a link to `view`.
fn options(
    Reading {
        game,
        form,
        alternative,
    }: Reading,
    view: &View,
) -> Vec<(AnalysisPage, Form)> {
    match (view, form) {
        (View::Analysis(page), _) if page.moves.0.as_ref() == Ok(&game) => {
            vec![(page.clone(), Form::Columns)]
        }
        (View::Review(page), _) if page.moves.0.as_ref() == Ok(&game) => {
            vec![(page.analysis(game), Form::Columns)]
        }
        (_, Form::Position { swapped }) => {
            let mut discs = Player::BOTH.map(|side| game.position().discs(side));
            discs.rotate_left(usize::from(swapped));
            positions(discs)
                .into_iter()
                .flatten()
                .map(|page| (page, form))
                .collect()
        }
        _ => {
            // One digit more may be a score, but several are moves.
            let is_whole = alternative
                .as_ref()
                .is_some_and(|other| other.ply() > game.ply() + 1);
            let other = alternative.map(|other| (AnalysisPage::of(other), Form::Columns));
            let mut options =
                Vec::from_iter([(AnalysisPage::of(game), form)].into_iter().chain(other));
            options.rotate_left(usize::from(is_whole));
            options
        }
    }
}

/// The position with these red and yellow discs, once for each colour that can have begun it.
pub fn positions([red, yellow]: [Cells; 2]) -> Result<Vec<AnalysisPage>, PositionError> {
    let orders = [order_moves(red, yellow), order_moves(yellow, red)];
    match &orders {
        [
            Err(PositionError::Counts { .. }),
            Err(cause @ PositionError::Unreachable),
        ]
        | [Err(cause), Err(_)] => Err(*cause),
        _ => {
            let begun = Player::BOTH.into_iter().zip(orders);
            Ok(begun
                .filter_map(|(first, game)| Some(AnalysisPage::of_position(game.ok()?, first)))
                .collect())
        }
    }
}

/// The game that `game` stands for if its columns were counted from 0.
pub fn shifted(game: &Game) -> Option<Game> {
    let mut shifted = Game::new();
    for column in game.moves() {
        shifted.play(Column::from_index(column.index() + 1)?).ok()?;
    }
    Some(shifted)
}
