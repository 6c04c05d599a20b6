//! Tend to the Wounded.

use crate::rules::expanded::{CampActivity, Traits, Work};
use crate::rules::{Refusal, Skill, Task};

pub const MOST_PATIENTS: usize = 6;

pub const CAMP: CampActivity = CampActivity {
    check: Some((Task::DressWounds, Skill::Medicine)),
    traits: Traits::DISTRACTING,
    start: |world, _, who| {
        let hurt = world.travellers().filter(|member| member.id != who && member.damage > 0);
        Work::TendWounded(hurt.map(|member| member.id).take(MOST_PATIENTS).collect())
    },
    objection: |_, _, chore| {
        let Work::TendWounded(patients) = &chore.work else { return None };
        (patients.len() > MOST_PATIENTS || patients.contains(&chore.who))
            .then_some(Refusal::TooManyPatients(chore.who))
    },
    recurs: |_, _| false,
    outcome: |rules, turn, plan, chores| {
        for chore in chores {
            if let Work::TendWounded(patients) = &chore.work {
                rules.dress_wounds(turn, plan, chore, patients);
            }
        }
    },
    ..CampActivity::USUAL
};
