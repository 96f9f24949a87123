//! What each reason claims, checked on a plain grid and against raw scores.

use std::collections::BTreeSet;

use quatre_engine::{
    Cell, Cells, Column, Game, Player,
    coach::{Attack, Fault, Gain, Known, Plan, Reason, SIGHT, Tactic, Unsolved},
    solver::{Book, Solver},
};

use crate::{
    minimax::{DrawnPlan, forces, is_gain, is_unstoppable, landings, wins_now, with},
    rules::{follows, open_through},
    support::grid::{Grid, Place, lines},
};

pub fn place(cell: Cell) -> Place {
    (cell.column().index(), cell.row())
}

pub fn places(cells: Cells) -> BTreeSet<Place> {
    cells.iter().map(place).collect()
}

/// Whether the defender, to move, cannot win now and loses to the next disc whatever it plays.
fn is_helpless(grid: &Grid, attacker: Player) -> bool {
    let defender = attacker.opponent();
    let loses = |&reply: &Place| !wins_now(&with(grid, reply, defender), attacker).is_empty();
    wins_now(grid, defender).is_empty() && landings(grid).iter().all(loses)
}

/// Whether `attacker`, to move, wins within `discs` by threats alone.
fn can_force(grid: &Grid, attacker: Player, discs: u8) -> bool {
    let forces = |threat: Place| {
        let next = with(grid, threat, attacker);
        let block = wins_now(&next, attacker).first().copied();
        wins_now(&next, attacker.opponent()).is_empty()
            && block.is_some_and(|block| {
                can_force(
                    &with(&next, block, attacker.opponent()),
                    attacker,
                    discs - 1,
                )
            })
    };
    !wins_now(grid, attacker).is_empty() || (discs > 1 && landings(grid).into_iter().any(forces))
}

/// Plays the attack's moves, and checks that the threats and discs it points at are real.
fn set_up(start: &Grid, attack: &Attack, forcing: bool) -> Grid {
    let mut grid = start.clone();
    for (index, &cell) in attack.moves.iter().enumerate() {
        let player = [attack.attacker, attack.attacker.opponent()][index % 2];
        if forcing && player != attack.attacker {
            assert_eq!(wins_now(&grid, attack.attacker), [place(cell)]);
            assert_eq!(wins_now(&grid, player), []);
        }
        grid = with(&grid, place(cell), player);
    }
    let threats = places(attack.threats);
    if let Some(plan) = &attack.plan {
        check_plan(&grid, plan);
        assert!(threats.is_subset(&places(plan.fours & plan.winners_cells)));
        return grid;
    }
    assert!(!threats.is_empty() && threats.is_subset(&grid.threats(attack.attacker)));
    let is_own = |place: &Place| grid.at(*place) == Some(attack.attacker);
    let used = lines().into_iter().filter(|line| {
        line.iter().filter(|place| is_own(place)).count() == 3
            && line.iter().any(|place| threats.contains(place))
    });
    let present = used.flatten().filter(|&place| start.at(place).is_some());
    assert_eq!(places(attack.discs), present.collect());
    grid
}

fn check_forcing(start: &Grid, attack: &Attack) {
    let grid = set_up(start, attack, true);
    let wins = wins_now(&grid, attack.attacker);
    match (attack.tactic, attack.moves.len()) {
        (Tactic::Four, 0) => return assert_eq!(places(attack.threats), wins.into_iter().collect()),
        (Tactic::OpenTwo, 1) => {
            let (played, row) = place(attack.moves[0]);
            assert!((0..3).any(|left| {
                let is_own = |column| grid.at((column, row)) == Some(attack.attacker);
                wins.contains(&(left, row))
                    && wins.contains(&(left + 4, row))
                    && (left + 1..left + 4).all(is_own)
                    && (left + 1..left + 4).contains(&played)
            }));
        }
        (Tactic::DoubleThreat, 1) | (Tactic::ForcedSequence, 3..) => {}
        other => panic!("not a forcing attack: {other:?}"),
    }
    check_double_threat(&grid, attack);
}

fn check_double_threat(grid: &Grid, attack: &Attack) {
    assert!(attack.threats.len() > 1 && !wins_now(grid, attack.attacker).is_empty());
    assert!(is_helpless(grid, attack.attacker));
}

/// The attack wins against any defence, in the way and the number of moves that it says.
pub fn check_sure_win(start: &Grid, attack: &Attack) {
    if !matches!(attack.tactic, Tactic::Trap | Tactic::Zugzwang) {
        return check_forcing(start, attack);
    }
    let ready = set_up(start, attack, false);
    check_each_move_forces(start, attack);
    if attack.tactic == Tactic::Trap {
        return check_double_threat(&ready, attack);
    }
    let on_top = landings(&ready)
        .into_iter()
        .map(|(column, row)| (column, row + 1));
    assert_eq!(wins_now(&ready, attack.attacker), []);
    assert_eq!(places(attack.threats), on_top.collect());
}

fn check_each_move_forces(start: &Grid, attack: &Attack) {
    let (attacker, gain, mut grid) = (attack.attacker, attack.gain(), start.clone());
    let mut left = if gain == Gain::Win {
        attack.length()
    } else {
        SIGHT
    };
    assert!(forces(start, attacker, gain, left) && attack.length() <= SIGHT);
    for pair in attack.moves.chunks(2) {
        (grid, left) = (with(&grid, place(pair[0]), attacker), left - 1);
        assert!(is_unstoppable(&grid, attacker, gain, left));
        if let [_, reply] = pair {
            grid = with(&grid, place(*reply), attacker.opponent());
        }
    }
}

pub fn check_plan(grid: &Grid, plan: &Plan) {
    assert_eq!(plan.winner, grid.turn().opponent());
    let drawn = DrawnPlan {
        winner: plan.winner,
        own: places(plan.winners_cells),
        other: places(plan.losers_cells),
        spare: places(plan.spare_cells),
        fours: places(plan.fours),
    };
    drawn.check(grid);
}

pub fn extended(game: &Game, column: Column) -> Game {
    let mut game = game.clone();
    game.play(column).unwrap();
    game
}

pub struct Referee(pub Solver);

impl Referee {
    pub fn new() -> Self {
        let mut solver = Solver::new(16).unwrap();
        solver.set_book(Book::embedded());
        Self(solver)
    }

    pub fn ask<T>(&mut self, question: impl Fn(&Known) -> Result<T, Unsolved>) -> T {
        Known::default().complete(&mut self.0, question)
    }

    pub fn score(&mut self, game: &Game) -> i8 {
        self.0.solve(game.position()).get()
    }

    pub fn score_of(&mut self, game: &Game, column: Column) -> i8 {
        -self.score(&extended(game, column))
    }

    /// Whether `column` gives up the result, a four, or much of a lost game's defence.
    pub fn is_bad(&mut self, game: &Game, column: Column) -> bool {
        let (best, played) = (self.score(game), self.score_of(game, column));
        let grid = Grid::of(game);
        let discs_left_to_winner = 22 + played - game.ply().div_ceil(2) as i8;
        match best {
            _ if played == best => false,
            ..0 => best - played >= 3 || discs_left_to_winner <= 4,
            _ => played.signum() != best.signum() || !wins_now(&grid, grid.turn()).is_empty(),
        }
    }

    /// The moves that give up the result, or in a lost game lose sooner.
    fn worse_moves(&mut self, game: &Game) -> Vec<Column> {
        let least = self.score(game).min(1);
        let columns = game.position().legal_columns();
        columns
            .filter(|&column| self.score_of(game, column) < least)
            .collect()
    }

    /// The attack is the side to move's. A win is as fast as the solver's, and any other gain is
    /// reached by moves that keep a win.
    fn check_attack(&mut self, game: &Game, attack: &Attack) {
        let grid = Grid::of(game);
        assert_eq!(attack.attacker, grid.turn());
        if attack.gain() == Gain::Win {
            check_sure_win(&grid, attack);
            let discs_to_win = 22 - self.score(game) as usize - game.ply() / 2;
            return assert_eq!(usize::from(attack.length()), discs_to_win);
        }
        let ready = set_up(&grid, attack, false);
        check_each_move_forces(&grid, attack);
        let is_held = |cell| is_gain(&ready, place(cell), attack.attacker, attack.gain());
        assert!(attack.gain() == Gain::Plan || attack.threats.iter().any(is_held));
        let mut line = game.clone();
        for (nth, cell) in attack.moves.iter().enumerate() {
            assert!(nth % 2 == 1 || self.score_of(&line, cell.column()) > 0);
            line = extended(&line, cell.column());
        }
    }

    pub fn check_reason(&mut self, game: &Game, cell: Cell, reason: &Reason) {
        let grid = Grid::of(game);
        let (mover, opponent) = (grid.turn(), grid.turn().opponent());
        let after = with(&grid, place(cell), mover);
        match reason {
            Reason::Plays(attack) => {
                self.check_attack(game, attack);
                assert_eq!(attack.first_cell(), Some(cell));
                for worse in self
                    .worse_moves(game)
                    .into_iter()
                    .filter(|_| attack.gain() != Gain::Win)
                {
                    let tried = Grid::of(&extended(game, worse));
                    assert!(!is_unstoppable(&tried, mover, attack.gain(), SIGHT - 1));
                }
                assert_eq!(
                    attack.tactic == Tactic::Four,
                    !after.winning(mover).is_empty()
                );
            }
            Reason::Stops(attack) => {
                assert_eq!(attack.attacker, opponent);
                check_forcing(&grid, attack);
                match attack.tactic {
                    Tactic::Four => assert!(attack.threats.contains(cell)),
                    _ => assert!(!can_force(&after, opponent, 4)),
                }
            }
            Reason::OnlySafeMove(traps) => {
                assert!(
                    !after
                        .threats(opponent)
                        .contains(&(place(cell).0, cell.row() + 1))
                );
                let others = landings(&grid).into_iter().filter(|&p| p != place(cell));
                let above: BTreeSet<_> = others.map(|(column, row)| (column, row + 1)).collect();
                assert!(above.is_subset(&grid.threats(opponent)));
                assert_eq!(places(*traps), above);
            }
            Reason::Follows(plan) => check_plan(&after, plan),
            Reason::Avoids(tried, attack) => {
                self.check_attack(&extended(game, tried.column()), attack);
                let allows = |grid: &Grid| forces(grid, opponent, attack.gain(), SIGHT);
                let worse = self.worse_moves(game);
                assert!(worse.contains(&tried.column()) && !allows(&after));
                assert!(
                    worse
                        .iter()
                        .all(|&column| allows(&Grid::of(&extended(game, column))))
                );
            }
            Reason::Delays(attack) => self.check_attack(&extended(game, cell.column()), attack),
            Reason::WinningPop | Reason::AvoidsPop => panic!("the classic game has no pops"),
            Reason::OnlyColumn => assert_eq!(landings(&grid), [place(cell)]),
            Reason::Habit(habit) => assert!(follows(game, *habit, place(cell)), "{habit:?}"),
            Reason::Aim(line) => {
                let open = open_through(&after, place(line.iter().next().unwrap()), mover, 2);
                assert!(self.score_of(game, cell.column()) > 0);
                assert!(
                    open.into_iter()
                        .any(|open| BTreeSet::from(open) == places(*line))
                );
            }
        }
    }

    pub fn check_fault(&mut self, before: &Game, column: Column, fault: &Fault) {
        let (grid, after) = (Grid::of(before), extended(before, column));
        let above = (column.index(), grid.columns[column.index()].len() + 1);
        assert!(self.score_of(before, column) < self.score(before));
        match fault {
            Fault::Misses(attack) => self.check_attack(before, attack),
            Fault::Allows(attack) => self.check_attack(&after, attack),
            Fault::PlaysUnder(attack) => {
                self.check_attack(&after, attack);
                assert_eq!(wins_now(&Grid::of(&after), attack.attacker), [above]);
            }
        }
    }
}
