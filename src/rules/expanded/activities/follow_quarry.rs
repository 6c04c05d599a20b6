//! Track, to follow a quarry. It takes the place of Navigate.

use crate::rules::expanded::{PaceColumn, Traits, TravelActivity};
use crate::rules::{Skill, Task};

pub const TRAVEL: TravelActivity = TravelActivity {
    task: Task::FollowQuarry,
    skills: &[Skill::Survival],
    traits: Traits { focused: true, ..Traits::NONE },
    column: PaceColumn::Tracking,
    dc: |terms, _| Some(terms.navigation_dc.max(terms.quarry_sneak)),
    outcome: super::navigate::TRAVEL.outcome,
};
