//! The long rest, and what it gives back.

use super::rest_plan::has_trance;
use super::{Expanded, ExpandedEvent, Rest, RestPlan};
use crate::rules::{
    Boon, Cause, Change, Figure, Land, Member, MemberId, Minutes, RuleSet, Switch, Turn, World,
};
use serde::{Deserialize, Serialize};

/// Why a long rest does not lower a member's exhaustion.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Hindrance {
    /// These two give nothing at all.
    NoHitPoints,
    Restless,
    Uncomfortable,
    Unfed,
    BrokenSleep,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recovery {
    pub who: MemberId,
    /// How many hit dice may come back, whether or not so many were spent.
    pub hit_dice: u16,
    pub hindrance: Option<Hindrance>,
}

impl Recovery {
    pub fn is_void(&self) -> bool {
        matches!(self.hindrance, Some(Hindrance::NoHitPoints | Hindrance::Restless))
    }
}

pub fn hit_dice_back(world: &World, level: u16, comfortable: bool) -> u16 {
    let back = match (world.on(Switch::Edition2024), comfortable) {
        (true, true) => level,
        (true, false) | (false, true) => (level / 2).max(1),
        (false, false) => level / 4,
    };
    back.min(level)
}

/// What a short rest does for the tireless.
pub(super) fn shed_exhaustion(turn: &mut Turn) {
    let (world, land) = (turn.world(), turn.world().ground(turn.stage()).land);
    let tireless = world
        .hands()
        .map(|member| member.id)
        .filter(|&who| world.own_boon(who, Boon::Tireless, land).is_some());
    for who in tireless.collect::<Vec<_>>() {
        turn.tire(who, -1, Cause::ShortRest);
    }
}

impl RestPlan {
    /// Whether a member gets the unbroken sleep that they need, around their watches and `woken`.
    pub fn sleeps_through(&self, world: &World, who: MemberId, land: Land, woken: &[Minutes]) -> bool {
        let needed = Minutes::hours(if has_trance(world, who, land) { 4 } else { 6 });
        let watches = self.watches_of(who).map(|watch| Minutes::hours(2 * i32::from(watch)));
        let awake: Vec<_> =
            watches.map(|from| (from, from + Self::WATCH)).chain(woken.iter().map(|&at| (at, at))).collect();
        let mut beds = awake.iter().map(|spell| spell.1).chain([Minutes::ZERO]);
        super::rest_plan::is_sleepless(world, who, land)
            || beds.any(|bed| {
                bed + needed <= self.length
                    && awake.iter().all(|&(from, to)| to <= bed || from >= bed + needed)
            })
    }
}

impl Expanded {
    pub(super) fn sleep(&mut self, turn: &mut Turn) {
        let Some(rest) = &self.rest else { return };
        let (middle, end) = (rest.starts + rest.plan.length.half(), rest.ends().max(turn.world().clock));
        if !turn.wait(Some(middle), end, &|world, secrets| self.alert(world, secrets)) {
            return;
        }
        let comfortable = rest.site(turn.world(), turn.world().ground(turn.stage()).land).comfortable;
        let (night, land) = (rest.clone(), turn.world().ground(turn.stage()).land);
        let is_out = |who| !night.is_comfortable_for(turn.world(), who, land);
        turn.expose(super::exposure::exposure(turn.world(), turn.stage(), night.plan.length, &is_out));
        if !turn.world().can_rest_long(matches!(night.lodging, Some(super::Lodging::Inn { .. }))) {
            turn.change(Change::NoHaven);
            shed_exhaustion(turn);
            self.emit(turn, ExpandedEvent::Dozed);
        } else if turn.rest_counts() {
            self.recover(turn, comfortable);
        }
        self.end_rest(turn, true);
        // The night ends its day even if a change of season has put the sunrise off.
        self.new_day(turn, true);
        self.turn_days(turn);
        turn.idle_until(turn.world().clock + turn.world().rules.time(Figure::BreakCamp));
    }

    /// Exhaustion drops first, since it can hold down the hit point maximum.
    pub(super) fn recover(&mut self, turn: &mut Turn, comfortable: bool) {
        let world = turn.world();
        let land = world.ground(turn.stage()).land;
        let mut stuck = false;
        let recovery = |member: &Member| {
            let comfortable = comfortable
                || self.rest.as_ref().is_some_and(|rest| rest.is_comfortable_for(world, member.id, land));
            let hindrance = self.hindrance(world, member, comfortable, land);
            stuck |= hindrance.is_some() && member.exhaustion > 0;
            Recovery {
                who: member.id,
                hit_dice: hit_dice_back(world, member.sheet.level(), comfortable),
                hindrance,
            }
        };
        let recoveries: Vec<Recovery> = world.travellers().map(recovery).collect();
        for recovery in recoveries.iter().filter(|recovery| !recovery.is_void()) {
            if recovery.hindrance.is_none() {
                turn.tire(recovery.who, -1, Cause::Rest);
            }
            turn.change_hit_points(recovery.who, u16::MAX.into());
        }
        self.emit(turn, ExpandedEvent::Rested { recoveries, comfortable, stuck });
    }

    fn hindrance(&self, world: &World, member: &Member, comfortable: bool, land: Land) -> Option<Hindrance> {
        let (who, rest) = (member.id, self.rest.as_ref());
        let is_held_by_want = if world.on(Switch::Edition2024) {
            let held = self.deprived.iter().filter(|level| level.0 == who).count();
            held > 0 && held >= member.exhaustion.into()
        } else {
            self.today.unfed.as_ref().is_some_and(|unfed| unfed.contains(&who))
        };
        let broken = |rest: &Rest| !rest.plan.sleeps_through(world, who, land, &rest.woken);
        if member.is_down() {
            Some(Hindrance::NoHitPoints)
        } else if rest.is_some_and(|rest| rest.restless_animals.contains(&who)) {
            Some(Hindrance::Restless)
        } else if !comfortable {
            Some(Hindrance::Uncomfortable)
        } else if is_held_by_want {
            Some(Hindrance::Unfed)
        } else {
            (world.on(Switch::InterruptedSleep) && !member.is_animal() && rest.is_some_and(broken))
                .then_some(Hindrance::BrokenSleep)
        }
    }
}
