//! What a rule set must provide. The planner, the wording and the app each have a trait like it.

use super::scenes::Consequence;
use super::{
    Aftermath, Alert, Command, Edit, Event, Fatigue, Game, MemberId, Minutes, Opening, Profile, Refusal,
    Secrets, Turn, World,
};
use serde::{Deserialize, Serialize};

/// The kinds of step that move a journey on. A table has one draft of each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum StepKind {
    /// A leg or a shift.
    Travel,
    Search,
    ShortRest,
    Night,
    /// Goes on with what is under way.
    GoOn,
    StopHere,
    Away,
    /// Ends an interruption.
    Resume,
    /// Rolls the watch, now that something comes.
    Watch,
    Scene,
}

impl StepKind {
    /// Whether it finishes something that an earlier step began.
    pub fn continues(self) -> bool {
        matches!(self, Self::GoOn | Self::StopHere) || self.answers_a_stop()
    }

    pub fn answers_a_stop(self) -> bool {
        matches!(self, Self::Resume | Self::Watch | Self::Scene)
    }
}

/// What one of a rule set's own events means to code that knows nothing of that set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Milestone {
    /// A leg, a shift or a rest is over.
    StretchEnded,
    Foraged(u16),
    /// Someone, or the whole party, gained so many levels of exhaustion.
    Tired(u8, super::Cause),
    MoraleLost,
    /// A night begins, under a roof or not.
    Night {
        indoors: bool,
    },
}

pub trait RuleSet {
    type Command: Clone + Into<Command>;
    type Event: Into<Event>;

    const PROFILE: Profile;

    /// The rule set's part of a game that is played by it.
    fn of(game: &Game) -> Option<&Self>;

    fn own<'a>(&self, command: &'a Command) -> Option<&'a Self::Command>;

    fn own_event(event: &Event) -> Option<&Self::Event>;

    /// None for a correction.
    fn kind(command: &Self::Command) -> Option<StepKind>;

    fn milestone(event: &Self::Event) -> Option<Milestone>;

    /// What a new journey with this party starts from.
    fn opening(&self) -> Opening;

    fn worst_exhaustion(&self, world: &World) -> u8;

    /// When the night ends, if camp has been made and sleep is a step of its own.
    fn night_ends(&self) -> Option<Minutes> {
        None
    }

    /// See [`Command::as_things_stand`].
    fn as_things_stand(&self, _correction: &Command) -> Option<Command> {
        None
    }

    /// See [`Command::rebased`].
    fn rebased(&self, _was: &Command, _wanted: &Command) -> Option<Command> {
        None
    }

    fn play(&mut self, turn: &mut Turn, command: &Self::Command) -> Result<(), Refusal>;

    /// Goes on after an interruption, whose wounds and lost time are already settled.
    fn resume(&mut self, turn: &mut Turn, aftermath: &Aftermath) -> Result<(), Refusal>;

    /// Lets the rule set answer a change that the table has made.
    fn edited(&mut self, _turn: &mut Turn, _edit: &Edit) {}

    /// Makes an event so. It decides nothing, so that a save always means the same.
    fn apply(&mut self, world: &mut World, event: &Self::Event);

    fn alert(&self, world: &World, secrets: &Secrets) -> Alert;

    /// Rolls the checks of [`Alert::unrolled`].
    fn roll_the_watch(&mut self, _turn: &mut Turn) {}

    fn fatigue(&self, world: &World, who: MemberId) -> Fatigue;

    /// Makes a scene's consequence so, for those members if it is personal.
    fn befall(&mut self, turn: &mut Turn, consequence: &Consequence, who: &[MemberId]);

    /// Whether a leg or a rest has begun and not ended.
    fn is_under_way(&self) -> bool;

    /// When a party that sets out on `day` takes the road.
    fn first_step(world: &World, day: u16) -> Minutes;

    /// Whether every quantity is in range.
    fn is_sound(&self) -> bool;

    fn emit(&mut self, turn: &mut Turn, event: Self::Event) {
        turn.record(|world| {
            self.apply(world, &event);
            event.into()
        });
    }
}
