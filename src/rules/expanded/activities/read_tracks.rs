//! Track, to learn what roams nearby. Without scenes, the DM says what the total tells.

use crate::rules::expanded::{PaceColumn, Traits, TravelActivity};
use crate::rules::{Skill, Task, Working};

pub const TRAVEL: TravelActivity = TravelActivity {
    task: Task::ReadTracks,
    skills: &[Skill::Survival],
    traits: Traits { focused: true, ..Traits::NONE },
    column: PaceColumn::Tracking,
    dc: |terms, world| (world.has_scenes() || terms.has_a_rival).then_some(terms.navigation_dc),
    outcome: |turn, rolling, job, roll| {
        turn.explain(Working::Earned((!roll.grade.fails()).into()));
        rolling.leg.tracker = rolling.leg.tracker.or(roll.grade.passes().then_some(job.who));
    },
};
