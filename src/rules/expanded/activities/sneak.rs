//! Sneak.

use crate::rules::expanded::{Activity, LegPlan, PaceColumn, Traits, TravelActivity};
use crate::rules::{Skill, Switch, Task, World};

pub const TRAVEL: TravelActivity = TravelActivity {
    task: Task::Sneak,
    skills: &[Skill::Stealth],
    traits: Traits::NONE,
    column: PaceColumn::Leisurely,
    dc: |_, _| None,
    outcome: |_, rolling, _, roll| *rolling.sneaking.get_or_insert(0) += i32::from(roll.total),
};

/// The party's result, from the sum of the sneakers' totals. It is shared among the people with
/// the group: not animals, nor those who are away.
pub fn sneak_result(world: &World, plan: &LegPlan, mut sum: i32) -> i16 {
    let mut people = 0;
    for member in plan.marchers(world).filter(|member| !member.is_animal()) {
        let activity = plan.activity(member.id);
        if activity.traits().dangerous {
            continue;
        }
        people += 1;
        if activity != Activity::Sneak && world.on(Switch::PassiveStealth) {
            sum += 10 + i32::from(member.sheet.modifier(Skill::Stealth).unwrap_or(0));
        }
    }
    sum.div_euclid(people.max(1)) as i16
}
