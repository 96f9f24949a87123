//! Whether a move was bad, why, and what was better.

use serde::{Deserialize, Serialize};

use super::{
    Attack, Fault, Gain, Habit, Judgement, Known, Rule, Unsolved,
    known::landings_in_order,
    lines::{above, lines_under_way, open_lines},
    plan::fours_in,
    ranking::cost,
    refutation::Refutation,
};
use crate::{Cell, Cells, Game};

/// All that the coach says about one move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Critique {
    /// The game before the move.
    pub game: Game,
    /// Where the move landed.
    pub played: Cell,
    /// What it led to, beside the best move.
    pub judgement: Judgement,
    /// A sound move with a better score, unless none has one.
    pub better: Option<Cell>,
    /// The simplest rule that tells a bad move from the better one.
    pub rule: Rule,
    /// Where every better move lands that follows the rule.
    pub by_rule: Cells,
    /// What a bad move allowed or missed. The better move is free of it.
    pub fault: Option<Fault>,
    /// Whether the fault proves the rule. If not, the solver only confirms the rule here.
    pub is_proved: bool,
    /// The lines of four that the rule is about.
    pub lines: Vec<Cells>,
}

impl Critique {
    /// Whether the move [is bad](Judgement::is_bad).
    pub fn is_bad(&self) -> bool {
        self.judgement.is_bad()
    }

    /// How many moves came before it.
    pub fn ply(&self) -> usize {
        self.game.ply()
    }

    /// The fault, if it proves the rule.
    pub fn proof(&self) -> Option<&Fault> {
        self.fault.as_ref().filter(|_| self.is_proved)
    }

    /// Whether there is a reason to give against a bad move. If not, the better one can only be learnt by heart.
    pub fn is_explained(&self) -> bool {
        self.fault.is_some() || self.rule != Rule::LookAhead
    }

    /// Whether the opponent went on to win `game` with a line that the rule is about, or through the
    /// cell that a habit would have taken.
    pub fn came_to_pass(&self, game: &Game) -> bool {
        let (end, opponent) = (game.position(), self.game.position().turn().opponent());
        let winning = end.winning_cells() & end.discs(opponent);
        let is_won_with = |&line: &Cells| line & winning == line;
        let opened = above(self.played).filter(|_| self.rule == Rule::KeepClosed);
        // In a row of five, or with two lines at once, a four may do without the cell.
        let is_needed = |cell: Cell| {
            let mut fours = open_lines(end, opponent).filter(is_won_with);
            winning.contains(cell) && fours.all(|four| four.contains(cell))
        };
        let cut = self.better.filter(|&cell| winning.contains(cell));
        match self.rule.is_about_a_cell() {
            true => cut.is_some_and(is_needed),
            false => {
                self.lines.iter().any(is_won_with) && opened.into_iter().chain(cut).all(is_needed)
            }
        }
    }

    /// The name in commands of what its rule rests on.
    pub fn name(&self) -> String {
        match (self.proof(), self.rule) {
            (Some(fault), _) => fault.name(),
            (None, Rule::Habit(habit)) => habit.name().to_owned(),
            (None, Rule::CutGoodRow | Rule::TakeCrossing) => Habit::Cut.name().to_owned(),
            (None, Rule::KeepThreat) => "habit-keep-threat".to_owned(),
            (None, Rule::KeepClosed | Rule::StayOut) => "habit-keep-closed".to_owned(),
            (None, _) => "deep".to_owned(),
        }
    }

    fn advising(&self, better: Cell, rule: Rule, lines: Vec<Cells>) -> Self {
        Self {
            better: Some(better),
            by_rule: better.into(),
            rule,
            lines,
            ..self.clone()
        }
    }

    fn proving(&self, better: Cell, rule: Rule, fault: &Fault) -> Self {
        let attack = fault.attack();
        let fours = fours_in(attack.fours().into()).map(Cells::from);
        let lines = fours.filter(|&line| !(line & attack.threats).is_empty());
        Self {
            fault: Some(fault.clone()),
            is_proved: true,
            ..self.advising(better, rule, lines.collect())
        }
    }
}

/// The critique of the last move of `game`; `None` if that is one of the first `given` moves, whose
/// order was made up.
///
/// ```
/// use quatre_engine::{coach::{Known, Rule, critique}, solver::{Book, Solver}};
///
/// let mut solver = Solver::new(1)?;
/// solver.set_book(Book::embedded());
/// let game = "4455".parse()?;
/// let found = Known::default().complete(&mut solver, |known| critique(&game, 0, known)).unwrap();
/// assert_eq!((found.is_bad(), found.rule), (true, Rule::CloseOpenTwo));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn critique(game: &Game, given: usize, known: &Known) -> Result<Option<Critique>, Unsolved> {
    let Some(played) = game.last_cell().filter(|_| game.ply() > given) else {
        return Ok(None);
    };
    let before = game.prefix(game.ply() - 1);
    let position = before.position();
    let bare = Critique {
        game: before,
        played,
        judgement: known.judge(position, game.position())?,
        better: None,
        rule: Rule::LookAhead,
        by_rule: Cells::NONE,
        fault: None,
        is_proved: false,
        lines: Vec::new(),
    };
    if bare.judgement.played == bare.judgement.best {
        return Ok(Some(bare));
    }
    if !bare.is_bad() {
        let best = known.best_move(position)?;
        let better = best.and_then(|column| position.landing(column));
        return Ok(Some(Critique { better, ..bare }));
    }

    // A sound move always scores more than a bad one.
    let sound = known.sound_moves(position)?;
    let mut candidates = proofs(&bare, sound, known)?;
    // A habit can be a simpler way to say it, unless a win is at stake.
    let fault = candidates.first().and_then(|one| one.fault.clone());
    if fault
        .as_ref()
        .is_none_or(|fault| fault.attack().gain() != Gain::Win)
    {
        let better = match fault {
            Some(_) => candidates.iter().filter_map(|one| one.better).collect(),
            None => sound,
        };
        candidates.extend(habits(&Critique { fault, ..bare }, better, given));
    }
    let simplest = candidates.iter().min_by_key(|candidate| cost(candidate));
    Ok(simplest.map(|simplest| {
        let alike = candidates.iter().filter(|one| one.rule == simplest.rule);
        Critique {
            by_rule: alike.fold(Cells::NONE, |cells, one| cells | one.by_rule),
            ..simplest.clone()
        }
    }))
}

/// Each way to show the attack that the move of `bare` missed or allowed.
fn proofs(bare: &Critique, sound: Cells, known: &Known) -> Result<Vec<Critique>, Unsolved> {
    let (before, column) = (bare.game.position(), bare.played.column());
    let refutation = Refutation::of(before, column, sound, known)?;
    // Of a win that was missed and a win that was allowed, the quicker is the easier to see.
    let is_clearer = |missed: &Attack| {
        refutation.as_ref().is_none_or(|Refutation { attack, .. }| {
            attack.gain() != Gain::Win || missed.length() <= attack.length()
        })
    };
    if let Some(attack) = Attack::winning(before, known)?.filter(is_clearer)
        && let Some(first) = attack.first_column().and_then(|c| before.landing(c))
    {
        let mut found = bare.proving(first, Rule::missing(&attack), &Fault::Misses(attack));
        for cell in sound.iter() {
            if known.is_best(before, cell.column())? {
                found.by_rule = found.by_rule | cell.into();
            }
        }
        return Ok(vec![found]);
    }
    let Some(Refutation { attack, defences }) = refutation else {
        return Ok(Vec::new());
    };
    let fault = Fault::allowing(attack, before.play_unchecked(column), column);
    let stopping = |cell| Rule::stopping(fault.attack(), bare.played, cell);
    let cells = landings_in_order(before, defences);
    Ok(Vec::from_iter(
        cells.map(|cell| bare.proving(cell, stopping(cell), &fault)),
    ))
}

/// Each habit that one of the `better` moves follows and the move of `bare` does not.
fn habits(bare: &Critique, better: Cells, given: usize) -> Vec<Critique> {
    let (game, mut found) = (&bare.game, Vec::new());
    for cell in landings_in_order(game.position(), better) {
        for habit in Habit::that_apply(game, given) {
            let cells = habit.cells(game);
            if cells.contains(cell) && !cells.contains(bare.played) {
                found.push(bare.advising(cell, Rule::Habit(habit), habit.lines(game, cell)));
            }
        }
        let opened = opened_lines(game, bare.played);
        found.extend(opened.map(|(rule, lines)| bare.advising(cell, rule, lines)));
        if bare.fault.is_none() {
            found.push(bare.advising(cell, Rule::LookAhead, Vec::new()));
        }
    }
    found
}

/// The rule against playing on `played`, with its lines, if that lets the opponent reach a cell that matters.
fn opened_lines(game: &Game, played: Cell) -> Option<(Rule, Vec<Cells>)> {
    let (before, cell) = (game.position(), above(played)?);
    let through = |player, discs| {
        let lines = lines_under_way(before, player)
            .filter(|line| line.contains(cell) && !line.contains(played));
        Vec::from_iter(lines.filter(|&line| (line & before.discs(player)).len() >= discs))
    };
    let (own, theirs) = (
        through(before.turn(), 3),
        through(before.turn().opponent(), 2),
    );
    [(Rule::KeepThreat, own), (Rule::KeepClosed, theirs)]
        .into_iter()
        .find(|(_, lines)| !lines.is_empty())
}
