//! Sneak.

use crate::rules::expanded::{Activity, LegPlan, PaceColumn, Traits, TravelActivity, fatigue};
use crate::rules::{Grade, Land, Skill, Switch, Task, World};

pub const TRAVEL: TravelActivity = TravelActivity {
    task: Task::Sneak,
    skills: &[Skill::Stealth],
    traits: Traits::NONE,
    column: PaceColumn::Leisurely,
    dc: |_, _| None,
    outcome: |_, rolling, _, roll| rolling.sneaking.push(sneaked(roll.grade, roll.total)),
};

/// What one roll adds to the party's Sneak.
pub fn sneaked(grade: Grade, total: i16) -> i16 {
    if grade.fails() { 0 } else { total }
}

/// All that adds to the party's Sneak, from what the sneakers add; and the people that it is shared
/// among, who are those with the group: not animals, nor those who are away.
pub fn sneak_sum(world: &World, plan: &LegPlan, land: Land, mut parts: Vec<i16>) -> (Vec<i16>, u8) {
    let mut people = 0;
    for member in plan.marchers(world).filter(|member| !member.is_animal()) {
        let activity = plan.activity(member.id);
        if activity.traits().dangerous {
            continue;
        }
        people += 1;
        if activity != Activity::Sneak && world.on(Switch::PassiveStealth) && !member.is_down() {
            parts.push(world.passive(member, Skill::Stealth, land, fatigue(world, member.id), Vec::new()).0);
        }
    }
    (parts, people.max(1))
}

pub fn sneak_result(parts: &[i16], people: u8) -> i16 {
    parts.iter().map(|&part| i32::from(part)).sum::<i32>().div_euclid(people.into()) as i16
}
