//! How fast a leg goes. All of it is fixed as the leg starts.

use super::{Activity, LegPlan, Pace};
use crate::rules::{Boon, Member, MemberId, Mode, Speed, Switch, Visibility, World};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Gait {
    pub pace: Pace,
    pub visibility: Visibility,
    /// How much of the terrain's penalty the trailblazers take off.
    pub cleared: Speed,
    /// The most exhausted walker and their level, where that slows the party.
    pub slowest: Option<(MemberId, u8)>,
    pub guide_failed: bool,
    pub follows_quarry: bool,
}

impl Gait {
    /// The gait before any roll.
    pub fn planned(world: &World, plan: &LegPlan) -> Self {
        let slows_from = if world.on(Switch::Edition2024) { 3 } else { 2 };
        let walkers = plan.marchers(world).filter(|member| world.walks(member));
        let slowest = walkers
            .max_by_key(|member| member.exhaustion)
            .filter(|member| member.exhaustion >= slows_from && !world.on(Switch::IgnoreSlowest));
        Self {
            pace: plan.pace,
            visibility: if plan.dark { Visibility::Bad } else { world.weather.visibility() },
            cleared: Speed::ZERO,
            slowest: slowest.map(|member: &Member| (member.id, member.exhaustion)),
            guide_failed: false,
            follows_quarry: plan.anyone_does(Activity::FollowQuarry),
        }
    }

    /// The speed of the stage's boat or wagon, if it has one.
    pub fn conveyance(world: &World, stage: usize) -> Option<Speed> {
        let stage = world.stage(stage).filter(|stage| matches!(stage.mode, Mode::Boat | Mode::Wagon))?;
        Some(stage.conveyance_speed)
    }

    /// The terrain's penalty that is left after effects and Trailblaze.
    pub fn terrain_penalty(&self, world: &World, stage: usize) -> Speed {
        let ground = world.ground(stage);
        if world.party_boon(Boon::IgnoresTerrain, ground.land).is_some() {
            return Speed::ZERO;
        }
        (ground.slows - self.cleared).max(Speed::ZERO)
    }

    /// The walker who halves the party's speed or stops it, under the 2014 rules.
    pub fn burden(&self, world: &World) -> Option<(MemberId, u8)> {
        self.slowest.filter(|_| !world.on(Switch::Edition2024))
    }

    pub fn is_misguided(&self, world: &World, stage: usize) -> bool {
        self.guide_failed && (self.follows_quarry || !world.is_plain(stage))
    }

    pub fn speed(&self, world: &World, stage: usize) -> Speed {
        let haste = world.haste(stage);
        let mut speed = if let Some(conveyance) = Self::conveyance(world, stage) {
            conveyance + haste
        } else {
            let slowed = self.terrain_penalty(world, stage) + self.visibility.slows();
            let free = (self.pace.speed(&world.rules) + haste - slowed).max(Speed::CRAWL);
            match self.burden(world) {
                Some((_, 5..)) => return Speed::ZERO,
                Some(_) => free.half(),
                None => free,
            }
        };
        if self.is_misguided(world, stage) {
            speed = if world.on(Switch::HalveExactly) { speed.half() } else { speed.half().rounded_down() };
        }
        speed.max(Speed::CRAWL)
    }
}
