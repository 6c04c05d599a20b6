//! Passive Perception on the road.

use super::fatigue;
use crate::rules::{Adjustment, Boon, Factor, Land, MemberId, Skill, Source, World};

const PENALTY: Adjustment = Adjustment::Bonus(-5);

/// A member's score, and all that is in it.
pub fn passive_perception(
    world: &World,
    who: MemberId,
    distracted: bool,
    fast: bool,
    land: Land,
) -> (i16, Vec<Factor>) {
    let Some(member) = world.member(who) else { return (0, Vec::new()) };
    let distracted = distracted && world.own_boon(who, Boon::NeverDistracted, land).is_none();
    let reasons = [distracted.then_some(Source::Distracted), fast.then_some(Source::FastPace)];
    let penalties = reasons.into_iter().flatten().map(|source| Factor { source, adjustment: PENALTY });
    world.passive(member, Skill::Perception, land, fatigue(world, who), penalties.collect())
}
