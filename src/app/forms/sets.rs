//! What the app asks of a rule set, and the list of what only one rule set has.

use super::filling::Filling;
use super::{Action, ExpandedField, ExpandedPick, MiddleEarthPick, Part, Track, Viewing};
use crate::app::{App, Intent, Pick};
use crate::formats::typed::Read;
use crate::rules::{Absence, Command, Input, MemberId, Opening, RollKey, RuleSet, State, Task, with_rules};
use crate::wording::Voice;
use serde::{Deserialize, Serialize};

/// What a step puts on screen, and the words on its main button.
pub struct StepBody {
    pub parts: Vec<Part>,
    pub main: String,
}

#[derive(Clone, Copy)]
pub(in crate::app) struct Carrying<'a> {
    pub fresh: &'a Command,
    pub picks: &'a [Pick],
    pub rolled: &'a [RollKey],
    /// The journey has moved on since, rather than only been corrected.
    pub is_later: bool,
}

impl Carrying<'_> {
    pub fn is_set(&self, wanted: &dyn Fn(&Pick) -> bool) -> bool {
        self.picks.iter().any(wanted)
    }
}

pub(in crate::app) trait Forms: RuleSet {
    /// Makes a pick on one of the rule set's own steps. `earlier` holds the table's other picks.
    fn pick(&self, state: &State, command: &mut Command, pick: &Pick, earlier: &[Pick], rolled: &[RollKey]);

    /// Brings a step that was filled in earlier up to date: whatever depends on the hour or on the house
    /// rules, and is not among the picks, is taken from the fresh step.
    fn carry(&self, state: &State, command: &mut Command, carrying: Carrying);

    fn absence(command: &Self::Command) -> Option<Absence>;

    /// The form of a leg or a shift. It stands apart from the others, which need not load with the page.
    fn travel_form(&self, filling: &Filling, command: &Self::Command) -> Option<StepBody>;

    fn other_form(&self, filling: &Filling, command: &Self::Command) -> Option<StepBody>;

    /// The words on the button that leads to the step's form.
    fn step_name(&self, command: &Self::Command) -> &'static str;

    /// The kinds of step that could be taken now.
    fn choices(&self, state: &State) -> Vec<Action>;

    /// The words for playing that step straight from the last result, if it needs nothing of the table.
    fn quiet_step(&self, _state: &State, _command: &Self::Command) -> Option<String> {
        None
    }

    /// Whether jobs can be suggested for the step.
    fn has_jobs(command: &Self::Command) -> bool;

    /// Why each of a step's jobs is what it is.
    fn reasons(&self, voice: Voice, state: &State, command: &Self::Command) -> Vec<String>;

    /// The chance that a roll of the step succeeds, where other rolls bear on it.
    fn chance(&self, _state: &State, _input: &Input, _key: RollKey) -> Option<f64> {
        None
    }

    /// The form of one member's evening, if the step has one.
    fn evening(&self, _viewing: Viewing, _command: &Self::Command, _who: MemberId) -> Option<Vec<Part>> {
        None
    }

    /// The part of a new journey's form that says how tired the party starts.
    fn opening_form(app: &App, opening: Opening) -> Vec<Part>;
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum OwnPick {
    Expanded(ExpandedPick),
    MiddleEarth(MiddleEarthPick),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum OwnField {
    Expanded(ExpandedField),
    MiddleEarth(Track),
}

/// What shared code needs to know of a rule set's own pick.
#[derive(Default)]
pub(super) struct PickFacts {
    /// The member whose own part of the step it sets.
    pub member: Option<MemberId>,
    /// Tells it from picks of its kind that set another hour, watch, check or member.
    pub place: u8,
    /// Who would take on a check that is the whole party's.
    pub volunteer: Option<MemberId>,
    /// The job that it gives.
    pub task: Option<Task>,
    pub fixes_a_row: bool,
    pub is_the_dms: bool,
}

impl OwnPick {
    fn facts(&self) -> PickFacts {
        match self {
            Self::Expanded(pick) => pick.facts(),
            Self::MiddleEarth(pick) => pick.facts(),
        }
    }

    pub(in crate::app) fn member(&self) -> Option<MemberId> {
        self.facts().member.or(self.facts().volunteer)
    }

    pub(in crate::app) fn fixes_a_row(&self) -> bool {
        self.facts().fixes_a_row
    }

    pub(in crate::app) fn is_the_dms(&self) -> bool {
        self.facts().is_the_dms
    }

    pub(in crate::app) fn sets_the_same_as(&self, other: &Self) -> bool {
        use std::mem::discriminant;
        let same_kind = match (self, other) {
            (Self::Expanded(one), Self::Expanded(other)) => discriminant(one) == discriminant(other),
            (Self::MiddleEarth(one), Self::MiddleEarth(other)) => discriminant(one) == discriminant(other),
            _ => false,
        };
        let (one, other) = (self.facts(), other.facts());
        same_kind && (one.member, one.place) == (other.member, other.place)
    }
}

impl Pick {
    pub(super) fn task(&self) -> Option<Task> {
        if let Self::Own(own) = self { own.facts().task } else { None }
    }
}

impl OwnField {
    pub(in crate::app) fn read(self, app: &App, text: &str) -> Read<Intent> {
        match self {
            Self::Expanded(field) => field.read(app, text),
            Self::MiddleEarth(track) => track.read(app, text),
        }
    }
}

fn absence_in<Set: Forms>(rules: &Set, command: &Command) -> Option<Absence> {
    Set::absence(rules.own(command)?)
}

/// The time off the road that the open draft holds.
pub(in crate::app) fn absence(app: &App) -> Option<Absence> {
    let (state, command) = (app.journey()?.state(), &app.draft().ok()?.input.command);
    with_rules!(&state.game, rules => absence_in(&**rules, command))
}
