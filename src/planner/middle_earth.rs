//! Offers, suggestions and odds under the Middle-earth rules.

use super::{Halt, LegOdds, Orders, Planner, Planning, Rationing, Totals, UsedUp};
use crate::rules::middle_earth::{
    Duty, MiddleEarth, MiddleEarthCommand, MiddleEarthEvent, NIGHTS_IN_CAMP, SHIFT, Shift, ShiftPace,
    ShiftPlan, Tracks, group_passes,
};
use crate::rules::{
    Absence, Aim, Call, Cause, Check, MemberId, Minutes, RollKey, State, StepKind, Stride, Switch, Task,
    World, walk,
};
use std::sync::Arc;

fn offer(state: &State, rules: &MiddleEarth, orders: Orders) -> Result<MiddleEarthCommand, Halt> {
    let (world, tracks) = (&state.world, rules.tracks);
    let lodging = world.town().is_some();
    let stopped_for_it =
        lodging && rules.today.shifts > 0 && rules.habit.as_ref().is_some_and(|habit| habit.0.stop_at_town);
    // A shift that would lie mostly in the night is not worth it, as when back late from a dungeon.
    let late = world.clock > Minutes::on_day(world.day, MiddleEarth::DAY_STARTS + SHIFT + SHIFT.half());
    let has_had_enough =
        rules.today.cut_short && rules.today.shifts >= 2 || rules.next_shift() < Minutes::HOUR;
    if tracks.is_unconscious()
        && !lodging
        && tracks.nights_out >= NIGHTS_IN_CAMP
        && world.on(Switch::HardCamps)
    {
        Err(Halt::BeyondRest)
    } else if rules.is_rest_due() || tracks.is_unconscious() || stopped_for_it || late || has_had_enough {
        Ok(MiddleEarthCommand::Rest { lodging })
    } else {
        Ok(MiddleEarthCommand::Shift(Arc::new(shift(state, rules, orders))))
    }
}

impl Planning for MiddleEarth {
    fn offer(&self, state: &State, planner: &mut Planner) -> Result<MiddleEarthCommand, Halt> {
        offer(state, self, planner.orders)
    }

    fn fresh(&self, state: &State, kind: StepKind) -> Option<MiddleEarthCommand> {
        match kind {
            StepKind::Travel => Some(self.next_travel(state)),
            StepKind::Night => Some(MiddleEarthCommand::Rest { lodging: state.world.town().is_some() }),
            StepKind::Away => Some(MiddleEarthCommand::Away(Absence::USUAL)),
            _ => None,
        }
    }

    fn next_travel(&self, state: &State) -> MiddleEarthCommand {
        MiddleEarthCommand::Shift(Arc::new(shift(state, self, Orders::default())))
    }

    fn refit(
        &self,
        state: &State,
        command: &MiddleEarthCommand,
        rolled: &[RollKey],
    ) -> Option<MiddleEarthCommand> {
        match command {
            MiddleEarthCommand::Shift(_) if self.tracks.is_unconscious() => None,
            MiddleEarthCommand::Shift(plan) => {
                let mut held = (**plan).clone();
                for duty in &mut held.duties {
                    duty.fixed |= rolled.contains(&RollKey::new(duty.who, duty.task));
                }
                let mut filled = suggest_duties(state, held);
                filled.duties.iter_mut().zip(plan.duties).for_each(|(duty, old)| duty.fixed &= old.fixed);
                Some(MiddleEarthCommand::Shift(Arc::new(filled)))
            }
            MiddleEarthCommand::Rest { lodging } => {
                Some(MiddleEarthCommand::Rest { lodging: *lodging && state.world.town().is_some() })
            }
            MiddleEarthCommand::Away(_) | MiddleEarthCommand::SetTracks(_) => Some(command.clone()),
        }
    }

    fn at_pace(
        &self,
        _: &State,
        command: &MiddleEarthCommand,
        pace: u8,
        _: &[RollKey],
    ) -> Option<MiddleEarthCommand> {
        let MiddleEarthCommand::Shift(plan) = command else { return None };
        let pace = *ShiftPace::ALL.get(usize::from(pace))?;
        Some(MiddleEarthCommand::Shift(Arc::new(ShiftPlan { pace, ..(**plan).clone() })))
    }

    fn is_low_on_food(&self, _: &World) -> bool {
        self.tracks.hungry_days >= 2
    }

    fn rationing(_: &World, event: &MiddleEarthEvent) -> Rationing {
        let went_hungry = matches!(event, MiddleEarthEvent::Exhaustion { cause: Cause::Hunger, .. });
        Rationing { went_hungry, ..Rationing::default() }
    }

    /// These rules count no rations.
    fn minds_its_rations(&self, _: &World) -> bool {
        false
    }

    /// The pace is all there is to choose, and haste costs nothing unless a house rule makes it.
    fn aims(&self, world: &World) -> &'static [Aim] {
        if world.on(Switch::PaceShiftsDc) { &[Aim::Fast, Aim::Safe] } else { &[Aim::Usual, Aim::Fast] }
    }
}

/// The next shift, filled in from the last one.
pub fn shift(state: &State, rules: &MiddleEarth, orders: Orders) -> ShiftPlan {
    let world = &state.world;
    let here = world.route.locate(world.at).0;
    let habit = rules.habit.as_ref();
    let usual = |index: usize| {
        habit.map_or(Duty::new(Duty::TASKS[index], MemberId(0)), |habit| habit.0.duties[index])
    };
    let plan = ShiftPlan {
        pace: habit.map(|habit| habit.0.pace).unwrap_or_default(),
        mode: habit.filter(|habit| usize::from(habit.1) == here).and_then(|habit| habit.0.mode),
        duties: [0, 1, 2, 3].map(|index| Duty { waived: false, task: Duty::TASKS[index], ..usual(index) }),
        sitting_out: Vec::new(),
        stop_at_town: false,
    };
    let mut plan = suggest_duties(state, plan);
    if let Some(aim) = orders.aim {
        plan.pace = pace_for(state, rules, &plan, aim);
    }
    plan.pace =
        orders.pace.and_then(|pace| ShiftPace::ALL.get(usize::from(pace)).copied()).unwrap_or(plan.pace);
    // A bed is worth the rest of a shift when the party has been out for a while.
    let needs_bed =
        rules.tracks.nights_out.saturating_add((rules.today.travelled >= SHIFT).into()) >= NIGHTS_IN_CAMP;
    plan.stop_at_town = (orders.stop_at_town || needs_bed) && reaches_town(state, rules, &plan);
    plan
}

/// Whether the shift could get to a town short of the journey's end.
pub fn reaches_town(state: &State, rules: &MiddleEarth, plan: &ShiftPlan) -> bool {
    let world = &state.world;
    let Some((_, town)) = world.route.next_town(world.at).filter(|town| town.1 < world.route.end()) else {
        return false;
    };
    let shift = Shift::planned(world, rules, Arc::new(plan.clone()));
    let stride = |stage| Stride { speed: shift.speed(world, stage), wrong_way: false };
    walk(&world.route, state.secrets.position(world), shift.march.length, town, &stride).to.at == town
}

/// The pace that serves an aim best.
pub fn pace_for(state: &State, rules: &MiddleEarth, plan: &ShiftPlan, aim: Aim) -> ShiftPace {
    let worth = |pace| odds(state, rules, &Arc::new(ShiftPlan { pace, ..plan.clone() }), &[]).worth(aim);
    match aim {
        Aim::Fast => ShiftPace::ALL
            .into_iter()
            .reduce(|best, next| if worth(next) + 1e-9 >= worth(best) { next } else { best })
            .unwrap_or(plan.pace),
        Aim::Safe if state.world.on(Switch::PaceShiftsDc) => ShiftPace::Careful,
        _ => plan.pace,
    }
}

/// Shares out the checks that the table has not fixed: each to the likeliest of those with the fewest.
pub fn suggest_duties(state: &State, mut plan: ShiftPlan) -> ShiftPlan {
    let world = &state.world;
    let stage = state.secrets.stage(world);
    let is_kept = |duty: &&Duty| duty.fixed && duty.task != Task::Stealth;
    let mut busy: Vec<MemberId> = plan.duties.iter().filter(is_kept).map(|duty| duty.who).collect();
    // Pathfinding and Foraging cost most when they fail, so they have the first pick.
    for index in [0, 3, 1] {
        let duty = plan.duties[index];
        let able = |who: MemberId| world.person(who).is_ok() && !plan.sitting_out.contains(&who);
        if duty.fixed && able(duty.who) {
            continue;
        }
        let promise = |who| {
            let Some(sheet) = world.member(who).map(|member| &member.sheet) else { return 0 };
            if world.effects.is_empty() {
                return i32::from(sheet.modifier(duty.skill).unwrap_or(0));
            }
            let checks =
                plan.checks(world, Default::default(), &Duty { who, waived: false, ..duty }, stage, &[]);
            checks.first().map_or(0, |check| (Totals::of(check, &[]).mean(&f64::from) * 100.0) as i32)
        };
        let best = world
            .hands()
            .map(|member| member.id)
            .filter(|&who| able(who))
            .min_by_key(|&who| (busy.iter().filter(|&&other| other == who).count(), -promise(who)));
        busy.extend(best);
        plan.duties[index] = Duty { who: best.unwrap_or(duty.who), fixed: false, ..duty };
    }
    plan
}

/// The chance of each count of successes among independent tries.
fn counts(chances: impl Iterator<Item = f64>) -> Vec<f64> {
    chances.fold(vec![1.0], |so_far, chance| {
        let at = |count: usize| so_far.get(count).copied().unwrap_or(0.0);
        (0..=so_far.len())
            .map(|count| at(count) * (1.0 - chance) + at(count.wrapping_sub(1)) * chance)
            .collect()
    })
}

/// The chance of passing each of the four checks. A waived one cannot fail.
pub fn duty_chances(state: &State, rules: &MiddleEarth, plan: &Arc<ShiftPlan>, calls: &[Call]) -> [f64; 4] {
    let world = &state.world;
    let stage = Shift::planned(world, rules, plan.clone()).main_stage(world, state.secrets.position(world));
    let mut used_up = UsedUp::default();
    plan.duties.map(|duty| {
        let checks = plan.checks(world, rules.tracks, &duty, stage, calls);
        let chance = |check: &Check| Totals::chance_to_pass(&used_up.next(world, check.clone()), calls);
        let successes = counts(checks.iter().map(chance));
        let enough = successes.iter().enumerate().filter(|(count, _)| group_passes(*count, checks.len()));
        enough.map(|(_, chance)| chance).sum()
    })
}

pub fn odds(state: &State, rules: &MiddleEarth, plan: &Arc<ShiftPlan>, calls: &[Call]) -> LegOdds {
    let world = &state.world;
    let chances = duty_chances(state, rules, plan, calls);
    let mut shift = Shift::planned(world, rules, plan.clone());
    let mut odds = LegOdds::default();
    for (lost_the_way, chance) in [(false, chances[0]), (true, 1.0 - chances[0])] {
        shift.lost_the_way = lost_the_way;
        let stride = |stage| Stride { speed: shift.speed(world, stage), wrong_way: false };
        let from = state.secrets.position(world);
        let walked =
            walk(&world.route, from, shift.march.length, shift.march.limit_from(&world.route, from), &stride)
                .walked;
        if chance > 1e-12 {
            odds.add(chance, walked, walked);
        }
    }
    let so_far = rules.today.failures;
    for (failures, chance) in (0u8..).zip(counts(chances.iter().map(|chance| 1.0 - chance))) {
        let costs = |nth| MiddleEarth::costs_morale(world, so_far.saturating_add(nth));
        if rules.tracks.morale_lost < Tracks::WORST && (1..=failures).any(costs) {
            odds.morale_loss += chance;
        }
    }
    odds
}
