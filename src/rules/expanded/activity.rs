//! What it takes to declare a travel or a camp activity. The declarations are in `activities`.

use super::leg::Rolling;
use super::{Activity, Chore, Expanded, Job, LegTerms, RestPlan, Work};
use crate::rules::turn::Outcome;
use crate::rules::{MemberId, Refusal, RollKey, Sheet, Skill, Task, Turn, World};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Traits {
    pub dangerous: bool,
    pub distracting: bool,
    pub exhausting: bool,
    pub focused: bool,
}

impl Traits {
    /// How many can share a Focused activity.
    pub const FOCUSED_PLACES: usize = 2;

    pub const NONE: Self = Self { dangerous: false, distracting: false, exhausting: false, focused: false };
    pub const DISTRACTING: Self = Self { distracting: true, ..Self::NONE };
    pub const DISTRACTING_FOCUSED: Self = Self { focused: true, ..Self::DISTRACTING };
}

/// The column of the pace table that an activity is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PaceColumn {
    /// Plain at a normal pace.
    Brisk,
    /// Plain at a slow pace, and forbidden at a fast one.
    Leisurely,
    /// Leisurely, but brisk for a ranger.
    Tracking,
}

pub struct TravelActivity {
    pub task: Task,
    /// The first serves, unless the sheet has a better modifier for another.
    pub skills: &'static [Skill],
    pub traits: Traits,
    pub column: PaceColumn,
    pub dc: fn(&LegTerms, &World) -> Option<i16>,
    /// What one roll does, as the leg begins.
    pub(in crate::rules) outcome: fn(&mut Turn, &mut Rolling, &Job, Outcome),
}

pub struct CampActivity {
    pub check: Option<(Task, Skill)>,
    pub traits: Traits,
    pub hours: Hours,
    /// The work as it starts out, for a member who picks it.
    pub start: fn(&World, &RestPlan, MemberId) -> Work,
    /// Why it cannot be done, apart from there being no time or too many hands.
    pub objection: fn(&World, &RestPlan, &Chore) -> Option<Refusal>,
    /// Whether a table that chose it once means to do it in the next rest too.
    pub recurs: fn(&World, &Work) -> bool,
    /// Does it, for all who have it as their chore in one hour.
    pub(in crate::rules) outcome: fn(&mut Expanded, &mut Turn, &RestPlan, &[&Chore]),
}

/// When in a rest a camp activity has its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hours {
    Any,
    /// Any, but in an evening it is done before all other work.
    First,
    ShortRestOnly,
}

impl CampActivity {
    /// For a declaration to take what it does not set.
    pub(super) const USUAL: Self = Self {
        check: None,
        traits: Traits::DISTRACTING_FOCUSED,
        hours: Hours::Any,
        start: |_, _, _| Work::Recuperate,
        objection: |_, _, _| None,
        recurs: |_, _| true,
        outcome: |_, _, _, _| {},
    };
}

impl Activity {
    pub fn task(self) -> Option<Task> {
        self.rule().map(|rule| rule.task)
    }

    pub fn traits(self) -> Traits {
        if let Self::Own(own) = self {
            own.traits
        } else {
            self.rule().map_or(Traits::NONE, |rule| rule.traits)
        }
    }

    pub fn skills(&self) -> &[Skill] {
        match self {
            Self::Own(own) => &own.skills[usize::from(own.skills[0] == own.skills[1])..],
            _ => self.rule().map_or(&[], |rule| rule.skills),
        }
    }

    /// Nobody leaves the group on a vessel.
    pub fn traits_in(self, world: &World) -> Traits {
        Traits { dangerous: self.traits().dangerous && world.ship_here().is_none(), ..self.traits() }
    }

    /// That member's roll for it.
    pub fn key(self, who: MemberId) -> Option<RollKey> {
        Some(RollKey {
            about: if let Self::Own(own) = self { own.id } else { 0 },
            ..RollKey::new(who, self.task()?)
        })
    }

    /// Whether it can be done on a vessel.
    pub fn suits_a_deck(self) -> bool {
        !matches!(self, Self::Scout | Self::Trailblaze | Self::ReadTracks | Self::Sneak)
    }

    /// The skill that this sheet would roll.
    pub fn skill(self, sheet: &Sheet) -> Skill {
        let better = |best, other| {
            if sheet.modifier(other) > Some(sheet.modifier(best).unwrap_or(0)) { other } else { best }
        };
        self.skills().iter().copied().reduce(better).unwrap_or(Skill::Survival)
    }
}

impl Work {
    pub fn check(&self) -> Option<(Task, Skill)> {
        if let Self::Own(own) = self { Some((Task::Own, own.skills[0])) } else { self.rule().check }
    }

    pub fn task(&self) -> Option<Task> {
        self.check().map(|check| check.0)
    }

    pub fn traits(&self) -> Traits {
        if let Self::Own(own) = self { own.traits } else { self.rule().traits }
    }

    /// Whether it is the same activity, whatever it is done to.
    pub fn is_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Own(one), Self::Own(other)) => one.id == other.id,
            _ => std::mem::discriminant(self) == std::mem::discriminant(other),
        }
    }
}
