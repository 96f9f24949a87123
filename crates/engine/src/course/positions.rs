//! The positions of each lesson. `tests/course` proves every one with the solver.

use super::Topic;
use crate::{
    Game,
    ladder::Rung,
    puzzles::Goal::{self, Defend, Win},
};

/// A position of a lesson to solve.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Drill {
    /// The moves that lead to it.
    pub game: Game,
    /// What it asks. With no goal, it asks for one move that keeps the result.
    pub goal: Option<Goal>,
}

/// The end of a lesson: a won position, to play out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finale {
    /// The moves that lead to it. The learner is to move.
    pub game: Game,
    /// Who defends. It never needs the solver.
    pub rung: Rung,
}

struct Positions {
    example: &'static str,
    drills: &'static [(&'static str, Option<Goal>)],
    finale: (&'static str, u8),
}

const fn positions(topic: Topic) -> Positions {
    match topic {
        Topic::Four => Positions {
            example: "23345445575",
            drills: &[
                ("242125", Some(Win(1))),
                ("514136", Some(Win(1))),
                ("674564166634", Some(Win(1))),
            ],
            finale: ("4147", 1),
        },
        Topic::Block => Positions {
            example: "42543",
            drills: &[
                ("74727", Some(Defend(1))),
                ("636343", Some(Defend(1))),
                ("44326", Some(Defend(1))),
                ("436457355446", Some(Defend(1))),
            ],
            finale: ("32153726", 2),
        },
        Topic::OpenTwo => Positions {
            example: "44553",
            drills: &[
                ("3344", Some(Win(2))),
                ("445", None),
                ("524676653", Some(Win(2))),
                ("334", None),
            ],
            finale: ("33447", 3),
        },
        Topic::DoubleThreat => Positions {
            example: "3446157225434",
            drills: &[
                ("1772241", Some(Win(2))),
                ("45215343445", Some(Win(2))),
                ("17124211353425", Some(Win(2))),
            ],
            finale: ("6762433534", 4),
        },
        Topic::StackedThreats => Positions {
            example: "154554414777542",
            drills: &[
                ("422711361423", Some(Win(2))),
                ("5246766535755", Some(Win(2))),
                ("327152465355122", Some(Win(3))),
            ],
            finale: ("4542564457", 4),
        },
        Topic::UnderThreat => Positions {
            example: "4321121374",
            drills: &[
                ("764555461465234223233422437553166", Some(Defend(1))),
                ("6134136466434553354463776727772222", Some(Defend(1))),
                ("444631255424226646277277", Some(Defend(1))),
            ],
            finale: ("2425613472323352214444", 5),
        },
        Topic::ForcedSequence => Positions {
            example: "43466654537",
            drills: &[
                ("41535455234", Some(Win(3))),
                ("4364637535", Some(Win(3))),
                ("51434453", Some(Win(4))),
            ],
            finale: ("5277466453", 6),
        },
        Topic::Rows => Positions {
            example: "226623336135141116651643524223444555",
            drills: &[
                ("4524415533335345443522272721771677", Some(Win(3))),
                ("3176134466443134734377766262271", Some(Win(4))),
                ("426735455454475567726667241672", Some(Win(4))),
            ],
            finale: ("1465455453245544777331337737", 7),
        },
        Topic::FollowUp => Positions {
            example: "23672667377322263776363255",
            drills: &[
                ("7413557435455337717132274434511", None),
                ("46236346343443432522112662655", None),
                ("4435215473321443331411177", None),
            ],
            finale: ("54554445245222542", 7),
        },
        Topic::GoodThreat => Positions {
            example: "4572752477524",
            drills: &[
                ("766315444334", None),
                ("6335443344342622", None),
                ("656566532235", None),
            ],
            finale: ("345153551134", 7),
        },
        Topic::Spoil => Positions {
            example: "5422575544224",
            drills: &[
                ("435467367335", None),
                ("4523433442342", None),
                ("5414444555522", None),
            ],
            finale: ("31252322434744", 7),
        },
        Topic::YellowOpening => Positions {
            example: "44",
            drills: &[("344", None), ("3", None), ("443", None), ("346", None)],
            finale: ("1", 9),
        },
        Topic::RedOpening => Positions {
            example: "444",
            drills: &[("", None), ("44", None), ("4444", None), ("41", None)],
            finale: ("4443", 1),
        },
    }
}

pub(super) fn game(moves: &str) -> Game {
    moves.parse().expect("the course's games are legal")
}

impl Topic {
    /// The board that its lesson shows first.
    pub fn example(self) -> Game {
        game(positions(self).example)
    }

    /// The positions that its lesson asks to solve, from the easiest.
    ///
    /// ```
    /// use quatre_engine::{course::Topic, puzzles::Goal};
    ///
    /// assert_eq!(Topic::Four.drills()[0].goal, Some(Goal::Win(1)));
    /// ```
    pub fn drills(self) -> Vec<Drill> {
        let drill = |&(moves, goal)| Drill {
            game: game(moves),
            goal,
        };
        positions(self).drills.iter().map(drill).collect()
    }

    /// The game that ends its lesson.
    pub fn finale(self) -> Finale {
        let (moves, rung) = positions(self).finale;
        Finale {
            game: game(moves),
            rung: Rung::from_number(rung).expect("the course's rungs exist"),
        }
    }
}
