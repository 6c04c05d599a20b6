//! Fortify Camp.

use crate::rules::expanded::{CampActivity, Defences, Work};
use crate::rules::{Skill, Task};

pub const CAMP: CampActivity = CampActivity {
    check: Some((Task::Fortify, Skill::Athletics)),
    start: |_, _, _| Work::Fortify,
    outcome: |rules, turn, _, chores| {
        rules.build(turn, chores, Some(Defences::DC), |camp| &mut camp.fortified)
    },
    ..CampActivity::USUAL
};
