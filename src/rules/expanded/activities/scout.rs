//! Scout.

use crate::rules::expanded::{PaceColumn, Traits, TravelActivity};
use crate::rules::{Scout, Skill, Task, Working};

pub const SCOUT_BONUS: i8 = 5;

pub const TRAVEL: TravelActivity = TravelActivity {
    task: Task::Scout,
    skills: &[Skill::Investigation],
    traits: Traits { dangerous: true, exhausting: true, ..Traits::NONE },
    column: PaceColumn::Brisk,
    dc: |terms, _| Some(terms.navigation_dc),
    outcome: |turn, rolling, job, roll| {
        if let Some(helped) = job.helps.filter(|_| roll.grade.passes()) {
            turn.explain(Working::Earned(helped.0.into()));
            rolling.leg.helped.push((helped, job.who));
        }
        rolling.leg.scouts.push(Scout::of(job.who, roll, true));
    },
};
