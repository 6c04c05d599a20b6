//! Bitter cold and scorching heat.

use super::{Activity, LegPlan};
use crate::rules::{
    Boon, Cause, Climate, MemberId, Minutes, RollKey, Skill, Switch, Task, Turn, Water, World,
};

pub const COLD_DC: i16 = 10;
/// In its first hour.
pub const HEAT_DC: i16 = 5;

/// The saves, each with its DC, for so long in the open in that stage.
pub fn exposure(
    world: &World,
    stage: usize,
    time: Minutes,
    is_out: &dyn Fn(MemberId) -> bool,
) -> Vec<(RollKey, i16)> {
    let land = world.ground(stage).land;
    let Some(stage) = world.stage(stage).filter(|_| time >= Minutes::HOUR) else { return Vec::new() };
    let lacks_water =
        if world.on(Switch::Water) { world.supplies.half_gallons == 0 } else { stage.water == Water::Dry };
    let (climate, last) = (stage.climate, time.whole_hours().min(24) as u8);
    if climate == Climate::Mild || climate == Climate::Scorching && !lacks_water {
        return Vec::new();
    }
    let is_safe = |who| {
        let has = |boon| world.own_boon(who, boon, land).is_some();
        has(Boon::Withstands(climate)) || climate == Climate::Scorching && has(Boon::NeedsNoWater)
    };
    let saves = |hour| {
        let dc = if climate == Climate::Cold { COLD_DC } else { HEAT_DC + i16::from(hour) - 1 };
        let people = world.hands().map(|member| member.id).filter(|&who| is_out(who) && !is_safe(who));
        people
            .map(move |who| (RollKey { about: climate as u8, ..RollKey::nth(who, Task::Exposure, hour) }, dc))
    };
    (if world.on(Switch::HourlyExposure) { 1 } else { last }..=last).flat_map(saves).collect()
}

impl LegPlan {
    /// For a leg that has come to that stage after so long.
    pub fn exposure(&self, world: &World, stage: usize, time: Minutes) -> Vec<(RollKey, i16)> {
        let has_a_cabin = world.ship(stage).is_some_and(|ship| ship.is_crewed);
        exposure(world, stage, time, &|who| !has_a_cabin && self.activity(who) != Activity::SitOut)
    }
}

impl Turn<'_> {
    pub(super) fn expose(&mut self, saves: Vec<(RollKey, i16)>) {
        for (key, dc) in saves {
            if self.roll(self.camp_check(key, Skill::ConstitutionSave, Some(dc))).grade.fails() {
                self.tire(key.who, 1, Cause::Exposure);
            }
        }
    }
}
