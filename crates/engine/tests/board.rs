//! The rules and the notation.

mod support;

use std::collections::{BTreeSet, HashSet};

use proptest::{prelude::*, test_runner::RngSeed};
use quatre_engine::{
    Cell, Cells, Column, Game, IllegalMove, NotationError, Outcome, Player, Position,
};
use support::{
    grid::{Grid, Place},
    ongoing_game, position, random_game,
};

fn places(cells: Cells) -> BTreeSet<Place> {
    cells
        .iter()
        .map(|cell| (cell.column().index(), cell.row()))
        .collect()
}

fn assert_matches_grid(game: &Game) {
    let (position, grid) = (game.position(), Grid::of(game));
    assert_eq!(position.outcome(), grid.outcome(), "{game}");
    assert_eq!(position.turn(), grid.turn(), "{game}");
    assert_eq!(
        places(position.winning_cells()),
        grid.winning(grid.turn().opponent()),
        "{game}"
    );
    for player in Player::BOTH {
        assert_eq!(
            places(position.threats(player)),
            grid.threats(player),
            "{game}"
        );
    }
    for column in Column::ALL {
        assert_eq!(
            position.height(column),
            grid.columns[column.index()].len(),
            "{game}"
        );
        for row in 0..6 {
            assert_eq!(
                position.disc(Cell::new(column, row).unwrap()),
                grid.at((column.index(), row)),
                "{game}"
            );
        }
    }
}

#[test]
fn distinct_positions_follow_oeis_a212693() {
    let mut layer = HashSet::from([Position::EMPTY]);
    for expected in [1, 7, 49, 238, 1120, 4263, 16422, 54859, 184_275] {
        assert_eq!(layer.len(), expected);
        assert_eq!(
            layer
                .iter()
                .map(|position| position.key())
                .collect::<HashSet<_>>()
                .len(),
            expected
        );
        layer = layer
            .iter()
            .flat_map(|&from| {
                from.legal_columns()
                    .map(move |column| from.play(column).unwrap())
            })
            .collect();
    }
}

#[test]
fn every_disc_of_every_winning_line_counts() {
    let cases = [
        ("1212121", Player::Red, 4),
        ("17271727", Player::Yellow, 4),
        ("112244553", Player::Red, 5),
        ("1122335566774", Player::Red, 7),
    ];
    for (moves, winner, discs) in cases {
        assert_eq!(
            position(moves).outcome(),
            Some(Outcome::Win(winner)),
            "{moves}"
        );
        assert_eq!(position(moves).winning_cells().len(), discs, "{moves}");
    }
}

#[test]
fn the_last_disc_can_win_or_draw() {
    let mut endings = HashSet::new();
    for seed in 0..60 {
        let mut game = ongoing_game(seed, 41);
        game.play(game.position().legal_columns().next().unwrap())
            .unwrap();
        assert_matches_grid(&game);
        endings.insert(game.outcome().unwrap());
    }
    assert_eq!(
        endings,
        HashSet::from([Outcome::Draw, Outcome::Win(Player::Yellow)])
    );
}

#[test]
fn crossing_lines_are_one_win() {
    let crosses = |cells: BTreeSet<Place>| {
        cells.len() == 7
            && cells
                .iter()
                .map(|place| place.0)
                .collect::<HashSet<_>>()
                .len()
                < 7
    };
    let game = (0..)
        .map(random_game)
        .find(|game| crosses(Grid::of(game).winning(Player::Red)))
        .unwrap();
    assert_eq!(game.position().winning_cells().len(), 7);
    assert_matches_grid(&game);
}

#[test]
fn lines_do_not_wrap_from_one_column_to_the_next() {
    // Red holds the top three cells of column 1 and the bottom cell of column 2.
    assert_eq!(position("211117161").outcome(), None);
}

#[test]
fn separators_are_ignored() {
    for text in [
        "4453",
        "4 4 5 3",
        "4,4,5,3",
        "44-53",
        "\u{feff} 4, 4 – 5\t3\r\n",
    ] {
        assert_eq!(text.parse::<Game>().unwrap().to_string(), "4453");
    }
}

#[test]
fn bad_notation_names_the_move_at_fault() {
    let error = |text: &str| text.parse::<Game>().unwrap_err();
    assert_eq!(
        error("4 4 8"),
        NotationError::NotAColumn {
            number: 3,
            found: '8'
        }
    );
    assert_eq!(
        error("0"),
        NotationError::NotAColumn {
            number: 1,
            found: '0'
        }
    );
    assert_eq!(
        error("4é"),
        NotationError::NotAColumn {
            number: 2,
            found: 'é'
        }
    );
    assert_eq!(
        error("4444444"),
        NotationError::Illegal {
            number: 7,
            cause: IllegalMove::ColumnFull(Column::CENTRE)
        }
    );
    assert_eq!(
        error("12121212"),
        NotationError::Illegal {
            number: 8,
            cause: IllegalMove::GameOver
        }
    );
    assert_eq!(error(&" ".repeat(2000)), NotationError::TooLong);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn the_bitboard_agrees_with_a_plain_grid(seed: u64) {
        let game = random_game(seed);
        (0..=game.ply()).for_each(|ply| assert_matches_grid(&game.prefix(ply)));
    }

    #[test]
    fn a_mirrored_game_gives_the_mirrored_position(seed: u64) {
        let game = random_game(seed);
        let mirrored: String = game.moves().iter().map(|column| column.mirrored().to_string()).collect();
        prop_assert_eq!(position(&mirrored), game.position().mirrored());
    }

    #[test]
    fn any_text_is_refused_or_reads_back_the_same(text in prop::collection::vec(prop_oneof![9 => prop::char::range('1', '7'), 1 => any::<char>()], 0..50)) {
        if let Ok(game) = String::from_iter(text).parse::<Game>() {
            prop_assert_eq!(game.to_string().parse(), Ok(game));
        }
    }
}
