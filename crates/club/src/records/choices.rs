//! Each person's own choices against the computer.

use quatre_engine::rules::Rules;
use quatre_engine::{Player, help::Help};
use serde::{Deserialize, Serialize};

use super::record::Record;
use crate::{GameId, Mode, Opponent, Setup, game::Match, people::PersonId};

/// What one person last chose against the computer. The fields are those of [`Setup`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OwnChoices {
    /// The board and the rules.
    pub rules: Rules,
    /// The computer.
    pub opponent: Opponent,
    /// Whether that computer follows their rating.
    pub matched: bool,
    /// Their colour.
    pub side: Player,
    /// Whether it changes at each rematch.
    pub alternate: bool,
    /// Their help.
    #[serde(default, skip_serializing_if = "Help::is_none")]
    pub help: Help,
}

impl Default for OwnChoices {
    fn default() -> Self {
        Setup::default().own_choices()
    }
}

impl Setup {
    /// The part of these choices that is the player's own.
    pub const fn own_choices(&self) -> OwnChoices {
        OwnChoices {
            rules: self.rules,
            opponent: self.opponent,
            matched: self.matched,
            side: self.side,
            alternate: self.alternate,
            help: self.help,
        }
    }

    /// Takes `own` as the player's choices. Another mode keeps its board.
    pub fn set_own_choices(&mut self, own: OwnChoices) {
        (self.opponent, self.matched) = (own.opponent, own.matched);
        (self.side, self.alternate, self.help) = (own.side, own.alternate, own.help);
        if self.mode == Mode::Computer {
            self.rules = own.rules;
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Remembered {
    person: PersonId,
    choices: OwnChoices,
    game: Option<GameId>,
}

/// Everyone's own choices and game in progress, from the person who played last.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct EveryonesChoices(Vec<Remembered>);

impl Record for EveryonesChoices {
    const NAME: &'static str = "choices";
}

impl EveryonesChoices {
    /// The choices of the person who has these `ids`, if they have made any.
    pub fn of(&self, ids: &[PersonId]) -> Option<OwnChoices> {
        Some(self.find(ids)?.choices)
    }

    /// The last game that they had on the board against the computer.
    pub fn game_of(&self, ids: &[PersonId]) -> Option<GameId> {
        self.find(ids)?.game
    }

    /// Remembers the choices of the player of `state`, and its game if that is theirs.
    pub fn note(&mut self, state: &Match) {
        let (person, mut choices) = (state.setup().player.id, state.setup().own_choices());
        let mut game = Some(state.round().id);
        if !state.is_players_game() {
            choices.rules = self.of(&[person]).unwrap_or_default().rules;
            game = self.game_of(&[person]);
        }
        self.0.retain(|known| known.person != person);
        self.0.insert(
            0,
            Remembered {
                person,
                choices,
                game,
            },
        );
    }

    /// Adds what `other` remembers of the people who have chosen nothing here.
    pub fn add(&mut self, other: Self) {
        for theirs in other.0 {
            if self.find(&[theirs.person]).is_none() {
                self.0.push(theirs);
            }
        }
    }

    fn find(&self, ids: &[PersonId]) -> Option<&Remembered> {
        self.0.iter().find(|known| ids.contains(&known.person))
    }
}
