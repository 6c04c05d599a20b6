//! The rule sets: the trait that each one fills in, and the only list of them.

use super::expanded::{self, Expanded};
use super::middle_earth::{self, MiddleEarth};
use super::{Aftermath, Alert, Change, Edit, Minutes, Profile, Refusal, Secret, Secrets, Turn, World};
use serde::{Deserialize, Serialize};

pub trait RuleSet {
    type Command;
    type Event: Into<Event>;

    const PROFILE: Profile;

    fn play(&mut self, turn: &mut Turn, command: &Self::Command) -> Result<(), Refusal>;

    /// Goes on after an interruption, whose wounds and lost time are already settled.
    fn resume(&mut self, turn: &mut Turn, aftermath: &Aftermath) -> Result<(), Refusal>;

    /// Lets the rule set answer a change that the table has made.
    fn edited(&mut self, _turn: &mut Turn, _edit: &Edit) {}

    /// Makes an event so. It decides nothing, so that a save always means the same.
    fn apply(&mut self, world: &mut World, event: &Self::Event);

    fn alert(&self, world: &World, secrets: &Secrets) -> Alert;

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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum RuleSetId {
    #[default]
    Expanded,
    MiddleEarth,
}

impl RuleSetId {
    pub const ALL: [Self; 2] = [Self::Expanded, Self::MiddleEarth];

    pub fn profile(self) -> &'static Profile {
        match self {
            Self::Expanded => &Expanded::PROFILE,
            Self::MiddleEarth => &MiddleEarth::PROFILE,
        }
    }

    pub fn opening(self) -> Opening {
        match self {
            Self::Expanded => Opening::Expanded,
            Self::MiddleEarth => Opening::MiddleEarth(middle_earth::Tracks::default()),
        }
    }

    pub(super) fn first_step(self, world: &World, day: u16) -> Minutes {
        match self {
            Self::Expanded => Expanded::first_step(world, day),
            Self::MiddleEarth => MiddleEarth::first_step(world, day),
        }
    }
}

/// A journey's rule set, with whatever that set carries over from before the journey.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Opening {
    Expanded,
    MiddleEarth(middle_earth::Tracks),
}

impl Opening {
    pub fn id(self) -> RuleSetId {
        match self {
            Self::Expanded => RuleSetId::Expanded,
            Self::MiddleEarth(_) => RuleSetId::MiddleEarth,
        }
    }

    pub(super) fn game(self) -> Game {
        match self {
            Self::Expanded => Game::Expanded(Box::default()),
            Self::MiddleEarth(tracks) => Game::MiddleEarth(Box::new(MiddleEarth::new(tracks))),
        }
    }
}

/// The part of the state that the rule set owns.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Game {
    Expanded(Box<Expanded>),
    MiddleEarth(Box<MiddleEarth>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Command {
    Edit(Edit),
    Resume(Aftermath),
    Expanded(expanded::Command),
    MiddleEarth(middle_earth::Command),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Event {
    Table(Change),
    Secret(Secret),
    Expanded(expanded::Event),
    MiddleEarth(middle_earth::Event),
}

impl From<expanded::Event> for Event {
    fn from(event: expanded::Event) -> Self {
        Self::Expanded(event)
    }
}

impl From<middle_earth::Event> for Event {
    fn from(event: middle_earth::Event) -> Self {
        Self::MiddleEarth(event)
    }
}

impl Event {
    /// The event as the players saw it, if they saw it at all.
    pub fn for_players(&self) -> Option<Self> {
        match self {
            Self::Secret(_) => None,
            Self::Table(change) => Some(Self::Table(change.for_players())),
            open => Some(open.clone()),
        }
    }

    pub fn roll(&self) -> Option<&super::Roll> {
        if let Self::Table(Change::Rolled(roll)) = self { Some(roll) } else { None }
    }
}

impl Command {
    /// Whether it corrects the journey rather than moving it on.
    pub fn is_correction(&self) -> bool {
        match self {
            Self::Edit(_) => true,
            Self::Resume(_) => false,
            Self::Expanded(command) => command.is_correction(),
            Self::MiddleEarth(command) => command.is_correction(),
        }
    }
}

/// Runs the same code on whichever rule set a [`Game`] holds.
macro_rules! with_rules {
    ($game:expr, $rules:ident => $body:expr) => {
        match $game {
            Game::Expanded($rules) => $body,
            Game::MiddleEarth($rules) => $body,
        }
    };
}

impl Game {
    /// What a new journey with this party starts from.
    pub fn opening(&self) -> Opening {
        match self {
            Self::Expanded(_) => Opening::Expanded,
            Self::MiddleEarth(rules) => Opening::MiddleEarth(rules.tracks),
        }
    }

    pub fn id(&self) -> RuleSetId {
        self.opening().id()
    }

    pub(super) fn play(&mut self, turn: &mut Turn, command: &Command) -> Result<(), Refusal> {
        match (self, command) {
            (game, Command::Edit(Edit::Stray(..))) if !game.id().profile().navigation => Err(Refusal::NotNow),
            (game, Command::Edit(edit)) => {
                edit.play(turn)?;
                with_rules!(game, rules => rules.edited(turn, edit));
                Ok(())
            }
            (game, Command::Resume(aftermath)) => {
                turn.settle(aftermath)?;
                with_rules!(game, rules => rules.resume(turn, aftermath))
            }
            (Self::Expanded(rules), Command::Expanded(command)) => rules.play(turn, command),
            (Self::MiddleEarth(rules), Command::MiddleEarth(command)) => rules.play(turn, command),
            _ => Err(Refusal::NotNow),
        }
    }

    pub(super) fn apply(&mut self, world: &mut World, event: &Event) -> Result<(), Refusal> {
        match (self, event) {
            (Self::Expanded(rules), Event::Expanded(event)) => rules.apply(world, event),
            (Self::MiddleEarth(rules), Event::MiddleEarth(event)) => rules.apply(world, event),
            _ => return Err(Refusal::NotNow),
        }
        Ok(())
    }

    pub(super) fn alert(&self, world: &World, secrets: &Secrets) -> Alert {
        with_rules!(self, rules => rules.alert(world, secrets))
    }

    pub fn is_under_way(&self) -> bool {
        with_rules!(self, rules => rules.is_under_way())
    }

    pub(super) fn is_sound(&self) -> bool {
        with_rules!(self, rules => rules.is_sound())
    }
}
