//! Doing the camp activities, and what their outcomes share.

use super::{Chore, Defences, Expanded, ExpandedEvent, Hours, RestPlan, Work, fatigue};
use crate::rules::turn::Outcome;
use crate::rules::{Ask, Check, Factor, RollKey, RuleSet, Skill, Task, Turn};

impl Turn<'_> {
    pub(super) fn camp_check(&self, key: RollKey, skill: Skill, dc: Option<i16>) -> Check {
        let world = self.world();
        let ask =
            Ask { key, skill, dc, land: world.ground(self.stage()).land, fatigue: fatigue(world, key.who) };
        world.check(ask, self.calls())
    }

    /// Rolls each chore's check, with `factor` on it, and returns the best attempt.
    pub(super) fn work_together(
        &mut self,
        chores: &[&Chore],
        factor: Option<Factor>,
        dc: &dyn Fn(&Chore) -> Option<i16>,
    ) -> Option<Outcome> {
        let attempt = |chore: &&Chore| {
            let (task, skill) = chore.work.check()?;
            let mut check = self.camp_check(RollKey::nth(chore.who, task, chore.hour), skill, dc(chore));
            check.factors.extend(factor);
            Some(self.roll(check))
        };
        chores.iter().filter_map(attempt).max()
    }
}

impl Expanded {
    /// Does one hour's chores: those that come `first`, or the others.
    pub(super) fn work(&mut self, turn: &mut Turn, plan: &RestPlan, hour: u8, first: bool) {
        // A fight within the rest may have felled somebody.
        let is_due = |chore: &&Chore| chore.hour == hour && turn.world().person(chore.who).is_ok();
        let due: Vec<&Chore> = plan.chores.iter().filter(is_due).collect();
        let due = || due.iter().copied();
        for (place, rule) in Work::RULES.iter().enumerate() {
            if (rule.hours == Hours::First) == first && due().any(|chore| chore.work.place() == place) {
                let chores: Vec<_> = due().filter(|chore| chore.work.place() == place).collect();
                (rule.outcome)(self, turn, plan, &chores);
            }
        }
        for (chore, own) in due()
            .filter_map(|chore| if let Work::Own(own) = chore.work { Some((chore, own)) } else { None })
            .filter(|_| !first)
        {
            let (world, key) =
                (turn.world(), RollKey { about: own.id, ..RollKey::nth(chore.who, Task::Own, hour) });
            let skill = world
                .member(chore.who)
                .map_or(own.skills[0], |member| super::Activity::Own(own).skill(&member.sheet));
            let roll = turn.roll(turn.camp_check(
                key,
                skill,
                Some(own.dc.unwrap_or(world.navigation_dc(turn.stage()))),
            ));
            turn.reap(own, chore.who, roll, false);
        }
    }

    /// A later attempt replaces an earlier one, even when it is worse.
    pub(super) fn build(
        &mut self,
        turn: &mut Turn,
        chores: &[&Chore],
        dc: Option<i16>,
        defence: fn(&mut Defences) -> &mut Option<i16>,
    ) {
        let Some(before) = self.rest.as_ref().map(|rest| rest.defences) else { return };
        let built = turn.work_together(chores, None, &|_| dc).filter(|roll| !roll.grade.fails());
        let mut defences = before;
        *defence(&mut defences) = built.map(|roll| roll.total.max(dc.unwrap_or(i16::MIN)));
        if defences != before {
            self.emit(turn, ExpandedEvent::Built(defences));
        }
    }

    pub(super) fn post_watches(&mut self, turn: &mut Turn, plan: &RestPlan) {
        for watch in 0..plan.watch_count() {
            for &(who, _) in plan.watches.iter().filter(|entry| entry.1 == watch) {
                if turn.world().person(who).is_ok() {
                    self.keep_watch(turn, who, watch);
                }
            }
        }
    }
}
