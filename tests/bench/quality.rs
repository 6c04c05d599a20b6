//! How good the suggestion for "fast" is.

use crate::setups::Lots;
use std::sync::Arc;
use wayfare::planner::expanded::{leg_odds, suggest_leg};
use wayfare::planner::{Orders, Planner};
use wayfare::rules::expanded::{self, Activity, Expanded, Job, LegPlan, Pace};
use wayfare::rules::*;

const LEGS: u64 = 500;
const JOURNEYS: u64 = 300;

pub fn report() {
    against_exhaustive_search();
    against_best_skills();
}

/// A party of three to six, somewhere on its route, in any weather.
fn somewhere(seed: u64) -> State {
    let mut lots = Lots::new(seed);
    let people = lots.between(3..=6) as u8;
    let mut state = lots.plain_setup(RuleSetId::Expanded, people).begin().unwrap();
    state.world.at = Distance::miles(lots.between(0..=28).into());
    state.world.weather = lots.pick(&Weather::ALL);
    state.world.directions = lots.pick(&Directions::ALL);
    state
}

/// The most expected miles over every way to finish the plan. Only these jobs bear on the miles.
fn best_miles(state: &State, rules: &Expanded, plan: &mut LegPlan) -> f64 {
    let people = state.world.party.len() as u8;
    if plan.jobs.len() == usize::from(people) {
        let leads = |who| matches!(plan.activity(who), Activity::Navigate | Activity::Trailblaze);
        let helps_a_lead = plan.jobs.iter().filter_map(|job| job.helps).all(leads);
        return if helps_a_lead { leg_odds(state, rules, plan, &[]).miles } else { f64::MIN };
    }
    let who = MemberId(plan.jobs.len() as u8);
    let open = [Activity::Nothing, Activity::Navigate, Activity::Trailblaze].into_iter();
    let open = open.filter(|&activity| activity == Activity::Nothing || plan.doing(activity).count() < 2);
    let unhelped =
        (0..people).map(|id| Some(MemberId(id))).filter(|&id| plan.jobs.iter().all(|job| job.helps != id));
    let scouts = unhelped.map(|helps| Job { helps, ..Job::new(who, Activity::Scout) });
    let jobs: Vec<_> = open.map(|activity| Job::new(who, activity)).chain(scouts).collect();
    jobs.into_iter().fold(f64::MIN, |best, job| {
        plan.jobs.push(job);
        let miles = best_miles(state, rules, plan);
        plan.jobs.pop();
        best.max(miles)
    })
}

fn against_exhaustive_search() {
    let (mut sum, mut worst, mut within, mut judged, mut most_miles) = (0.0, (0.0, 0), 0, 0, 0.0);
    for seed in 0..LEGS {
        let state = somewhere(seed);
        let Game::Expanded(rules) = &state.game else { unreachable!() };
        let blank = |pace| LegPlan::new(pace, Minutes::hours(4));
        let best = Pace::ALL
            .map(|pace| best_miles(&state, rules, &mut blank(pace)))
            .into_iter()
            .fold(f64::MIN, f64::max);
        let suggested = suggest_leg(&state, rules, &blank(Pace::Normal), Aim::Fast);
        let missed = best - leg_odds(&state, rules, &suggested, &[]).miles;
        most_miles = missed.max(most_miles);
        // Where even the best plan gains next to nothing, a share of it means nothing.
        if best >= 0.5 {
            let share = 100.0 * missed / best;
            (sum, within, judged) = (sum + share, within + u32::from(share <= 2.0), judged + 1);
            worst = if share > worst.0 { (share, seed) } else { worst };
        }
    }
    println!(
        "Fast against exhaustive search, {judged} of {LEGS} legs (the others gain under half a mile at best): \
         {:.2}% short on average, {:.2}% at worst (seed {}), {within} within 2%; of all, {most_miles:.2} miles at worst",
        sum / f64::from(judged),
        worst.0,
        worst.1,
    );
}

/// Each takes the job with their highest modifier that the rules allow, short of a second Exhausting
/// one, except that the best navigator navigates.
fn best_skills(state: &State, rules: &Expanded, mut plan: LegPlan) -> LegPlan {
    let modifier = |member: &Member, activity: Activity| member.sheet.modifier(activity.skill(&member.sheet));
    let guide = state.world.people().max_by_key(|member| modifier(member, Activity::Navigate));
    plan.jobs = guide.iter().map(|guide| Job::new(guide.id, Activity::Navigate)).collect();
    for member in state.world.people().filter(|&member| Some(member) != guide) {
        let open = Activity::ROLLED.into_iter().filter(|&activity| {
            let tires = activity.traits().exhausting && rules.today.exhausting.contains(&member.id);
            activity != Activity::FollowQuarry
                && !tires
                && plan.objection(&state.world, member, activity).is_none()
        });
        let activity = open.rev().max_by_key(|&activity| modifier(member, activity)).unwrap_or_default();
        let helps = guide.map(|guide| guide.id).filter(|_| !plan.anyone_does(Activity::Scout));
        plan.jobs.push(Job { helps, ..Job::new(member.id, activity) });
    }
    plan
}

type Choice<'a> = &'a dyn Fn(&State, &Expanded, LegPlan) -> LegPlan;

fn days_to_arrive(seed: u64, pace: Pace, choose: Choice) -> Option<u16> {
    let mut state = Lots::new(seed).plain_setup(RuleSetId::Expanded, 5).begin().unwrap();
    let mut planner =
        Planner::dogged(Orders { pace: Some(pace as u8), aim: Some(Aim::Fast), stop_at_town: false });
    while let Ok(mut input) = planner.offer(&state) {
        if let (Command::Expanded(expanded::ExpandedCommand::Leg(plan)), Game::Expanded(rules)) =
            (&mut input.command, &state.game)
        {
            *plan = Arc::new(choose(&state, rules, (**plan).clone()));
        }
        state.play(&input, Dice::seeded(seed)).unwrap();
    }
    state.world.has_arrived().then_some(state.world.day)
}

fn against_best_skills() {
    let ways: [(_, _, Choice); 6] = [
        ("Fast, pace suggested too", Pace::Normal, &|state, rules, plan| {
            suggest_leg(state, rules, &plan, Aim::Fast)
        }),
        ("Fast at a normal pace", Pace::Normal, &|_, _, plan| plan),
        ("Fast at a fast pace", Pace::Fast, &|_, _, plan| plan),
        ("best skills at a slow pace", Pace::Slow, &best_skills),
        ("best skills at a normal pace", Pace::Normal, &best_skills),
        ("best skills at a fast pace", Pace::Fast, &best_skills),
    ];
    for (name, pace, choose) in ways {
        let mut days: Vec<_> = (0..JOURNEYS).filter_map(|seed| days_to_arrive(seed, pace, choose)).collect();
        days.sort_unstable();
        let mean = days.iter().copied().map(f64::from).sum::<f64>() / days.len() as f64;
        println!(
            "Days to arrive over {JOURNEYS} journeys, {name}: {} arrive, mean {mean:.1}, median {}",
            days.len(),
            days[days.len() / 2]
        );
    }
}
