//! Camouflage Camp.

use crate::rules::expanded::{CampActivity, Defences, Work};
use crate::rules::{Skill, Task};

pub const CAMP: CampActivity = CampActivity {
    check: Some((Task::Camouflage, Skill::Stealth)),
    start: |_, _, _| Work::Camouflage,
    outcome: |rules, turn, _, chores| {
        rules.build(turn, chores, Some(Defences::DC), |camp| &mut camp.camouflage)
    },
    ..CampActivity::USUAL
};
