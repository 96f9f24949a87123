//! The choices from which the seats of a new game are filled.

use quatre_engine::rules::Rules;
use quatre_engine::{Level, Player, help::Help, ladder::Rung};
use serde::{Deserialize, Serialize};

use crate::{
    Opponent, Seat, Seats, Series,
    game::Round,
    people::{PersonId, Who},
};

/// The three ways to fill the seats at one device.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mode {
    /// A person against the computer.
    Computer,
    /// Two people.
    TwoPlayers,
    /// The computer against itself.
    Watch,
}

/// Who plays. The choices of the other modes are kept for when the player returns to them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    /// Which of the choices below apply.
    pub mode: Mode,
    /// The board and the rules.
    #[serde(default, skip_serializing_if = "Rules::is_classic")]
    pub rules: Rules,
    /// The computer, against a person.
    pub opponent: Opponent,
    /// Whether each new game takes that computer from the person's rating: "At my level".
    pub matched: bool,
    /// The device's person: the one who plays the computer, and whose progress the views show.
    pub player: Who,
    /// The person's colour, against the computer.
    pub side: Player,
    /// Whether that colour changes at each rematch.
    pub alternate: bool,
    /// The person's help, against the computer.
    #[serde(default, skip_serializing_if = "Help::is_none")]
    pub help: Help,
    /// The series that the next game between two people joins.
    pub series: Series,
    /// Whether the device then lies flat between the two, with an end for each.
    pub face_to_face: bool,
    /// Red, in a watched game.
    pub red: Opponent,
    /// Yellow, in a watched game.
    pub yellow: Opponent,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            mode: Mode::Computer,
            rules: Rules::CLASSIC,
            opponent: Opponent::Rung(Rung::FIRST),
            matched: true,
            player: Who::default(),
            side: Player::Red,
            alternate: false,
            help: Help::None,
            series: Series::default(),
            face_to_face: false,
            red: Level::Hard.into(),
            yellow: Level::Medium.into(),
        }
    }
}

impl Setup {
    /// The seats of a new game.
    pub fn seats(&self) -> Seats {
        match self.mode {
            Mode::Computer => Seats::new(
                self.side,
                Seat::Here(self.player.name.clone()),
                Seat::Computer(self.opponent.under(self.rules)),
            ),
            Mode::TwoPlayers => self.series.seats(),
            Mode::Watch => Seats::new(
                Player::Red,
                Seat::Computer(self.red.under(self.rules)),
                Seat::Computer(self.yellow.under(self.rules)),
            ),
        }
    }

    /// The person who would have each colour in a new game.
    pub fn people(&self) -> [Option<PersonId>; 2] {
        let (first, mut people) = match self.mode {
            Mode::Computer => (self.side, [Some(self.player.id), None]),
            Mode::TwoPlayers => (
                self.series.first,
                self.series
                    .people
                    .each_ref()
                    .map(|who| Some(who.as_ref()?.id)),
            ),
            Mode::Watch => (Player::Red, [None, None]),
        };
        people.rotate_left(first as usize);
        people
    }

    /// Everyone that these choices name.
    pub fn seated(&self) -> Vec<Who> {
        let pair = self.series.people.iter().flatten();
        [&self.player].into_iter().chain(pair).cloned().collect()
    }

    /// Whether `other` asks for the same game: the same players in the same seats, or the same series.
    pub fn asks_the_same(&self, other: &Self) -> bool {
        (self.mode, self.rules) == (other.mode, other.rules)
            && match self.mode {
                Mode::Computer => {
                    (self.player.id, self.seats().against())
                        == (other.player.id, other.seats().against())
                }
                Mode::TwoPlayers => self.series.id == other.series.id,
                Mode::Watch => self.seats() == other.seats(),
            }
    }

    /// Takes the mode, the rules and the computers from `round`. Who the people are is never changed
    /// by a game, and nor is a computer for which another only stands in under these rules.
    pub fn describe(&mut self, round: &Round) {
        let (seats, rules) = (&round.seats, round.rules());
        let seat = |chosen: &mut Opponent, seated| {
            if chosen.under(rules) != seated {
                *chosen = seated;
            }
        };
        self.rules = rules;
        match (
            seats.against(),
            Player::BOTH.map(|side| seats[side].computer()),
        ) {
            (Some((opponent, side)), _) => {
                (self.mode, self.side) = (Mode::Computer, side);
                seat(&mut self.opponent, opponent);
            }
            (None, [Some(red), Some(yellow)]) => {
                self.mode = Mode::Watch;
                seat(&mut self.red, red);
                seat(&mut self.yellow, yellow);
            }
            (None, _) => self.mode = Mode::TwoPlayers,
        }
    }

    /// Swaps the colours for a rematch against the computer, if the person chose to.
    pub fn take_turns(&mut self) {
        if self.mode == Mode::Computer && self.alternate {
            self.side = self.side.opponent();
        }
    }
}
