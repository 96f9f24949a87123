//! What each reason claims, checked on a plain grid and against raw scores.

use std::collections::BTreeSet;

use quatre_engine::{
    Cell, Cells, Column, Game, Outcome, Player,
    coach::{Attack, Fault, Known, Merit, Tactic, Three},
    solver::Solver,
};

use crate::support::grid::{Grid, Place, lines};

fn place(cell: Cell) -> Place {
    (cell.column().index(), cell.row())
}

fn places(cells: Cells) -> BTreeSet<Place> {
    cells.iter().map(place).collect()
}

fn landings(grid: &Grid) -> Vec<Place> {
    let tops = (0..7).map(|column| (column, grid.columns[column].len()));
    tops.filter(|&(_, row)| row < 6).collect()
}

fn with(grid: &Grid, (column, row): Place, player: Player) -> Grid {
    assert!(landings(grid).contains(&(column, row)), "a floating disc");
    let mut next = grid.clone();
    next.columns[column].push(player);
    next
}

fn wins_now(grid: &Grid, player: Player) -> Vec<Place> {
    let threats = grid.threats(player);
    let landings = landings(grid).into_iter();
    landings.filter(|place| threats.contains(place)).collect()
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

fn check_three(grid: &Grid, three: &Three) {
    let (mover, threat) = (grid.turn(), place(three.threat));
    assert!(!grid.threats(mover).contains(&threat));
    assert!(
        with(grid, place(three.cell), mover)
            .threats(mover)
            .contains(&threat)
    );
    assert!(three.discs.len() >= 2);
    assert!(
        three
            .discs
            .iter()
            .all(|disc| grid.at(place(disc)) == Some(mover))
    );
}

fn open_lines(grid: &Grid, through: Place) -> usize {
    let count = |barred| {
        let is_open = |line: &[Place; 4]| line.iter().all(|&place| grid.at(place) != Some(barred));
        let lines = lines().into_iter();
        lines.filter(|l| l.contains(&through) && is_open(l)).count()
    };
    Player::BOTH.into_iter().map(count).sum()
}

fn check_centre(grid: &Grid, centre: Place) {
    assert_eq!(centre.0, 3);
    for other in landings(grid).into_iter().filter(|&other| other != centre) {
        assert!(open_lines(grid, other) < open_lines(grid, centre));
    }
}

pub fn extended(game: &Game, column: Column) -> Game {
    let mut game = game.clone();
    game.play(column).unwrap();
    game
}

pub struct Referee(pub Solver);

impl Referee {
    pub fn score(&mut self, game: &Game) -> i8 {
        self.0.solve(game.position()).get()
    }

    pub fn score_of(&mut self, game: &Game, column: Column) -> i8 {
        -self.score(&extended(game, column))
    }

    fn keeping_result(&mut self, game: &Game) -> Vec<Place> {
        let result = self.score(game).signum();
        let keeps =
            |&(column, _): &Place| self.score_of(game, Column::ALL[column]).signum() == result;
        landings(&Grid::of(game))
            .into_iter()
            .filter(keeps)
            .collect()
    }

    /// The attack is the side to move's, and as fast as the solver's win.
    fn check_attack(&mut self, game: &Game, attack: &Attack) {
        let grid = Grid::of(game);
        assert_eq!(attack.attacker, grid.turn());
        let discs_to_win = 22 - self.score(game) as usize - game.ply() / 2;
        match attack.tactic {
            Tactic::Trap | Tactic::Zugzwang | Tactic::LastingThreat => {
                self.check_plan(game, attack);
            }
            _ => {
                check_forcing(&grid, attack);
                assert_eq!(attack.moves.len().div_ceil(2) + 1, discs_to_win);
            }
        }
    }

    fn check_plan(&mut self, start: &Game, attack: &Attack) {
        assert!(attack.moves.len() <= 5);
        let ready = set_up(&Grid::of(start), attack, false);
        let end = self.checked_best_line(start);
        assert_eq!(
            Grid::of(&end).outcome(),
            Some(Outcome::Win(attack.attacker))
        );
        let shown = end.prefix(start.ply() + attack.moves.len());
        assert_eq!(Grid::of(&shown).columns, ready.columns);
        assert!(attack.threats.contains(end.last_cell().unwrap()));
        if attack.tactic == Tactic::Trap {
            return check_double_threat(&ready, attack);
        }
        let last_defence = Grid::of(&end.prefix(end.ply() - 2));
        let is_zugzwang = wins_now(&last_defence, attack.attacker).is_empty();
        assert!(is_helpless(&last_defence, attack.attacker));
        assert_eq!(attack.tactic == Tactic::Zugzwang, is_zugzwang);
    }

    /// The game played out by the coach, each move of it shown to be optimal.
    fn checked_best_line(&mut self, start: &Game) -> Game {
        let line = Known::default().complete(&mut self.0, |k| k.best_line(start.position()));
        line.into_iter().fold(start.clone(), |game, column| {
            assert_eq!(self.score_of(&game, column), self.score(&game));
            extended(&game, column)
        })
    }

    pub fn check_merit(&mut self, game: &Game, cell: Cell, merit: &Merit) {
        let grid = Grid::of(game);
        let (mover, opponent) = (grid.turn(), grid.turn().opponent());
        let after = with(&grid, place(cell), mover);
        match merit {
            Merit::Plays(attack) => {
                self.check_attack(game, attack);
                assert!(attack.moves.first().is_none_or(|&first| first == cell));
                assert_eq!(
                    attack.tactic == Tactic::Four,
                    !after.winning(mover).is_empty()
                );
            }
            Merit::Stops(attack) => {
                assert_eq!(attack.attacker, opponent);
                check_forcing(&grid, attack);
                match attack.tactic {
                    Tactic::Four => assert!(attack.threats.contains(cell)),
                    _ => assert!(!can_force(&after, opponent, 4)),
                }
            }
            Merit::OnlySafeMove(traps) => {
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
            Merit::Centre => check_centre(&grid, place(cell)),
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
            &Fault::SpoilsThreat(cell) => {
                assert!(place(cell) == above && grid.threats(grid.turn()).contains(&above));
                assert_eq!(self.score_of(&after, column), self.score(&after));
            }
            Fault::AllowsThree(three) => {
                check_three(&Grid::of(&after), three);
                assert!(self.keeping_result(&after).contains(&place(three.cell)));
                let cuts = [place(three.cell), place(three.threat)];
                let good = self.keeping_result(before);
                assert!(!good.is_empty() && good.iter().all(|good| cuts.contains(good)));
            }
            Fault::MissesThree(three) => {
                check_three(&grid, three);
                assert_eq!(self.keeping_result(before), [place(three.cell)]);
            }
            &Fault::OpensCell(cell) => {
                assert_eq!(place(cell), above);
                assert_eq!(self.keeping_result(&after), [above]);
            }
            &Fault::LeavesCell(cell) => {
                assert!(self.keeping_result(before).contains(&place(cell)));
                assert_eq!(self.keeping_result(&after), [place(cell)]);
            }
            &Fault::LeavesCentre(cell) => {
                check_centre(&grid, place(cell));
                assert!(self.keeping_result(before).contains(&place(cell)));
                self.check_fewest_lines(before, column);
            }
            Fault::HugsEdge => {
                assert!([0, 6].contains(&column.index()));
                self.check_fewest_lines(before, column);
            }
        }
    }

    fn check_fewest_lines(&mut self, before: &Game, column: Column) {
        let grid = Grid::of(before);
        let played = open_lines(&grid, (column.index(), grid.columns[column.index()].len()));
        let good = self.keeping_result(before);
        assert!(good.iter().all(|&good| open_lines(&grid, good) > played));
    }
}
