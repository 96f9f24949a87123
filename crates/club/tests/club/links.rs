use quatre_club::{
    ClockRule, Mode, Setup,
    game::{Event, News, receive},
};
use quatre_engine::{Level, Player};
use quatre_page::route::Route;

use crate::tab::*;

impl Tab {
    /// Follows a link, and returns whether it was out of date.
    pub fn visit(&mut self, address: &str) -> bool {
        let Ok(Route {
            link: Some(link), ..
        }) = address.parse()
        else {
            panic!("{address} has no game");
        };
        let known = [&[self.round().clone()][..], &self.kept].concat();
        let fresh = known.iter().map(|round| round.id).max().unwrap() + 1_000_000;
        let arrival = receive(
            link.moves.0.as_ref().unwrap(),
            link.versus,
            link.id,
            &known,
            self.state.setup(),
            fresh,
        );
        self.send(Event::Open(arrival.round));
        arrival.outdated
    }

    fn share(&mut self, with_id: bool) -> String {
        self.send(Event::LinkSent);
        let id = with_id.then(|| format!("&game={}", self.round().id));
        format!("?pos={}&vs=human{}", self.board(), id.unwrap_or_default())
    }
}

/// Plays `moves` by link, and returns the two devices and every link sent.
fn by_link(moves: &str, with_id: bool) -> ([Tab; 2], Vec<String>) {
    let mut tabs = [
        Tab::numbered(in_mode(Mode::TwoPlayers), 100),
        Tab::numbered(Setup::default(), 200),
    ];
    tabs[1].play("7766");
    let mut links = Vec::new();
    for (ply, digit) in moves.chars().enumerate() {
        tabs[ply % 2].play(&digit.to_string());
        links.push(tabs[ply % 2].share(with_id));
        tabs[1 - ply % 2].visit(&links[ply]);
    }
    (tabs, links)
}

#[test]
fn a_game_by_link_is_one_game_and_counts_once_on_both_devices() {
    for with_id in [true, false] {
        let (mut tabs, links) = by_link(DRAW, with_id);
        assert_eq!(
            tabs[1].kept.len(),
            1,
            "the game set aside outlasts any number of links"
        );
        for tab in &mut tabs {
            assert_eq!(scores(&tab.journal), [0, 0, 1]);
            tab.send(Event::NewGame);
            for link in [&links[41], &links[40], &links[41]] {
                tab.visit(link);
                tab.play("3");
            }
            assert_eq!(
                (tab.board().as_str(), scores(&tab.journal)),
                (DRAW, [0, 0, 1])
            );
        }
    }
}

#[test]
fn each_friend_plays_only_their_own_colour() {
    let ([mut red, mut yellow], links) = by_link("445", true);
    assert_eq!(
        [&red, &yellow].map(|tab| tab.round().seats.own_side()),
        Player::BOTH.map(Some)
    );
    red.play("1");
    assert_eq!(
        (red.board().as_str(), &red.news),
        ("445", &Some(News::NotYourTurn))
    );
    assert!(red.state.can_undo() && !yellow.state.can_undo());
    assert!(yellow.visit(&links[0]));
    assert_eq!(yellow.board(), "445");

    red.send(Event::Undo);
    red.play("3");
    yellow.visit(&red.share(true));
    assert_eq!(
        (yellow.board().as_str(), yellow.round().id),
        ("443", red.round().id)
    );
}

#[test]
fn a_rematch_by_link_swaps_the_colours() {
    let ([mut red, mut yellow], _) = by_link(RED_WINS, true);
    red.send(Event::NewGame);
    yellow.visit(&red.share(true));
    assert_eq!(
        [&yellow, &red].map(|tab| tab.round().seats.own_side()),
        Player::BOTH.map(Some)
    );
}

#[test]
fn a_finished_game_that_is_only_looked_at_counts_for_nobody() {
    for rest in ["", "&vs=human", "&vs=hard", "&vs=human&game=5"] {
        let mut tab = Tab::new(Setup::default());
        tab.visit(&format!("?pos={RED_WINS}{rest}"));
        tab.send(Event::Undo);
        tab.play("1");
        assert_eq!(
            (tab.board().as_str(), scores(&tab.journal)),
            (RED_WINS, [0; 3]),
            "{rest}"
        );
    }
}

#[test]
fn a_reply_never_overwrites_a_game_played_on_here() {
    let mut tab = Tab::new(in_mode(Mode::TwoPlayers));
    tab.play("44");
    let reply = tab.share(true).replace("pos=44", "pos=441");
    tab.play("5566");
    tab.visit(&reply);
    assert_eq!(
        (tab.board(), tab.kept[0].game()),
        ("441".to_owned(), game("445566"))
    );
}

#[test]
fn a_link_to_the_computer_waits_for_the_visitor() {
    let mut tab = Tab::new(in_mode(Mode::TwoPlayers));
    tab.visit("?pos=445&vs=hard");
    assert_eq!(
        tab.round().seats.against(),
        Some((Level::Hard.into(), Player::Yellow))
    );
    assert_eq!(tab.request, None);
}

#[test]
fn a_game_that_went_on_elsewhere_counts_only_there() {
    let (mut players, mut onlooker) = (
        Tab::numbered(in_mode(Mode::TwoPlayers), 100),
        Tab::numbered(Setup::default(), 200),
    );
    for moves in ["12", "12121"] {
        players.play(moves);
        onlooker.visit(&players.share(true));
    }
    assert_eq!(onlooker.board(), RED_WINS);
    assert_eq!(
        [&players, &onlooker].map(|tab| scores(&tab.journal)),
        [[1, 0, 0], [0; 3]]
    );
}

#[test]
fn the_game_after_one_that_was_only_looked_at_can_be_played() {
    let mut tab = Tab::new(Setup::default());
    tab.visit(&format!("?pos={RED_WINS}&vs=human&game=5"));
    tab.send(Event::NewGame);
    tab.play("44");
    assert_eq!(tab.board(), "44");
}

#[test]
fn the_clock_stops_for_a_game_sent_to_a_friend() {
    let mut setup = in_mode(Mode::TwoPlayers);
    setup.series.clocks = Some([ClockRule::SecondsPerMove(10); 2]);
    let mut tab = Tab::new(setup);
    tab.play("4");
    tab.share(true);
    tab.send(Event::Elapsed(60_000));
    assert_eq!(tab.round().outcome(), None);
}
