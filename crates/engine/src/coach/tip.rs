//! A hint as a learner gets it: what is at stake, a move, and a proof, an aim or a habit.

use serde::{Deserialize, Serialize};

use super::{
    Gain, Habit, Known, Merit, Outlook, Unsolved, aim::aim, hint, known::most_natural_first,
};
use crate::{Cell, Cells, Game};

/// Why a move is advised, from the surest kind of reason.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ground {
    /// This is proved.
    Proof(Merit),
    /// The move keeps the win, and this line ends at least half of the games tried from there.
    Aim(Cells),
    /// The move follows this habit, and the solver confirms it here.
    Habit(Habit),
}

impl Ground {
    /// Its name in commands.
    pub fn name(&self) -> String {
        match self {
            Self::Proof(merit) => merit.name(),
            Self::Aim(_) => "aim".to_owned(),
            Self::Habit(habit) => habit.name().to_owned(),
        }
    }
}

/// A move that keeps the result or, in a lost game, holds out longest.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tip {
    /// Where its disc lands.
    pub cell: Cell,
    /// What the position holds for the side to move.
    pub outlook: Outlook,
    /// Where each move lands that does not [give way](super::Judgement::gives_way), this one included.
    pub sound: Cells,
    /// Why; `None` if there is nothing to show.
    pub ground: Option<Ground>,
}

/// The move to advise after `game`; `None` once it is over.
///
/// ```
/// use quatre_engine::{Game, coach::{Known, tip}, solver::{Book, Solver}};
///
/// let mut solver = Solver::new(1)?;
/// solver.set_book(Book::embedded());
/// let first = Known::default().complete(&mut solver, |known| tip(&Game::new(), known)).unwrap();
/// assert_eq!((first.sound.len(), first.ground.unwrap().name()), (1, "habit-centre".into()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn tip(game: &Game, known: &Known) -> Result<Option<Tip>, Unsolved> {
    tip_from(game, 0, known)
}

/// The [`tip`] where the order of the first `given` moves was made up, so that they have no last one.
pub fn tip_from(game: &Game, given: usize, known: &Known) -> Result<Option<Tip>, Unsolved> {
    let position = game.position();
    let Some(best) = hint(position, known)? else {
        return Ok(None);
    };
    let sound = known.sound_moves(position)?.into_iter();
    let sound: Cells = sound
        .filter_map(|column| position.landing(column))
        .collect();
    let advise = |cell, ground| {
        Ok(Some(Tip {
            cell,
            outlook: best.outlook,
            sound,
            ground,
        }))
    };
    if best.merit.as_ref().is_some_and(is_plain) {
        return advise(best.cell, best.merit.clone().map(Ground::Proof));
    }
    let habit = confirmed_habit(game, given, best.outlook, sound, known)?;
    if let Some((cell, Habit::GoodRow)) = habit {
        return advise(cell, Some(Ground::Habit(Habit::GoodRow)));
    }
    if best.outlook.sign() > 0
        && let Some(line) = aim(position.play_unchecked(best.cell.column()), known)?
    {
        return advise(best.cell, Some(Ground::Aim(line)));
    }
    match habit {
        Some((cell, habit)) => advise(cell, Some(Ground::Habit(habit))),
        None => advise(best.cell, best.merit.clone().map(Ground::Proof)),
    }
}

/// Whether a proof can be taken in at a glance. A slow gain, several moves away, teaches less than a habit.
fn is_plain(merit: &Merit) -> bool {
    match merit {
        Merit::Plays(attack) | Merit::Avoids(_, attack) => {
            attack.gain() == Gain::Win || attack.length() == 1
        }
        _ => true,
    }
}

fn confirmed_habit(
    game: &Game,
    given: usize,
    outlook: Outlook,
    sound: Cells,
    known: &Known,
) -> Result<Option<(Cell, Habit)>, Unsolved> {
    let position = game.position();
    for habit in Habit::ALL
        .into_iter()
        .filter(|&habit| habit != Habit::OnTop || game.ply() > given)
    {
        let cells = habit.cells(game) & sound;
        for cell in most_natural_first(position)
            .into_iter()
            .filter_map(|column| position.landing(column))
        {
            if cells.contains(cell)
                && (outlook.sign() >= 0 || known.is_best(position, cell.column())?)
            {
                return Ok(Some((cell, habit)));
            }
        }
    }
    Ok(None)
}
