//! Rest and Recuperate.

use crate::rules::expanded::{CampActivity, Traits, Work};
use crate::rules::{Skill, Task};

pub const CAMP: CampActivity = CampActivity {
    check: Some((Task::DressWounds, Skill::Medicine)),
    traits: Traits::NONE,
    start: |_, _, _| Work::Recuperate,
    recurs: |_, _| false,
    outcome: |rules, turn, plan, chores| {
        chores.iter().for_each(|chore| rules.dress_wounds(turn, plan, chore, &[chore.who]));
    },
    ..CampActivity::USUAL
};
