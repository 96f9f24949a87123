//! What a review says of a loss, against raw scores.

use quatre_engine::{
    Cell, Cells, Game, Outcome, Player,
    coach::{Critique, Finding, Finish, Habit, Plan, Rule, Slip, downfall, review},
    course::{Start, trap},
};

use crate::{
    claims::{Referee, extended, place},
    minimax::{landings, with},
    rules::{check_bad_move, follows, open_through, seeded_game},
    support::grid::Grid,
};

fn played_on(game: &Game, cells: &[Cell]) -> Game {
    (cells.iter()).fold(game.clone(), |game, cell| extended(&game, cell.column()))
}

/// What a rule without a proof says of its key cell, against a plain grid.
fn check_key_cell(critique: &Critique, game: &Game) {
    let (Some(key), Some(better)) = (critique.key_cell().map(place), critique.better.map(place))
    else {
        return;
    };
    let (grid, played) = (Grid::of(game), place(critique.played));
    let opponent = grid.turn().opponent();
    let (is_taken, is_opened) = (better == key, key == (played.0, played.1 + 1));
    let threes = open_through(&grid, key, opponent, 2);
    let after = || with(&grid, key, opponent);
    let holds = match critique.rule {
        Rule::CutWaiting => {
            let made = &after().threats(opponent) - &grid.threats(opponent);
            is_taken
                && made
                    .iter()
                    .any(|threat| !landings(&after()).contains(threat))
        }
        Rule::CutStacked | Rule::Habit(Habit::Cut) => is_taken && !threes.is_empty(),
        Rule::TakeCrossing => {
            is_taken && !threes.is_empty() && open_through(&grid, key, opponent, 1).len() > 1
        }
        Rule::EvenRow => {
            (is_taken || is_opened)
                && (opponent, key.1 % 2) == (Player::Yellow, 1)
                && played.1 != key.1
                && grid.at((3, key.1)) == Some(opponent)
        }
        Rule::NearMiddle => is_taken && key.0.abs_diff(3) == 1 && played.0.abs_diff(3) > 1,
        Rule::KeepClosed => is_opened && !open_through(&grid, key, opponent, 1).is_empty(),
        Rule::StayOut => key.0 == played.0 && grid.threats(opponent).contains(&key),
        Rule::Habit(habit) => {
            is_taken && follows(game, habit, key) && !follows(game, habit, played)
        }
        _ => false,
    };
    assert!(holds, "{:?} after {game}", critique.rule);
}

fn check_finding(finding: &Finding, referee: &mut Referee) {
    let critique = &finding.critique;
    let (game, better) = (
        &critique.game.classic().unwrap(),
        critique.better.unwrap().column(),
    );
    let [played, advised] =
        [critique.played.column(), better].map(|one| referee.score_of(game, one));
    assert!(!referee.is_bad(game, better) && advised >= played, "{game}");
    assert_eq!(finding.is_improvement(), advised > played);
    match critique.fault {
        Some(_) => check_bad_move(critique, referee),
        None => check_key_cell(critique, game),
    }
    if let Some(sequel) = &finding.sequel {
        let replied = extended(&extended(game, better), sequel[0].column());
        assert!(!referee.is_bad(&replied, sequel[1].column()), "{game}");
    }
}

/// The move that the loser of `game` is shown first, once it is checked.
fn first_lesson(game: &Game, referee: &mut Referee) -> Critique {
    let found = referee.ask(|known| review(game, 0, game.position().turn(), known));
    let first = found.chance.or(found.mistake).unwrap();
    check_finding(&first, referee);
    first.critique
}

#[test]
fn a_review_blames_only_a_bad_move_and_its_chance_stops_the_four() {
    let (mut referee, mut chances) = (Referee::new(), 0);
    for game in (0..120).map(seeded_game) {
        let Some(Outcome::Win(winner)) = game.outcome() else {
            continue;
        };
        let found = referee.ask(|known| review(&game, 0, winner.opponent(), known));
        if let Some(mistake) = &found.mistake {
            assert!(referee.is_bad(
                &game.prefix(mistake.critique.ply()),
                mistake.critique.played.column()
            ));
            check_finding(mistake, &mut referee);
        }
        if let Some(chance) = &found.chance {
            assert!(!referee.is_bad(
                &game.prefix(chance.critique.ply()),
                chance.critique.played.column()
            ));
            assert!(chance.critique.came_to_pass(&game), "{game}");
            let better = chance.critique.better.unwrap();
            if chance.critique.rule == Rule::CutWaiting {
                let taken = game.prefix(game.ply() - 1).position().disc(better);
                assert_eq!(taken, Some(winner), "{game}");
            }
            if chance.critique.opens_key_cell() {
                let opened = Cells::from(better).above();
                let mut lines = chance.critique.lines.iter();
                assert!(lines.all(|&line| (line & opened).is_empty()), "{game}");
            }
            if Finish::of(&game).unwrap().is_stopped_by(better) {
                assert!(found.last_chance >= Some(chance.critique.ply()));
            }
            check_finding(chance, &mut referee);
            chances += 1;
        }
    }
    assert!(chances >= 3, "{chances}");
}

#[test]
fn a_move_is_said_to_stop_the_four_only_if_no_other_four_won() {
    let mut referee = Referee::new();
    // Each is won by a disc that makes more than one four.
    for moves in [
        "73443456335445355413512777222227711666",
        "135536545221324255443313722771771714466",
    ] {
        let game: Game = moves.parse().unwrap();
        let (end, loser) = (game.position(), game.position().turn());
        let cells = Vec::from_iter(end.winning_cells().iter());
        assert!(cells.len() > 4, "{game}");
        let place = |cell: &Cell| (cell.column().index() as i32, cell.row() as i32);
        let found = referee.ask(|known| review(&game, 0, loser, known));
        for Finding { critique, .. } in found.mistake.iter().chain(&found.chance) {
            let better = critique.better.unwrap();
            let rest = Vec::from_iter(cells.iter().filter(|&&cell| cell != better).map(place));
            let is_four = |&(x, y): &(i32, i32)| {
                [(1, 0), (0, 1), (1, 1), (1, -1)]
                    .iter()
                    .any(|(dx, dy)| (1..4).all(|n| rest.contains(&(x + n * dx, y + n * dy))))
            };
            let is_said_to_stop = Finish::of(&game).unwrap().is_stopped_by(better);
            assert!(!(is_said_to_stop && rest.iter().any(is_four)), "{game}");
        }
    }
}

#[test]
fn a_loss_is_told_by_a_cell_that_its_winner_needed() {
    let mut referee = Referee::new();
    for (moves, number, rule, key) in [
        ("724544555447527222427765666", 18, Rule::CutStacked, (3, 5)),
        (
            "333444243443357716166111166622777755",
            19,
            Rule::CutWaiting,
            (5, 1),
        ),
        (
            "214453347634435355453572611177711766",
            17,
            Rule::KeepClosed,
            (4, 3),
        ),
        // Move 14 opened a cell of the four too, but still kept a win.
        (
            "66454445455656665141171113277223333",
            8,
            Rule::Habit(Habit::Centre),
            (3, 4),
        ),
        ("2643246544446671661322331", 20, Rule::TakeCrossing, (1, 2)),
        // A later move allowed a second line to the same threat, which changed nothing.
        (
            "4735355512433521253322266777646",
            8,
            Rule::CutWaiting,
            (3, 1),
        ),
        // Column 1 later made a fifth disc on that row, when its threat already stood.
        (
            "154455324475455211433333611167777722",
            11,
            Rule::EvenRow,
            (4, 3),
        ),
    ] {
        let game: Game = moves.parse().unwrap();
        let critique = first_lesson(&game, &mut referee);
        assert_eq!(
            (
                critique.ply() + 1,
                critique.rule,
                critique.key_cell().map(place)
            ),
            (number, rule, Some(key)),
            "{game}"
        );
        assert!(
            Grid::of(&game)
                .winning(game.position().turn().opponent())
                .contains(&key)
        );
    }
}

#[test]
fn a_player_who_gave_away_their_own_threat_is_told_so() {
    let game: Game = "75335533553173775117711162666644246222".parse().unwrap();
    let critique = first_lesson(&game, &mut Referee::new());
    assert_eq!((critique.ply() + 1, critique.rule), (31, Rule::KeepThreat));
    let (column, row) = place(critique.played);
    let threats = Grid::of(&game.prefix(critique.ply())).threats(Player::Red);
    assert!(threats.contains(&(column, row + 1)));
}

#[test]
fn a_run_of_threats_is_shown_with_the_line_that_forces_the_block() {
    let mut referee = Referee::new();
    for moves in ["1544553225543322", "2641442253351", "41466624355377564"] {
        let game: Game = moves.parse().unwrap();
        let critique = first_lesson(&game, &mut referee);
        assert_eq!(critique.rule, Rule::CutChain, "{game}");
        let [threat, block] = critique.forced_block().unwrap();
        let has_line_through =
            |cells: Cells| critique.lines.iter().any(|&line| line & cells == cells);
        assert!(
            has_line_through(Cells::from_iter([threat, block])),
            "{game}"
        );
        assert!(has_line_through(critique.better.unwrap().into()), "{game}");
        assert_eq!(
            has_line_through(Cells::from(block).above()),
            critique.is_opened_by_block(),
            "{game}"
        );
    }
}

#[test]
fn a_plan_played_out_ends_in_its_winners_four() {
    let games = (0..120).map(seeded_game);
    let starts = games.flat_map(|game| (0..game.ply()).map(move |ply| game.prefix(ply)));
    let plans = Vec::from_iter(starts.filter_map(|game| Some((Plan::of(game.position())?, game))));
    assert!(plans.len() > 20 && plans.iter().any(|(plan, _)| !plan.spare_cells.is_empty()));
    for (plan, game) in plans {
        let end = played_on(&game, &plan.line(game.position()));
        assert_eq!(end.outcome(), Some(Outcome::Win(plan.winner)), "{game}");
    }
}

#[test]
fn a_loss_is_named_by_its_last_moves() {
    for (moves, slip) in [
        ("1212121", Some(Slip::Unblocked)),
        ("6644537", Some(Slip::OpenTwo)),
        ("15455441477754233", Some(Slip::StackedThreats)),
        ("445", None),
    ] {
        assert_eq!(downfall(moves.parse::<Game>().unwrap()), slip, "{moves}");
    }
}

#[test]
fn a_trap_is_a_sound_move_to_which_hard_gives_a_losing_answer() {
    let (mut referee, start) = (Referee::new(), Start::named("3").unwrap().game());
    let drawn = played_on(
        &start,
        &referee.ask(|known| known.best_line(start.position())),
    );
    let (ply, column) = referee
        .ask(|known| trap(&drawn, 1, Player::Yellow, known))
        .unwrap();
    assert!(column != drawn.moves()[ply] && !referee.is_bad(&drawn.prefix(ply), column));
    let set = extended(&drawn.prefix(ply), column);
    assert!(referee.score_of(&set, Start::reply(set.position()).unwrap()) < 0);
}
