//! Trailblaze.

use crate::rules::expanded::{PaceColumn, Traits, TravelActivity};
use crate::rules::{Grade, Skill, Speed, Task, Working};

pub const TRAVEL: TravelActivity = TravelActivity {
    task: Task::Trailblaze,
    skills: &[Skill::Athletics],
    traits: Traits { exhausting: true, ..Traits::DISTRACTING_FOCUSED },
    column: PaceColumn::Brisk,
    dc: |terms, _| Some(terms.navigation_dc),
    outcome: |turn, rolling, job, roll| {
        turn.explain(Working::Earned(cleared_by(roll.grade).0 as i16));
        let leg = &mut rolling.leg;
        leg.gait.cleared = leg.gait.cleared.max(cleared_by(roll.grade));
        leg.strained.extend((roll.grade == Grade::NearMiss).then_some(job.who));
    },
};

/// What a check of that grade takes off the terrain's penalty.
pub fn cleared_by(grade: Grade) -> Speed {
    Speed::mph(match grade {
        Grade::Triumph => 2,
        Grade::Success | Grade::NearMiss => 1,
        Grade::Failure | Grade::Unjudged => 0,
    })
}
