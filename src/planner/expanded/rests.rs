//! Filling in a rest: the rota of watches, and the chores.

use super::days_of_food;
use super::jobs::{best_with, is_lean};
use crate::rules::expanded::{Chore, Expanded, ExpandedCommand, Lodging, RestPlan, Work};
use crate::rules::{Aim, Figure, Land, Member, MemberId, Minutes, RollKey, State, Switch, World};
use std::sync::Arc;

pub fn short_rest(state: &State, rules: &Expanded, aim: Option<Aim>) -> RestPlan {
    let usual = state.world.rules.time(Figure::MiddayBreak);
    let length = if rules.leg.is_some() || usual == Minutes::ZERO { Minutes::HOUR } else { usual };
    suggest_rest(state, carried_over(&state.world, rules.habits.short_rest.as_ref(), length, aim), false)
}

pub fn camp(state: &State, rules: &Expanded, aim: Option<Aim>) -> RestPlan {
    suggest_rest(state, carried_over(&state.world, rules.habits.camp.as_ref(), RestPlan::LONG, aim), true)
}

/// Whether a break needs nothing of the table: nobody is hurt, and nobody has a chore.
pub fn is_quiet(world: &World, plan: &RestPlan) -> bool {
    world.travellers().all(|member| member.damage == 0)
        && plan.chores.iter().all(|chore| chore.work == Work::KeepWatch && !chore.fixed)
}

/// Nobody is sent to guard an inn, or out to hunt from one.
pub fn night_at(mut plan: RestPlan, lodging: Lodging) -> ExpandedCommand {
    stay_in(&mut plan, Some(lodging));
    ExpandedCommand::Camp(Arc::new(plan), lodging)
}

fn stay_in(plan: &mut RestPlan, lodging: Option<Lodging>) {
    if matches!(lodging, Some(Lodging::Inn { .. } | Lodging::Aboard)) {
        plan.chores.retain(|chore| {
            chore.fixed || matches!(chore.work, Work::Identify(_) | Work::TendAnimals { .. })
        });
        plan.watches.retain(|_| plan.fixed_watches);
    }
}

/// Fills in a rest's open rows afresh. All that the table chose stays, even against the rules, as long
/// as its form has a row for it; so does a suggestion for which dice have been `rolled`.
/// `lodging` is none for a short rest.
pub fn refit_rest(state: &State, old: &RestPlan, lodging: Option<Lodging>, rolled: &[RollKey]) -> RestPlan {
    let (world, long, land) = (&state.world, lodging.is_some(), state.land());
    let is_rolled =
        |who, task, nth| rolled.iter().any(|key| (key.who, Some(key.task), key.nth) == (who, task, nth));
    let mut plan = old.clone();
    renew(world, &mut plan);
    plan.chores.retain(|chore| {
        let is_held = chore.fixed || is_rolled(chore.who, chore.work.task(), chore.hour);
        is_held && world.person(chore.who).is_ok() && chore.hour < old.allowance(world, chore.who, long, land)
    });
    plan.watches.retain(|&(who, watch)| {
        let is_held = old.fixed_watches || is_rolled(who, Work::KeepWatch.task(), watch);
        is_held && world.person(who).is_ok() && watch < old.watch_count()
    });
    plan.hit_dice.retain_mut(|(who, dice)| {
        let member = world.member(*who).filter(|member| member.travels());
        *dice = dice.within(member.map(|member| old.spendable(member)).unwrap_or_default());
        dice.total() > 0
    });
    let mut camp = Camp { world, plan, long, land };
    camp.fill();
    stay_in(&mut camp.plan, lodging);
    camp.plan
}

/// The table may have changed or removed an activity of its own since.
fn renew(world: &World, plan: &mut RestPlan) {
    plan.chores.retain_mut(|chore| {
        let Work::Own(own) = &mut chore.work else { return true };
        *own = world.rules.renewed(*own);
        world.rules.own_chores().any(|other| other == *own)
    });
}

/// What the table chose last time, less whatever was done once and for all or uses things up.
fn carried_over(world: &World, habit: Option<&Arc<RestPlan>>, length: Minutes, aim: Option<Aim>) -> RestPlan {
    let mut plan = RestPlan { aim: aim.unwrap_or_default(), ..RestPlan::new(length) };
    let Some(habit) = habit else { return plan };
    plan.chores.extend(
        habit
            .chores
            .iter()
            .filter(|chore| chore.fixed && (chore.work.rule().recurs)(world, &chore.work))
            .cloned(),
    );
    renew(world, &mut plan);
    plan.idle.clone_from(&habit.idle);
    plan.aim = aim.unwrap_or(habit.aim);
    // A rota set by hand stands until it would cost somebody their recovery.
    let harms = |&(who, _): &(MemberId, u8)| {
        world.on(Switch::InterruptedSleep)
            && world.member(who).is_some_and(|member| member.exhaustion > 0)
            && !habit.sleeps_through(world, who, world.ground(world.route.locate(world.at).0).land, &[])
    };
    if habit.fixed_watches && habit.length == length && !habit.watches.iter().any(harms) {
        plan.fixed_watches = true;
        plan.watches.clone_from(&habit.watches);
    }
    plan
}

/// Keeps what the table has fixed as far as it is still allowed, and fills in the rest for the plan's aim.
pub fn suggest_rest(state: &State, mut plan: RestPlan, long: bool) -> RestPlan {
    let world = &state.world;
    let land = world.ground(state.secrets.stage(world)).land;
    let (chores, watches) = (std::mem::take(&mut plan.chores), std::mem::take(&mut plan.watches));
    plan.hit_dice.retain(|&(who, dice)| {
        world.member(who).is_some_and(|m| m.travels() && m.hit_dice_left().covers(dice))
    });
    let mut camp = Camp { world, plan, long, land };
    if camp.plan.fixed_watches {
        for (who, watch) in watches {
            if watch < camp.plan.watch_count() && camp.can_watch(who) {
                camp.plan.watches.push((who, watch));
            }
        }
    }
    // Cooks come last, since whether they can cook depends on the foragers.
    for cooking in [false, true] {
        for chore in chores.iter().filter(|chore| chore.fixed && (chore.work == Work::Cook) == cooking) {
            camp.try_add(chore.clone());
        }
    }
    camp.fill();
    camp.plan
}

struct Camp<'a> {
    world: &'a World,
    plan: RestPlan,
    long: bool,
    land: Land,
}

impl Camp<'_> {
    fn fill(&mut self) {
        if self.long && !self.plan.fixed_watches {
            self.post_watches();
        }
        self.hand_out_chores();
    }

    /// The first hour in which that member has no chore.
    fn free_hour(&self, who: MemberId) -> Option<u8> {
        let is_free = |&hour: &u8| self.plan.chores_of(who).all(|chore| chore.hour != hour);
        (0..self.plan.allowance(self.world, who, self.long, self.land)).find(is_free)
    }

    fn has_time(&self, who: MemberId) -> bool {
        self.world.person(who).is_ok() && self.plan.time_left(self.world, who, self.long, self.land) > 0
    }

    fn can_watch(&self, who: MemberId) -> bool {
        let free = self.world.on(Switch::FreeWatches) && self.world.person(who).is_ok();
        (free || self.has_time(who))
            && self.plan.watches_of(who).count() < self.plan.most_watches(self.world, who, self.land).into()
    }

    fn try_add(&mut self, chore: Chore) {
        let in_time = chore.hour < self.plan.allowance(self.world, chore.who, self.long, self.land);
        if in_time && self.has_time(chore.who) && self.plan.objection(self.world, &chore).is_none() {
            self.plan.chores.push(chore);
        }
    }

    /// The middle watches break a night's sleep, so they are given out first, to those with least to lose.
    fn post_watches(&mut self) {
        let (world, count) = (self.world, self.plan.watch_count());
        for watch in (1..count).chain([0]) {
            if self.plan.watches.iter().any(|kept| kept.1 == watch) {
                continue;
            }
            let middle = watch != 0 && watch != count - 1;
            let needs_sleep =
                |member: &Member| member.exhaustion > 0 && middle && world.on(Switch::InterruptedSleep);
            let able = world.people().filter(|member| self.can_watch(member.id) && !needs_sleep(member));
            let best = able.min_by_key(|member| {
                (member.exhaustion, self.plan.watches_of(member.id).count(), -member.sheet.passive())
            });
            if let Some(who) = best.map(|member| member.id) {
                self.plan.watches.push((who, watch));
            }
        }
    }

    /// Gives the work to whoever is best at it and has the time. Those with a fixed chore, or time off,
    /// are left be.
    fn give(&mut self, work: Work) {
        let Some((_, skill)) = work.check() else { return };
        let open = |who: &MemberId| {
            self.has_time(*who)
                && self.plan.idle.iter().all(|idle| idle.0 != *who)
                && self.plan.chores_of(*who).all(|chore| !chore.fixed && !chore.work.is_like(&work))
        };
        let able: Vec<MemberId> = self.world.people().map(|member| member.id).filter(open).collect();
        if let Some(who) = best_with(self.world, &able, &|_| skill)
            && let Some(hour) = self.free_hour(who)
        {
            self.try_add(Chore { who, hour, work, fixed: false });
        }
    }

    fn give_once(&mut self, work: Work) {
        if !self.plan.has(&work) {
            self.give(work);
        }
    }

    fn hand_out_chores(&mut self) {
        let (world, aim) = (self.world, self.plan.aim);
        if !self.long {
            self.give_once(Work::KeepWatch);
        } else if world.animals().next().is_some() {
            self.give_once(Work::TendAnimals { unfamiliar: false });
        }
        let foragers = match days_of_food(world) {
            None => 0,
            Some(_) if aim == Aim::Fed || is_lean(world) => world.people().count(),
            Some(_) => usize::from(self.long && aim != Aim::Unseen),
        };
        for _ in self.plan.chores.iter().filter(|chore| chore.work == Work::Forage).count()..foragers {
            self.give(Work::Forage);
        }
        if !self.long {
            return;
        }
        let spare_food = !is_lean(world) && self.plan.pot(world).is_some();
        if spare_food && world.people().any(|member| member.spent.total() > 0) {
            self.give_once(Work::Cook);
        }
        for item in world.items.iter().filter(|item| item.rarity.is_none()) {
            self.give(Work::Identify(item.id));
        }
        if matches!(aim, Aim::Usual | Aim::Safe | Aim::Unseen) {
            self.give_once(Work::Camouflage);
            self.give_once(Work::SetTraps);
        }
    }
}
