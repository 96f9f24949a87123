//! Each person's help and animal, and the offers that even out a pair.

use quatre_club::{Mode, Name, game::Event};
use quatre_engine::{Player, help::Help, ladder::Rung};
use quatre_page::draft::Place;

use crate::tab::*;

fn offer(tab: &Tab) -> Option<(usize, Help)> {
    let offer = tab.series().help_offer(&tab.journal, &tab.people())?;
    Some((offer.player, offer.help))
}

#[test]
fn an_offer_follows_two_wins_running_since_the_help_last_changed() {
    // With a goal of two, the run goes on from one series into the next.
    for goal in [None, Some(2)] {
        let mut tab = Tab::new(against_medium());
        tab.seat("Léa", "Mamie");
        tab.sheet(|draft, _| draft.setup.series.goal = goal);
        let mut offers_after = |help, winners: &[&str]| {
            tab.sheet(|draft, _| draft.setup.series.help[0] = help);
            let mut after = |winner: &&str| {
                tab.win(winner);
                offer(&tab)
            };
            Vec::from_iter(winners.iter().map(&mut after))
        };
        let more = Some((0, Help::Fours));
        assert_eq!(
            offers_after(Help::None, &["Léa", "Mamie", "Mamie", "Mamie"]),
            [None, None, more, more]
        );
        assert_eq!(
            offers_after(Help::Fours, &["Mamie", "Mamie"]),
            [None, Some((0, Help::Traps))]
        );
        assert_eq!(offers_after(Help::Traps, &["Léa", "Léa"]), [None, more]);
    }
}

#[test]
fn a_draw_or_a_fresh_score_ends_a_run() {
    let interludes: [fn(&mut Tab); 2] = [
        |tab| {
            tab.play(DRAW);
            tab.new_game();
        },
        |tab| _ = tab.sheet(|draft, _| draft.restarts = true),
    ];
    for interlude in interludes {
        let mut tab = Tab::new(between("Léa", "Mamie"));
        tab.win("Mamie");
        interlude(&mut tab);
        tab.win("Mamie");
        assert_eq!(offer(&tab), None);
    }
}

#[test]
fn help_follows_its_person_and_is_not_left_on_the_seat() {
    let mut tab = Tab::new(against_medium());
    tab.seat("Léa", "Mamie");
    tab.sheet(|draft, _| draft.setup.series.help[0] = Help::Traps);
    for (pair, help) in [
        (["Mamie", "Léa"], [Help::None, Help::Traps]),
        (["Mamie", "Tom"], [Help::None; 2]),
        (["Léa", "Tom"], [Help::Traps, Help::None]),
    ] {
        tab.seat(pair[0], pair[1]);
        assert_eq!(tab.series().help, help, "{pair:?}");
    }
    tab.seat_alone("Léa");
    assert_eq!(tab.state.setup().help, Help::None);
}

#[test]
fn neither_undo_nor_a_restart_gives_a_rescue_back() {
    let mut tab = Tab::new(in_mode(Mode::TwoPlayers));
    for moves in ["444455", "12"] {
        tab.play(moves);
        (0..2).for_each(|_| tab.send(Event::Rescued));
    }
    (0..4).for_each(|_| tab.send(Event::Undo));
    tab.reload();
    assert_eq!(
        Player::BOTH.map(|side| tab.round().rescues_of(side)),
        [2, 0]
    );
}

#[test]
fn a_guest_keeps_their_animal_on_taking_a_name_and_two_never_share_one() {
    let mut tab = Tab::new(in_mode(Mode::TwoPlayers));
    tab.sheet(|draft, _| draft.choose_emblem(Place::Two, 7));
    tab.sheet(|draft, _| draft.type_name(Place::Two, Name::new("Tom")));
    assert_eq!(tab.person("Tom").emblem, 7);
    tab.sheet(|draft, tab| {
        draft.choose_emblem(Place::One, 7);
        assert_eq!(draft.emblems(&tab.people()), [7, 8]);
        draft.choose_emblem(Place::Two, 3);
    });
    assert_eq!((tab.series().guests.0[0], tab.person("Tom").emblem), (7, 3));
}

#[test]
fn starting_again_keeps_an_opponent_that_was_asked_for() {
    let mut tab = Tab::new(Default::default());
    tab.send(Event::Level(Rung::FIRST));
    tab.send(Event::Challenge(Rung::HARD));
    tab.play("44");
    tab.new_game();
    tab.send(Event::Level(Rung::EASY));
    assert_eq!(
        tab.round().seats.against(),
        Some((quatre_club::Opponent::Rung(Rung::HARD), Player::Red))
    );
}
