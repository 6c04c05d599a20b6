//! Filling in a rest: the rota of watches, and the chores.

use super::days_of_food;
use super::jobs::{best_with, is_lean};
use crate::rules::expanded::{Chore, Command, Expanded, Lodging, RestPlan, Work};
use crate::rules::{Aim, Figure, Land, Member, MemberId, Minutes, State, Switch, World};
use std::rc::Rc;

pub fn short_rest(state: &State, rules: &Expanded, aim: Option<Aim>) -> RestPlan {
    let usual = state.world.rules.time(Figure::MiddayBreak);
    let length = if rules.leg.is_some() || usual == Minutes::ZERO { Minutes::HOUR } else { usual };
    suggest_rest(state, carried_over(&state.world, rules.habits.short_rest.as_ref(), length, aim), false)
}

pub fn camp(state: &State, rules: &Expanded, aim: Option<Aim>) -> RestPlan {
    suggest_rest(state, carried_over(&state.world, rules.habits.camp.as_ref(), RestPlan::LONG, aim), true)
}

/// Nobody is sent to guard an inn, or out to hunt from one.
pub fn night_at(mut plan: RestPlan, lodging: Lodging) -> Command {
    if matches!(lodging, Lodging::Inn { .. }) {
        plan.chores.retain(|chore| {
            chore.fixed || matches!(chore.work, Work::Identify(_) | Work::TendAnimals { .. })
        });
        plan.watches.retain(|_| plan.fixed_watches);
    }
    Command::Camp(Rc::new(plan), lodging)
}

/// What the table chose last time, less whatever was done once and for all or uses things up.
fn carried_over(world: &World, habit: Option<&Rc<RestPlan>>, length: Minutes, aim: Option<Aim>) -> RestPlan {
    let mut plan = RestPlan { aim: aim.unwrap_or_default(), ..RestPlan::new(length) };
    let Some(habit) = habit else { return plan };
    let recurs = |chore: &&Chore| match &chore.work {
        Work::Identify(item) => world.item(*item).is_some_and(|item| item.rarity.is_none()),
        Work::Attune(_) | Work::Recuperate | Work::TendWounded(_) => false,
        _ => true,
    };
    plan.chores.extend(habit.chores.iter().filter(|chore| chore.fixed).filter(recurs).cloned());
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
    if long && !camp.plan.fixed_watches {
        camp.post_watches();
    }
    camp.hand_out_chores();
    camp.plan
}

struct Camp<'a> {
    world: &'a World,
    plan: RestPlan,
    long: bool,
    land: Land,
}

impl Camp<'_> {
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

    /// Gives the work to whoever is best at it and has the time. Those with a fixed chore are left be.
    fn give(&mut self, work: Work) {
        let Some((_, skill)) = work.check() else { return };
        let open = |who: &MemberId| {
            self.has_time(*who)
                && self.plan.chores_of(*who).all(|chore| !chore.fixed && !chore.work.is_like(&work))
        };
        let able: Vec<MemberId> = self.world.people().map(|member| member.id).filter(open).collect();
        if let Some(who) = best_with(self.world, &able, &|_| skill) {
            let hour = self.plan.chores_of(who).count() as u8;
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
        if matches!(aim, Aim::Safe | Aim::Unseen) {
            self.give_once(Work::Camouflage);
            self.give_once(Work::SetTraps);
        }
    }
}
