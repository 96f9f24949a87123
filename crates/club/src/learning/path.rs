//! The one path from a first disc to beating Hard from any start.

use quatre_engine::{
    Outcome,
    course::{Start, Topic},
    ladder::Rung,
};

use super::Climb;
use crate::{
    Opponent,
    journal::{Fact, Played},
    people::Person,
};

/// A lesson is beneath someone whose level is more than this many rungs above its finale's.
const RUNGS_OUTGROWN: usize = 2;

/// The lesson after which each rung under Hard stands, from the first.
const RUNGS_AFTER: [Topic; 8] = [
    Topic::Block,
    Topic::OpenTwo,
    Topic::DoubleThreat,
    Topic::StackedThreats,
    Topic::UnderThreat,
    Topic::ForcedSequence,
    Topic::FollowUp,
    Topic::Spoil,
];

/// One step of the path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PathStep {
    /// A lesson, and its puzzles.
    Lesson(Topic),
    /// An opponent to beat.
    Opponent(Rung),
    /// A start from which to beat Hard unaided. That earns its medal.
    Start(Start),
    /// With every medal: to beat Hard from a start of its choice, with no coach.
    Final,
}

/// Where a person stands with one step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StepState {
    /// It is still to do.
    Open,
    /// They have shown that they do not need it.
    Skipped,
    /// They have done it.
    Done,
}

/// Every step in order, and where one person stands with it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Path {
    /// The steps.
    pub steps: Vec<(PathStep, StepState)>,
}

impl PathStep {
    fn all() -> impl Iterator<Item = Self> {
        let with_rung = |topic| {
            let rung = RUNGS_AFTER.iter().position(|&after| after == topic);
            [
                Some(Self::Lesson(topic)),
                rung.map(|index| Self::Opponent(Rung::ALL[index])),
            ]
        };
        let course = Topic::ALL.into_iter().flat_map(with_rung).flatten();
        course
            .chain(Start::ALL.map(Self::Start))
            .chain([Self::Final])
    }
}

impl Path {
    /// The path of `person`.
    pub fn of(person: &Person) -> Self {
        let (mut done, mut placed) = (Vec::new(), Topic::ALL[0]);
        for fact in person.facts() {
            let has_medals = |done: &[_]| {
                Start::ALL
                    .iter()
                    .all(|&start| done.contains(&PathStep::Start(start)))
            };
            let step = match fact {
                Fact::Lesson(lesson) => Some(PathStep::Lesson(lesson.topic)),
                Fact::Placed(topic) => {
                    placed = placed.max(*topic);
                    None
                }
                Fact::Run(run)
                    if run.rung == Rung::HARD
                        && run.moves.outcome() == Some(Outcome::Win(run.side)) =>
                {
                    Start::of(&run.moves, run.side).map(PathStep::Start)
                }
                Fact::Game(game) => (game.medal()).map(|start| {
                    if has_medals(&done) {
                        PathStep::Final
                    } else {
                        PathStep::Start(start)
                    }
                }),
                _ => None,
            };
            done.extend(step.filter(|step| !done.contains(step)));
        }
        let climb = Climb::of(person);
        // A newcomer's rating leaps after a win or two, so only a rung that was beaten counts.
        let beaten = Rung::ALL.into_iter().rfind(|&rung| climb.has_beaten(rung));
        let level = beaten
            .unwrap_or(Rung::FIRST)
            .min(climb.rating.opponent())
            .min(Rung::HARD);
        let state = |step| match step {
            _ if done.contains(&step) => StepState::Done,
            PathStep::Opponent(rung) if person.wins_over(Opponent::Rung(rung)).next().is_some() => {
                StepState::Done
            }
            PathStep::Opponent(rung)
                if Some(rung) < beaten || RUNGS_AFTER[rung.index()] < placed =>
            {
                StepState::Skipped
            }
            PathStep::Lesson(topic)
                if topic < placed
                    || topic.finale().rung.index() + RUNGS_OUTGROWN < level.index() =>
            {
                StepState::Skipped
            }
            _ => StepState::Open,
        };
        Self {
            steps: PathStep::all().map(|step| (step, state(step))).collect(),
        }
    }

    /// The first step that is still to do, and how many come before it; `None` at the end of the path.
    pub fn place(&self) -> Option<(usize, PathStep)> {
        let index = self
            .steps
            .iter()
            .position(|step| step.1 == StepState::Open)?;
        Some((index, self.steps[index].0))
    }

    /// Whether `step` has been done.
    pub fn is_done(&self, step: PathStep) -> bool {
        self.steps.contains(&(step, StepState::Done))
    }

    /// How many lessons have been finished.
    pub fn lessons(&self) -> usize {
        Topic::ALL
            .iter()
            .filter(|&&topic| self.is_done(PathStep::Lesson(topic)))
            .count()
    }

    /// How many medals have been earned.
    pub fn medals(&self) -> usize {
        Start::ALL
            .iter()
            .filter(|&&start| self.is_done(PathStep::Start(start)))
            .count()
    }
}

impl Played {
    /// The start from which it beat Hard unaided, if it did.
    pub fn medal(&self) -> Option<Start> {
        let (opponent, side) = self.seats.against()?;
        let is_earned = opponent == Opponent::Rung(Rung::HARD)
            && !self.assisted
            && self.moves.outcome() == Some(Outcome::Win(side));
        let start = Start::of(&is_earned.then(|| self.moves.classic())??, side)?;
        (self.began <= start.game().ply()).then_some(start)
    }
}
