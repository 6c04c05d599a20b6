//! Set up Traps.

use crate::rules::expanded::{CampActivity, Work};
use crate::rules::{Skill, Task};

pub const CAMP: CampActivity = CampActivity {
    check: Some((Task::SetTraps, Skill::Survival)),
    start: |_, _, _| Work::SetTraps,
    outcome: |rules, turn, _, chores| rules.build(turn, chores, None, |camp| &mut camp.traps),
    ..CampActivity::USUAL
};
