//! Travelling for more than eight hours between long rests.

use super::{Expanded, LegPlan, Pace, fatigue};
use crate::rules::{
    Adjustment, Ask, Call, Cause, Check, Member, MemberId, Minutes, Mode, RollKey, Secret, Skill, Switch,
    Task, Turn, World,
};

pub const FREE_HOURS: i32 = 8;

/// Whether that member must save in that stage.
pub fn saves_for(world: &World, member: &Member, stage: usize) -> bool {
    let passenger = match world.stage(stage).map(|stage| stage.mode) {
        Some(Mode::Boat) => true,
        Some(Mode::Wagon) => !member.is_animal(),
        _ => !world.walks(member),
    };
    !(member.is_down()
        || world.ship(stage).is_some_and(|ship| ship.is_crewed)
        || passenger && world.on(Switch::RidersDoNotSave))
}

/// The save at the end of the `hour`th hour of travel.
pub fn march_save(
    world: &World,
    who: MemberId,
    hour: i32,
    pace: Pace,
    stage: usize,
    calls: &[Call],
) -> Check {
    let nth = u8::try_from(hour).unwrap_or(u8::MAX);
    let ask = Ask {
        key: RollKey::nth(who, Task::ForcedMarch, nth),
        skill: Skill::ConstitutionSave,
        dc: Some(10 + i16::from(nth) - FREE_HOURS as i16),
        land: world.ground(stage).land,
        fatigue: fatigue(world, who),
    };
    world.check(ask, calls).with_if(
        pace != Pace::Normal,
        pace.source(),
        Adjustment::Bonus(pace.march_bonus()),
    )
}

impl Expanded {
    /// Fixes the stage of a leg's saves as it begins, so that an interruption cannot change them.
    pub(super) fn set_saves_in(&self, turn: &mut Turn, stage: usize, length: Minutes) {
        if (self.marched + length).whole_hours() > FREE_HOURS {
            turn.hide(Secret::RolledIn(stage as u16));
        }
    }

    /// Rolls the saves for each whole hour completed since the count stood at `before`.
    pub(super) fn force_march(&self, turn: &mut Turn, plan: &LegPlan, before: Minutes) {
        for hour in before.whole_hours().max(FREE_HOURS) + 1..=self.marched.whole_hours() {
            let (world, stage) = (turn.world(), turn.secrets().rolled_in.map_or(turn.stage(), usize::from));
            let savers = plan.marchers(world).filter(|member| saves_for(world, member, stage));
            for who in savers.map(|member| member.id).collect::<Vec<_>>() {
                if turn
                    .roll(march_save(turn.world(), who, hour, plan.pace, stage, turn.calls()))
                    .grade
                    .fails()
                {
                    turn.tire(who, 1, Cause::ForcedMarch);
                }
            }
        }
    }
}
