//! What a pasted text holds.

use quatre_club::route::{AnalysisPage, Route, View};
use quatre_engine::{
    Cells, Column, Game, Player,
    reader::{self, Form, PositionError, ReadError, Reading, order_moves},
};

use super::words::paste as words;

/// The text is read again at each keystroke, and a person can choose among only so many games.
const MAX_BYTES: usize = 10_000;
const MOST_FAULTS_SHOWN: usize = 3;

#[derive(Clone, Default, PartialEq)]
pub struct Pasted {
    /// Each game or position, and each other way to read one. The likeliest comes first.
    pub games: Vec<(AnalysisPage, Form)>,
    /// The first link to this site, which may say more than its moves.
    pub route: Route,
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
        if pasted.is_too_long || pasted.invitation().is_some() {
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

    pub fn invitation(&self) -> Option<View> {
        Some(self.route.view.clone()).filter(|view| matches!(view, View::Room(_)))
    }

    pub fn complaint(&self) -> String {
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
