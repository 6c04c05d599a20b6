//! How fast a leg goes. All of it is fixed as the leg starts.

use super::{Activity, LegPlan, Pace};
use crate::rules::{Member, MemberId, Mode, Speed, SpeedTerm, Switch, Visibility, World};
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
        if world.spared_terrain(ground.land).is_some() {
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

    /// Hands `add` each term of the speed in that stage.
    pub(super) fn reckon(&self, world: &World, stage: usize, add: &mut impl FnMut(SpeedTerm)) {
        let haste = SpeedTerm::Effects(world.haste(stage));
        if let Some(conveyance) = Self::conveyance(world, stage) {
            add(SpeedTerm::Conveyance(conveyance));
            add(haste);
            if let Some(ship) = world.ship(stage) {
                ship.terms().for_each(&mut *add);
                if ship.terms().fold(conveyance, |speed, term| term.after(speed)) == Speed::ZERO {
                    return;
                }
            }
        } else {
            let ground = world.ground(stage);
            add(SpeedTerm::Pace(self.pace as u8, self.pace.speed(&world.rules)));
            add(SpeedTerm::Terrain(Speed::ZERO - ground.slows));
            add(match world.spared_terrain(ground.land) {
                Some(effect) => SpeedTerm::Spared(effect, ground.slows),
                None => SpeedTerm::Trail(self.cleared.min(ground.slows)),
            });
            add(SpeedTerm::Visibility(Speed::ZERO - self.visibility.slows()));
            add(haste);
            add(SpeedTerm::AtLeast(Speed::CRAWL));
            match self.burden(world) {
                Some((who, 5..)) => return add(SpeedTerm::StoppedBy(who)),
                Some((who, _)) => add(SpeedTerm::HalvedFor(who)),
                None => {}
            }
        }
        if self.is_misguided(world, stage) {
            add(SpeedTerm::HalvedForGuide);
            if !world.on(Switch::HalveExactly) {
                add(SpeedTerm::RoundedDown);
            }
        }
        add(SpeedTerm::AtLeast(Speed::CRAWL));
    }

    pub fn speed(&self, world: &World, stage: usize) -> Speed {
        let mut speed = Speed::ZERO;
        self.reckon(world, stage, &mut |term| speed = term.after(speed));
        speed
    }
}
