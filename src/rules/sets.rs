//! The rule sets: the only list of them.

use super::expanded::{self, Expanded};
use super::middle_earth::{self, MiddleEarth};
use super::scenes::{self, Answer};
use super::{
    Aftermath, Alert, Change, Detail, Edit, Milestone, Minutes, Profile, Refusal, RuleSet, Secret, Secrets,
    StepKind, Turn, World,
};
use serde::{Deserialize, Serialize};

/// Runs the same code on whichever rule set a [`Game`] holds.
macro_rules! with_rules {
    ($game:expr, $rules:ident => $body:expr) => {
        match $game {
            $crate::rules::Game::Expanded($rules) => $body,
            $crate::rules::Game::MiddleEarth($rules) => $body,
        }
    };
}

/// Runs the same code with `$set` as the type of the rule set that an id names.
macro_rules! with_rule_set {
    ($id:expr, $set:ident => $body:expr) => {
        match $id {
            $crate::rules::RuleSetId::Expanded => {
                type $set = $crate::rules::expanded::Expanded;
                $body
            }
            $crate::rules::RuleSetId::MiddleEarth => {
                type $set = $crate::rules::middle_earth::MiddleEarth;
                $body
            }
        }
    };
}
pub(crate) use with_rule_set;
pub(crate) use with_rules;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum RuleSetId {
    #[default]
    Expanded,
    MiddleEarth,
}

impl RuleSetId {
    pub const ALL: [Self; 2] = [Self::Expanded, Self::MiddleEarth];

    pub fn profile(self) -> &'static Profile {
        with_rule_set!(self, Set => &Set::PROFILE)
    }

    pub fn opening(self) -> Opening {
        match self {
            Self::Expanded => Opening::Expanded,
            Self::MiddleEarth => Opening::MiddleEarth(middle_earth::Tracks::default()),
        }
    }

    pub(super) fn first_step(self, world: &World, day: u16) -> Minutes {
        with_rule_set!(self, Set => Set::first_step(world, day))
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
    Expanded(expanded::ExpandedCommand),
    MiddleEarth(middle_earth::MiddleEarthCommand),
    Watch,
    Scene(Answer),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Event {
    Table(Change),
    Secret(Secret),
    Expanded(expanded::ExpandedEvent),
    MiddleEarth(middle_earth::MiddleEarthEvent),
}

impl From<expanded::ExpandedEvent> for Event {
    fn from(event: expanded::ExpandedEvent) -> Self {
        Self::Expanded(event)
    }
}

impl From<middle_earth::MiddleEarthEvent> for Event {
    fn from(event: middle_earth::MiddleEarthEvent) -> Self {
        Self::MiddleEarth(event)
    }
}

impl Event {
    /// The event as the players saw it, if they saw it at all.
    pub fn for_players(&self) -> Option<Self> {
        match self {
            Self::Secret(_) | Self::Table(Change::Dangers(_)) => None,
            Self::Table(change) => Some(Self::Table(change.for_players())),
            open => Some(open.clone()),
        }
    }

    pub fn milestone(&self) -> Option<Milestone> {
        match self {
            Self::Table(Change::Interrupted(_)) => Some(Milestone::StretchEnded),
            Self::Table(Change::Exhaustion { from, to, cause, .. }) => {
                Some(Milestone::Tired(to.saturating_sub(*from), *cause))
            }
            Self::Table(_) | Self::Secret(_) => None,
            Self::Expanded(event) => Expanded::milestone(event),
            Self::MiddleEarth(event) => MiddleEarth::milestone(event),
        }
    }

    pub fn working(&self) -> Option<&super::Working> {
        match self {
            Self::Table(Change::Working(working)) | Self::Secret(Secret::Working(working)) => Some(working),
            _ => None,
        }
    }

    pub fn roll(&self) -> Option<&super::Roll> {
        if let Self::Table(Change::Rolled(roll)) = self { Some(roll) } else { None }
    }
}

impl Command {
    /// None for a correction, which does not move the journey on.
    pub fn kind(&self) -> Option<StepKind> {
        match self {
            Self::Edit(_) => None,
            Self::Resume(_) => Some(StepKind::Resume),
            Self::Watch => Some(StepKind::Watch),
            Self::Scene(_) => Some(StepKind::Scene),
            Self::Expanded(command) => Expanded::kind(command),
            Self::MiddleEarth(command) => MiddleEarth::kind(command),
        }
    }

    pub fn is_correction(&self) -> bool {
        self.kind().is_none()
    }
}

impl From<expanded::ExpandedCommand> for Command {
    fn from(command: expanded::ExpandedCommand) -> Self {
        Self::Expanded(command)
    }
}

impl From<middle_earth::MiddleEarthCommand> for Command {
    fn from(command: middle_earth::MiddleEarthCommand) -> Self {
        Self::MiddleEarth(command)
    }
}

impl Game {
    /// What a new journey with this party starts from.
    pub fn opening(&self) -> Opening {
        with_rules!(self, rules => rules.opening())
    }

    pub fn id(&self) -> RuleSetId {
        self.opening().id()
    }

    pub(super) fn play(&mut self, turn: &mut Turn, command: &Command) -> Result<(), Refusal> {
        turn.director = (!turn.is_preview()).then_some(&scenes::DIRECTOR);
        let alert = |game: &Self, turn: &Turn| game.alert(turn.world(), turn.secrets());
        match (self, command) {
            (game, Command::Edit(Edit::AnotherScene)) => scenes::redraw(turn, &alert(game, turn)),
            (game, Command::Edit(Edit::Scene(text))) => scenes::rewrite(turn, text, &alert(game, turn)),
            (game, Command::Watch) if alert(game, turn).unrolled.is_empty() => Err(Refusal::NotNow),
            (game, Command::Watch) => {
                with_rules!(game, rules => rules.roll_the_watch(turn));
                scenes::after_the_watch(turn, &alert(game, turn));
                Ok(())
            }
            (game, Command::Scene(answer)) => with_rules!(game, rules => answer.play(&mut **rules, turn)),
            (game, Command::Edit(Edit::Stray(..))) if !game.id().profile().uses(Detail::Straying) => {
                Err(Refusal::NotNow)
            }
            (game, Command::Edit(Edit::Day(_))) if game.is_under_way() => Err(Refusal::NotNow),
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

    pub(super) fn travel(&mut self, turn: &mut Turn, command: &Command) -> Result<(), Refusal> {
        let (Self::Expanded(rules), Command::Expanded(expanded::ExpandedCommand::Leg(plan))) =
            (self, command)
        else {
            return Err(Refusal::NotNow);
        };
        rules.begin_leg(turn, plan)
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

    pub fn night_ends(&self) -> Option<Minutes> {
        with_rules!(self, rules => rules.night_ends())
    }

    pub fn is_under_way(&self) -> bool {
        with_rules!(self, rules => rules.is_under_way())
    }

    pub(super) fn is_sound(&self) -> bool {
        with_rules!(self, rules => rules.is_sound())
    }
}
