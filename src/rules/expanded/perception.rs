//! Passive Perception on the road.

use crate::rules::{Adjustment, Boon, Factor, Land, MemberId, Source, Switch, World};

const PENALTY: i8 = -5;

/// A member's score, and the penalties that are in it.
pub fn passive_perception(
    world: &World,
    who: MemberId,
    distracted: bool,
    fast: bool,
    land: Land,
) -> (i16, Vec<Factor>) {
    let Some(member) = world.member(who) else { return (0, Vec::new()) };
    let reasons = [
        (distracted && world.own_boon(who, Boon::NeverDistracted, land).is_none(), Source::Distracted),
        (fast, Source::FastPace),
        (member.exhaustion > 0 && !world.on(Switch::Edition2024), Source::Exhaustion(member.exhaustion)),
    ];
    let applying = reasons.into_iter().filter(|reason| reason.0);
    let penalties: Vec<_> =
        applying.map(|(_, source)| Factor { source, adjustment: Adjustment::Bonus(PENALTY) }).collect();
    (member.sheet.passive() + i16::from(PENALTY) * penalties.len() as i16, penalties)
}
