//! The move that the coach advises, and why.

use serde::{Deserialize, Serialize};

use super::{
    Attack, Gain, Habit, Judgement, Known, Outlook, Plan, Unsolved, aim::aim,
    known::landings_in_order, proof, proof::pop_reason, stopped_attack,
};
use crate::{
    Cell, Cells,
    rules::{
        AnyGame,
        search::{Scope, Search},
    },
};

/// With a win this near, a habit is advised only if it wins as fast as any move. No puzzle is longer.
const NEAR_WIN: u8 = 6;

/// How far the search looks that picks among unproved moves.
const ESTIMATE_PLIES: usize = 6;

/// A sound move, unless none is proved to be. In a lost game, or with the win near, it is a best move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hint {
    /// The move, [by its cell](crate::rules::AnyPosition).
    pub cell: Cell,
    /// What the position holds for the side to move.
    pub outlook: Outlook,
    /// Each move that is proved not to be [bad](super::Judgement::is_bad).
    pub sound: Cells,
    /// Each move of which that is not known.
    pub unproved: Cells,
    /// Why; `None` if there is nothing to show.
    pub reason: Option<Reason>,
}

impl Hint {
    /// Whether its move is not proved to be sound.
    pub const fn is_estimate(&self) -> bool {
        self.unproved.contains(self.cell)
    }
}

/// Why a move is advised. All but an aim and a habit are proofs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    /// It starts this attack. If its gain is not a win, no move that fails to win forces as much.
    Plays(Attack),
    /// After it, the player has this plan.
    Follows(Plan),
    /// The opponent would have this attack if it were to move, and has it no longer.
    Stops(Attack),
    /// Every other column lands right under one of these winning cells of the opponent.
    OnlySafeMove(Cells),
    /// Every move that gives up the result lets the opponent force a gain, and this one does not.
    /// The most natural of them lands on this cell, and allows this attack.
    Avoids(Cell, Attack),
    /// Every move loses within [`SIGHT`](super::SIGHT). This attack follows the one that lasts longest.
    Delays(Attack),
    /// It is a pop that makes a line.
    WinningPop,
    /// After some other move the opponent would win with a pop.
    AvoidsPop,
    /// The other columns are full.
    OnlyColumn,
    /// It keeps the win, and this line ends at least half of the games tried from there.
    Aim(Cells),
    /// It follows this habit, and the solver confirms it here.
    Habit(Habit),
}

impl Reason {
    /// Its name in commands, such as `stops-open-two`.
    pub fn name(&self) -> String {
        match self {
            Self::Plays(attack) => attack.name().to_owned(),
            Self::Follows(_) => "plan".to_owned(),
            Self::Stops(attack) => format!("stops-{}", attack.name()),
            Self::OnlySafeMove(_) => "only-safe-move".to_owned(),
            Self::Avoids(_, attack) => format!("avoids-{}", attack.name()),
            Self::Delays(_) => "longest-defence".to_owned(),
            Self::WinningPop => "pop".to_owned(),
            Self::AvoidsPop => "avoids-pop".to_owned(),
            Self::OnlyColumn => "only-column".to_owned(),
            Self::Aim(_) => "aim".to_owned(),
            Self::Habit(habit) => habit.name().to_owned(),
        }
    }

    /// Whether it can be taken in at a glance. A slow gain, several moves away, teaches less than a habit.
    fn is_plain(&self) -> bool {
        match self {
            Self::Plays(attack) | Self::Avoids(_, attack) => {
                attack.gain() == Gain::Win || attack.length() == 1
            }
            _ => true,
        }
    }
}

/// The move to advise after `game`; `None` once it is over. The order of its first `given` moves was
/// made up.
///
/// ```
/// use quatre_engine::{Game, coach::{Known, hint}, solver::{Book, Solver}};
///
/// let mut solver = Solver::new(1)?;
/// solver.set_book(Book::embedded());
/// let first = Known::default().complete(&mut solver, |known| hint(&Game::new(), 0, known)).unwrap();
/// assert_eq!((first.sound.len(), first.reason.unwrap().name()), (1, "habit-centre".into()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn hint(
    game: impl Into<AnyGame>,
    given: usize,
    known: &Known,
) -> Result<Option<Hint>, Unsolved> {
    let game = &game.into();
    let position = game.position();
    if game.outcome().is_some() {
        return Ok(None);
    }
    let Some((best, proof)) = proof(position, known)? else {
        return estimate(game, known);
    };
    let unproved = known.unproved_moves(position)?;
    let (outlook, sound) = (known.outlook(position)?, known.sound_moves(position)?);
    let advise = |cell, reason| {
        Ok(Some(Hint {
            cell,
            outlook,
            // A win in sight may have been found where the solver ran out.
            sound: sound | best.into(),
            unproved: unproved.iter().filter(|&cell| cell != best).collect(),
            reason,
        }))
    };
    if proof.as_ref().is_some_and(Reason::is_plain) {
        return advise(best, proof);
    }
    let habit = confirmed_habit(game, given, outlook, sound, known)?;
    if outlook.sign() > 0
        && !matches!(habit, Some((_, Habit::GoodRow)))
        && let Some(line) = aim(position.play_at(best), known)?
    {
        return advise(best, Some(Reason::Aim(line)));
    }
    match habit {
        Some((cell, habit)) => advise(cell, Some(Reason::Habit(habit))),
        None => advise(best, proof),
    }
}

/// The likeliest of the moves that are not proved to lose, or else of those that hold longest.
fn estimate(game: &AnyGame, known: &Known) -> Result<Option<Hint>, Unsolved> {
    let (position, moves) = (game.position(), known.moves(game.position())?);
    let those = |test: &dyn Fn(Outlook) -> bool| -> Cells {
        let kept = moves.iter().filter(|&&(_, outlook)| test(outlook));
        kept.map(|&(cell, _)| cell).collect()
    };
    let surest = moves.iter().map(|&(_, outlook)| outlook).max();
    // Beside a move that may win, a draw is not proved sound.
    let is_open = moves.iter().any(|(_, outlook)| !outlook.is_proved());
    let is_won = surest.is_some_and(|best| best.sign() > 0);
    let unproved =
        those(&|outlook| !outlook.is_proved() || (outlook == Outlook::Draw && is_open && !is_won));
    let (outlook, sound) = match surest {
        Some(win @ Outlook::Win(_)) => (win, those(&|outlook| outlook.sign() > 0)),
        Some(best) if unproved.is_empty() => {
            (best, those(&|played| !Judgement { played, best }.is_bad()))
        }
        _ => (Outlook::Unproved(0), Cells::NONE),
    };
    let candidates = match surest.filter(|&best| best >= Outlook::Draw || unproved.is_empty()) {
        Some(best) => those(&|outlook| outlook == best),
        None => unproved,
    };
    let search = Search::new(game, Scope::All, ESTIMATE_PLIES, 1).ok();
    let ranked = search
        .into_iter()
        .flat_map(|search| search.finish(u64::MAX).moves);
    let mut cells = ranked.filter_map(|(play, _)| position.cell_of(play));
    Ok(cells
        .find(|&cell| candidates.contains(cell))
        .map(|cell| Hint {
            cell,
            outlook,
            sound,
            unproved,
            reason: stopped_attack(position, cell)
                .map(Reason::Stops)
                .or_else(|| pop_reason(position, cell)),
        }))
}

fn confirmed_habit(
    game: &AnyGame,
    given: usize,
    outlook: Outlook,
    sound: Cells,
    known: &Known,
) -> Result<Option<(Cell, Habit)>, Unsolved> {
    let position = game.position();
    let must_be_best = matches!(outlook, Outlook::Loss(_) | Outlook::Win(..=NEAR_WIN));
    for habit in Habit::that_apply(game, given) {
        for cell in landings_in_order(position, habit.cells(game) & sound) {
            if !must_be_best || known.is_best(position, cell)? {
                return Ok(Some((cell, habit)));
            }
        }
    }
    Ok(None)
}
