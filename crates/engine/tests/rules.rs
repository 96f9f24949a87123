//! The rules, against counts made by other programs and against the engine.

use quatre_engine::rules::{AnyGame, LONGEST_GAME, Move, Rules};
use quatre_engine::{Outcome, Player, SeededRng};
use rand::{SeedableRng, seq::IteratorRandom};

fn game(text: &str) -> AnyGame {
    text.parse().unwrap()
}

fn games_of(game: &AnyGame, moves: usize) -> usize {
    let longer = |play| {
        let mut next = game.clone();
        next.play(play).unwrap();
        games_of(&next, moves - 1)
    };
    if moves == 1 {
        game.legal_moves().count()
    } else {
        game.legal_moves().map(longer).sum()
    }
}

#[test]
fn the_number_of_games_of_each_length_is_the_known_one() {
    for (rules, moves, count) in [
        ("7x6:", 8, 5_673_234),
        ("5x4:", 10, 7_738_740),
        ("9x7:", 8, 42_569_784),
        ("6x5c5:", 9, 10_009_020),
        ("7x6p:", 8, 17_029_874),
        ("5x4p:", 8, 1_457_784),
    ] {
        assert_eq!(games_of(&game(rules), moves), count, "{rules}");
    }
}

#[test]
fn a_classic_game_is_the_engines_move_for_move() {
    for seed in 0..200 {
        let (mut any, mut rng) = (AnyGame::default(), SeededRng::seed_from_u64(seed));
        while let Some(play) = { any.legal_moves().choose(&mut rng) } {
            any.play(play).unwrap();
            let classic = any.classic().unwrap();
            assert_eq!(
                (classic.to_string(), AnyGame::from(classic)),
                (any.to_string(), any.clone())
            );
        }
    }
}

#[test]
fn popout_ends_as_its_rules_say() {
    let (red, yellow) = (
        Some(Outcome::Win(Player::Red)),
        Some(Outcome::Win(Player::Yellow)),
    );
    for (text, outcome) in [
        // The pop brings Yellow's disc down beside its three others.
        ("7x6p:117273 64p1", yellow),
        ("7x6p:12p1p212p1", None),
        ("7x6p:12p1p212p1p2", Some(Outcome::Draw)),
        ("9x7c5:112233445", red),
        ("9x7c5:1122334", None),
    ] {
        assert_eq!(game(text).outcome(), outcome, "{text}");
    }
    let winning_lines = |text| {
        game(text)
            .rules()
            .runs_in(game(text).position().winning_cells())
    };
    assert_eq!(winning_lines("121212"), []);
    assert_eq!(winning_lines("1212121"), [((0, 0), (0, 3))]);
    assert_eq!(winning_lines("76654554414"), [((3, 3), (6, 0))]);
    assert_eq!(winning_lines("3671243265566253354").len(), 2);
    assert_eq!(winning_lines("9x7c5:112233445"), [((0, 0), (4, 0))]);
    assert_eq!(winning_lines("8x7:112244553"), [((0, 0), (4, 0))]);
}

/// Whether `side` has a line, by looking at each cell in turn.
fn has_line(game: &AnyGame, side: Player) -> bool {
    let (rules, position) = (game.rules(), game.position());
    let is_own = |x: isize, y: isize| {
        (0..rules.width() as isize).contains(&x)
            && (0..rules.height() as isize).contains(&y)
            && position.disc((x as usize, y as usize)) == Some(side)
    };
    let starts_line = |x, y| {
        [(1, 0), (0, 1), (1, 1), (1, -1)].iter().any(|(right, up)| {
            (0..rules.line() as isize).all(|nth| is_own(x + nth * right, y + nth * up))
        })
    };
    (0..9).any(|x| (0..8).any(|y| starts_line(x, y)))
}

#[test]
fn random_games_under_every_rule_end_rightly_and_read_back() {
    let (mut rng, mut both, mut called) = (SeededRng::seed_from_u64(1), 0, 0);
    let sizes = Rules::WIDTHS.flat_map(|width| Rules::HEIGHTS.map(move |height| (width, height)));
    let all = sizes.flat_map(|(width, height)| {
        [(4, false), (4, true), (5, false), (5, true)]
            .map(|(line, pops)| Rules::new(width, height, line, pops))
    });
    for rules in all.flatten().flat_map(|rules| [rules; 30]) {
        let mut played = AnyGame::new(rules);
        while let Some(play) = { played.legal_moves().choose(&mut rng) } {
            let mover = played.turn();
            played.play(play).unwrap();
            let lines = [mover, mover.opponent()]
                .map(|side| has_line(&played, side).then_some(Outcome::Win(side)));
            assert_eq!(
                played.outcome().filter(|&outcome| outcome != Outcome::Draw),
                lines[0].or(lines[1]),
                "{played}"
            );
            both += usize::from(lines[0].and(lines[1]).is_some());
            called += usize::from(play == Move::Draw);
        }
        assert!(played.outcome().is_some() && played.ply() <= LONGEST_GAME);
        assert_eq!(game(&played.to_string()), played);
    }
    assert!(both > 0 && called > 0);
}

#[test]
fn a_fault_is_named() {
    for (text, cause) in [
        ("10x7:4", "a board is 4 to 9 columns wide"),
        ("7x9:", "a board is 4 to 8 rows high"),
        (
            "4x4c5:",
            "a line is four discs, or five on a board where five fit",
        ),
        ("7x6q:", "rules are written like 8x7, 9x7c5 or 7x6p"),
        ("5x4:46", "move 2: this board has no column 6"),
        ("5x4:11111", "move 5: column 1 is full"),
        ("8x7:44p4", "move 3: only PopOut has such a move"),
        (
            "7x6p:4p4",
            "move 2: the disc at the bottom of column 4 is not the mover's",
        ),
        (
            "7x6p:44d",
            "move 3: a draw can only be called on a full board",
        ),
        ("7x6p:44p", "move 3: 'p' is not a move"),
        ("7x6:48", "move 2: '8' is not a column from 1 to 7"),
    ] {
        assert_eq!(text.parse::<AnyGame>().unwrap_err().to_string(), cause);
    }
}
