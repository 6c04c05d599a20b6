//! Scout.

use crate::rules::expanded::{PaceColumn, Traits, TravelActivity};
use crate::rules::{Skill, Task};

pub const SCOUT_BONUS: i8 = 5;

pub const TRAVEL: TravelActivity = TravelActivity {
    task: Task::Scout,
    skills: &[Skill::Investigation],
    traits: Traits { dangerous: true, exhausting: true, ..Traits::NONE },
    column: PaceColumn::Brisk,
    dc: |terms, _| Some(terms.navigation_dc),
    outcome: |_, rolling, job, roll| {
        rolling.helped.extend(job.helps.filter(|_| roll.grade.passes()).map(|helped| (helped, job.who)));
    },
};
