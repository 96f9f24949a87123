use std::mem;

use quatre_engine::{Column, Game, IllegalMove, Level};
use quatre_web::players::Versus;
use serde::{Deserialize, Serialize};

use super::{Mode, Round, Setup};

/// How many abandoned games undo can bring back.
const KEPT_ROUNDS: usize = 10;

/// Ties a computer's reply to the request it answers. Any change to the board voids it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ticket(u32);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// A person presses a column.
    Drop(Column),
    /// The computer has chosen.
    Reply(Ticket, Column),
    NewGame,
    Configure(Setup),
    Undo,
    Redo,
    /// Starts from given moves, against `Versus` or the present opponent.
    Open(Game, Option<Versus>),
    /// Goes back to the game that the present one replaced.
    Return,
    HintUsed,
    /// Starts or pauses a watched game.
    Run(bool),
    /// Plays one move of a watched game.
    Step,
    /// Asks the computer again, if it is its turn: at start-up, and after a failure.
    Wake,
}

/// What the player should hear about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    Moved,
    Refused(IllegalMove),
    NotYourTurn,
    Started,
    Opened,
    Undone,
    Redone,
    Restored,
    Paused,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    StopThinking,
    Think(Ticket, Level, Game),
    Tell(News),
    /// The round has ended for the first time.
    Finished(Round),
}

/// The part of a match that is saved.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rounds {
    pub current: Round,
    /// The games abandoned, latest last.
    earlier: Vec<Round>,
    /// The games that undo left for an earlier one, latest last.
    later: Vec<Round>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    rounds: Rounds,
    next_id: u64,
    ticket: Ticket,
    thinking: bool,
    running: bool,
}

impl Match {
    /// Resumes `rounds`. New rounds are numbered from `first_id`, which no other tab should share.
    pub fn resume(mut rounds: Rounds, first_id: u64) -> Self {
        if rounds.current.is_blank() {
            rounds.current.id = first_id;
        }
        Self {
            rounds,
            next_id: first_id + 1,
            ticket: Ticket::default(),
            thinking: false,
            running: false,
        }
    }

    pub fn rounds(&self) -> &Rounds {
        &self.rounds
    }

    pub fn round(&self) -> &Round {
        &self.rounds.current
    }

    pub fn is_thinking(&self) -> bool {
        self.thinking
    }

    /// Whether a watched game plays on by itself.
    pub fn is_running(&self) -> bool {
        self.running
    }

    pub fn can_undo(&self) -> bool {
        self.round().undo_target().is_some() || self.can_return()
    }

    pub fn can_redo(&self) -> bool {
        self.round().redo_target().is_some() || !self.rounds.later.is_empty()
    }

    pub fn can_return(&self) -> bool {
        !self.rounds.earlier.is_empty()
    }

    /// Lets undo reach a game that another tab has saved, since this tab will save over it.
    pub fn keep(&mut self, round: Round) {
        self.rounds.earlier.retain(|earlier| earlier.id != round.id);
        self.shelve(round);
    }

    pub fn handle(&mut self, event: Event) -> Vec<Effect> {
        let (setup, step) = (self.round().setup, event == Event::Step);
        let position = self.round().game().position();
        let news = match event {
            Event::Drop(_)
                if position.outcome().is_none() && setup.computer(position.turn()).is_some() =>
            {
                return vec![Effect::Tell(News::NotYourTurn)];
            }
            Event::Reply(ticket, _) if !self.thinking || ticket != self.ticket => {
                return Vec::new();
            }
            Event::Drop(column) | Event::Reply(_, column) => return self.play(column),
            Event::Configure(new) if new == setup => return Vec::new(),
            Event::Configure(new) => Some(self.start(new)),
            Event::NewGame => Some(self.start(setup)),
            Event::Open(game, versus) => Some(self.open(game, versus.unwrap_or(setup.versus()))),
            Event::Undo if self.can_undo() => Some(self.undo()),
            Event::Redo if self.can_redo() => Some(self.redo()),
            Event::Return if self.can_return() => Some(self.restore_earlier()),
            Event::Undo | Event::Redo | Event::Return => return Vec::new(),
            Event::HintUsed => {
                self.rounds.current.assisted = true;
                return Vec::new();
            }
            Event::Run(_) | Event::Step if setup.mode != Mode::Watch => return Vec::new(),
            // A step under way is left to finish, or quick presses would never see a move.
            Event::Step if self.thinking => {
                self.running = false;
                return Vec::new();
            }
            Event::Run(_) | Event::Step => {
                let was_running = mem::replace(&mut self.running, event == Event::Run(true));
                (was_running && event == Event::Run(false)).then_some(News::Paused)
            }
            Event::Wake => return self.next_turn(self.thinking),
        };
        let mut effects = self.next_turn(step);
        effects.extend(news.map(Effect::Tell));
        effects
    }

    fn play(&mut self, column: Column) -> Vec<Effect> {
        if let Err(cause) = self.rounds.current.play(column) {
            return vec![Effect::Tell(News::Refused(cause))];
        }
        self.rounds.later.clear();
        let mut effects = self.next_turn(false);
        effects.push(Effect::Tell(News::Moved));
        let round = &mut self.rounds.current;
        if round.game().outcome().is_some() && !mem::replace(&mut round.counted, true) {
            effects.push(Effect::Finished(round.clone()));
        }
        effects
    }

    /// Voids the last request, and makes a new one if the computer is to move.
    fn next_turn(&mut self, even_if_paused: bool) -> Vec<Effect> {
        let (setup, game) = (self.round().setup, self.round().game());
        self.ticket.0 = self.ticket.0.wrapping_add(1);
        self.running &= setup.mode == Mode::Watch && game.outcome().is_none();
        let due = game.outcome().is_none()
            && (setup.mode != Mode::Watch || self.running || even_if_paused);
        let level = setup.computer(game.position().turn()).filter(|_| due);
        self.thinking = level.is_some();
        vec![level.map_or(Effect::StopThinking, |level| {
            Effect::Think(self.ticket, level, game)
        })]
    }

    fn start(&mut self, setup: Setup) -> News {
        self.replace_round(Round::new(self.next_id, setup));
        self.running = true;
        News::Started
    }

    /// The person takes the side to move, so that the board stays as the link gave it.
    fn open(&mut self, game: Game, versus: Versus) -> News {
        let setup = self.round().setup;
        let side = if game.outcome().is_some() {
            setup.side
        } else {
            game.position().turn()
        };
        self.replace_round(Round::from_link(
            self.next_id,
            setup.facing(versus, side),
            game,
        ));
        News::Opened
    }

    fn replace_round(&mut self, round: Round) {
        self.next_id += 1;
        self.rounds.later.clear();
        let left = mem::replace(&mut self.rounds.current, round);
        self.shelve(left);
    }

    fn shelve(&mut self, round: Round) {
        let earlier = &mut self.rounds.earlier;
        if !round.is_blank() {
            earlier.push(round);
        }
        if earlier.len() > KEPT_ROUNDS {
            earlier.remove(0);
        }
    }

    fn undo(&mut self) -> News {
        self.running = false;
        let Some(ply) = self.round().undo_target() else {
            return self.restore_earlier();
        };
        self.rounds.current.go_to(ply);
        News::Undone
    }

    fn redo(&mut self) -> News {
        self.running = false;
        let Rounds {
            current,
            earlier,
            later,
        } = &mut self.rounds;
        let Some(ply) = current.redo_target() else {
            return swap_in(current, later, earlier);
        };
        current.go_to(ply);
        News::Redone
    }

    fn restore_earlier(&mut self) -> News {
        let Rounds {
            current,
            earlier,
            later,
        } = &mut self.rounds;
        swap_in(current, earlier, later)
    }
}

fn swap_in(current: &mut Round, from: &mut Vec<Round>, to: &mut Vec<Round>) -> News {
    to.extend(from.pop().map(|round| mem::replace(current, round)));
    News::Restored
}
