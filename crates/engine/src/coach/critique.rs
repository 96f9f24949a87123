//! Whether a move was bad, why, and what was better.

use serde::{Deserialize, Serialize};

use super::{
    Attack, Fault, Gain, Habit, Judgement, Known, Outlook, Rule, Unsolved,
    known::landings_in_order,
    lines::{above, own_threats_over, threes},
    ranking::cost,
    refutation::Refutation,
};
use crate::{
    Cell, Cells,
    rules::{AnyGame, AnyPosition},
};

/// All that the coach says about one move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Critique {
    /// The game before the move.
    pub game: AnyGame,
    /// The move, [by its cell](crate::rules::AnyPosition).
    pub played: Cell,
    /// What it led to, beside the best move.
    pub judgement: Judgement,
    /// A move that is proved better, if there is one. It is sound, unless the best result is unproved.
    pub better: Option<Cell>,
    /// The simplest rule that tells a bad move from the better one.
    pub rule: Rule,
    /// Where every better move lands that follows the rule.
    pub by_rule: Cells,
    /// What a bad move allowed or missed. The better move is free of it.
    pub fault: Option<Fault>,
    /// Whether the fault, or a pop that ends the game, proves the rule. If not, the solver only confirms the rule here.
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

    /// The name in commands of what its rule rests on.
    pub fn name(&self) -> String {
        match (self.proof(), self.rule) {
            (Some(fault), _) => fault.name(),
            (None, Rule::Habit(habit)) => habit.name().to_owned(),
            (None, Rule::CutWaiting | Rule::CutStacked | Rule::TakeCrossing) => {
                Habit::Cut.name().to_owned()
            }
            (None, Rule::EvenRow) => "habit-even-row".to_owned(),
            (None, Rule::NearMiddle) => "habit-near-middle".to_owned(),
            (None, Rule::KeepThreat) => "habit-keep-threat".to_owned(),
            (None, Rule::KeepClosed | Rule::StayOut) => "habit-keep-closed".to_owned(),
            (None, Rule::MindThePops) => "pop".to_owned(),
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
        let last = fault.attack().lines();
        let through = |key: Option<Cell>| {
            let mut lines = fault.attack().all_lines(self.start_of(fault));
            lines.retain(|line| key.is_some_and(|key| line.contains(key)));
            lines
        };
        let lines = match rule {
            Rule::KeepClosed => through(above(self.played)),
            Rule::TakeCrossing => {
                let lines = through(Some(better));
                Vec::from_iter(
                    threes(self.game.position(), better).filter(|line| lines.contains(line)),
                )
            }
            Rule::CutChain => chain_lines(fault.attack(), self.start_of(fault), better),
            _ => last,
        };
        Self {
            fault: Some(fault.clone()),
            is_proved: true,
            ..self.advising(better, rule, lines)
        }
    }

    /// The position from which the attack of `fault` is played.
    fn start_of(&self, fault: &Fault) -> AnyPosition {
        match fault {
            Fault::Misses(_) => self.game.position(),
            _ => self.game.position().play_at(self.played),
        }
    }
}

/// The lines to look at before `attack` begins from `start`: that of its first threat, those that the
/// block would open or else those that it comes to, and one that the move to `better` cuts.
fn chain_lines(attack: &Attack, start: AnyPosition, better: Cell) -> Vec<Cells> {
    let all = attack.all_lines(start);
    let next = match attack.moves.get(1) {
        Some(&block) if attack.is_opened_by(block) => attack.lines_opened_by(block, start),
        _ => attack.lines(),
    };
    let rest = (all.iter().skip(1).copied()).filter(|line| next.contains(line));
    let mut lines = Vec::from_iter(all.first().copied().into_iter().chain(rest));
    if !lines.iter().any(|line| line.contains(better)) {
        lines.extend(all.iter().find(|line| line.contains(better)));
    }
    lines
}

/// The critique of the last move of `game`; `None` if that is one of the first `given` moves, whose
/// order was made up.
///
/// ```
/// use quatre_engine::{Game, coach::{Known, Outlook, Rule, critique}, solver::{Book, Solver}};
///
/// let mut solver = Solver::new(1)?;
/// solver.set_book(Book::embedded());
/// let game: Game = "4455".parse()?;
/// let found = Known::default().complete(&mut solver, |known| critique(&game, 0, known)).unwrap();
/// assert_eq!((found.is_bad(), found.rule), (true, Rule::CloseOpenTwo));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn critique(
    game: impl Into<AnyGame>,
    given: usize,
    known: &Known,
) -> Result<Option<Critique>, Unsolved> {
    let game = game.into();
    let Some((_, played)) = game.steps().last().filter(|_| game.ply() > given) else {
        return Ok(None);
    };
    let before = game.prefix(game.ply() - 1);
    let position = before.position();
    let mut bare = Critique {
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
    if !bare.judgement.best.beats(bare.judgement.played) {
        return Ok(Some(bare));
    }
    if !bare.is_bad() {
        let better = known.best_move(position)?;
        return Ok(Some(Critique { better, ..bare }));
    }

    let sound = better_moves(&mut bare, known)?;
    let mut candidates = proofs(&bare, sound, known)?;
    if candidates.is_empty() && is_about_a_pop(&bare) {
        let advice = |cell| bare.advising(cell, Rule::MindThePops, Vec::new());
        let advice = landings_in_order(position, sound).map(advice);
        candidates.extend(advice.map(|one| Critique {
            is_proved: true,
            ..one
        }));
    }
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
        candidates.extend(habits(
            &Critique {
                fault,
                ..bare.clone()
            },
            better,
            given,
        ));
    }
    share_rules(&mut candidates);
    Ok(Some(
        candidates.into_iter().min_by_key(cost).unwrap_or(bare),
    ))
}

/// The sound moves, which all score more than the bad move of `bare`. If none is proved, the moves
/// beside which it is bad, less those that another of them beats or that lose while another may not.
/// The judgement then claims no more for the best move than is proved of these.
fn better_moves(bare: &mut Critique, known: &Known) -> Result<Cells, Unsolved> {
    let (position, played) = (bare.game.position(), bare.judgement.played);
    let sound = known.sound_moves(position)?;
    if !sound.is_empty() {
        return Ok(sound);
    }
    let mut moves = known.moves(position)?;
    moves.retain(|&(_, best)| Judgement { played, best }.is_bad());
    let result = |outlook: Outlook| (outlook.sign(), outlook.is_proved().then_some(outlook));
    let most = moves.iter().map(|&(_, outlook)| result(outlook)).max();
    moves.retain(|&(_, outlook)| Some(result(outlook)) == most);
    let least = moves.iter().map(|&(_, outlook)| outlook).min();
    bare.judgement.best = least.unwrap_or(bare.judgement.best);
    Ok(moves.into_iter().map(|(cell, _)| cell).collect())
}

/// Whether the move of `bare` missed a win by a pop, allowed one, or made the opponent's line.
fn is_about_a_pop(bare: &Critique) -> bool {
    let (before, Judgement { played, best }) = (bare.game.position(), bare.judgement);
    let after = before.play_at(bare.played);
    let pops_to_win = |position: AnyPosition| !position.winning_pops().is_empty();
    match (best, played) {
        (Outlook::Win(1), _) => pops_to_win(before),
        (_, Outlook::Loss(moves)) => moves == 0 || pops_to_win(after),
        _ => false,
    }
}

/// Each way to show the attack that the move of `bare` missed or allowed.
fn proofs(bare: &Critique, sound: Cells, known: &Known) -> Result<Vec<Critique>, Unsolved> {
    let before = bare.game.position();
    let refutation = Refutation::of(before, bare.played, sound, known)?;
    // Of a win that was missed and a win that was allowed, the quicker is the easier to see.
    let is_clearer = |missed: &Attack| {
        refutation.as_ref().is_none_or(|Refutation { attack, .. }| {
            attack.gain() != Gain::Win || missed.length() <= attack.length()
        })
    };
    if let Some(attack) = Attack::winning(before, known)?.filter(is_clearer)
        && let Some(first) = attack.first_cell()
    {
        let mut found = bare.proving(first, Rule::missing(&attack), &Fault::Misses(attack));
        for cell in sound.iter() {
            if known.is_best(before, cell)? {
                found.by_rule = found.by_rule | cell.into();
            }
        }
        return Ok(vec![found]);
    }
    Ok(refutation.map_or(Vec::new(), |found| defences(bare, found)))
}

/// The bad move of `bare` beside each defence against its refutation.
pub(super) fn defences(
    bare: &Critique,
    Refutation { attack, defences }: Refutation,
) -> Vec<Critique> {
    let before = bare.game.position();
    let fault = match before.pops().contains(bare.played) {
        true => Fault::Allows(attack),
        false => Fault::allowing(attack, bare.played),
    };
    let has_pop = |cell| before.pops().contains(cell) || before.pops().contains(bare.played);
    let stopping = |cell| match Rule::stopping(fault.attack(), before, bare.played, cell) {
        rule if rule != Rule::Block && has_pop(cell) => Rule::MindThePops,
        rule => rule,
    };
    let cells = landings_in_order(before, defences);
    let mut found = Vec::from_iter(cells.map(|cell| bare.proving(cell, stopping(cell), &fault)));
    share_rules(&mut found);
    found
}

/// Gives each of `candidates` the better moves of all those that have its rule.
fn share_rules(candidates: &mut [Critique]) {
    let all = Vec::from_iter(candidates.iter().map(|one| (one.rule, one.by_rule)));
    for one in candidates {
        let alike = all.iter().filter(|&&(rule, _)| rule == one.rule);
        one.by_rule = alike.fold(Cells::NONE, |cells, &(_, more)| cells | more);
    }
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
        let opened = opened_lines(game, bare.played).filter(|_| game.rules().is_classic());
        found.extend(opened.map(|(rule, lines)| bare.advising(cell, rule, lines)));
        if bare.fault.is_none() {
            found.push(bare.advising(cell, Rule::LookAhead, Vec::new()));
        }
    }
    found
}

/// The rule against playing on `played`, with its lines, if that lets the opponent reach a cell that matters.
fn opened_lines(game: &AnyGame, played: Cell) -> Option<(Rule, Vec<Cells>)> {
    let before = game.position();
    let own = own_threats_over(before, played);
    let theirs = above(played)
        .into_iter()
        .flat_map(|cell| threes(before, cell));
    let theirs = Vec::from_iter(theirs.filter(|line| !line.contains(played)));
    [(Rule::KeepThreat, own), (Rule::KeepClosed, theirs)]
        .into_iter()
        .find(|(_, lines)| !lines.is_empty())
}
