//! What a pasted text holds.

use quatre_engine::{
    Cells, Player,
    reader::{self, PositionError, ReadError, Reading, order_moves},
    rules::Rules,
};
use quatre_page::route::{AnalysisPage, Route, View};

use super::words::paste as words;

/// The text is read again at each keystroke, and a person can choose among only so many games.
const MAX_BYTES: usize = 10_000;
const MOST_FAULTS_SHOWN: usize = 3;

#[derive(Clone, Default, PartialEq)]
pub struct Pasted {
    /// Each game or position, and each way to read one that has several.
    pub games: Vec<AnalysisPage>,
    /// Whether a game has several readings, so that none is taken unless it is chosen.
    pub is_ambiguous: bool,
    pub is_from_zero: bool,
    /// The first link to this site, which may say more than its moves.
    pub route: Route,
    /// The lines that could not be read.
    faults: Vec<(usize, ReadError)>,
    is_too_long: bool,
}

impl Pasted {
    pub fn read(text: &str, from_zero: bool) -> Self {
        let mut routes = text.split_whitespace().flat_map(str::parse::<Route>);
        let mut pasted = Self {
            route: routes
                .find(|route| *route != Route::default())
                .unwrap_or_default(),
            is_too_long: text.len() > MAX_BYTES,
            ..Self::default()
        };
        if pasted.is_too_long || pasted.is_invitation() {
            return pasted;
        }
        for entry in reader::read(text, from_zero) {
            match entry.reading {
                Ok(reading) => pasted.offer(reading),
                Err(ReadError::Ambiguous(readings)) => {
                    pasted.is_ambiguous = true;
                    readings
                        .into_iter()
                        .for_each(|reading| pasted.offer(reading));
                }
                Err(cause) => pasted.faults.push((entry.line, cause)),
            }
        }
        let whole =
            reader::run_together(text).filter(|_| pasted.games.len() > 1 && !pasted.is_from_zero);
        let whole = whole
            .map(AnalysisPage::of)
            .filter(|page| !pasted.games.contains(page));
        pasted.games.extend(whole);
        pasted
    }

    pub const fn is_invitation(&self) -> bool {
        matches!(self.route.view, View::Room(_))
    }

    fn offer(
        &mut self,
        Reading {
            game,
            first,
            is_from_zero,
        }: Reading,
    ) {
        self.is_from_zero |= is_from_zero;
        let pages = match (&self.route.view, first) {
            (View::Analysis(page), _) if page.moves.0.as_ref() == Ok(&game) => vec![page.clone()],
            (View::Review(page), _) if page.moves.0.as_ref() == Ok(&game) => {
                vec![page.analysis(game)]
            }
            (_, Some(first)) => {
                let mut discs = Player::BOTH.map(|side| game.position().discs(side));
                discs.rotate_left(first as usize);
                positions(game.rules(), discs).unwrap_or_default()
            }
            (_, None) => vec![AnalysisPage::of(game)],
        };
        for page in pages {
            if !self.games.contains(&page) {
                self.games.push(page);
            }
        }
    }

    pub fn complaint(&self) -> String {
        match &self.faults[..] {
            _ if self.is_too_long => words::TOO_LONG.to_string(),
            [(_, cause)] if self.games.is_empty() => words::read_error(cause),
            faults => {
                let mut faults = faults.to_vec();
                // A title is to be expected beside games.
                faults.retain(|(_, cause)| self.games.is_empty() || *cause != ReadError::NotAGame);
                faults.sort_by_key(|(_, cause)| *cause == ReadError::NotAGame);
                let told = faults
                    .into_iter()
                    .take(MOST_FAULTS_SHOWN)
                    .map(|(line, cause)| words::on_line(line, &cause));
                told.collect::<Vec<_>>().join(" ")
            }
        }
    }
}

/// The position with these red and yellow discs, once for each colour that can have begun it.
pub fn positions(
    rules: Rules,
    [red, yellow]: [Cells; 2],
) -> Result<Vec<AnalysisPage>, PositionError> {
    let orders = [[red, yellow], [yellow, red]].map(|discs| order_moves(rules, discs));
    match &orders {
        [
            Err(PositionError::Counts { .. }),
            Err(cause @ (PositionError::Unreachable | PositionError::GivenUp)),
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
