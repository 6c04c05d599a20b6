//! Today's leg from the same leg yesterday, mended where that would now do harm.

use super::jobs::is_on_a_scent;
use super::{leg_odds, suggest_jobs, suggest_leg};
use crate::planner::Planner;
use crate::rules::expanded::{Activity, Expanded, FREE_HOURS, Gait, Job, LegPlan, LegTerms, Pace, Standing};
use crate::rules::{Aim, Figure, MemberId, Minutes, Speed, State, Stride, walk};
use std::sync::Arc;

/// Why a job is not what it was yesterday.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Why {
    SecondExhausting,
    Tired,
    Forbidden,
    NotNeeded,
    /// Another job needs them more.
    Wanted,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reassignment {
    pub who: MemberId,
    pub from: Activity,
    pub to: Activity,
    pub why: Why,
}

fn yesterday(rules: &Expanded) -> Option<&Arc<LegPlan>> {
    rules.habits.legs[usize::from(rules.today.legs > 0)].as_ref().or(rules.habits.legs[0].as_ref())
}

pub fn leg(state: &State, rules: &Expanded, planner: &mut Planner) -> Arc<LegPlan> {
    let (world, orders, habit) = (&state.world, planner.orders, yesterday(rules));
    let ordered = orders.pace.and_then(|pace| Pace::ALL.get(usize::from(pace)).copied());
    // Pace has no effect on a vessel.
    let ordered = world.ship_here().map(|_| Pace::Normal).or(ordered);
    let mut plan = LegPlan::new(
        ordered.or(rules.habits.pace).unwrap_or_default(),
        rules.today.left_over.unwrap_or(world.rules.time(Figure::Leg)),
    );
    if plan.hindrance(world, state.secrets.stage(world)).is_some() {
        plan = eased(plan);
    }
    plan.aim = orders.aim.or(habit.map(|habit| habit.aim)).unwrap_or_default();
    plan.dark = world.is_night(world.clock);
    plan.search = rules.today.legs > 0
        || plan.length >= Minutes::hours(7)
        || world.clock + plan.length + Minutes::HOUR >= world.sunset();
    plan.jobs.extend(
        habit.iter().flat_map(|habit| &habit.jobs).filter(|job| job.fixed && world.person(job.who).is_ok()),
    );

    for job in &mut plan.jobs {
        if let Activity::Own(own) = &mut job.activity {
            *own = world.rules.renewed(*own);
        }
    }
    let mut terms = plan.terms(world, &state.secrets);
    if !plan.jobs.is_empty() {
        let harmless =
            |job: &&Job| job.activity != Activity::SitOut && harm(state, rules, &terms, job).is_none();
        let mut kept = LegPlan { jobs: Vec::new(), ..plan.clone() };
        for job in plan.jobs.iter().filter(harmless) {
            if world
                .member(job.who)
                .is_some_and(|member| kept.objection(&state.world, member, job.activity).is_none())
            {
                kept.jobs.push(*job);
            }
        }
        plan = kept;
        terms = plan.terms(world, &state.secrets);
        free_a_guide(state, &terms, &mut plan);
    }
    // An inn is worth half a day to a party that is in no hurry and cannot arrive today. To any, it is
    // worth the last hour, or the whole last leg if somebody is tired.
    let tired = world.travellers().any(|member| member.exhaustion > 0);
    let day = Minutes::hours(FREE_HOURS);
    let arrives_today = || {
        let stride = |stage| Stride { speed: terms.gait.speed(world, stage), wrong_way: false };
        let from = state.secrets.position(world);
        walk(&world.route, from, day - rules.marched, world.route.end(), &stride).to.at == world.route.end()
    };
    let worth_it = |took| {
        orders.stop_at_town
            || plan.search && (tired || took + Minutes::HOUR >= plan.length)
            || plan.aim != Aim::Fast && rules.marched + took >= day.half() && !arrives_today()
    };
    if reaches_town(state, &plan, terms.gait).is_some_and(worth_it) {
        plan.stop_at_town = true;
        terms = plan.terms(world, &state.secrets);
    }
    match (ordered, orders.aim) {
        // An aim without a pace leaves the pace to the country, leg by leg.
        (None, Some(aim)) => {
            planner.known_legs.fill(state, rules, plan, &terms, &|plan| suggest_leg(state, rules, &plan, aim))
        }
        (None, None) if plan.pace != Pace::Slow && terms.guide.is_some() => {
            // In bad country a careful guide gains far more ground than a hurried one.
            let usual_or_slow = |plan: LegPlan| {
                let (usual, slow) =
                    (suggest_jobs(state, rules, plan.clone()), suggest_jobs(state, rules, eased(plan)));
                let miles = |plan| leg_odds(state, rules, plan, &[]).miles;
                if miles(&slow) > 1.5 * miles(&usual) { slow } else { usual }
            };
            planner.known_legs.fill(state, rules, plan, &terms, &usual_or_slow)
        }
        _ => planner.known_legs.fill(state, rules, plan, &terms, &|plan| suggest_jobs(state, rules, plan)),
    }
}

pub(super) fn eased(plan: LegPlan) -> LegPlan {
    let usual = plan.eased_from.unwrap_or(plan.pace);
    LegPlan { pace: Pace::Slow, eased_from: (usual != Pace::Slow).then_some(usual), ..plan }
}

/// The time in which the leg could get to a town short of the journey's end.
pub fn reaches_town(state: &State, plan: &LegPlan, gait: Gait) -> Option<Minutes> {
    let world = &state.world;
    let (_, town) = world.route.next_town(world.at).filter(|town| town.1 < world.route.end())?;
    let best = Gait { cleared: Speed::mph(2), ..gait };
    let stride = |stage| Stride { speed: best.speed(world, stage), wrong_way: false };
    let way = walk(&world.route, state.secrets.position(world), plan.length, town, &stride);
    (way.to.at == town).then_some(way.took)
}

/// Where every row is fixed and nobody navigates, the best navigator is let off their job.
fn free_a_guide(state: &State, terms: &LegTerms, plan: &mut LegPlan) {
    let people = || state.world.hands();
    if terms.guide == Some(Activity::Navigate)
        && !plan.anyone_does(Activity::Navigate)
        && plan.jobs.len() == people().count()
    {
        let best = people()
            .max_by_key(|member| member.sheet.modifier(Activity::Navigate.skill(&member.sheet)).unwrap_or(0));
        plan.jobs.retain(|job| Some(job.who) != best.map(|member| member.id));
    }
}

fn harm(state: &State, rules: &Expanded, terms: &LegTerms, job: &Job) -> Option<Why> {
    let world = &state.world;
    let member = world.member(job.who)?;
    let someone_fresh = || world.hands().any(|other| other.exhaustion == 0);
    match job.activity {
        activity if terms.gait.pace.standing(activity, &member.sheet) == Standing::Forbidden => {
            Some(Why::Forbidden)
        }
        activity if activity.traits().exhausting && rules.today.exhausting.contains(&job.who) => {
            Some(Why::SecondExhausting)
        }
        Activity::Trailblaze if terms.gait.terrain_penalty(world, terms.stage) == Speed::ZERO => {
            Some(Why::NotNeeded)
        }
        Activity::FollowQuarry if world.has_caught_a_quarry && !is_on_a_scent(state) => Some(Why::NotNeeded),
        Activity::Navigate if terms.guide != Some(Activity::Navigate) => Some(Why::NotNeeded),
        Activity::Navigate | Activity::Trailblaze if member.exhaustion > 0 && someone_fresh() => {
            Some(Why::Tired)
        }
        _ => None,
    }
}

/// How a plan's suggested jobs differ from the last such leg's.
pub fn reassignments(state: &State, rules: &Expanded, plan: &LegPlan) -> Vec<Reassignment> {
    let Some(habit) = rules.habits.legs[usize::from(rules.today.legs > 0)].as_ref() else {
        return Vec::new();
    };
    let terms = plan.terms(&state.world, &state.secrets);
    let changed = plan.jobs.iter().filter(|job| !job.fixed).filter_map(|job| {
        let old =
            habit.job(job.who).filter(|old| old.activity != job.activity && old.activity.task().is_some())?;
        let why = harm(state, rules, &terms, old).unwrap_or(Why::Wanted);
        Some(Reassignment { who: job.who, from: old.activity, to: job.activity, why })
    });
    changed.collect()
}
