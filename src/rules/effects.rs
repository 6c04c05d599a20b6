//! Features, spells and items, all as named effects.

use super::limits::{self, require};
use super::{Adjustment, Factor, Feature, Land, Limit, Member, MemberId, Refusal, Skill, Source, Task};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct EffectId(pub u8);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum EffectName {
    Ready(Feature),
    Own(String),
}

/// The rolls that an effect touches.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Scope {
    AbilityChecks,
    ChecksAndSaves,
    Skills(Vec<Skill>),
    Task(Task),
}

impl Scope {
    pub fn covers(&self, task: Task, skill: Skill) -> bool {
        match self {
            Self::AbilityChecks => !task.is_save(),
            Self::ChecksAndSaves => true,
            Self::Skills(skills) => skills.contains(&skill),
            Self::Task(only) => *only == task,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum When {
    Always,
    In(Land),
    /// Until the end of the leg, shift or rest that is under way or comes next.
    ThisLeg,
    Today,
    NextCheck,
    /// Until that day ends.
    Through(u16),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Boon {
    Roll(Adjustment),
    /// The proficiency bonus once more, on an Intelligence or Wisdom skill without Expertise.
    Proficiency,
    IgnoresTerrain,
    NeverLost,
    NeverDistracted,
    DoubleForage,
    Trance,
    Faster(super::Speed),
    /// A day's food for so many.
    Feeds(u8),
    Gallons(u8),
    ComfortableCamp,
    DefendableCamp,
    WakesSleepers,
    /// These are for a member who differs from the others.
    EatsFor(u8),
    NeedsNoWater,
    NeedsNoSleep,
    /// A level of exhaustion, on a short rest.
    Tireless,
    SureFooted,
    Withstands(super::Climate),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Effect {
    pub id: EffectId,
    pub name: EffectName,
    /// Everyone, unless set. A boon for the whole party holds while its bearer travels with it.
    pub who: Option<MemberId>,
    pub scope: Scope,
    pub when: When,
    pub boons: Vec<Boon>,
}

impl Effect {
    pub fn holds_in(&self, land: Land) -> bool {
        !matches!(self.when, When::In(only) if only != land)
    }

    pub fn is_on(&self, member: MemberId) -> bool {
        self.who.is_none_or(|who| who == member)
    }

    /// What it adds to that member's roll, given that its scope covers the roll.
    pub(super) fn factors(&self, member: &Member, skill: Skill, land: Land) -> impl Iterator<Item = Factor> {
        let boons = if self.is_on(member.id) && self.holds_in(land) { &self.boons[..] } else { &[] };
        let adjustments = boons.iter().filter_map(move |boon| match *boon {
            Boon::Roll(adjustment) => Some(adjustment),
            Boon::Proficiency if skill.is_mental() && !member.sheet.expert.contains(&skill) => {
                Some(Adjustment::Bonus(member.sheet.proficiency_bonus()))
            }
            _ => None,
        });
        adjustments.map(|adjustment| Factor { source: Source::Effect(self.id), adjustment })
    }

    pub(super) fn validate(&self) -> Result<(), Refusal> {
        if let EffectName::Own(name) = &self.name {
            if name.trim().is_empty() {
                return Err(Refusal::Nameless);
            }
            limits::name(name)?;
        }
        let in_range = |boon: &Boon| match *boon {
            Boon::Roll(Adjustment::Bonus(bonus)) => bonus.unsigned_abs() <= limits::MODIFIER as u8,
            Boon::Roll(Adjustment::Die(sides) | Adjustment::LeastRoll(sides)) => (1..=20).contains(&sides),
            Boon::Faster(speed) => speed.0.unsigned_abs() <= limits::SPEED.0 as u32,
            _ => true,
        };
        require(self.boons.len() <= 10 && self.boons.iter().all(in_range), Limit::Number)
    }
}
