use quatre_engine::{Column, IllegalMove, Level, Player};
use quatre_web::players::Versus;

use super::*;

/// A match, with what a driver would remember of its effects.
struct Table {
    state: Match,
    ticket: Option<Ticket>,
    finished: Vec<Round>,
    news: Option<News>,
}

impl Table {
    fn new(setup: Setup) -> Self {
        let mut table = Self {
            state: Match::resume(Rounds::default(), 1),
            ticket: None,
            finished: Vec::new(),
            news: None,
        };
        table.send(Event::Configure(setup));
        table
    }

    fn in_mode(mode: Mode) -> Self {
        Self::new(Setup {
            mode,
            ..Setup::default()
        })
    }

    fn send(&mut self, event: Event) {
        for effect in self.state.handle(event) {
            match effect {
                Effect::StopThinking => self.ticket = None,
                Effect::Think(ticket, ..) => self.ticket = Some(ticket),
                Effect::Tell(news) => self.news = Some(news),
                Effect::Finished(round) => self.finished.push(round),
            }
        }
    }

    /// Plays each digit, as the computer whenever it has been asked.
    fn play(&mut self, moves: &str) {
        for digit in moves.bytes() {
            let column = Column::from_number((digit - b'0').into()).unwrap();
            self.send(
                self.ticket
                    .map_or(Event::Drop(column), |ticket| Event::Reply(ticket, column)),
            );
        }
    }

    fn reload(&mut self) {
        let saved = serde_json::to_string(self.state.rounds()).unwrap();
        self.state = Match::resume(serde_json::from_str(&saved).unwrap(), 100);
        self.send(Event::Wake);
    }

    fn board(&self) -> String {
        self.state.round().game().to_string()
    }
}

#[test]
fn a_stale_reply_never_lands() {
    let two_players = Setup {
        mode: Mode::TwoPlayers,
        ..Setup::default()
    };
    let as_yellow = Setup {
        side: Player::Yellow,
        ..Setup::default()
    };
    for interruption in [
        Event::NewGame,
        Event::Undo,
        Event::Configure(two_players),
        Event::Configure(as_yellow),
    ] {
        let mut table = Table::in_mode(Mode::Computer);
        table.play("4");
        let stale = table.ticket.unwrap();
        table.send(interruption);
        assert_ne!(table.ticket, Some(stale));
        table.send(Event::Reply(stale, Column::CENTRE));
        assert_eq!(table.board(), "");
    }
}

#[test]
fn a_press_during_the_computers_turn_plays_nothing() {
    let mut table = Table::in_mode(Mode::Computer);
    table.play("4");
    table.send(Event::Drop(Column::CENTRE));
    assert_eq!(
        (table.board().as_str(), table.news),
        ("4", Some(News::NotYourTurn))
    );
    table.play("3");
    assert_eq!(table.board(), "43");
}

#[test]
fn a_full_column_is_refused_aloud() {
    let mut table = Table::in_mode(Mode::TwoPlayers);
    table.play("4444444");
    assert_eq!(table.board(), "444444");
    assert_eq!(
        table.news,
        Some(News::Refused(IllegalMove::ColumnFull(Column::CENTRE)))
    );
}

#[test]
fn undo_and_redo_stop_at_the_players_turn() {
    let mut table = Table::new(Setup {
        side: Player::Yellow,
        ..Setup::default()
    });
    table.play("43526");
    for (event, board) in [
        (Event::Undo, "435"),
        (Event::Undo, "4"),
        (Event::Undo, "4"),
        (Event::Redo, "435"),
    ] {
        table.send(event);
        assert_eq!((table.board().as_str(), table.ticket), (board, None));
    }
    table.play("1");
    assert!(!table.state.can_redo());
}

#[test]
fn undo_brings_back_an_abandoned_game_with_its_settings() {
    let mut table = Table::in_mode(Mode::Computer);
    table.play("4455");
    table.send(Event::Configure(Setup {
        level: Level::Easy,
        ..Setup::default()
    }));
    table.send(Event::Configure(Setup {
        side: Player::Yellow,
        ..Setup::default()
    }));
    table.play("4");
    table.send(Event::NewGame);
    table.reload();
    table.send(Event::Undo);
    assert_eq!(
        (table.board().as_str(), table.state.round().setup),
        ("4455", Setup::default())
    );
    assert!(!table.state.round().assisted);
    table.send(Event::Redo);
    assert_eq!(table.state.round().setup.side, Player::Yellow);
}

#[test]
fn a_game_finishes_once_whatever_is_undone_replayed_or_reloaded() {
    let mut table = Table::in_mode(Mode::TwoPlayers);
    table.play("1212121");
    table.send(Event::Undo);
    table.send(Event::Redo);
    table.send(Event::Undo);
    table.reload();
    table.play("72");
    assert!(table.state.round().game().outcome().is_some());
    assert_eq!(table.finished.len(), 1);
    table.send(Event::NewGame);
    table.play("1212121");
    assert_eq!(table.finished.len(), 2);
    assert_ne!(table.finished[0].id, table.finished[1].id);
}

#[test]
fn undo_hints_and_links_mark_a_game_as_assisted() {
    let cases = [
        (Event::Wake, false),
        (Event::HintUsed, true),
        (Event::Open("12".parse().unwrap(), None), true),
    ];
    for (event, assisted) in cases {
        let mut table = Table::in_mode(Mode::Computer);
        table.play("12");
        table.send(event);
        table.play("12121");
        assert_eq!(table.finished[0].assisted, assisted);
    }
    let mut table = Table::in_mode(Mode::Computer);
    table.play("77");
    table.send(Event::Undo);
    table.play("1212121");
    assert!(table.finished[0].assisted);
}

#[test]
fn a_link_waits_for_the_player_and_keeps_the_game_in_progress() {
    let mut table = Table::in_mode(Mode::TwoPlayers);
    table.play("77");
    table.send(Event::Open(
        "445".parse().unwrap(),
        Some(Versus::Computer(Level::Hard)),
    ));
    assert_eq!(
        (table.state.round().setup.against(), table.ticket),
        (Some((Level::Hard, Player::Yellow)), None)
    );
    table.send(Event::Return);
    assert_eq!(
        (table.board().as_str(), table.state.round().setup.mode),
        ("77", Mode::TwoPlayers)
    );
}

#[test]
fn opening_a_finished_game_counts_nothing() {
    let mut table = Table::in_mode(Mode::TwoPlayers);
    table.send(Event::Open("1212121".parse().unwrap(), None));
    table.send(Event::Undo);
    table.play("1");
    assert_eq!(
        (table.board().as_str(), table.finished.len()),
        ("1212121", 0)
    );
}

#[test]
fn a_watched_game_runs_pauses_and_steps() {
    let mut table = Table::in_mode(Mode::Watch);
    table.play("44");
    assert!(table.ticket.is_some());
    table.send(Event::Run(false));
    assert_eq!(table.ticket, None);
    table.send(Event::Step);
    table.play("3");
    assert_eq!((table.board().as_str(), table.ticket), ("443", None));
    table.send(Event::Drop(Column::CENTRE));
    assert_eq!(table.board(), "443");
}
