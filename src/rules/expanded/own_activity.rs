//! An activity of the table's own making. What it does is written as a scene's consequences are.

use super::{Activity, CampActivity, PaceColumn, Standing, Traits, TravelActivity};
use crate::rules::limits::{self, require};
use crate::rules::turn::Outcome;
use crate::rules::{HouseRules, Limit, MemberId, Refusal, Skill, Task, Turn};
use serde::{Deserialize, Serialize};

/// All that a plan needs to know of one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OwnJob {
    pub id: u8,
    /// The better of the two serves. They may be the same.
    pub skills: [Skill; 2],
    /// The Navigation DC, unless set.
    pub dc: Option<i16>,
    pub traits: Traits,
    /// At each pace, slowest first.
    pub standings: [Standing; 3],
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OwnActivity {
    pub name: String,
    pub job: OwnJob,
    pub on_the_way: bool,
    pub in_camp: bool,
    /// What a success and a failure do.
    pub outcomes: [String; 2],
}

impl OwnActivity {
    pub fn blank(id: u8) -> Self {
        let standings = [Standing::Favored, Standing::Associated, Standing::Hindered];
        let job = OwnJob { id, skills: [Skill::Survival; 2], dc: Some(12), traits: Traits::NONE, standings };
        Self { name: String::new(), job, on_the_way: true, in_camp: false, outcomes: Default::default() }
    }

    pub(in crate::rules) fn validate(&self) -> Result<(), Refusal> {
        if self.name.trim().is_empty() {
            return Err(Refusal::Nameless);
        }
        limits::name(&self.name)?;
        self.outcomes.iter().try_for_each(|text| limits::note(text))?;
        require(self.job.dc.is_none_or(|dc| (0..=limits::DC).contains(&dc)), Limit::Number)
    }
}

impl HouseRules {
    pub fn activity(&self, id: u8) -> Option<&OwnActivity> {
        self.activities.iter().find(|own| own.job.id == id)
    }

    /// That activity as the table now has it.
    pub fn renewed(&self, own: OwnJob) -> OwnJob {
        self.activity(own.id).map_or(own, |now| now.job)
    }

    pub fn set_activity(&mut self, own: OwnActivity) {
        let id = own.job.id;
        crate::rules::change::put(&mut self.activities, own, |other| other.job.id == id);
    }

    /// Every job with a check, in the order in which they are rolled.
    pub fn jobs(&self) -> impl Iterator<Item = Activity> {
        Activity::ROLLED
            .into_iter()
            .chain(self.activities.iter().filter(|own| own.on_the_way).map(|own| Activity::Own(own.job)))
    }

    pub fn own_chores(&self) -> impl Iterator<Item = OwnJob> {
        self.activities.iter().filter(|own| own.in_camp).map(|own| own.job)
    }
}

/// Its skills, traits, standings and DC come from its [`OwnJob`] instead.
pub const TRAVEL: TravelActivity = TravelActivity {
    task: Task::Own,
    skills: &[],
    traits: Traits::NONE,
    column: PaceColumn::Brisk,
    dc: |terms, _| Some(terms.navigation_dc),
    outcome: |turn, _, job, roll| {
        if let Activity::Own(own) = job.activity {
            turn.reap(own, job.who, roll, true);
        }
    },
};

pub const CAMP: CampActivity = CampActivity {
    objection: |world, _, chore| {
        world
            .rules
            .own_chores()
            .all(|own| chore.work != super::Work::Own(own))
            .then_some(Refusal::NoSuchThing)
    },
    ..CampActivity::USUAL
};

impl Turn<'_> {
    pub(super) fn reap(&mut self, job: OwnJob, who: MemberId, roll: Outcome, is_on_the_way: bool) {
        let text = self
            .world()
            .rules
            .activity(job.id)
            .map(|own| own.outcomes[usize::from(roll.grade.fails())].clone());
        if let Some((director, text)) = self.director.zip(text) {
            (director.bring_about)(self, &text, who, is_on_the_way);
        }
    }
}
